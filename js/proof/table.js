// Still pictures of the table, in the board's 600 units.

import { BACK, face } from "../clock/art.js";
import { createFace, place, RING, xy } from "../clock/dial.js";
import { div, svg } from "../clock/dom.js";

/** @type {(hours: number, ...things: SVGElement[]) => HTMLElement} */
export function createTable(hours, ...things) {
  const picture = createFace(hours);
  picture.append(...things);
  return div("cw-table", picture);
}

/**
 * A card on an hour's pile, face down if it has no code.
 * @type {(code: string, hour: number, hours: number, scale: number, shift?: number) => SVGElement}
 */
export function cardAt(code, hour, hours, scale, shift = 0) {
  const { x, y } = place(hour, hours, RING);
  const [width, height] = [60 * scale, 84 * scale];
  const box = { x: x + shift - width / 2, y: y - height / 2, width, height };
  return drawCard(code ? "cw-up" : "cw-down", code ? face(code) : BACK, box, 6 * scale);
}

/** @type {(kind: string, drawing: string, box: Record<string, number>, rx: number) => SVGElement} */
export function drawCard(kind, drawing, box, rx) {
  const art = svg("svg", box);
  art.innerHTML = drawing;
  return svg("g", { class: kind }, svg("rect", { ...box, rx }), art);
}

/**
 * An arrow that curves from `start` to `end`, pulled by two points between.
 * @type {(start: Point, leave: Point, arrive: Point, end: Point, head: number) => SVGElement[]}
 */
export function arrow(start, leave, arrive, end, head) {
  const heading = (Math.atan2(end.y - arrive.y, end.x - arrive.x) * 180) / Math.PI;
  const neck = towards(end, arrive, 0.7 * head);
  const transform = `translate(${xy(end)})rotate(${heading})scale(${head})`;
  return [
    svg("path", { class: "cw-shaft", d: `M${xy(start)}C${xy(leave)} ${xy(arrive)} ${xy(neck)}` }),
    svg("path", { d: "M0 0-1-.5V.5Z", transform }),
  ];
}

/**
 * A card's way from one pile to another.
 * @type {(from: number, to: number, hours: number) => SVGElement}
 */
export function swoop(from, to, hours) {
  const [start, end] = [from, to].map((hour) => place(hour, hours, RING));
  const [first, last] = [towards(start, end, 40), towards(end, start, 62)];
  return svg("g", { class: "cw-swoop" }, ...arrow(first, first, first, last, 56));
}

/** @type {(from: Point, to: Point, distance: number) => Point} */
export function towards(from, to, distance) {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}
