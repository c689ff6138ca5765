// The clock's face and its hand. The board is 600 units square.

import { CENTRE } from "../state/cursor.js";
import { html, svg } from "./dom.js";

/** How far the numerals and the piles are from the centre. */
export const [NUMERALS, RING] = [122, 232];
const ENGRAVING = "var(--engraving)";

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

/** @type {(r: number, fill: string, stroke: string, width: number) => SVGElement} */
const ring = (r, fill, stroke, width) => svg("circle", { r, fill, stroke, "stroke-width": width });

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
  const minutes = spokes(hours * Math.round(60 / hours), 145, 152);
  const rays = svg("path", { d: spokes(120, 76, 98), stroke: "#b9933f66" });
  return svg(
    "svg",
    { class: "cw-dial", viewBox: "-300 -300 600 600", "aria-hidden": true },
    ring(RING, "none", "#0000001a", 104),
    svg("circle", { r: 169, cy: 4, fill: "#0004" }),
    ring(166, "var(--brass)", "#8a6620", 1.5),
    ring(162, "none", "#f8e3a4", 2.5),
    ring(157, "var(--enamel)", "#8a6620", 2),
    ring(152, "none", ENGRAVING, 0.8),
    ring(145, "none", ENGRAVING, 0.8),
    svg("path", { d: minutes, stroke: ENGRAVING, "stroke-width": 0.8 }),
    svg("path", { d: spokes(hours, 142, 152), stroke: ENGRAVING, "stroke-width": 3 }),
    svg("g", { class: "cw-boss" }, rays, ring(73, "var(--felt-edge)", "var(--brass)", 4)),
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
    svg("circle", {
      cy: -NUMERALS,
      r: 21,
      fill: "#ffd96838",
      stroke: "#a3242c",
      "stroke-width": 3,
    }),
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
