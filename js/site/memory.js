// What a visit leaves behind: all of it for a reload, and the game in play for a later visit.
// Python says what to keep, and chooses among what was kept.

import { randomHex } from "../state/random.js";
import { LIKED } from "../state/settings.js";
import { hasResults } from "./last-lesson.js";
import { DealLock, dealsElsewhere } from "./locks.js";
import { StoredValue } from "./stored-value.js";

/** @import {Game} from "./record.js" */
/** @typedef {{saved: Saved, in_play: InPlay | null}} ToKeep */

export class Memory {
  /** @type {ToKeep | null} */
  #latest = null;
  /** @type {InPlay | null} The game that has begun in this tab, and is unfinished. */
  #playing = null;
  #lock = new DealLock();
  #name = visitName();
  #isPupil;
  #onTrouble;
  /** @type {StoredValue<Saved>} */
  #visit;
  /** @type {StoredValue<Stored["waiting"]>} */
  #waiting;
  /** @type {StoredValue<Partial<Settings>>} */
  #liked;
  /** @type {StoredValue<string>} The name of this tab's latest visit that has a class's results. */
  #lastLesson;

  /**
   * @param {Record<string, string>} address
   * @param {(error: unknown) => void} onTrouble
   */
  constructor(address, onTrouble) {
    this.#isPupil = "pupil" in address;
    this.#onTrouble = onTrouble;
    this.#waiting = new StoredValue("in play", "localStorage", onTrouble);
    this.#liked = new StoredValue("settings", "localStorage", onTrouble);
    this.#visit = this.#isPupil
      ? new StoredValue("pupil", "localStorage", onTrouble)
      : this.#visitCalled(this.#name);
    this.#lastLesson = new StoredValue("last lesson", "sessionStorage", onTrouble);
    if (this.#isPupil) this.#followOtherTabs();
  }

  get isEmpty() {
    const waiting = Object.keys(this.#waiting.read() ?? {});
    return !(this.#visit.readOrText() || this.#liked.read() || waiting.length);
  }

  get hasGuess() {
    return typeof this.#visit.read()?.settings?.guess === "number";
  }

  /** Whether this visit is new, and an earlier one in this tab has a class's results. */
  get wouldLeaveLesson() {
    const last = this.#visitCalled(`${this.#lastLesson.read()}`);
    return !this.#visit.readOrText() && hasResults(last.read());
  }

  carryOnWithLesson() {
    this.#name = `${this.#lastLesson.read()}`;
    this.#visit = this.#visitCalled(this.#name);
    history.replaceState({ visit: this.#name }, "");
  }

  /** It is not offered again, though Back still leads to it. */
  forgetLesson() {
    this.#lastLesson.write(null);
  }

  /**
   * A browser takes the address that it is at, opened again, for a reload. So each step of a lesson
   * moves to a new address, and any link or bookmark from before then opens afresh.
   * @param {Model} model
   */
  moveOnAtEachStep(model) {
    let hash = "";
    const stay = () => history.replaceState({ visit: this.#name }, "", hash);
    function moveOn() {
      hash = `#${randomHex(3)}`;
      stay();
    }
    moveOn();
    model.on("change:lesson", moveOn);
    // A bookmark of this very step goes nowhere, but empties the history's entry.
    addEventListener("popstate", () => location.hash === hash && stay());
    addEventListener("hashchange", () => location.reload());
  }

  /**
   * @param {Game[]} unfinished
   * @returns {Promise<Stored>}
   */
  async stored(unfinished) {
    const elsewhere = await dealsElsewhere(unfinished);
    const [liked, waiting] = [this.#liked.read() ?? {}, this.#waiting.read() ?? {}];
    const visit = this.#visit.readOrText(); // Python says so if it is damaged.
    return { liked, visit, waiting, ...elsewhere };
  }

  /**
   * Nothing is stored of this game unless a card of it is turned.
   * @param {ToKeep} opening
   */
  expect(opening) {
    this.#latest = opening;
  }

  /** @param {ToKeep} toKeep - from Python, which may not have heard of the latest moves */
  keep(toKeep) {
    const [before, { game }] = [this.#latest?.saved.game, toKeep.saved];
    if (before?.id === game.id && before.seen) game.seen = before.seen;
    this.#latest = toKeep;
    this.#write(toKeep);
  }

  /** @param {Cursor} cursor */
  keepMove({ script, position, swap }) {
    if (this.#latest?.saved.game.id !== script.game) return;
    this.#latest.saved.game.seen = [position, swap];
    this.#write(this.#latest);
  }

  /** @param {Model} model */
  keepSettings(model) {
    if (this.#isPupil) return;
    for (const name of LIKED) {
      const keep = () => this.#liked.write({ ...this.#liked.read(), [name]: model.get(name) });
      model.on(`change:${name}`, keep);
    }
  }

  /** @param {unknown} saved - what Python couldn't open whole, before it is written over */
  setAside(saved) {
    new StoredValue("could not be opened", "localStorage", this.#onTrouble).write(saved);
  }

  /** Make way for a new pupil. */
  startAfresh() {
    this.#latest = null;
    this.#visit.write(null);
    location.reload();
  }

  /** @type {(name: string) => StoredValue<Saved>} */
  #visitCalled = (name) => new StoredValue(`visit ${name}`, "sessionStorage", this.#onTrouble);

  /** @param {ToKeep} toKeep */
  #write({ saved, in_play }) {
    this.#visit.write(saved);
    if (hasResults(saved)) this.#lastLesson.write(this.#name);
    const hasBegun = saved.game.position > 0 || Boolean(saved.game.seen);
    const left = this.#playing;
    this.#playing = hasBegun ? in_play : null;
    this.#lock.hold(this.#playing?.deal ?? null);

    const waiting = this.#waiting.read() ?? {};
    if (this.#playing?.kind) waiting[this.#playing.kind] = { ...saved, settings: {}, runs: [] };
    else if (left?.kind && waiting[left.kind]?.game?.label?.number === left.deal)
      delete waiting[left.kind];
    else return;
    this.#waiting.write(waiting);
  }

  /** One pupil has one set of ten games. A tab that has fallen behind catches up when it is next used. */
  #followOtherTabs() {
    this.#visit.onChangeInOtherTab(() => {
      const catchUp = () => location.reload();
      for (const use of ["focus", "pointerdown", "keydown"]) addEventListener(use, catchUp, true);
      this.#visit = new StoredValue("pupil, in a tab that fell behind", "sessionStorage", () => {});
    });
  }
}

/** A visit's name is kept with the tab's history, so only a reload, Back or Forward comes back to it. */
function visitName() {
  const [arrival] = performance.getEntriesByType("navigation");
  const isOpenedAfresh = "type" in arrival && arrival.type === "navigate";
  const wasAsleep = "wasDiscarded" in document && document.wasDiscarded;
  const earlier = isOpenedAfresh && !wasAsleep ? null : history.state?.visit;
  const name = earlier ?? randomHex(5);
  history.replaceState({ visit: name }, "");
  return name;
}
