// The clock face, its hand, and the arrows of "Why?". The board is 600 units square.

import { CENTRE } from "../state/model.js";
import { html, set, svg } from "./dom.js";

/** @import {Arrow} from "../state/types.js" */
/** @typedef {{x: number, y: number}} Point */

const NUMERALS = 122;
const NODE = 19;

/**
 * Where an hour lies, at this distance from the centre.
 * @param {number} hour
 * @param {number} hours - how many go round the dial
 * @param {number} radius
 * @returns {Point}
 */
export function place(hour, hours, radius) {
  if (hour === CENTRE) return { x: 0, y: 0 };
  const angle = (2 * Math.PI * hour) / hours;
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

/** @param {number} hours */
export function createDial(hours) {
  /** @type {(count: number, from: number, to: number) => string} */
  const spokes = (count, from, to) =>
    Array.from({ length: count }, (_, i) => {
      const [a, b] = [from, to].map((radius) => place(i / count, 1, radius));
      return `M${xy(a)}L${xy(b)}`;
    }).join("");
  const numerals = Array.from({ length: hours }, (_, i) =>
    svg("text", { class: "cw-numeral", ...place(i + 1, hours, NUMERALS) }, `${i + 1}`),
  );
  // The hand ends in an open ring, which frames the numeral that it points at.
  const hand = svg(
    "svg",
    { viewBox: "-30 -165 60 92" },
    svg("path", { d: "M-4.5-75-2.5-101H2.5L4.5-75ZM-5-142 0-163 5-142Z" }),
    svg("circle", { cy: -NUMERALS, r: 21 }),
  );
  const arrows = svg("g", { class: "cw-arrows" });
  const face = svg(
    "svg",
    { class: "cw-dial", viewBox: "-300 -300 600 600", "aria-hidden": true },
    svg("circle", { class: "cw-orbit", r: 232 }),
    svg("circle", { class: "cw-shade", r: 169, cy: 4 }),
    svg("circle", { class: "cw-bezel", r: 166 }),
    svg("circle", { class: "cw-gleam", r: 162 }),
    svg("circle", { class: "cw-enamel", r: 157 }),
    svg("path", { class: "cw-rays", d: spokes(120, 76, 98) }),
    svg("circle", { class: "cw-track", r: 152 }),
    svg("circle", { class: "cw-track", r: 145 }),
    svg("path", { class: "cw-track", d: spokes(hours * Math.round(60 / hours), 145, 152) }),
    svg("path", { class: "cw-ticks", d: spokes(hours, 142, 152) }),
    svg("circle", { class: "cw-boss", r: 73 }),
    arrows,
    ...numerals,
  );
  // Apart from the face, so that a swing repaints nothing.
  const arm = html("div", { class: "cw-hand", "aria-hidden": true }, hand);
  let angle = 0;

  return {
    elements: [face, arm],

    /** @param {number | null} hour - at the centre or at none, the hand fades */
    pointAt(hour) {
      const out = hour !== null && hour !== CENTRE;
      if (out) angle += (((((360 * hour) / hours - angle) % 360) + 540) % 360) - 180;
      Object.assign(arm.style, { transform: `rotate(${angle}deg)`, opacity: +out });
    },

    /** @param {Arrow[]} shown */
    showArrows(shown) {
      arrows.replaceChildren(...shown.map((arrow) => drawArrow(arrow, hours)));
      if (shown.length) {
        const centre = svg("circle", { class: "cw-node", r: NODE });
        arrows.append(
          svg("g", { "data-fate": "home" }, centre, svg("text", { class: "cw-numeral" }, "K")),
        );
      }
      numerals.forEach((numeral, i) => {
        set(numeral, { "data-fate": shown[i]?.fate ?? null });
      });
    },
  };
}

/**
 * @param {Arrow} arrow
 * @param {number} hours
 */
function drawArrow({ source: from, target: to, fate }, hours) {
  const [start, end] = [from, to].map((hour) => place(hour, hours, NUMERALS));
  const [leave, arrive] = handles(from, to, hours);
  const tip = towards(end, arrive, NODE + 2);
  const [tail, neck] = [towards(start, leave, NODE), towards(end, arrive, NODE + 12)];
  const heading = (Math.atan2(end.y - arrive.y, end.x - arrive.x) * 180) / Math.PI;
  return svg(
    "g",
    { "data-fate": fate },
    svg("path", { class: "cw-shaft", d: `M${xy(tail)}C${xy(leave)} ${xy(arrive)} ${xy(neck)}` }),
    svg("path", { d: "M0 0-14-7V7Z", transform: `translate(${xy(tip)})rotate(${heading})` }),
    svg("circle", { class: "cw-node", cx: start.x, cy: start.y, r: NODE }),
  );
}

/**
 * The control points of an arrow's curve. It keeps clear of the centre unless it ends there, and
 * clockwise arrows run outside the others, so that a loop of two shows as two.
 * @param {number} from
 * @param {number} to
 * @param {number} hours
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

/** @type {(from: Point, to: Point, distance: number) => Point} */
function towards(from, to, distance) {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** @param {Point} point */
const xy = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;
