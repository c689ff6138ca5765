// Telling the room what the player has done. The server decides what counts.
// Everything is stored first, and forgotten only once the room has it.

import { randomHex } from "./seat.js";

/** @import {Odds, RoomState, Script} from "../state/types.js" */
/** @import {Seat} from "./seat.js" */

/** @typedef {{deal: number, script: Script}} Dealt */

/**
 * @typedef {object} News
 * @property {RoomState} state
 * @property {Odds | null} odds
 * @property {Dealt | null} dealt - the open deal, if it was asked for
 * @property {number} changes - how many the teacher has made
 * @property {number} daily
 * @property {boolean} played_daily
 */

/** This keeps a report within the server's limit on size. */
const MOST_AT_ONCE = 100;

export class Reporter {
  #seat;
  #post;
  #clock = randomHex(8);
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @param {Seat} seat
   * @param {(token: string, body: object) => Promise<News>} post
   */
  constructor(seat, post) {
    this.#seat = seat;
    this.#post = post;
  }

  /** @param {number} guess */
  guessed(guess) {
    // The room takes the guess first, so a later one must not travel with an earlier card.
    if (!this.#seat.read().started) this.#seat.update({ guess });
  }

  started() {
    this.#seat.update({ started: true });
  }

  /** @param {number} deal - it has ended, or been dropped */
  finished(deal) {
    const { owed } = this.#seat.read();
    this.#seat.update({ owed: [...new Set([...owed, deal])], playing: undefined });
  }

  get hasUnsent() {
    const { owed, guess, started } = this.#seat.read();
    return owed.length > 0 || guess !== undefined || Boolean(started);
  }

  /**
   * Send whatever is unsent, after any report that is on its way.
   * @param {string} [name] - to join under
   */
  send(name) {
    const sending = this.#last.then(() => this.#sendNow(name));
    this.#last = sending.catch(() => {});
    return sending;
  }

  /** @param {string} [name] */
  async #sendNow(name) {
    const seat = this.#seat;
    if (name) seat.update({}); // If the reply is lost, the next try must use the same token.
    const { token, owed, guess, started } = seat.read();
    const finished = owed.slice(0, MOST_AT_ONCE);
    const script = Boolean(name) || finished.length > 0;
    const body = { clock: this.#clock, name, guess, started, finished, script };
    const news = await this.#post(token, body);
    const now = seat.read();
    const changed = script || started || guess !== undefined;
    if (changed && now.token === token && !news.state.closed) {
      seat.update({
        name: news.state.player,
        owed: now.owed.filter((deal) => !finished.includes(deal)),
        guess: now.guess === guess ? undefined : now.guess,
        started: now.started && !started,
      });
    }
    return news;
  }
}
