// Requests to Python, which may be quick, busy or gone.

import { randomHex } from "./random.js";

/** @typedef {{request: ScreenRequest, working: boolean, resolve: (reply: Reply | null) => void}} Asked */

const TIMEOUT_MS = 2500;
/** The clock sends these by itself, so nobody is waiting for their answers. */
const UNASKED = ["refresh", "shown"];

export class PythonLink {
  /** @type {Asked[]} */
  #asked = [];
  #prefix = randomHex(5);
  #sent = 0;
  #timer = 0;
  #waiting = false;
  #model;
  #onChange;

  /**
   * Why Python isn't answering. A "silent" one may only be busy, and a "saved copy" never had one.
   * @type {"" | "starting" | "silent" | "gone" | "saved copy"}
   */
  trouble;

  /**
   * @param {Model} model
   * @param {Host} host
   * @param {() => void} onChange
   */
  constructor(model, host, onChange) {
    this.#model = model;
    this.#onChange = onChange;
    this.trouble = host.kind === "saved copy" ? "saved copy" : host.isStarting ? "starting" : "";
    model.on("msg:custom", this.#receive.bind(this));
    // Jupyter's widgets get this event when their kernel restarts.
    model.on("comm_live_update", () => this.#giveUp());
    model.on("python:gone", () => this.#giveUp());
    model.on("python:ready", () => this.#tell(""));
  }

  /** Whether there is no point in waiting. */
  get absent() {
    return this.trouble === "gone" || this.trouble === "saved copy";
  }

  /** The requests that have no answer yet, oldest first. */
  get waitingFor() {
    return this.#asked.map(({ request }) => request);
  }

  /**
   * Resolves to Python's reply, or to null if the request is known to be lost.
   * @param {Omit<ScreenRequest, "ticket">} wish
   * @returns {Promise<Reply | null>}
   */
  ask(wish) {
    return new Promise((resolve) => {
      const request = { ...wish, ticket: `${this.#prefix}-${++this.#sent}` };
      this.#asked.push({ request, working: false, resolve });
      this.#waiting = true;
      this.#startTimer();
      try {
        this.#model.send(request);
        if (this.absent) this.#giveUp();
      } catch {
        this.#giveUp();
      }
    });
  }

  /** A cell that is moving the clock leaves requests unanswered, but Python is not late. */
  noteSignOfLife() {
    this.#stopTimer();
    this.#startTimer();
    if (this.trouble === "silent") this.#tell("");
  }

  /** Until the next request, nobody is there to be told that Python is late. */
  stopWaiting() {
    this.#waiting = false;
    this.#stopTimer();
  }

  #stopTimer() {
    window.clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** Python is late only if it hasn't begun on something that the player asked for. */
  #startTimer() {
    const wanted = this.#asked.some(({ request }) => !UNASKED.includes(request.type));
    if (this.trouble === "starting") return;
    if (!this.#waiting || !wanted || this.#asked.some(({ working }) => working)) return;
    this.#timer ||= window.setTimeout(() => this.#tell("silent"), TIMEOUT_MS);
  }

  /** @param {Reply} reply */
  #receive(reply) {
    if (!reply?.ticket?.startsWith(this.#prefix)) return;
    const at = this.#asked.findIndex(({ request }) => request.ticket === reply.ticket);
    const changesNothing = !at && !this.trouble && this.#asked[0].request.type === "shown";
    // Python answers in order, so any earlier request was lost.
    for (const lost of this.#asked.splice(0, Math.max(at, 0))) lost.resolve(null);
    if (at >= 0 && reply.working) this.#asked[0].working = true;
    else if (at >= 0) this.#asked.shift()?.resolve(reply);
    this.#stopTimer();
    this.#startTimer();
    if (!changesNothing) this.#tell("");
  }

  #giveUp() {
    for (const lost of this.#asked.splice(0)) lost.resolve(null);
    this.#stopTimer();
    if (!this.absent) this.#tell("gone");
  }

  /** @param {PythonLink["trouble"]} trouble */
  #tell(trouble) {
    this.trouble = trouble;
    this.#onChange();
  }
}
