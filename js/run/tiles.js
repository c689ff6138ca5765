// The picture of a full mosaic. Each game's tile is a small clock, or a dot once there are many.

import { place } from "../clock/dial.js";
import { html } from "../clock/dom.js";

/** @typedef {CanvasRenderingContext2D} Pen */
/** @import {Grid} from "./grid.js" */

const [GOLD, BRONZE, CREAM, RED] = ["#ffd968", "#573a06", "#f6f1df", "#d9544d"];
const [DARK_DIAL, LOST_DOT] = ["#00000052", "#ffffff4d"];
const DIAL_RADIUS = 0.46;
const SMALLEST_PX = { withNumber: 34, withStar: 9 };

/** A win's shape has a little less area than a loss's, so that the eye judges their shares truly. */
export const DOT = { radius: 0.41, star: { points: 5, outer: 0.52, inner: 0.29 } };
export const DIAMOND = { points: 2, outer: 0.5, inner: 0.5 };

/** @type {(pen: Pen, run: Run, grid: Grid, pixelRatio: number) => void} */
export function paintClocks(pen, { script, timeline }, grid, pixelRatio) {
  const hasNumbers = grid.cell / pixelRatio >= SMALLEST_PX.withNumber;
  const hours = script.first.hours.length - 1;
  script.clocks.slice(0, grid.games).forEach(([turned, finished], game) => {
    const won = timeline.isWon(game);
    moveToCell(pen, grid.corner(game), grid.cell);
    disc(pen, DIAL_RADIUS, won ? GOLD : DARK_DIAL);
    piles(pen, hours, finished, won ? BRONZE : CREAM);
    if (won) star(pen, { points: 5, outer: 0.24, inner: 0.1 }, BRONZE);
    else if (hasNumbers) number(pen, turned);
  });
}

/**
 * Every cell is filled with a loss at once, and the wins then take their places.
 * @type {typeof paintClocks}
 */
export function paintDots(pen, { timeline }, grid, pixelRatio) {
  const { games, cell, left, top } = grid;
  const shape = cell / pixelRatio < SMALLEST_PX.withStar ? DIAMOND : DOT.star;
  const win = tile(cell, (itsPen) => star(itsPen, shape, GOLD));
  const loss = tile(cell, (itsPen) => disc(itsPen, DOT.radius, LOST_DOT));
  pen.translate(left, top);
  pen.fillStyle = /** @type {CanvasPattern} */ (pen.createPattern(loss, "repeat"));
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.resetTransform();
  for (let game = 0; game < games; game++) {
    if (!timeline.isWon(game)) continue;
    const { x, y } = grid.corner(game);
    pen.clearRect(x, y, cell, cell);
    pen.drawImage(win, x, y);
  }
}

/**
 * From here on, the pen measures in cells, from this cell's middle.
 * @type {(pen: Pen, corner: Point, cell: number) => void}
 */
function moveToCell(pen, { x, y }, cell) {
  pen.setTransform(cell, 0, 0, cell, x + cell / 2, y + cell / 2);
}

/** @type {(cell: number, paint: (pen: Pen) => void) => HTMLCanvasElement} */
function tile(cell, paint) {
  const pen = createPen({ width: cell, height: cell });
  moveToCell(pen, { x: 0, y: 0 }, cell);
  paint(pen);
  return pen.canvas;
}

/** @type {(size: {width: number, height: number}) => Pen} */
export const createPen = ({ width, height }) =>
  /** @type {Pen} */ (html("canvas", { width, height }).getContext("2d"));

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
