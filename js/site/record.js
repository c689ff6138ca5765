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
  /** @type {IDBDatabase | undefined} */
  #database;
  #otherTabs = new BroadcastChannel(NAME);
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
    }
    this.#write().catch(this.#onTrouble);
  }

  async #read() {
    const opening = indexedDB.open(NAME, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(GAMES, { keyPath: "deal" });
    const database = await answer(opening);
    database.onversionchange = () => database.close();
    this.#database = database;
    /** @type {Game[]} */
    const games = await answer(database.transaction(GAMES).objectStore(GAMES).getAll());
    this.#take(games.sort((a, b) => a.started - b.started));
  }

  /** What fails is tried again with the next game. */
  async #write() {
    if (!this.#unsaved.size) return;
    if (!this.#database) await this.#read();
    const games = [...this.#unsaved];
    const writing = /** @type {IDBDatabase} */ (this.#database).transaction(GAMES, "readwrite");
    for (const game of games) writing.objectStore(GAMES).put(game);
    writing.commit(); // At once, since the tab may be about to close.
    await new Promise((resolve, reject) => {
      writing.oncomplete = resolve;
      writing.onabort = () => reject(writing.error);
    });
    for (const game of games) this.#unsaved.delete(game);
    this.#onTrouble(null);
  }

  /** @param {Game[]} games */
  #take(games) {
    for (const game of games) this.#known.set(game.deal, game);
    this.#onGames(games);
  }
}

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answer = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
