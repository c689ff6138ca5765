// A row dealt back into its clock: each card has just one place to go.

import { edge } from "../clock/art.js";
import { place } from "../clock/dial.js";
import { div, set, svg } from "../clock/dom.js";
import * as words from "../words/proof.js";
import { arrow, drawCard, towards } from "./table.js";

const [WIDE, HIGH] = [24, 56];
const BOX = { x: -11, y: -26, width: 22, height: 52 };
const ORBIT = { fill: "none", stroke: "#f6f1df55", "stroke-width": 2 };
/** How many of the first cards are numbered, with an arrow from each to the next. */
const ARROWS = 3;

/**
 * @param {Laid} game
 * @param {boolean} narrow - whether the row needs two lines
 */
export function drawDealingBack({ row, sources, arrows }, narrow) {
  const [hours, suits] = [arrows.length, row.length / (arrows.length + 1)];
  const across = narrow ? 26 : 52;
  const width = Math.max(26, Math.min(across, row.length)) * WIDE;
  const radius = { x: Math.min(width / 2 - 60, 400), y: narrow ? 270 : 178 };
  const middle = { x: width / 2, y: Math.ceil(row.length / across) * HIGH + radius.y + HIGH };
  /** @type {(hour: number, share: number) => Point} */
  const onDial = (hour, share) => {
    const { x, y } = place(hour, hours, share);
    return { x: middle.x + x * radius.x, y: middle.y + y * radius.y };
  };
  const inRow = row.map((_, i) => ({
    x: ((i % across) + 0.5) * WIDE,
    y: (Math.floor(i / across) + 0.5) * HIGH,
  }));
  const inPile = sources.map((hour, i) => {
    const depth = sources.slice(0, i).filter((other) => other === hour).length;
    const { x, y } = onDial(hour, 1);
    return { x: x + (depth - (suits - 1) / 2) * WIDE, y };
  });

  const numerals = arrows.map(({ source }) => svg("text", onDial(source, 0.66), `${source}`));
  const ways = inPile.slice(1, ARROWS).flatMap((to, i) => {
    const [start, end] = [towards(inPile[i], to, 55), towards(to, inPile[i], 55)];
    return sources[i] === sources[i + 1] ? [] : arrow(start, start, start, end, 20);
  });
  const numbers = [...inRow.slice(0, ARROWS), ...inPile.slice(0, ARROWS)].map(({ x, y }, i) =>
    svg("text", { x, y: y + 40 }, `${(i % ARROWS) + 1}`),
  );
  const dealt = row.map((code, i) => {
    const card = drawEdge(code, inPile[i], i);
    card.style.setProperty("--from", `translate(${inRow[i].x}px,${inRow[i].y}px)`);
    // The first few go slowly enough to follow.
    card.style.setProperty("--late", `${0.5 + Math.min(i, ARROWS) + 0.1 * i}s`);
    return card;
  });
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${width} ${middle.y + radius.y + HIGH}`, role: "img" },
    svg("ellipse", { cx: middle.x, cy: middle.y, rx: radius.x, ry: radius.y, ...ORBIT }),
    ...numerals,
    ...inPile.map(({ x, y }) => svg("rect", { ...BOX, x: x + BOX.x, y: y + BOX.y, rx: 3 })),
    svg("g", { class: "cw-ways" }, ...ways, ...numbers),
    ...row.map((code, i) => drawEdge(code, inRow[i], i)),
    svg("g", { class: "cw-dealt" }, ...dealt),
  );
  set(picture, { "aria-label": words.describeDealing(row.slice(0, ARROWS), sources) });
  return div("cw-dealing", picture);
}

/** @type {(code: string, at: Point, nth: number) => SVGElement} */
function drawEdge(code, { x, y }, nth) {
  const card = drawCard(nth < ARROWS ? "cw-up cw-marked" : "cw-up", edge(code), BOX, 3);
  card.style.transform = `translate(${x}px,${y}px)`;
  return card;
}
