// The running win rate, with each game as a mark while there are few enough to see.

import { html, set, svg, whenChanged } from "../clock/dom.js";
import * as words from "../words/charts.js";
import { oddsLabel } from "../words/game.js";
import { createPlot, DIAMOND, key, label, percentAxis, through } from "./plot.js";

/**
 * @typedef {object} Rate
 * @property {Curve} curve
 * @property {Band | null} band
 * @property {number | null} chance - null while the odds are withheld
 * @property {string} name - what to call the chance
 * @property {number | null} guess - out of 100
 * @property {[wins: number, games: number] | null} total - the class's own
 */

/** @typedef {{style: string, share: number, lines: string[]}} Level */

/** @typedef {{shapes: SVGElement[], highest: number, drawGames: (soFar: Total | null) => void}} Drawing */

/** A long run's first swings may leave the picture, or they would flatten the rest. */
const SETTLED_FROM = 10;

/** @param {() => void} [onToggle] - with it, the usual range can be switched off and on */
export function createRateChart(onToggle) {
  /** @type {Rate | undefined} */
  let rate;
  const box = html("input", { type: "checkbox", checked: "" });
  const [meaning, caution] = words.USUAL_RANGE;
  const bandKey = key("band", "Usual range");
  const range = onToggle ? html("label", {}, box, bandKey) : bandKey;
  const explanation = html("p", {}, meaning, html("span", { class: "cw-more" }, caution));
  /** @type {Total | null} How far a run has got, while the curve grows with it. */
  let soFar = null;
  /** @type {Drawing | undefined} */
  let drawing;
  const plot = createPlot((size) => {
    drawing = rate && paint(rate, highestOf(rate, soFar), box.checked, size);
    drawing?.drawGames(soFar);
    return drawing?.shapes ?? [];
  });
  const caption = html("figcaption");
  box.addEventListener("change", () => {
    explanation.hidden = !box.checked;
    plot.draw();
    onToggle?.();
  });
  const nothingYet = html("p", { class: "cw-nothing-yet" }, words.NO_LINE_YET);
  const element = html("figure", { class: "cw-chart" }, caption, plot.element, nothingYet);

  /** @type {(...rate: [Curve, Band | null, number | null, string, number | null, Rate["total"]]) => void} */
  const show = whenChanged((curve, band, chance, name, guess, total) => {
    rate = { curve, band, chance, name, guess, total };
    caption.replaceChildren(
      total ? key("class", words.classMark(...total)) : "",
      key("curve", "Win rate"),
      ...(curve.plain ? [key("win", "Won"), key("loss", "Lost")] : []),
      band ? range : "",
    );
    const isEmpty = !(curve.games.length || total);
    caption.hidden = plot.element.hidden = isEmpty;
    nothingYet.hidden = !isEmpty;
    if (band && !isEmpty) element.append(explanation);
    else explanation.remove();
    set(plot.element, { role: "img", "aria-label": words.describeRate(rate) });
    plot.draw();
  });

  /** Only the curve is drawn again, unless it has outgrown its axis. */
  const grow = whenChanged(
    (/** @type {Rate | undefined} */ _rate, /** @type {unknown} */ _games) => {
      if (!rate) return;
      set(plot.element, { "aria-label": soFar ? words.GROWING_RATE : words.describeRate(rate) });
      if (highestOf(rate, soFar) === drawing?.highest) drawing.drawGames(soFar);
      else plot.draw();
    },
  );

  return {
    element,
    show,
    showsRange: () => box.checked,
    /** @param {Controller} controller */
    follow({ model, cursor, guess, chartedRun }) {
      const [chart, odds] = [model.get("_chart"), model.get("_odds")];
      const [chance, name] = odds ? [odds.win, oddsLabel(odds, cursor.script)] : [null, ""];
      const whose = chart?.is_picked ? words.ALL_GAMES : name;
      if (!chart) return;
      soFar = chartedRun?.isUnderWay ? chartedRun.soFar(chart) : null;
      show(chart.curve, model.get("_band"), chance, whose, guess, model.get("class_total"));
      grow(rate, soFar?.games);
    },
  };
}

/**
 * The points of a curve up to a run's latest game.
 * @type {(curve: Curve, soFar: Total | null) => Total[]}
 */
function upTo(curve, soFar) {
  const all = curve.games.map((games, i) => ({ games, wins: curve.wins[i] }));
  if (!soFar) return all;
  return [...all.filter(({ games }) => games < soFar.games), ...(soFar.games ? [soFar] : [])];
}

/**
 * The highest rate that the axis must hold. During a run, it gives away no game that is to come.
 * @type {(rate: Rate, soFar: Total | null) => number}
 */
function highestOf({ curve, chance, guess, total }, soFar) {
  const listed = curve.games.filter((games) => games <= (soFar?.games ?? games));
  const rates = listed.map((games, i) => curve.wins[i] / games);
  const settled = curve.games.length > 3 * SETTLED_FROM ? rates.slice(SETTLED_FROM) : rates;
  const marked = [(guess ?? 0) / 100, total ? total[0] / total[1] : 0].map((share) => 1.05 * share);
  // With the odds withheld, the scale must come from the games and the guess alone.
  const room = chance === null ? 0.1 : Math.min(2.5 * chance, chance + 0.25);
  return Math.min(1, Math.max(room, ...marked, ...settled));
}

