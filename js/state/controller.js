// What runs one model's play in the browser: its cursor, kept in step with Python. Its views only draw it.

import { Autoplay } from "./autoplay.js";
import { Cursor } from "./cursor.js";
import { PythonLink } from "./python-link.js";
import { followRoom } from "./room.js";
import { Run } from "./run.js";
import { DEFAULTS } from "./settings.js";

/** Auto-play tells Python its position no oftener than this, as servers drop floods of messages. */
const REPORT_MS = 1000;
const PUBLISHED = `autoplaying _odds_can_wait _games_left _script _label _place _run _odds _chart _band
  _record _room _notices`;
const DRAWN = [...Object.keys(DEFAULTS), ...PUBLISHED.split(/\s+/)];

export class Controller {
  /** @type {Set<{draw: () => void, animate: () => void}>} */
  #views = new Set();
  #nextFrame = 0;
  #reported = { game: 0, position: 0, at: 0 };
  #stopFollowingRoom = () => {};

  /** How many times the player has asked for something that only Python can do. */
  wishes = 0;
  /** @type {Cursor | null} The game before this one, if it was left unfinished and still counted. */
  dropped = null;
  #counts = false;
  /** @type {Example[]} The proof's ten games, once they have been fetched. */
  examples = [];
  /** @type {Run | null} The run that Python last sent, until the game or the tally changes. */
  run = null;

  /**
   * @param {Model} model
   * @param {Host} host
   */
  constructor(model, host) {
    this.host = host;
    this.model = model;
    this.cursor = new Cursor(model.get("_script"));
    this.python = new PythonLink(model, host, () => this.updateSoon());
    this.autoplay = new Autoplay(this);
    for (const key of DRAWN) model.on(`change:${key}`, () => this.#follow());
    model.on("change:_place", () => this.python.noteSignOfLife());
    this.#follow();
  }

  get showing() {
    return this.#views.size > 0;
  }

  /** The game whose cards are on the table: the player's, or the first of a run. */
  get onTable() {
    return this.run?.isOpen ? this.run.cursor : this.cursor;
  }

  /** The run that is on screen, unless the charts are of other games. */
  get chartedRun() {
    return this.run?.isOpen && this.model.get("_chart")?.scope !== "all" ? this.run : null;
  }

  /** The guess to show. Once a round has fixed it, a later change in Python doesn't count. */
  get guess() {
    const room = this.model.get("_room");
    return room?.round?.guess_first && !room.takes_guess ? room.guess : this.model.get("guess");
  }

  /** Whether the odds are kept back for a guess. The site's front page keeps them back unasked. */
  get awaitsReveal() {
    return !this.model.get("_odds") && !this.model.get("_odds_can_wait");
  }

  /** Whether the game on screen has begun, is unfinished, and counts. */
  get atStake() {
    return this.#counts && this.cursor.position > 0 && !this.cursor.over;
  }

  /** Whether Python knows that the game on screen has begun. */
  get startIsKnown() {
    const { game, position } = this.model.get("_place");
    return game === this.cursor.script.game && position > 0;
  }

  /**
   * Add a view, and return the function that removes it.
   * @param {() => void} draw
   * @param {() => void} animate - for each frame of a run
   */
  watch(draw, animate) {
    const view = { draw, animate };
    if (!this.showing) this.#stopFollowingRoom = followRoom(this);
    this.#views.add(view);
    this.update();
    return () => {
      this.#views.delete(view);
      if (!this.showing) this.close();
    };
  }

  close() {
    this.#views.clear();
    this.autoplay.pause();
    if (this.run?.state === "playing") this.run.skip();
    this.#stopFollowingRoom();
    this.python.stopWaiting();
  }

  /** Do what the right tap does, taking over from auto-play. */
  tap() {
    const placeAndTurn = this.model.get("controls") === "pile" && this.cursor.waiting;
    this.#takeOver(this.cursor.forward(placeAndTurn ? 2 : 1));
  }

  /** @param {number} hour - the pile to swap the King into */
  choose(hour) {
    this.#takeOver(this.cursor.choose(hour));
  }

  /**
   * Resolves when Python has heard of it, if that can't wait.
   * @param {Cursor} cursor
   */
  moveTo(cursor) {
    this.cursor = cursor;
    this.host.onMove?.(cursor);
    this.updateSoon();
    return this.#report();
  }

  /**
   * Ask for another deal, taking over from auto-play.
   * @param {Wish} wish
   */
  deal(wish) {
    this.autoplay.stop();
    this.run?.close();
    return this.wish(wish);
  }

  askForOdds() {
    if (this.model.get("_odds_can_wait")) this.ask({ type: "odds" });
  }

  /**
   * Ask for something that the player will wait for.
   * @param {Wish} wish
   */
  wish(wish) {
    this.wishes += 1;
    const reply = this.ask(wish);
    this.update();
    return reply;
  }

  /**
   * Every request carries the position, so it can't overtake the moves before it.
   * @param {Wish} wish
   */
  ask(wish) {
    const { script, position, swap } = this.cursor;
    this.#reported = { game: script.game, position, at: Date.now() };
    return this.#send({ ...wish, game: script.game, position, swap });
  }

  /**
   * Tell Python something that must move no card, since that would end a run.
   * @param {Wish} news
   */
  tell(news) {
    return this.#send({ ...news, game: this.cursor.script.game, position: 0, swap: null });
  }

  /** @param {Omit<ScreenRequest, "ticket">} request */
  async #send(request) {
    const reply = await this.python.ask(request);
    // marimo runs a widget's cells again only when the browser writes a trait.
    // In mid-run that would be a second message, and JupyterLab redraws its status for each.
    const isMidRun = request.type === "shown" && this.run?.state === "playing";
    if (reply?.changed && !isMidRun) this.set("_changes", this.model.get("_changes") + 1);
    return reply;
  }

