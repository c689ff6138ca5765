// One model's play: the cursor and the auto-play timer. Its views only draw it.

import { Python } from "./python.js";

/** @import {Model, Request, State} from "./model.js" */

const FRAME_MS = 16;
const LONGEST_REST_MS = 2500;
/** Auto-play tells Python its position no oftener than this, as servers drop floods of messages. */
const REPORT_MS = 1000;

export class Session {
  /** @type {Set<() => void>} */
  #views = new Set();
  #timer = 0;
  #nextFrame = 0;
  #obeyed = 0;
  #reported = { game: 0, position: 0, at: 0 };
  #reports = 0;

  position = 0;
  /** Games still to auto-play, this one included. */
  gamesLeft = 0;

  /** @param {Model} model */
  constructor(model) {
    this.model = model;
    this.script = model.get("_script");
    this.python = new Python(model, () => this.#drawSoon());
    for (const key of ["_script", "_cursor", "_order"]) {
      model.on(`change:${key}`, () => this.#follow());
    }
    for (const key of ["controls", "_line", "_luck", "_boards", "_notices"]) {
      model.on(`change:${key}`, () => this.#drawSoon());
    }
    model.on("change:pace", () => {
      this.#schedule();
      this.#drawSoon();
    });
    this.#follow();
  }

  get frame() {
    return this.script.frames[this.position];
  }

  get turned() {
    return Math.ceil(this.position / 2);
  }

  get over() {
    return this.position === this.#end;
  }

  get #end() {
    return this.script.frames.length - 1;
  }

  /**
   * Add a view, and return the function that removes it.
   * @param {() => void} draw
   */
  watch(draw) {
    this.#views.add(draw);
    this.#follow();
    draw();
    return () => {
      this.#views.delete(draw);
      if (!this.#views.size) this.close();
    };
  }

  close() {
    this.autoplay(0);
    this.python.rest();
  }

  /** Do what the right tap does, taking over from auto-play. */
  tap() {
    const placeAndTurn = this.model.get("controls") === "pile" && this.position % 2 === 1;
    this.#moveTo(this.position + (placeAndTurn ? 2 : 1));
    this.autoplay(0);
  }

  /** @param {number} games - 0 pauses */
  autoplay(games) {
    this.gamesLeft = games;
    this.#schedule(0);
    this.#draw();
    this.#report();
  }

  /**
   * Ask for another deal, taking over from auto-play.
   * @param {Request} request
   */
  deal(request) {
    this.autoplay(0);
    this.ask(request, "Dealing");
  }

  /**
   * Every request carries the position, so it can't overtake the moves before it.
   * @param {Request} request
   * @param {string} doing - shown while the player waits
   */
  ask(request, doing = "") {
    const cursor = { game: this.script.game, position: this.position };
    this.#reported = { ...cursor, at: performance.now() };
    const reply = this.python.ask({ ...request, ...cursor }, doing);
    if (doing) this.#draw();
    return reply;
  }

  /**
   * @template {"controls" | "pace"} K
   * @param {K} key
   * @param {State[K]} value
   */
  choose(key, value) {
    this.model.set(key, value);
    try {
      this.model.save_changes();
    } catch {
      // With Python gone, the setting still holds on screen.
    }
  }

  /** Catch up with what Python has sent. */
  #follow() {
    const { model } = this;
    const [script, cursor, order] = [
      model.get("_script"),
      model.get("_cursor"),
      model.get("_order"),
    ];
    const before = [this.script.game, this.position].join();
    if (script.game !== this.script.game) {
      this.#report(true);
      this.position = 0;
    }
    this.script = script;
    if (cursor.game === script.game) this.#moveTo(cursor.position);
    if (order && order.id > this.#obeyed && this.#views.size) {
      this.#obeyed = order.id;
      this.ask({ type: "obeyed", order: order.id });
      this.autoplay(order.games);
    } else if (before !== [script.game, this.position].join()) {
      this.#schedule();
      this.#drawSoon();
    }
  }

  /** @param {number} position - the last King goes to the centre by itself */
  #moveTo(position) {
    if (position <= this.position || this.over) return;
    this.position = position >= this.#end - 1 ? this.#end : position;
    if (this.over && this.gamesLeft) this.gamesLeft -= 1;
  }

  /**
   * Time auto-play's next step.
   * @param {number} [delay]
   */
  #schedule(delay) {
    window.clearTimeout(this.#timer);
    if (this.gamesLeft) {
      const card = 1000 * this.model.get("pace");
      const stride = Math.ceil(FRAME_MS / (card / 2));
      const usual = this.over ? Math.min(3 * card, LONGEST_REST_MS) : (stride * card) / 2;
      this.#timer = window.setTimeout(() => this.#step(stride), delay ?? usual);
    }
  }

  /** @param {number} stride */
  async #step(stride) {
    if (this.over) {
      const { game } = this.script;
      const reply = await this.ask({ type: "new" }, "Dealing");
      if (!reply && game === this.script.game) this.autoplay(0); // Python is gone.
    } else {
      this.#moveTo(this.position + stride);
      this.#schedule();
      this.#drawSoon();
      this.#report();
    }
  }

  /**
   * Tell Python the position. A game's first and last are sent at once, because they count it.
   * @param {boolean} urgent
   */
  async #report(urgent = false) {
    const [cursor, sent] = [this.model.get("_cursor"), this.#reported];
    const known = Math.max(
      ...[cursor, sent].map(({ game, position }) => (game === this.script.game ? position : 0)),
    );
    if (this.position <= known) return;
    const tooSoon = this.gamesLeft && performance.now() - sent.at < REPORT_MS;
    if (!urgent && known && !this.over && (this.#reports || tooSoon)) return;
    this.#reports += 1;
    await this.ask({ type: "move" });
    this.#reports -= 1;
    if (this.#views.size) this.#report();
  }

  /** Python and auto-play can change things faster than they can be shown. */
  #drawSoon() {
    if (this.#views.size) this.#nextFrame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    cancelAnimationFrame(this.#nextFrame);
    this.#nextFrame = 0;
    for (const draw of this.#views) draw();
  }
}
