// What a visit leaves behind: all of it for a reload, and the game in play for a later visit.

import { today } from "../state/today.js";
import { Shelf } from "./shelf.js";

/** @import {Game} from "./record.js" */

const LIKED = /** @type {const} */ (["pace", "controls", "sound"]);
const LOCK = "clock-widget deal ";
const DAY_MS = 86_400_000;

export class Memory {
  /** @type {Saved | null} */
  #saved = null;
  /** @type {{deal: number | null, release: () => void}} The game in play in this tab. */
  #holding = { deal: null, release() {} };
  #address;
  #isPupil;
  /** @type {Shelf<Saved>} */
  #visit;
  /** @type {Shelf<Record<string, Saved | undefined>>} One for each kind of game. */
  #inPlay;
  /** @type {Shelf<Partial<Settings>>} */
  #liked;

  /**
   * @param {Record<string, string>} address
   * @param {(error: unknown) => void} onTrouble
   */
  constructor(address, onTrouble) {
    this.#address = address;
    this.#isPupil = "pupil" in address;
    this.#inPlay = new Shelf("in play", "localStorage", onTrouble);
    this.#liked = new Shelf("settings", "localStorage", onTrouble);
    this.#visit = this.#isPupil
      ? new Shelf("pupil", "localStorage", onTrouble)
      : new Shelf(`visit ${visitName()}`, "sessionStorage", onTrouble);
    if (this.#isPupil) this.#followOtherTabs();
  }

  /**
   * What Python needs to carry on. A game that is not `alive` has been walked away from.
   * @param {Game[]} unfinished
   */
  async opening(unfinished) {
    const inOtherTabs = await heldDeals(unfinished);
    const kept = this.#inPlay.read() ?? {};
    const waiting = kept[this.#kind];
    const isFree = waiting && !(navigator.locks && inOtherTabs.includes(dealOf(waiting)));
    const saved = this.#visit.read() ?? (isFree && this.#isWanted(waiting) ? waiting : null);
    // Nobody may come back to another kind of game, so its daily waits only until the day ends.
    const canWait = Object.values(kept).filter((it) => !it?.game.label.daily || isTodays(it));
    const alive = [...inOtherTabs, ...[saved, ...canWait].map(dealOf)];
    return { liked: this.#liked.read() ?? {}, saved, alive };
  }

  /** @param {Saved} saved - from Python, which may not have heard of the latest moves */
  keep(saved) {
    const before = this.#saved?.game;
    if (before?.id === saved.game.id && before.seen) saved.game.seen = before.seen;
    this.#saved = saved;
    this.#write(saved);
  }

  /** @param {Cursor} cursor */
  keepMove({ script, position, swap }) {
    if (this.#saved?.game.id !== script.game) return;
    this.#saved.game.seen = [position, swap];
    this.#write(this.#saved);
  }

  /** @param {Model} model */
  keepSettings(model) {
    if (this.#isPupil) return;
    for (const name of LIKED) {
      const keep = () => this.#liked.write({ ...this.#liked.read(), [name]: model.get(name) });
      model.on(`change:${name}`, keep);
    }
  }

  /** Make way for a new pupil. */
  startAfresh() {
    this.#saved = null;
    this.#visit.write(null);
    location.reload();
  }

  /** @param {Saved} saved */
  #write(saved) {
    this.#visit.write(saved);
    const { game } = saved;
    const hasBegun = game.position > 0 || Boolean(game.seen);
    const counts = ["yes", "before reset"].includes(game.label.counts);
    const isInPlay = hasBegun && counts && game.for_history && !game.over && !this.#isPupil;
    const left = this.#holding.deal;
    this.#hold(isInPlay ? game.label.number : null);

    if ("lesson" in this.#address) return; // Its games must not push the player's own aside.
    const kept = this.#inPlay.read() ?? {};
    if (isInPlay) kept[this.#kind] = { ...saved, settings: {}, runs: [] };
    else if (left && dealOf(kept[this.#kind]) === left) delete kept[this.#kind];
    else return;
    this.#inPlay.write(kept);
  }

  /**
   * The browser lets go of the lock when the tab closes, which is how other tabs can tell.
   * @param {number | null} deal
   */
  #hold(deal) {
    if (deal === this.#holding.deal) return;
    this.#holding.release();
    const released = new Promise((release) => {
      this.#holding = { deal, release: () => release(null) };
    });
    if (deal)
      navigator.locks?.request(LOCK + deal, { mode: "shared" }, () => released).catch(() => {});
  }

  get #kind() {
    const { rules = "clock", ranks = 13, suits = 4 } = this.#address;
    return `${rules.toLowerCase()} ${ranks} ${suits}`;
  }

  /**
   * Whether the address leaves it open which deal to play, or names this one.
   * @param {Saved} saved
   */
  #isWanted(saved) {
    const { deal } = this.#address;
    if (["lesson", "pupil", "seed"].some((name) => name in this.#address)) return false;
    return !deal || +deal === dealOf(saved) || (deal.toLowerCase() === "daily" && isTodays(saved));
  }

  /** One pupil has one set of ten games. A tab that has fallen behind catches up when it is next used. */
  #followOtherTabs() {
    this.#visit.onChangeInOtherTab(() => {
      const catchUp = () => location.reload();
      for (const use of ["focus", "pointerdown", "keydown"]) addEventListener(use, catchUp, true);
      this.#visit = new Shelf("pupil, in a tab that fell behind", "sessionStorage", () => {});
    });
  }
}

/** @param {Saved | null | undefined} saved */
const dealOf = (saved) => saved?.game?.label?.number ?? 0;

/** @param {Saved} saved */
const isTodays = ({ game }) => game.label.daily === today();

/** It is kept with the tab's history, and not in the address, so a copied link starts afresh. */
function visitName() {
  const name = history.state?.visit ?? Math.random().toString(36).slice(2);
  history.replaceState({ visit: name }, "");
  return name;
}

/**
 * The deals that open tabs are playing. A page on plain HTTP has no locks, and allows each a day.
 * @param {Game[]} unfinished
 */
async function heldDeals(unfinished) {
  const locks = await navigator.locks?.query().catch(() => null);
  if (locks?.held) return locks.held.map(({ name = "" }) => Number(name.replace(LOCK, "")));
  return unfinished.filter(({ started }) => Date.now() - started < DAY_MS).map(({ deal }) => deal);
}
