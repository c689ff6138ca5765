// The class's guesses as a dot plot, with no names.

import { createPlot, label } from "../../charts/plot.js";
import { set, svg } from "../../clock/dom.js";
import * as words from "../../words/pages.js";

/** @typedef {{guesses: number[], odds: Odds | null, closest: number | null}} Guesses */

export function createGuessPlot() {
  /** @type {Guesses} */
  let shown = { guesses: [], odds: null, closest: null };
  const plot = createPlot((size) => paint(shown, size));
  return {
    element: plot.element,
    /** @type {(guesses: number[], odds: Odds | null, closest: number | null) => void} */
    show(guesses, odds, closest) {
      shown = { guesses, odds, closest };
      set(plot.element, { role: "img", "aria-label": words.describeGuesses(guesses) });
      plot.draw();
    },
  };
}

/** @type {(shown: Guesses, size: Size) => SVGElement[]} */
function paint({ guesses, odds, closest }, { width, height, em }) {
  const [margin, bottom] = [em, height - 1.3 * em];
  /** @param {number} guess */
  const x = (guess) => margin + ((width - 2 * margin) * guess) / 100;
  const top = odds ? 1.2 * em : 0;
  const radius = guesses.length > 100 ? (x(1) - x(0)) / 2 : 0.36 * em;
  const levels = guesses.map((guess, i) => i - guesses.indexOf(guess)); // They come sorted.
  // Where a stack is too tall to fit, all the dots overlap alike, so heights still compare.
  const step = Math.min(2 * radius, (bottom - top - 2 * radius) / Math.max(1, ...levels));
  const dots = guesses.map((guess, i) =>
    svg("circle", {
      class: guess === closest ? "closest" : null,
      cx: x(guess),
      cy: bottom - radius - 1 - step * levels[i],
      r: radius,
      stroke: guesses.length > 100 ? null : "var(--raised)",
    }),
  );
  const gap = width < 25 * em ? 20 : 10;
  const ticks = Array.from({ length: 100 / gap + 1 }, (_, i) => gap * i);
  const marks = [
    svg("path", { d: `M${x(0)} ${bottom}H${x(100)}` }),
    ...ticks.map((tick) => label(x(tick), height - 0.2 * em, "middle", `${tick}`)),
  ];
  if (!odds) return [...marks, ...dots];
  const at = x(100 * odds.win);
  const name = words.answerInHundred(odds);
  const line = svg("path", { d: `M${at} ${bottom}V0` });
  const answer = svg("g", { class: "answer" }, line, label(at + 0.5 * em, 0.9 * em, "start", name));
  return [...marks, answer, ...dots];
}
