// Where every card lies at a position of the script, in the board's 600 units.

import { CENTRE } from "../state/cursor.js";
import { place, RING } from "./dial.js";

/** @typedef {{x: number, y: number, turn: number, scale: number, z: number, state: string}} Spot */

const WAITING = { x: 249, y: -234, turn: 0, scale: 1.28, z: 30, state: "waiting" };

/**
 * A pile's centre and size. Clocks with few hours have room for larger cards.
 * @param {number} hour
 * @param {number} hours
 */
export function pileSpot(hour, hours) {
  return { ...place(hour, hours, RING), scale: hours <= 6 && hour !== CENTRE ? 1.14 : 1 };
}

/**
 * Face-down cards are stacked, and face-up ones fan out from under them.
 * @param {Pile[]} piles
 * @param {string} waiting
 * @param {number} suits
 */
export function spotsInPlay(piles, waiting, suits) {
  /** @type {Map<string, Spot>} */
  const spots = new Map(waiting ? [[waiting, WAITING]] : []);
  for (const { hour, down, up } of piles) {
    const { x, y, scale } = pileSpot(hour, piles.length - 1);
    /** @type {(card: string, dx: number, dy: number, turn: number, z: number, state: string) => void} */
    const put = (card, dx, dy, turn, z, state) => {
      spots.set(card, { x: x + dx * scale, y: y + dy * scale, turn, scale, z, state });
    };
    up.forEach((card, i) => {
      const spread = i - (up.length - 1) / 2;
      const [gap, rise] = down.length ? [30 / suits + 3, -13] : [6, 0];
      put(card, gap * spread, rise + 1.5 * spread ** 2, 6.5 * spread, 1 + i, "up");
    });
    down.forEach((card, i) => {
      const height = down.length - 1 - i;
      put(card, -height, (up.length ? 14 : 3) - 2 * height, 0, 10 + height, "down");
    });
  }
  return spots;
}
