// Auto-play's timer. Python holds whether it runs, and how many games it has left.

const FRAME_MS = 16;
const LONGEST_REST_MS = 2500;
/** Below this pace there is no time to deal the cards, or to read a result. */
const FAST_SECONDS = 0.5;
const DEAL_MS = 850;

export class Autoplay {
  #controller;
  #timer = 0;
  #timed = "";
  /**
   * What the screen has decided. It stands until Python has heard of it, so a press never waits.
   * @type {{on: boolean, endless: boolean} | null}
   */
  #decided = null;

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
    if (controller.python.absent) this.#decided = { on: false, endless: false };
  }

  get on() {
    return this.#decided?.on ?? this.#controller.model.get("autoplaying");
  }

  /** Whether it is on, and will go on for ever. */
  get endless() {
    return (
      this.on && (this.#decided?.endless ?? this.#controller.model.get("_games_left") === null)
    );
  }

  get isFast() {
    return this.on && this.#controller.model.get("pace") < FAST_SECONDS;
  }

  toggle() {
    if (this.on) this.pause();
    else this.#tell("play", true, this.#controller.model.get("_games_left") === null);
  }

  /** @param {number} games - the one on the clock included, unless it is over */
  play(games) {
    this.#tell("play", true, false, games);
  }

  keepPlaying() {
    this.#tell("keep playing", true, true);
  }

  pause() {
    if (this.on) this.#tell("pause", false, false);
  }

  /** Pause, and forget the games left. */
  stop() {
    if (this.on || this.#controller.model.get("_games_left") !== 0)
      this.#tell("stop", false, false);
  }

  /** Time the next step, unless nothing that matters to it has changed. */
  follow() {
    const { cursor, model, showing, run } = this.#controller;
    if (this.on && showing) run?.close();
    // To deal again, it needs Python to have heard that it is on.
    const ready = this.on && showing && !(cursor.over && this.#decided);
    const timed = ready ? `${cursor.key} ${model.get("pace")}` : "";
    if (timed === this.#timed) return;
    const atOnce = !this.#timed;
    window.clearTimeout(this.#timer);
    this.#timed = timed;
    if (!ready) return;
    const card = 1000 * model.get("pace");
    const stride = Math.ceil(FRAME_MS / (card / 2));
    const rest = cursor.over || cursor.choosing;
    const move = cursor.position || this.isFast ? (stride * card) / 2 : DEAL_MS;
    const delay = rest ? Math.min(3 * card, LONGEST_REST_MS) : move;
    this.#timer = window.setTimeout(() => this.#step(stride), atOnce ? 0 : delay);
  }

  /** @param {number} stride - half-moves, since a fast pace has several in one frame */
  async #step(stride) {
    const controller = this.#controller;
    const { cursor, model } = controller;
    if (cursor.over) {
      if (!(await controller.ask({ type: "next" }))) this.pause();
      return;
    }
    const best = cursor.script.swaps.find((swap) => swap.best);
    const next = cursor.choosing && best ? cursor.choose(best.hour) : cursor.forward(stride);
    const more = !controller.python.absent && (this.endless || (model.get("_games_left") ?? 0) > 1);
    const heard = controller.moveTo(next);
    if (next.over && !more) this.#decide(false, false, heard);
  }

  /** @type {(type: "play" | "keep playing" | "pause" | "stop", on: boolean, endless: boolean, games?: number) => void} */
  #tell(type, on, endless, games) {
    const controller = this.#controller;
    const heard = controller.ask({ type, ...(games && { games }) });
    this.#decide(on && !(controller.python.absent && controller.cursor.over), endless, heard);
  }

  /** @type {(on: boolean, endless: boolean, heard: Promise<unknown>) => Promise<void>} */
  async #decide(on, endless, heard) {
    const controller = this.#controller;
    const decided = { on, endless };
    this.#decided = decided;
    controller.update();
    await heard;
    if (this.#decided !== decided) return;
    if (!controller.python.absent) this.#decided = null;
    else if (controller.cursor.over) decided.on = false;
    controller.updateSoon();
  }
}
