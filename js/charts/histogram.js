// How many cards the games turned. The whole chart is one slider, and a bar opens one of its games.

import { html, set, svg, whenChanged, write } from "../clock/dom.js";
import * as words from "../words/charts.js";
import { createPlot, key, label, percentAxis } from "./plot.js";

/** @typedef {{fewest: number, most: number, games: number, chance: number}} Bar */

const NARROWEST_PX = { mouse: 26, finger: 44 };
/** @type {Record<string, number>} Where each arrow key moves the choice. */
const MOVES = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, Home: -99, End: 99 };

/**
 * @param {number} fewestCards - that a game can turn
 * @param {(fewest: number, most: number) => void} open - called with the chosen bar
 */
export function createHistogram(fewestCards, open) {
  /** @type {number[]} Games, by cards turned. */
  let counts = [];
  /** @type {number[] | null} */
  let exact = null;
  /** @type {Bar[]} */
  let bars = [];
  /** @type {number[]} Where each bar's middle is. */
  let middles = [];
  let chosen = Infinity;
  let pointing = false;

  const plot = createPlot(paint, () =>
    choose(bars[chosen]?.games ? chosen : (filled().pop() ?? 0)),
  );
  const slider = plot.element;
  const name = words.HISTOGRAM;
  set(slider, { role: "slider", tabindex: 0, "aria-label": name, "aria-valuenow": fewestCards });
  const [keys, readout] = [html("div"), html("p")];

  /** @type {(values: number[] | null, fewest: number, most: number) => number} */
  const sum = (values, fewest, most) =>
    values?.slice(fewest, most + 1).reduce((a, b) => a + b) ?? 0;
  const total = () => sum(counts, 0, counts.length);
  const filled = () => bars.flatMap((bar, i) => (bar.games ? [i] : []));

  /** @param {Size} size */
  function paint(size) {
    if (!counts.length) return [];
    const { width, height, em } = size;
    const win = counts.length - 1;
    const narrowest = NARROWEST_PX[matchMedia("(pointer: coarse)").matches ? "finger" : "mouse"];
    const winWidth = Math.max(3 * em, NARROWEST_PX.finger);
    const room = width - 2.9 * em - winWidth;
    // Lost games share bars, as few to each as leaves it wide enough to hit.
    const losses = win - fewestCards;
    const each =
      [1, 2, 3, 4, 6, 8, 12].find((n) => room / Math.ceil(losses / n) >= narrowest) ?? 16;
    /** @type {(fewest: number, most: number) => Bar} */
    const bar = (fewest, most) => ({
      fewest,
      most,
      games: sum(counts, fewest, most),
      chance: sum(exact, fewest, most),
    });
    bars = [bar(win, win)];
    for (let most = win - 1; most >= fewestCards; most -= each) {
      bars.unshift(bar(Math.max(fewestCards, most - each + 1), most));
    }

    const shares = bars.map(({ games }) => games / (total() || 1));
    const highest = Math.max(...shares, ...bars.map(({ chance }) => chance)) || 1;
    const bottom = height - 1.5 * em;
    const { left, y, marks } = percentAxis(highest, size, bottom);
    const slot = room / (bars.length - 1);
    middles = bars.map(({ most }, i) =>
      most === win ? width - winWidth / 2 : left + (i + 0.5) * slot,
    );
    const every = Math.ceil(((each > 1 ? 3.3 : 1.8) * em) / slot);
    const shapes = bars.flatMap(({ fewest, most, chance }, i) => {
      const [x, won] = [middles[i], most === win];
      const half = 0.43 * (won ? winWidth : Math.min(slot, winWidth));
      const box = { x: x - half, y: y(shares[i]), width: 2 * half, height: bottom - y(shares[i]) };
      const drawn = [svg("rect", { class: won ? "cw-bar cw-won" : "cw-bar", ...box })];
      const d = `M${box.x} ${y(chance)}h${box.width}`;
      const named = won || (bars.length - 1 - i) % every === 0;
      const name = label(x, height - 0.25 * em, "middle", won ? "Won" : span(fewest, most, "–"));
      return [drawn, exact ? svg("path", { class: "cw-chance", d }) : [], named ? name : []].flat();
    });
    return [...marks, ...shapes];
  }

  /** @param {number} i */
  function choose(i) {
    if (!bars[i]) return;
    chosen = i;
    const { fewest, most, games, chance } = bars[i];
    const text = words.describeBar(span(fewest, most, " to "), games, exact && chance * total());
    set(slider, { "aria-valuenow": most, "aria-valuetext": text });
    const active = total() > 0 && (pointing || slider.matches(":focus"));
    write(readout, active ? text : total() ? words.CHOOSE_A_BAR : "");
    slider.querySelectorAll("rect").forEach((rect, at) => {
      rect.classList.toggle("cw-chosen", active && at === i);
    });
  }

  /** @param {MouseEvent} event */
  function point({ clientX }) {
    // A slide may be scaled, so the screen's pixels are not those that the bars were drawn in.
    const onScreen = slider.getBoundingClientRect();
    const at = ((clientX - onScreen.left) * slider.offsetWidth) / onScreen.width;
    const gaps = middles.map((middle) => Math.abs(middle - at));
    choose(gaps.indexOf(Math.min(...gaps)));
  }

  const openChosen = () => bars[chosen]?.games && open(bars[chosen].fewest, bars[chosen].most);

  for (const type of ["pointerenter", "pointerleave", "focus", "blur"]) {
    slider.addEventListener(type, () => {
      if (type.startsWith("pointer")) pointing = type === "pointerenter";
      choose(chosen);
    });
  }
  slider.addEventListener("pointermove", point);
  slider.addEventListener("click", (event) => {
    if (event.detail) point(event);
    openChosen();
  });
  slider.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey || event.shiftKey) return;
    const [move, choices] = [MOVES[event.key], filled()];
    const to = Math.max(0, Math.min(choices.length - 1, choices.indexOf(chosen) + move));
    if (move) choose(choices[to]);
    else if (event.key === "Enter" || event.key === " ") openChosen();
    else return;
    event.preventDefault();
  });

  return {
    element: html("figure", { class: "cw-chart" }, html("figcaption", {}, keys), slider, readout),
    show: whenChanged((/** @type {number[]} */ games, /** @type {number[] | null} */ chances) => {
      [counts, exact] = [games, chances];
      keys.replaceChildren(key("bar", "Cards turned"), exact ? key("chance", "Exact chance") : "");
      set(slider, { "aria-valuemin": fewestCards, "aria-valuemax": counts.length - 1 });
      plot.draw();
    }),
  };
}

/** @type {(fewest: number, most: number, joiner: string) => string} */
const span = (fewest, most, joiner) => (fewest === most ? `${most}` : `${fewest}${joiner}${most}`);
