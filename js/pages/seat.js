// What a browser remembers of its player in a room. All its tabs share this.

/**
 * Something that the player did, with the round and the step in which they did it.
 * @typedef {object} Report
 * @property {string} id
 * @property {{guess?: number, started?: boolean, finished?: number[]}} did
 * @property {{deal?: number, round?: number, step?: string | null}} stamp
 */

/**
 * @typedef {object} Stored
 * @property {string} token
 * @property {string} name - empty until the room has seated them
 * @property {Report[]} unsent - oldest first
 * @property {{deal: number, position: number}} [playing] - the started game, to resume on a reload
 */

export class Seat {
  #key;
  #storage;
  /** @type {Stored} For when storage is blocked, or holds nobody. */
  #own = newcomer();

  /**
   * @param {string} room
   * @param {() => Pick<Storage, "getItem" | "setItem">} storage - even naming it throws if blocked
   */
  constructor(room, storage = () => localStorage) {
    this.#key = `clock-widget:${room}`;
    this.#storage = storage;
  }

  /** Always read afresh, so that one tab never writes over what another has done. */
  read() {
    try {
      const stored = JSON.parse(this.#storage().getItem(this.#key) ?? "");
      if (stored?.token) this.#own = Array.isArray(stored.unsent) ? stored : migrated(stored);
    } catch {
      // Nothing is stored, or storage is blocked.
    }
    return this.#own;
  }

  /** @param {Partial<Stored>} changes */
  update(changes) {
    this.#own = { ...this.read(), ...changes };
    try {
      this.#storage().setItem(this.#key, JSON.stringify(this.#own));
    } catch {
      this.#storage = () => ({ getItem: () => null, setItem() {} });
    }
  }

  /** @type {(did: Report["did"], stamp: Report["stamp"]) => void} */
  add(did, stamp) {
    this.update({ unsent: [...this.read().unsent, { id: randomHex(4), did, stamp }] });
  }

  /** Start again as a new player. */
  renew() {
    this.update(newcomer());
  }
}

const newcomer = () => ({ token: randomHex(24), name: "", unsent: [], playing: undefined });

/**
 * The first two releases kept no round with what was unsent, so it counts for the current one.
 * @type {(old: Stored & {owed: number[], guess?: number, started?: boolean}) => Stored}
 */
function migrated({ token, name, playing, owed, guess, started }) {
  const first = guess !== undefined || started ? [{ guess, started }] : [];
  const done = [...first, ...owed.map((deal) => ({ finished: [deal] }))];
  return { token, name, playing, unsent: done.map((did, i) => ({ id: `${i}`, did, stamp: {} })) };
}

/** @param {number} bytes */
export function randomHex(bytes) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
