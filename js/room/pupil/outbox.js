// A phone's unsent reports to its room. rooms/outbox.py keeps the same rule for a notebook.
//
// A report is stored at once, and waits in order until the room has taken it. The latest finished
// games are remembered after that, and if the room offers one of those deals again, as after a power
// cut, it is sent again.

import { randomHex } from "../../state/random.js";
import { PROTOCOL, REMEMBERED_GAMES } from "../constants.js";

/** @import {UnsentReport, Seat} from "./seat.js" */

/** @type {(heard: {round: RoundState | null}) => Stamp} */
export const stampOf = ({ round }) => ({ round: round?.number ?? 0, step: round?.step ?? null });

/** @type {(report: UnsentReport) => PlayerReport} */
function asSent({ id, deeds: actions, stamp }) {
  const guess_id = actions.guess === undefined ? undefined : Number.parseInt(id, 16);
  return { ...actions, stamp, guess_id };
}

export class Outbox {
  #seat;
  #post;
  #clock = randomHex(8);
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /**
   * @param {Seat} seat
   * @param {(token: string, request: SeatRequest) => Promise<News>} post
   */
  constructor(seat, post) {
    this.#seat = seat;
    this.#post = post;
  }

  get unsent() {
    return this.#seat.read().unsent;
  }

  /** @type {(actions: Actions, heard: RoomState) => void} */
  add(actions, heard) {
    const report = { id: randomHex(4), deeds: actions, stamp: stampOf(heard) };
    this.#seat.update({ unsent: [...this.unsent, report] });
  }

  /**
   * Send all that is waiting, or else ask for the news, after any request that is on its way.
   * @param {string} [name] - to join under
   */
  send(name) {
    const sending = this.#last.then(() => this.#sendAll(name));
    this.#last = sending.catch(() => {});
    return sending;
  }

  /** @type {(name?: string) => Promise<News>} */
  async #sendAll(name) {
    if (name) this.#seat.update({}); // If the reply is lost, the next try must use the same token.
    const { token, unsent } = this.#seat.read();
    const [sent] = unsent;
    const report = sent && asSent(sent);
    const script = Boolean(name || report?.finished);
    const news = await this.#post(token, {
      protocol: PROTOCOL,
      clock: this.#clock,
      name,
      report,
      script,
    });

    const isSamePlayer = this.#seat.read().token === token;
    if (!isSamePlayer || news.state.closed) return news;
    this.#settle(sent, news.state);
    if (!this.unsent.length) return news;
    const later = await this.#sendAll();
    return { ...later, too_late: news.too_late || later.too_late };
  }

  /** @type {(sent: UnsentReport | undefined, heard: RoomState) => void} */
  #settle(sent, heard) {
    const before = this.#seat.read();
    const isOffered = (/** @type {UnsentReport} */ report) => report.deeds.finished === heard.deal;
    const forgotten = before.taken.filter(isOffered);
    const waiting = before.unsent.filter(({ id }) => id !== sent?.id);
    const unsent = [...forgotten, ...waiting];
    const finished = sent?.deeds.finished ? [...before.taken, sent] : before.taken;
    const taken = finished.filter((it) => !isOffered(it)).slice(-REMEMBERED_GAMES);
    const hasChanged = sent || unsent.length || before.name !== heard.player;
    if (hasChanged) this.#seat.update({ name: heard.player, unsent, taken });
  }
}
