// The picture of one game in a mosaic: a small clock, or a dot once there are many.

import { place } from "../clock/dial.js";
import { html } from "../clock/dom.js";

/** @typedef {CanvasRenderingContext2D} Pen - its units are a cell, from the cell's middle */
/** @typedef {(game: number) => HTMLCanvasElement} Tiles */

const [GOLD, BRONZE, CREAM, RED] = ["#ffd968", "#573a06", "#f6f1df", "#d9544d"];
const [DARK_DIAL, LOST_DOT] = ["#00000052", "#ffffff4d"];
const DIAL_RADIUS = 0.46;
const SMALLEST_PX = { withNumber: 34, withStar: 9 };

/** A win's shape has a little less area than a loss's, so that the eye judges their shares truly. */
export const DOT = { radius: 0.41, star: { points: 5, outer: 0.52, inner: 0.29 } };
export const DIAMOND = { points: 2, outer: 0.5, inner: 0.5 };

/**
 * @param {Run} run
 * @param {import("./grid.js").Grid} grid
 * @param {number} pixelRatio
 * @returns {Tiles}
 */
export function createTiles({ script, timeline }, { games, cell }, pixelRatio) {
  const size = cell / pixelRatio;
  if (games > script.clocks.length) {
    const shape = size < SMALLEST_PX.withStar ? DIAMOND : DOT.star;
    const won = tile(cell, (pen) => star(pen, shape, GOLD));
    const lost = tile(cell, (pen) => disc(pen, DOT.radius, LOST_DOT));
    return (game) => (timeline.isWon(game) ? won : lost);
  }

  /** @type {(pen: Pen, game: number) => void} */
  function smallClock(pen, game) {
    const [turned, finished] = script.clocks[game];
    const won = timeline.isWon(game);
    disc(pen, DIAL_RADIUS, won ? GOLD : DARK_DIAL);
    piles(pen, script.first.hours.length - 1, finished, won ? BRONZE : CREAM);
    if (won) star(pen, { points: 5, outer: 0.24, inner: 0.1 }, BRONZE);
    else if (size >= SMALLEST_PX.withNumber) number(pen, turned);
  }
  /** @type {HTMLCanvasElement[]} */
  const painted = [];
  return (game) => {
    painted[game] ??= tile(cell, (pen) => smallClock(pen, game));
    return painted[game];
  };
}

/** @type {(cell: number, paint: (pen: Pen) => void) => HTMLCanvasElement} */
function tile(cell, paint) {
  const canvas = html("canvas", { width: cell, height: cell });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.setTransform(cell, 0, 0, cell, cell / 2, cell / 2);
  paint(pen);
  return canvas;
}

/** @type {(pen: Pen, radius: number, colour: string, at?: Point) => void} */
function disc(pen, radius, colour, { x, y } = { x: 0, y: 0 }) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** @type {(pen: Pen, shape: typeof DIAMOND, colour: string) => void} */
function star(pen, { points, outer, inner }, colour) {
  pen.fillStyle = colour;
  pen.beginPath();
  for (let corner = 0; corner < 2 * points; corner++) {
    const { x, y } = place(corner, 2 * points, corner % 2 ? inner : outer);
    pen.lineTo(x, y);
  }
  pen.fill();
}

/**
 * A finished pile is a card face up, and any other is a small red spot.
 * @type {(pen: Pen, hours: number, finished: number, colour: string) => void}
 */
function piles(pen, hours, finished, colour) {
  for (let hour = 1; hour <= hours; hour++) {
    pen.save();
    pen.rotate((2 * Math.PI * hour) / hours);
    pen.fillStyle = colour;
    if ((finished >> (hour - 1)) & 1) pen.fillRect(-0.04, -0.405, 0.08, 0.115);
    else disc(pen, 0.034, RED, { x: 0, y: -0.35 });
    pen.restore();
  }
}

/** @type {(pen: Pen, turned: number) => void} */
function number(pen, turned) {
  pen.scale(0.01, 0.01); // Browsers round a font's size to whole units.
  pen.font = "600 28px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.fillStyle = `${CREAM}c0`;
  pen.fillText(`${turned}`, 0, 10);
}
