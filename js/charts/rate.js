// The running win rate, with each game as a mark while there are few enough to see.

import { html, set, svg, whenChanged } from "../clock/dom.js";
import { USUAL_RANGE } from "../words/charts.js";
import { counted, percent } from "../words/numbers.js";
import { createPlot, key, label, percentAxis, through } from "./plot.js";

/** @import {Band, Run} from "../state/types.js" */
/** @import {Size} from "./plot.js" */

/**
 * @typedef {object} Rate
 * @property {Run} run
 * @property {Band | null} band
 * @property {number | null} chance - null while the odds are withheld
 * @property {string} name - what to call the chance
 * @property {number | null} guess - out of 100
 */

/** A long run's first swings may leave the picture, or they would flatten the rest. */
const SETTLED_FROM = 10;

/** @param {() => void} [onToggle] - called when the usual range is switched off or on */
export function createRateChart(onToggle) {
  /** @type {Rate | undefined} */
  let rate;
  const box = html("input", { type: "checkbox", checked: "" });
  const [meaning, caution] = USUAL_RANGE;
  const range = html("label", {}, box, key("band", "Usual range"));
  const explanation = html("p", {}, meaning, html("span", { class: "cw-more" }, caution));
  const keys = html("div");
  const plot = createPlot((size) => (rate ? paint(rate, box.checked, size) : []));
  const caption = html("figcaption");
  box.addEventListener("change", () => {
    explanation.hidden = !box.checked;
    plot.draw();
    onToggle?.();
  });

  const element = html("figure", { class: "cw-chart" }, caption, plot.element);

  return {
    element,
    showsRange: () => box.checked,
    show: whenChanged(
      /** @type {(run: Run, band: Band | null, chance: number | null, name: string, guess: number | null) => void} */
      (run, band, chance, name, guess) => {
        rate = { run, band, chance, name, guess };
        keys.replaceChildren(
          key("run", "Win rate"),
          ...(run.plain ? [key("win", "Won"), key("loss", "Lost")] : []),
        );
        caption.replaceChildren(keys, band ? range : "");
        if (band) element.append(explanation);
        else explanation.remove();
        set(plot.element, { role: "img", "aria-label": describe(rate) });
        plot.draw();
      },
    ),
  };
}

/** @param {Rate} rate */
function describe({ run: { games, wins }, chance, name, guess }) {
  const last = games.length - 1;
  const after = last < 0 ? "" : `after ${counted(games[last], "game")}`;
  return [
    after ? `Win rate ${after}: ${percent(wins[last] / games[last])}` : "Win rate: no games yet",
    ...(chance === null ? [] : [`against ${name}`]),
    ...(guess === null ? [] : [`with a guess of ${guess}%`]),
  ].join(", ");
}

/** @type {(rate: Rate, withRange: boolean, size: Size) => SVGElement[]} */
function paint({ run, band, chance, name, guess }, withRange, size) {
  const { width, height, em } = size;
  const rates = run.games.map((games, i) => run.wins[i] / games);
  const settled = rates.length > 3 * SETTLED_FROM ? rates.slice(SETTLED_FROM) : rates;
  const guessed = (guess ?? 0) / 100;
  // With the odds withheld, the scale must come from the games and the guess alone.
  const room = chance === null ? (rates.length ? 0.1 : 1) : Math.min(2.5 * chance, chance + 0.25);
  const highest = Math.min(1, Math.max(room, 1.05 * guessed, ...settled));

  const right = width - 1.2 * em;
  const dots = run.plain
    ? dotGrid(run.reach, right - 2.9 * em, height / 5, em)
    : { rows: 0, gap: 0 };
  const bottom = height - 1.5 * em - dots.rows * dots.gap - (run.plain ? 0.3 * em : 0);
  const { left, top, y, marks } = percentAxis(highest, { ...size, width: right }, bottom);
  /** @param {number} games */
  const along = (games) => (run.plain ? games / run.reach : Math.log(games) / Math.log(run.reach));
  /** @param {number} games */
  const x = (games) => left + (right - left) * along(games);
  /** @type {(style: string, share: number, text: string, end: number) => SVGElement} */
  const level = (style, share, text, end) =>
    svg(
      "g",
      { class: style },
      svg("path", { d: `M${left} ${y(share)}H${right}` }),
      label(end, y(share) - 0.4 * em, "end", text),
    );
  /** @type {(games: number[], wins: number[]) => number[][]} */
  const points = (games, wins) => games.map((count, i) => [x(count), y(wins[i] / count)]);

  const line = points(run.games, run.wins);
  const edges =
    band && withRange ? [points(band.games, band.high), points(band.games, band.low)] : [[], []];
  /** An inner svg clips what leaves the top, where a clip path would need an id. */
  const clipped = (/** @type {SVGElement} */ shape) =>
    svg("svg", { y: top - 2, width, height, viewBox: `0 ${top - 2} ${width} ${height}` }, shape);
  const outline = through([...edges[0], ...edges[1].reverse()]);
  const results = (run.plain ? run.games : []).map((games, i) => {
    const won = run.wins[i] > (run.wins[i - 1] ?? 0);
    const row = i % dots.rows;
    return svg("circle", {
      class: won ? "cw-win" : "cw-loss",
      cx: x(games - row + (dots.rows - 1) / 2),
      cy: bottom + 0.3 * em + (row + 0.5) * dots.gap,
      r: dots.gap * (won ? 0.46 : 0.24),
    });
  });
  return [
    ...(outline ? [clipped(svg("polygon", { class: "cw-band", points: outline }))] : []),
    ...marks,
    ...(chance === null ? [] : [level("cw-exact", chance, name, right)]),
    ...(guess === null ? [] : [level("cw-guessed", guessed, `Guess: ${guess}%`, 0.6 * right)]),
    clipped(svg("polyline", { class: "cw-run", points: through(line) })),
    ...line.slice(-1).map(([cx, cy]) => svg("circle", { class: "cw-now", cx, cy, r: 0.35 * em })),
    ...results,
    label(0, height - 0.25 * em, "start", "Games"),
    ...ticks(run, (right - left) / em).map((games) =>
      label(
        x(games),
        height - 0.25 * em,
        games < 1e6 || along(games) < 1 ? "middle" : "end",
        brief(games),
      ),
    ),
  ];
}

/**
 * Stack the games' marks in as few rows as leaves each one large enough to see.
 * @type {(games: number, width: number, height: number, em: number) => {rows: number, gap: number}}
 */
function dotGrid(games, width, height, em) {
  const rows = Math.min(5, Math.ceil((0.55 * em * games) / width));
  return { rows, gap: Math.min(1.1 * em, (rows * width) / games, height / rows) };
}

/** @type {(run: Run, ems: number) => number[]} */
function ticks({ plain, reach }, ems) {
  if (plain) {
    const parts = reach % 3 ? 5 : 3;
    return Array.from({ length: parts }, (_, i) => ((i + 1) * reach) / parts);
  }
  const powers = Math.round(Math.log10(reach));
  const every = Math.ceil((4.2 * powers) / ems);
  const all = Array.from({ length: powers }, (_, i) => 10 ** (powers - i));
  return all.filter((_, i) => i % every === 0);
}

/** @param {number} games */
const brief = (games) => games.toLocaleString("en", games < 1e6 ? {} : { notation: "compact" });
