// The clock's face and its hand. The board is 600 units square.

import { CENTRE } from "../state/cursor.js";
import { html, svg } from "./dom.js";

/** How far the numerals and the piles are from the centre. */
export const [NUMERALS, RING] = [131, 232];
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
  const minutes = spokes(hours * Math.round(60 / hours), 144, 148);
  return svg(
    "svg",
    { class: "cw-dial", viewBox: "-300 -300 600 600", "aria-hidden": true },
    svg("circle", { r: 158, cy: 4, fill: "#0004" }),
    ring(155, "var(--brass)", "#8a6620", 1.5),
    ring(152, "none", "#f8e3a4", 2),
    ring(148, "var(--enamel)", "#8a6620", 1.5),
    svg("path", { d: minutes, stroke: ENGRAVING, "stroke-width": 0.8 }),
    svg(
      "g",
      { class: "cw-boss" },
      ring(113, "var(--felt)", "none", 0),
      ring(113, "#0006", "var(--brass)", 3),
    ),
    ...numerals,
  );
}

/**
 * It is apart from the face, so that a swing repaints nothing.
 * @param {number} hours
 */
export function createHand(hours) {
  // An open ring frames the numeral, and a tip points on to its pile.
  const hand = svg(
    "svg",
    { viewBox: "-30 -170 60 60" },
    svg("path", { d: "M-8-147 0-168 8-147Z" }),
    svg("circle", {
      cy: -NUMERALS,
      r: 17.5,
      fill: "#ffd96855",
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
