// Auto-play's timer. Python holds whether it runs, and how many games it has left.

const FRAME_MS = 16;
const LONGEST_REST_MS = 2500;

export class Autoplay {
  #session;
  #timer = 0;
  #timed = "";
  /**
   * What the screen has decided. It stands until Python has heard of it, so a press never waits.
   * @type {{on: boolean, endless: boolean} | null}
   */
  #decided = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    if (session.python.absent) this.#decided = { on: false, endless: false };
  }

  get on() {
    return this.#decided?.on ?? this.#session.model.get("autoplaying");
  }

  /** Whether it is on, and will go on for ever. */
  get endless() {
    return this.on && (this.#decided?.endless ?? this.#session.model.get("_games_left") === null);
  }

  toggle() {
    if (this.on) this.pause();
    else this.#tell("play", true, this.#session.model.get("_games_left") === null);
  }

  keepPlaying() {
    this.#tell("keep playing", true, true);
  }

  pause() {
    if (this.on) this.#tell("pause", false, false);
  }

  /** Pause, and forget the games left. */
  stop() {
    if (this.on || this.#session.model.get("_games_left") !== 0) this.#tell("stop", false, false);
  }

  /** Time the next step, unless nothing that matters to it has changed. */
  follow() {
    const { cursor, model, showing } = this.#session;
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
    const delay = rest ? Math.min(3 * card, LONGEST_REST_MS) : (stride * card) / 2;
    this.#timer = window.setTimeout(() => this.#step(stride), atOnce ? 0 : delay);
  }

  /** @param {number} stride - half-moves, since a fast pace has several in one frame */
  async #step(stride) {
    const session = this.#session;
    const { cursor, model } = session;
    if (cursor.over) {
      if (!(await session.ask({ type: "next" }))) this.pause();
      return;
    }
    const best = cursor.script.swaps.find((swap) => swap.best);
    const next = cursor.choosing && best ? cursor.choose(best.hour) : cursor.forward(stride);
    const more = !session.python.absent && (this.endless || (model.get("_games_left") ?? 0) > 1);
    const heard = session.moveTo(next);
    if (next.over && !more) this.#decide(false, false, heard);
  }

  /** @type {(type: "play" | "keep playing" | "pause" | "stop", on: boolean, endless: boolean) => void} */
  #tell(type, on, endless) {
    const session = this.#session;
    const heard = session.ask({ type });
    this.#decide(on && !(session.python.absent && session.cursor.over), endless, heard);
  }

  /** @type {(on: boolean, endless: boolean, heard: Promise<unknown>) => Promise<void>} */
  async #decide(on, endless, heard) {
    const session = this.#session;
    const decided = { on, endless };
    this.#decided = decided;
    session.update();
    await heard;
    if (this.#decided !== decided) return;
    if (!session.python.absent) this.#decided = null;
    else if (session.cursor.over) decided.on = false;
    session.updateSoon();
  }
}
