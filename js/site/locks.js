// How tabs tell each other which deals they are playing.

/** @import {Game} from "./record.js" */

const LOCK = "clock-widget deal ";
const DAY_MS = 86_400_000;

/** The browser lets go of it when the tab closes. */
export class DealLock {
  /** @type {number | null} */
  #deal = null;
  #release = () => {};

  constructor() {
    // A page that is kept for the Back button would keep its lock, and fall behind its game.
    addEventListener("pagehide", () => this.hold(null));
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  /** @param {number | null} deal */
  hold(deal) {
    if (deal === this.#deal) return;
    this.#release();
    this.#deal = deal;
    const released = new Promise((release) => {
      this.#release = () => release(null);
    });
    if (deal)
      navigator.locks?.request(LOCK + deal, { mode: "shared" }, () => released).catch(() => {});
  }
}

/**
 * A page on plain HTTP has no locks, and allows each game a day.
 * @param {Game[]} unfinished
 */
export async function dealsElsewhere(unfinished) {
  const { held } = (await navigator.locks?.query().catch(() => null)) ?? {};
  const recent = unfinished.filter(({ started }) => Date.now() - started < DAY_MS);
  return {
    locked: (held ?? []).map(({ name = "" }) => Number(name.replace(LOCK, ""))),
    perhaps_locked: held ? [] : recent.map(({ deal }) => deal),
  };
}
