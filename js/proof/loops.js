// The loops: an arrow from each hour to the hour of its bottom card.

import { NUMERALS, place } from "../clock/dial.js";
import { div, html, svg } from "../clock/dom.js";
import { CENTRE } from "../state/cursor.js";
import * as words from "../words/proof.js";
import { arrow, cardAt, createTable, towards } from "./table.js";

const NODE = 19;

/** @param {Laid[]} games */
export const drawLoops = (games) => div("cw-loops", ...games.map(drawDeal));

/** @param {Laid} game */
function drawDeal(game) {
  const { arrows, row, sources } = game;
  const hours = arrows.length;
  const centre = svg("g", { "data-fate": "home" }, ...node(CENTRE, hours));
  const things = arrows.map((each) => {
    const card = cardAt(row[sources.lastIndexOf(each.source)], each.source, hours, 1.2);
    const shapes = [...drawArrow(each, hours), ...node(each.source, hours)];
    return svg("g", { "data-fate": each.fate }, ...shapes, card);
  });
  const caption = html("figcaption", {}, words.loops(game));
  return html("figure", {}, createTable(hours, centre, ...things), caption);
}

/** @type {(hour: number, hours: number) => SVGElement[]} */
function node(hour, hours) {
  const { x, y } = place(hour, hours, NUMERALS);
  return [
    svg("circle", { class: "cw-node", cx: x, cy: y, r: NODE }),
    svg("text", { class: "cw-numeral", x, y }, hour === CENTRE ? "K" : `${hour}`),
  ];
}

/** @type {(arrow: Arrow, hours: number) => SVGElement[]} */
function drawArrow({ source, target }, hours) {
  const [start, end] = [source, target].map((hour) => place(hour, hours, NUMERALS));
  const [leave, arrive] = handles(source, target, hours);
  return arrow(towards(start, leave, NODE), leave, arrive, towards(end, arrive, NODE + 2), 14);
}

/**
 * The control points of an arrow's curve. It keeps clear of the centre unless it ends there, and
 * clockwise arrows run outside the others, so that a loop of two shows as two.
 * @type {(from: number, to: number, hours: number) => Point[]}
 */
function handles(from, to, hours) {
  if (to === CENTRE) return [80, 60].map((radius) => place(from, hours, radius));
  /** @type {(turns: number, radius: number) => Point} */
  const at = (turns, radius) => place(from / hours + turns, 1, radius);
  if (to === from) return [at(-0.11, 58), at(0.11, 58)];
  const clockwise = ((to - from + hours) % hours) / hours;
  const turns = clockwise > 0.5 ? clockwise - 1 : clockwise;
  const radius = turns > 0 ? 78 : 62;
  return [at(turns * 0.25, radius), at(turns * 0.75, radius)];
}
