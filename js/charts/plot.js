// What the charts share. They are drawn at their real size, so that text never stretches.

import { div, html, set, svg, watchSize } from "../clock/dom.js";
import { percent } from "../words/numbers.js";

/**
 * A box that calls `paint` for its contents when it is resized, and when `draw` is called.
 * @param {(size: Size) => SVGElement[]} paint
 * @param {() => void} [afterwards]
 */
export function createPlot(paint, afterwards) {
  const picture = svg("svg", { "aria-hidden": true });
  // A browser that forces a dark theme darkens backgrounds, and leaves drawings alone.
  const paper = svg("path", { class: "cw-paper" });
  const element = div("cw-plot", picture);
  /** @type {Size | undefined} */
  let size;
  function draw() {
    if (!size) return;
    set(paper, { d: `M0 0H${size.width}V${size.height}H0Z` });
    picture.replaceChildren(paper, ...paint(size));
    afterwards?.();
  }
  watchSize(element, (width, height) => {
    size = { width, height, em: Number.parseFloat(getComputedStyle(element).fontSize) };
    draw();
  });
  return { element, draw };
}

/** @type {(x: number, y: number, anchor: string, text: string) => SVGElement} */
export const label = (x, y, anchor, text) => svg("text", { x, y, "text-anchor": anchor }, text);

/** @param {number[][]} points */
export const through = (points) =>
  points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

export const DIAMOND = "M0-1 1 0 0 1-1 0Z";
const [LINE, BOX] = ["M-7 0H7", "M-7-4H7V4H-7Z"];
/** @param {number} r */
const dot = (r) => `M0-${r}a${r} ${r} 0 1 0 .01 0`;
const KEYS = { curve: LINE, chance: LINE, band: BOX, bar: BOX, win: dot(4.5), loss: dot(2.5) };

/** @type {(name: keyof typeof KEYS | "class", text: string) => HTMLElement} */
export function key(name, text) {
  const [d, transform] = name === "class" ? [DIAMOND, "scale(6)"] : [KEYS[name], null];
  const sample = svg("path", { class: `cw-${name}`, d, transform });
  return html("span", {}, svg("svg", { viewBox: "-7-6 14 12", "aria-hidden": true }, sample), text);
}

/**
 * An upright axis of percentages, with faint lines across, that reaches at least `highest`.
 * @param {number} highest
 * @param {Size} size
 * @param {number} bottom
 */
export function percentAxis(highest, { width, em }, bottom) {
  const [left, top] = [2.9 * em, 0.6 * em];
  const most = Math.min(5, Math.max(2, (bottom - top) / (1.5 * em)));
  const step = [1, 2, 5, 10, 20, 25, 50].find((step) => 100 * highest <= step * Math.floor(most));
  const shares = [0];
  while (shares[shares.length - 1] < highest) shares.push((shares.length * (step ?? 50)) / 100);
  /** @param {number} share */
  const y = (share) => bottom - ((bottom - top) * share) / shares[shares.length - 1];
  const marks = shares.flatMap((share) => [
    svg("path", { class: share ? "cw-grid" : "cw-axis", d: `M${left} ${y(share)}H${width}` }),
    label(left - 0.3 * em, y(share) + 0.35 * em, "end", percent(share)),
  ]);
  return { left, top, y, marks };
}
