// The showing of a run. Python has counted its games already, so only time moves here.

import { Cursor } from "./cursor.js";
import { Timeline } from "./timeline.js";

/** @typedef {"waiting" | "playing" | "paused" | "over" | "closed"} RunState */

const REPORT_MS = 500;
/** Text and charts move this often. Nobody reads faster, and each change repaints the page. */
const COUNT_MS = 125;
/** A hidden tab gets no frames, and its run carries on from where it was. */
const LONGEST_FRAME_MS = 250;
const LATE_FRAME_MS = 25;
const MOST_LATE_FRAMES = 4;

export class Run {
  #controller;
  #frame = 0;
  #lateFrames = 0;
  #countedAt = 0;
  #reported = { games: 0, at: 0, isAnswered: true };
  /** @type {RunState} A run waits until its clock comes on screen. */
  state = "waiting";
  ms = 0;
  /** Whether motion is to be reduced. A view sets it. */
  isStill = false;

  /**
   * @param {Controller} controller
   * @param {RunScript} script
   */
  constructor(controller, script) {
    this.#controller = controller;
    this.script = script;
    this.timeline = new Timeline(script, !controller.model.get("lesson"));
    /** What the table or the mosaic shows. It moves in every frame. */
    this.moment = this.timeline.at(0);
    /** What the text and the chart show. It catches up with `moment` several times a second. */
    this.counted = this.moment;
    const { first } = script;
    this.firstGame = new Cursor(first, Infinity, first.swaps[0]?.hour);
    if (!this.timeline.ms) this.#finish("over");
    this.#reported.games = script.seconds ? 0 : script.games;
  }

  /** Whether it has the table. */
  get isOpen() {
    return this.state !== "closed";
  }

  /** Whether some of its games are still to be shown. */
  get isUnderWay() {
    return this.isOpen && this.state !== "over";
  }

  /** Whether this computer draws each frame in time, and so can afford to slide the cards. */
  get keepsUp() {
    return this.#lateFrames < MOST_LATE_FRAMES;
  }

  /** The first game as far as it has got, a whole card at a time. */
  get cursor() {
    const { script, position, swap } = this.firstGame;
    const now = 2 * Math.round(((this.moment.onTable ?? 1) * (position + 1)) / 2);
    return new Cursor(script, now, now > script.line.end ? swap : null);
  }

  /**
   * A tally that ends with this run, as far as the run has been shown.
   * @type {(whole: Total) => Total}
   */
  soFar({ games, wins }) {
    const end = this.timeline.totalBy(this.script.games);
    const { counted } = this;
    return { games: games - end.games + counted.games, wins: wins - end.wins + counted.wins };
  }

  start() {
    if (this.state === "waiting") this.#play();
  }

  togglePause() {
    if (this.state === "playing") this.#become("paused");
    else if (this.isUnderWay) this.#play();
  }

  skip() {
    this.#finish("over");
    this.#tellOfChange();
  }

  replay() {
    this.ms = this.#lateFrames = 0;
    this.#play();
  }

  /** Give the table back to the cards. */
  close() {
    if (!this.isOpen) return;
    this.#finish("closed");
    this.#tellOfChange();
  }

  /** Python has ended it. */
  discard() {
    this.#finish("closed");
    this.#reported.games = this.moment.games;
  }

  #play() {
    this.moment = this.timeline.at(this.ms, this.isStill);
    this.#become("playing");
    this.#askForFrame();
  }

  /** @param {number} [before] - the time of the frame before */
  #askForFrame(before) {
    this.#frame = requestAnimationFrame((now) => {
      const { passed, onTable } = this.moment;
      const sinceLast = now - (before ?? now);
      if (sinceLast > LATE_FRAME_MS) this.#lateFrames += 1;
      this.ms += Math.min(sinceLast, LONGEST_FRAME_MS);
      this.moment = this.timeline.at(this.ms, this.isStill);
      const hasRested = this.ms >= this.timeline.ms || this.isStill;
      if (hasRested && this.moment.games === this.script.games) return this.skip();
      this.#askForFrame(now);
      const leftTable = onTable !== null && this.moment.onTable === null;
      const hasNews = leftTable || passed !== this.moment.passed;
      if (hasNews || this.ms - this.#countedAt >= COUNT_MS) this.#count();
      if (hasNews) this.#controller.update();
      else this.#controller.animate();
      this.#report();
    });
  }

  #count() {
    this.counted = this.moment;
    this.#countedAt = this.ms;
  }

  /** @param {RunState} state */
  #become(state) {
    cancelAnimationFrame(this.#frame);
    this.state = state;
    this.#count();
    this.#tellOfChange();
  }

  /** @param {RunState} state */
  #finish(state) {
    cancelAnimationFrame(this.#frame);
    this.state = state;
    this.ms = this.timeline.ms;
    this.moment = this.timeline.at(this.ms);
    this.#count();
  }

  #tellOfChange() {
    this.#controller.update();
    this.#report();
  }

  /** Move `clock.shown`. One report is out at a time, so a slow observer never has a queue. */
  async #report() {
    const { host, python } = this.#controller;
    const { games } = this.moment;
    const last = this.#reported;
    const isTooSoon = this.state === "playing" && Date.now() - last.at < REPORT_MS;
    const isNews = games !== last.games && last.isAnswered && !isTooSoon;
    if (!isNews || host.kind !== "notebook" || python.absent) return;
    this.#reported = { games, at: Date.now(), isAnswered: false };
    await this.#controller.tell({ type: "shown", run: this.script.id, games });
    this.#reported.isAnswered = true;
    this.#report();
  }
}
