// The player's games, kept in this browser: one object for each, keyed by its deal.

/** @typedef {{deal: number, turned: number, resumable: boolean}} Entry */
/** @typedef {Entry & {started: number}} Game */

const [NAME, VERSION, GAMES] = ["clock-widget", 1, "games"];
const PATIENCE_MS = 3000;

export class GameRecord {
  /** @type {Map<number, Game>} */
  #known = new Map();
  /** @type {Set<Game>} */
  #unsaved = new Set();
  #otherTabs = new BroadcastChannel(NAME);
  #hasAskedToKeep = false;
  #onGames;
  #onTrouble;

  /**
   * @param {(games: Game[]) => void} onGames - those that are stored, and then other tabs' new ones
   * @param {(error: unknown) => void} onTrouble - gets null when a write works
   */
  constructor(onGames, onTrouble) {
    this.#onGames = onGames;
    this.#onTrouble = onTrouble;
    this.#otherTabs.onmessage = ({ data }) => this.#take(data);
  }

  get isEmpty() {
    return !this.#known.size;
  }

  /** The games that have neither ended nor been dropped. */
  get unfinished() {
    return [...this.#known.values()].filter(({ resumable }) => resumable);
  }

  /** Play needn't wait long for storage that doesn't answer. */
  open() {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
    return Promise.race([this.#read().catch(this.#onTrouble), patience]);
  }

  /** @param {Entry[]} entries - each may be written again, to say that its game has ended */
  add(entries) {
    for (const entry of entries) {
      const known = this.#known.get(entry.deal);
      if (known && (entry.resumable || !known.resumable)) continue;
      const game = { ...entry, started: known?.started ?? Date.now() };
      this.#known.set(game.deal, game);
      this.#unsaved.add(game);
      this.#otherTabs.postMessage([game]);
      if (!game.resumable) this.#askToKeep();
    }
    this.#write().catch(this.#onTrouble);
  }

  async #read() {
    /** @type {Game[]} */
    const games = await withStore("readonly", (store) => store.getAll());
    this.#take(games.sort((a, b) => a.started - b.started));
  }

  /** What fails is tried again with the next game. */
  async #write() {
    const games = [...this.#unsaved];
    if (!games.length) return;
    // The latest of each, so that a slow write never makes an ended game unfinished again.
    await withStore("readwrite", (store) => {
      for (const { deal } of games) store.put(this.#known.get(deal));
    });
    for (const game of games) this.#unsaved.delete(game);
    this.#onTrouble(null);
  }

  /** @param {Game[]} games */
  #take(games) {
    for (const game of games) {
      const hasEnded = this.#known.get(game.deal)?.resumable === false;
      if (!hasEnded) this.#known.set(game.deal, game);
    }
    this.#onGames(games);
  }

  /** A browser may clear storage that it hasn't agreed to keep. Firefox asks, so this waits for a result. */
  #askToKeep() {
    if (!this.#hasAskedToKeep) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToKeep = true;
  }
}

/**
 * Each use has a connection of its own, since iOS closes those of a tab in the background.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest | void} use
 * @returns {Promise<any>} the result of the request that `use` returns
 */
function withStore(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(GAMES, { keyPath: "deal" });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => resolve(inTransaction(opening.result, mode, use));
  });
}

/** @type {(database: IDBDatabase, ...how: Parameters<typeof withStore>) => Promise<any>} */
function inTransaction(database, mode, use) {
  const done = new Promise((resolve, reject) => {
    const transaction = database.transaction(GAMES, mode);
    const request = use(transaction.objectStore(GAMES));
    transaction.oncomplete = () => resolve(request?.result);
    transaction.onabort = () => reject(transaction.error);
    transaction.commit(); // At once, since the tab may be about to close.
  });
  return done.finally(() => database.close());
}
