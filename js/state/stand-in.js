// A stand-in for anywidget's model, over anything that can carry JSON to a session and back.

import { randomHex } from "./random.js";
import { Traits } from "./traits.js";

/** @implements {Model} */
export class StandIn extends Traits {
  /** What the session has said. */
  #known;
  /**
   * Settings that it has yet to answer, by ticket. They show at once, and no older news undoes them.
   * @type {Map<string, Partial<State>>}
   */
  #unanswered = new Map();
  #prefix = randomHex(5);
  #tickets = 0;

  /**
   * @param {State} state
   * @param {(request: ScreenRequest) => void} send - the session's messages come back through `receive`
   */
  constructor(state, send) {
    super(state);
    this.#known = state;
    this.send = send;
  }

  /** @type {Model["set"]} */
  set(key, value) {
    if (key === "_changes") return; // Only marimo needs it.
    const [ticket, settings] = [`set-${this.#prefix}-${++this.#tickets}`, { [key]: value }];
    this.#unanswered.set(ticket, settings);
    const { game } = this.#known._place;
    this.send({ type: "set", ticket, game, position: 0, swap: null, settings });
    this.update(settings);
  }

  /** @param {Message} message */
  receive({ state, reply }) {
    this.#known = { ...this.#known, ...state };
    if (reply && !reply.working) this.#unanswered.delete(reply.ticket);
    this.update(Object.assign({}, this.#known, ...this.#unanswered.values()));
    if (reply) this.emit("msg:custom", reply);
  }
}
