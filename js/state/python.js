// Requests to Python, which may be quick, busy or gone.

/** @import {Model, Reply, Request} from "./model.js" */

const PATIENCE_MS = 2500;

const SILENT =
  "Waiting for Python. You can finish this deal, but New game, Daily and the Luck buttons need " +
  "it. If no cell is running, or this page is a saved copy, run the cell again in a notebook.";
const GONE =
  "Python has stopped. You can finish this deal, but for another game, run the cell again.";

export class Python {
  /** @type {{ticket: string, doing: string, resolve: (reply: Reply | null) => void}[]} */
  #waiting = [];
  #prefix = Math.random().toString(36).slice(2);
  #sent = 0;
  #timer = 0;
  #model;
  #onChange;

  /** Why Python isn't answering, while it isn't. */
  trouble = "";

  /**
   * @param {Model} model
   * @param {() => void} onChange
   */
  constructor(model, onChange) {
    this.#model = model;
    this.#onChange = onChange;
    model.on("msg:custom", (reply, buffers) => this.#receive({ ...reply, buffers }));
  }

  /** What the player is waiting for, if anything. */
  get doing() {
    return this.#waiting.find(({ doing }) => doing)?.doing ?? "";
  }

  /**
   * Resolves to Python's reply, or to null if the request is known to be lost.
   * @param {Request & {game: number, position: number}} request
   * @param {string} doing
   * @returns {Promise<Reply | null>}
   */
  ask(request, doing) {
    return new Promise((resolve) => {
      const ticket = `${this.#prefix}-${++this.#sent}`;
      this.#waiting.push({ ticket, doing, resolve });
      this.#timer ||= window.setTimeout(() => this.#complain(SILENT), PATIENCE_MS);
      try {
        this.#model.send({ ...request, ticket });
      } catch {
        this.#settle(this.#waiting.length, null);
        this.#complain(GONE);
      }
    });
  }

  /** Stop timing, because nobody is there to be told. */
  rest() {
    window.clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** @param {Reply} reply */
  #receive(reply) {
    // Python answers in order, so any earlier request that is still waiting was lost.
    const answered = this.#waiting.findIndex(({ ticket }) => ticket === reply.ticket) + 1;
    if (!answered) return;
    this.#settle(answered, reply);
    this.trouble = "";
    this.#onChange();
  }

  /**
   * @param {number} count
   * @param {Reply | null} reply
   */
  #settle(count, reply) {
    for (const { ticket, resolve } of this.#waiting.splice(0, count)) {
      resolve(ticket === reply?.ticket ? reply : null);
    }
    if (!this.#waiting.length) this.rest();
  }

  /** @param {string} trouble */
  #complain(trouble) {
    this.#timer = 0;
    this.trouble = trouble;
    this.#onChange();
  }
}
