// What a browser remembers of its player in a room. All its tabs share this.

/**
 * @typedef {object} Stored
 * @property {string} token
 * @property {string} name - empty until the room has seated them
 * @property {number[]} owed - deals that have ended or been dropped, which the room has yet to hear of
 * @property {number} [guess] - not yet sent
 * @property {boolean} [started] - whether a first card is not yet sent
 * @property {{deal: number, position: number}} [playing] - the started game, to resume on a reload
 */

export class Seat {
  #key;
  #storage;
  /** @type {Stored} For when storage is blocked, or holds nobody. */
  #own = { token: randomHex(24), name: "", owed: [] };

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
      if (stored?.token && Array.isArray(stored.owed)) this.#own = stored;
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

  /** Start again as a new player. */
  renew() {
    const nothing = { guess: undefined, started: undefined, playing: undefined };
    this.update({ token: randomHex(24), name: "", owed: [], ...nothing });
  }
}

/** @param {number} bytes */
export function randomHex(bytes) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
