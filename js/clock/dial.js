// The clock's face and its hand. The board is 600 units square.

import { CENTRE } from "../state/model.js";
import { html, svg } from "./dom.js";

/** @typedef {{x: number, y: number}} Point */

/** How far the numerals and the piles are from the centre. */
export const [NUMERALS, RING] = [122, 232];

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
export function createFace(hours) {
  /** @type {(count: number, from: number, to: number) => string} */
  const spokes = (count, from, to) =>
    Array.from({ length: count }, (_, i) => {
      const [a, b] = [from, to].map((radius) => place(i / count, 1, radius));
      return `M${xy(a)}L${xy(b)}`;
    }).join("");
  const numerals = Array.from({ length: hours }, (_, i) =>
    svg("text", { class: "cw-numeral", ...place(i + 1, hours, NUMERALS) }, `${i + 1}`),
  );
  return svg(
    "svg",
    { class: "cw-dial", viewBox: "-300 -300 600 600", "aria-hidden": true },
    svg("circle", { class: "cw-orbit", r: RING }),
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
    ...numerals,
  );
}

/**
 * It is apart from the face, so that a swing repaints nothing.
 * @param {number} hours
 */
export function createHand(hours) {
  // It ends in an open ring, which frames the numeral that it points at.
  const hand = svg(
    "svg",
    { viewBox: "-30 -165 60 92" },
    svg("path", { d: "M-4.5-75-2.5-101H2.5L4.5-75ZM-5-142 0-163 5-142Z" }),
    svg("circle", { cy: -NUMERALS, r: 21 }),
  );
  const element = html("div", { class: "cw-hand", "aria-hidden": true }, hand);
  let angle = 0;
  return {
    element,
    /** @param {number | null} hour - at the centre or at none, the hand fades */
    pointAt(hour) {
      const out = hour !== null && hour !== CENTRE;
      if (out) angle += (((((360 * hour) / hours - angle) % 360) + 540) % 360) - 180;
      Object.assign(element.style, { transform: `rotate(${angle}deg)`, opacity: +out });
    },
  };
}

/** @param {Point} point */
export const xy = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;