  /**
   * @template {keyof Writable} K
   * @param {K} key
   * @param {Writable[K]} value
   */
  set(key, value) {
    this.model.set(key, value);
    try {
      this.model.save_changes();
    } catch {
      // With Python gone, the setting still holds on screen.
    }
  }

  /**
   * Change a setting that needs Python's answer, so that the player is told if none comes.
   * @type {Controller["set"]}
   */
  setAndWait(key, value) {
    this.set(key, value);
    this.wish({ type: "move" });
  }

  update() {
    this.autoplay.follow();
    this.#draw();
  }

  animate() {
    for (const view of this.#views) view.animate();
  }

  /** Python and auto-play can change things faster than they can be shown. */
  updateSoon() {
    this.autoplay.follow();
    if (this.showing) this.#nextFrame ||= requestAnimationFrame(() => this.#draw());
  }

  /** @param {Cursor} cursor */
  #takeOver(cursor) {
    this.autoplay.pause();
    this.moveTo(cursor);
    this.#draw();
  }

  /** Catch up with what Python has sent. Where the two have chosen differently, Python is right. */
  #follow() {
    const [script, known] = [this.model.get("_script"), this.model.get("_place")];
    let { position, swap } = this.cursor;
    if (script.game !== this.cursor.script.game) {
      this.#report(true);
      this.dropped = this.atStake ? this.cursor : null;
      [position, swap] = [0, null];
    }
    this.#counts = this.model.get("_label").counts === "yes";
    const disagrees = swap !== null && known.swap !== null && swap !== known.swap;
    if (known.game === script.game && (known.position > position || disagrees)) {
      ({ position, swap } = known);
    }
    this.cursor = new Cursor(script, position, swap);
    // What Python has said needs no telling, even once it has dealt the next game.
    const isUntold = known.game !== this.#reported.game || known.position > this.#reported.position;
    if (isUntold)
      this.#reported = { ...this.#reported, game: known.game, position: known.position };
    this.#followRun();
    this.updateSoon();
  }

  #followRun() {
    const script = this.model.get("_run");
    if (script?.id === this.run?.script.id) return;
    this.run?.discard();
    this.run = script ? new Run(this, script) : null;
  }

  /**
   * Tell Python the position. A game's first and last go at once, because they count it.
   * @param {boolean} urgent
   */
  async #report(urgent = false) {
    const { script, position, over, choosing } = this.cursor;
    const [known, sent] = [this.model.get("_place"), this.#reported];
    const told = Math.max(
      ...[known, sent].map((at) => (at.game === script.game ? at.position : 0)),
    );
    if (position <= told) return;
    const unanswered = this.python.waitingFor.some(({ type }) => type === "move");
    const tooSoon = this.autoplay.on && Date.now() - sent.at < REPORT_MS;
    if (told && !(urgent || over || choosing) && (unanswered || tooSoon)) return;
    await this.ask({ type: "move" });
    if (this.showing) this.#report();
  }

  #draw() {
    if (this.#nextFrame) cancelAnimationFrame(this.#nextFrame);
    this.#nextFrame = 0;
    for (const view of this.#views) view.draw();
  }
}