/** @type {(rate: Rate, highest: number, withRange: boolean, size: Size) => Drawing} */
function paint({ curve, band, chance, name, guess, total }, highest, withRange, size) {
  const { width, height, em } = size;
  /** @type {Level[]} */
  const levels = [];
  if (chance !== null)
    levels.push({ style: "cw-exact", share: chance, lines: name.split(/(?=\()/) });
  if (guess !== null)
    levels.push({ style: "cw-guessed", share: guess / 100, lines: words.guessLevel(guess) });

  // The levels are named in the margin, where no line can strike through them.
  const letters = Math.max(1, ...levels.flatMap(({ lines }) => lines.map((line) => line.length)));
  const right = width - (0.7 + 0.52 * letters) * em;
  const dots = curve.plain
    ? dotGrid(curve.reach, right - 2.9 * em, height / 5, em)
    : { rows: 0, gap: 0 };
  const bottom = height - 1.5 * em - dots.rows * dots.gap - (curve.plain ? 0.3 * em : 0);
  const { left, top, y, marks } = percentAxis(highest, { ...size, width: right }, bottom);
  /** @param {number} games */
  const along = (games) =>
    curve.plain ? games / curve.reach : Math.log(games) / Math.log(curve.reach);
  /** @param {number} games */
  const x = (games) => left + (right - left) * along(games);
  /** @type {(games: number[], wins: number[]) => number[][]} */
  const points = (games, wins) => games.map((count, i) => [x(count), y(wins[i] / count)]);

  const edges =
    band && withRange ? [points(band.games, band.high), points(band.games, band.low)] : [[], []];
  /** An inner svg clips what leaves the top, where a clip path would need an id. */
  const clipped = (/** @type {SVGElement} */ shape) =>
    svg("svg", { y: top - 2, width, height, viewBox: `0 ${top - 2} ${width} ${height}` }, shape);
  const outline = through([...edges[0], ...edges[1].reverse()]);
  const results = (curve.plain ? curve.games : []).map((games, i) => {
    const won = curve.wins[i] > (curve.wins[i - 1] ?? 0);
    const row = i % dots.rows;
    return svg("circle", {
      class: won ? "cw-win" : "cw-loss",
      cx: x(games - row + (dots.rows - 1) / 2),
      cy: bottom + 0.3 * em + (row + 0.5) * dots.gap,
      r: dots.gap * (won ? 0.46 : 0.24),
    });
  });
  const diamond = (total ? points([total[1]], [total[0]]) : []).map(([cx, cy]) => {
    const transform = `translate(${cx} ${cy})scale(${0.7 * em})`;
    return svg("path", { class: "cw-class", d: DIAMOND, transform });
  });
  const line = svg("polyline", { class: "cw-curve" });
  const tip = svg("circle", { class: "cw-now" });
  const played = svg("g");

  /** @param {Total | null} soFar */
  function drawGames(soFar) {
    const shown = upTo(curve, soFar).map(({ games, wins }) => [x(games), y(wins / games)]);
    const [cx, cy] = shown[shown.length - 1] ?? [0, 0];
    set(line, { points: through(shown) });
    set(tip, { cx, cy: Math.max(cy, top), r: shown.length ? 0.35 * em : 0 });
    if (played.childElementCount > shown.length) played.replaceChildren();
    played.append(...results.slice(played.childElementCount, shown.length));
  }

  const shapes = [
    ...(outline ? [clipped(svg("polygon", { class: "cw-band", points: outline }))] : []),
    ...marks,
    ...drawLevels(levels, y, left, right, em),
    clipped(line),
    tip,
    played,
    ...diamond,
    label(0, height - 0.25 * em, "start", "Games"),
    ...ticks(curve, (right - left) / em).map((games) =>
      label(x(games), height - 0.25 * em, "middle", brief(games)),
    ),
  ];
  return { shapes, highest, drawGames };
}

/**
 * From the lowest up, each level's name keeps clear of the one below.
 * @type {(levels: Level[], y: (share: number) => number, left: number, right: number, em: number) => SVGElement[]}
 */
function drawLevels(levels, y, left, right, em) {
  let ceiling = y(0) + 0.5 * em;
  return levels
    .sort((a, b) => a.share - b.share)
    .map(({ style, share, lines }) => {
      ceiling = Math.min(y(share) - 0.55 * em * lines.length, ceiling - 1.1 * em * lines.length);
      const names = lines.map((text, i) =>
        label(right + 0.7 * em, ceiling + (0.9 + 1.1 * i) * em, "start", text),
      );
      const line = svg("path", { d: `M${left} ${y(share)}H${right}` });
      return svg("g", { class: style }, line, ...names);
    });
}

/**
 * Stack the games' marks in as few rows as leaves each one large enough to see.
 * @type {(games: number, width: number, height: number, em: number) => {rows: number, gap: number}}
 */
function dotGrid(games, width, height, em) {
  const rows = Math.min(5, Math.ceil((0.55 * em * games) / width));
  return { rows, gap: Math.min(1.1 * em, (rows * width) / games, height / rows) };
}

/** @type {(curve: Curve, ems: number) => number[]} */
function ticks({ plain, reach }, ems) {
  if (plain) {
    const parts = reach === 400 ? 4 : reach % 3 ? 5 : 3;
    return Array.from({ length: parts }, (_, i) => ((i + 1) * reach) / parts);
  }
  const powers = Math.round(Math.log10(reach));
  const every = Math.ceil((4.2 * powers) / ems);
  const all = Array.from({ length: powers }, (_, i) => 10 ** (powers - i));
  return all.filter((_, i) => i % every === 0);
}

/** @param {number} games */
const brief = (games) => games.toLocaleString("en", games < 1e6 ? {} : { notation: "compact" });
