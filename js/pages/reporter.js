// Telling the room what the player has done. The server decides what counts.
// Everything is stored first, and forgotten only once the room has it.

import { randomHex } from "./seat.js";

/** @import {Options} from "./api.js" */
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
 * @property {boolean} too_late - whether a guess was
 */

export class Reporter {
  #seat;
  #post;
  #clock = randomHex(8);
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @param {Seat} seat
   * @param {(options: Options) => Promise<News>} post
   */
  constructor(seat, post) {
    this.#seat = seat;
    this.#post = post;
  }

  /**
   * Send whatever is unsent, after any report that is on its way.
   * @param {string} [name] - to join under
   */
  send(name) {
    const sending = this.#last.then(() => this.#sendAll(name));
    this.#last = sending.catch(() => {});
    return sending;
  }

  /** @type {(name?: string) => Promise<News>} */
  async #sendAll(name) {
    const seat = this.#seat;
    if (name) seat.update({}); // If the reply is lost, the next try must use the same token.
    const { token, unsent } = seat.read();
    const { id, did, stamp } = unsent[0] ?? {};
    const body = { ...did, clock: this.#clock, name, script: Boolean(name || did?.finished) };
    const news = await this.#post({ token, body, stamp });
    const now = seat.read();
    if (!(id || name) || now.token !== token || news.state.closed) return news;
    const left = now.unsent.filter((report) => report.id !== id);
    seat.update({ name: news.state.player, unsent: left });
    if (!left.length) return news;
    const later = await this.#sendAll();
    return { ...later, too_late: news.too_late || later.too_late };
  }
}
