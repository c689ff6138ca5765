// What a browser remembers of its player in a room. All its tabs share this.

import { PLAY_STEP } from "../../state/lesson.js";
import { randomHex } from "../../state/random.js";

/**
 * Something that the player did. Their actions are stored under the key `deeds`.
 * @typedef {{id: string, deeds: Actions, stamp: Stamp}} UnsentReport
 */

/**
 * @typedef {object} Stored
 * @property {number} version
 * @property {string} token
 * @property {string} name - empty until the room has seated them
 * @property {UnsentReport[]} unsent - oldest first
 * @property {UnsentReport[]} taken - the latest finished games that the room has answered for
 * @property {{deal: number, position: number}} [playing] - the started game, to resume on a reload
 * @property {{round: number, texts: Settings["_typed"]}} [typed] - what is in a box, and not sent
 */

const VERSION = 4;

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
      if (stored?.token) this.#own = stored.version ? stored : migrated(stored);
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

  /**
   * Versions 1 and 2 kept no round with an unsent report, so it counts for the room's current one.
   * Call this before anything is sent.
   * @param {() => Promise<Stamp>} currentStamp - called only if such a report is waiting
   */
  async finishMigrating(currentStamp) {
    if (this.read().unsent.every((report) => report.stamp)) return;
    const stamp = await currentStamp();
    const unsent = this.read().unsent.map((report) => ({
      ...report,
      stamp: report.stamp ?? stamp,
    }));
    this.update({ unsent });
  }

  /** Start again as a new player. */
  renew() {
    this.update(newcomer());
  }
}

/** @returns {Stored} */
const newcomer = () => ({
  version: VERSION,
  token: randomHex(24),
  name: "",
  unsent: [],
  taken: [],
  playing: undefined,
  typed: undefined,
});

/**
 * A report as version 3 stored it.
 * @typedef {object} OldReport
 * @property {{guess?: number, started?: boolean, finished?: number[]}} did
 * @property {{deal?: number, round?: number, step?: LessonStep | null}} stamp
 */

/** @typedef {{unsent?: OldReport[], owed?: number[], guess?: number, started?: boolean}} OldFields */

/** @type {(old: Omit<Stored, "unsent"> & OldFields) => Stored} */
function migrated({ token, name, playing, unsent, owed = [], guess, started }) {
  const first = guess !== undefined || started ? [{ guess, started }] : [];
  const unstamped = [...first, ...owed.map((deal) => ({ finished: [deal] }))];
  /** @type {OldReport[]} */
  const reports = unsent ?? unstamped.map((did) => ({ did, stamp: {} }));
  const converted = reports.map(({ did, stamp: { deal = 0, round, step } }, i) => ({
    id: `${i}`,
    deeds: {
      guess: did.guess,
      started: did.started ? deal : undefined,
      finished: did.finished?.[0],
    },
    // A round that had no steps is now at Play.
    stamp: round === undefined ? undefined : { round, step: step ?? (round ? PLAY_STEP : null) },
  }));
  // `finishMigrating` supplies the stamps that are missing.
  const waiting = /** @type {UnsentReport[]} */ (converted);
  return { version: VERSION, token, name, playing, unsent: waiting, taken: [] };
}
