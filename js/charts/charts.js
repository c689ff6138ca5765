// The two charts: the running win rate, and the cards turned.

import { commas, counted, html, percent, set, svg, write } from "../clock/dom.js";

/** @import {Bar, Rate} from "../state/model.js" */

const [WIDTH, LEFT, RIGHT, TOP] = [300, 30, 290, 6];

/** @type {(x: number, y: number, anchor: string, text: string) => SVGElement} */
const label = (x, y, anchor, text) => svg("text", { x, y, "text-anchor": anchor }, text);

/** @param {number[][]} points */
const through = (points) => points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");

/** @type {(name: string, text: string) => HTMLElement} */
const key = (name, text) => html("span", {}, html("i", { class: `cw-key-${name}` }), text);

/**
 * The win rate against games played, on a log scale.
 * @param {Rate} rate
 * @param {number} height
 * @param {number} width
 */
export function rateChart({ ranks, reach, run, band }, height, width = WIDTH) {
  const [right, bottom] = [width - (WIDTH - RIGHT), height - 16];
  const powers = Math.round(Math.log10(reach));
  const [games, now] = run.at(-1) ?? [0, 0];
  const highest = Math.min(1, Math.max(3.3 / ranks, now * 1.15));
  /** @param {number} count */
  const x = (count) => LEFT + ((right - LEFT) * Math.log10(count)) / powers;
  /** @param {number} share */
  const y = (share) => bottom - ((bottom - TOP) * share) / highest;
  const edges = [
    ...band.map(([count, , high]) => [x(count), y(high)]),
    ...band.map(([count, low]) => [x(count), y(low)]).reverse(),
  ];
  const step = highest > 0.7 ? 0.5 : highest > 0.35 ? 0.2 : 0.1;
  const shares = [0, 1, 2, 3].map((i) => i * step).filter((share) => share <= highest);
  const counts = Array.from({ length: powers + 1 }, (_, power) => 10 ** power);
  const brief = new Intl.NumberFormat("en", { notation: "compact" });
  const name = games
    ? `Win rate after ${counted(games, "game")}: ${percent(now)}, against 1 in ${ranks}`
    : `No games yet. The win rate should settle at 1 in ${ranks}`;
  const chart = svg(
    "svg",
    { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": name },
    // An inner svg clips the early swings, where a clip path would need an id.
    svg(
      "svg",
      { y: TOP, height: height - TOP, viewBox: `0 ${TOP} ${width} ${height - TOP}` },
      svg("polygon", { class: "cw-band", points: through(edges) }),
      svg("path", { class: "cw-axis", d: `M${LEFT} ${bottom}H${right}` }),
      svg("path", { class: "cw-exact", d: `M${LEFT} ${y(1 / ranks)}H${right}` }),
      svg("polyline", { class: "cw-run", points: through(run.map(([n, r]) => [x(n), y(r)])) }),
    ),
    ...shares.map((share) => label(LEFT - 4, y(share) + 3.5, "end", percent(share))),
    ...counts.map((count) =>
      label(x(count), height - 3, "middle", count > 1 ? brief.format(count) : "1 game"),
    ),
  );
  if (games) chart.append(svg("circle", { class: "cw-now", cx: x(games), cy: y(now), r: 3.5 }));
  const keys = [
    key("run", "Win rate"),
    key("exact", `1 in ${ranks}`),
    key("band", "Usual (95%) at each point"),
  ];
  return html("figure", { class: "cw-chart" }, html("figcaption", {}, ...keys), chart);
}

/**
 * The histogram. Its bars are too thin to be buttons, so the whole chart is one slider.
 * @param {(turned: number) => void} open - called with the chosen bar
 */
export function createHistogram(open) {
  const [height, bottom] = [84, 68];
  const chart = svg("svg", { viewBox: `0 0 ${WIDTH} ${height}`, "aria-hidden": true });
  const name = "Games by cards turned. Enter opens one as practice.";
  const slider = html("div", { role: "slider", tabindex: 0, "aria-label": name }, chart);
  const readout = html("p", { class: "cw-readout" });
  /** @type {Bar[]} */
  let bars = [];
  let chosen = 0;
  let pointing = false;

  const slot = () => (RIGHT - LEFT) / bars.length;
  /** @param {number} i */
  const x = (i) => LEFT + (i + 0.5) * slot();
  /** The bars that can be chosen. */
  const filled = () => bars.flatMap((bar, i) => (bar.games ? [i] : []));
  const total = () => bars.reduce((sum, bar) => sum + bar.games, 0);

  /** @param {number} i */
  function choose(i) {
    chosen = i;
    const { turned, games, chance } = bars[i];
    const expected = commas(+(chance * total()).toFixed(1));
    const text = `${turned} cards: ${counted(games, "game")}, ${expected} expected`;
    set(slider, { "aria-valuenow": turned, "aria-valuetext": text });
    const active = total() > 0 && (pointing || slider.matches(":focus"));
    write(readout, active ? text : total() ? "Choose a bar to watch one of its games." : "");
    chart.querySelectorAll("rect").forEach((rect, at) => {
      rect.classList.toggle("cw-chosen", active && at === i);
    });
  }

  /** @param {MouseEvent} event */
  function point({ clientX }) {
    const box = chart.getBoundingClientRect();
    const at = ((clientX - box.left) / box.width) * WIDTH;
    choose(filled().sort((a, b) => Math.abs(x(a) - at) - Math.abs(x(b) - at))[0] ?? chosen);
  }

  const openChosen = () => bars[chosen].games && open(bars[chosen].turned);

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
    const [before, after] = [
      filled().findLast((i) => i < chosen),
      filled().find((i) => i > chosen),
    ];
    /** @type {Record<string, number | undefined>} */
    const moves = {
      ArrowLeft: before,
      ArrowDown: before,
      ArrowRight: after,
      ArrowUp: after,
      Home: filled()[0],
      End: filled().at(-1),
    };
    if (event.key in moves) choose(moves[event.key] ?? chosen);
    else if (event.key === "Enter" || event.key === " ") openChosen();
    else return;
    event.preventDefault();
    event.stopPropagation();
  });

  const keys = html(
    "figcaption",
    {},
    key("bar", "Games by cards turned"),
    key("won", "Won"),
    key("exact", "Exact"),
  );
  return {
    element: html("figure", { class: "cw-chart" }, keys, slider, readout),

    /** @param {Bar[]} next */
    show(next) {
      bars = next;
      const last = bars.length - 1;
      const shares = bars.map((bar) => bar.games / (total() || 1));
      const highest = Math.max(...shares, ...bars.map((bar) => bar.chance));
      /** @param {number} share */
      const y = (share) => bottom - ((bottom - TOP) * share) / highest;
      const every = bars.length > 14 ? 8 : 1;
      chart.replaceChildren(
        ...shares.map((share, i) =>
          svg("rect", {
            class: i === last ? "cw-bar cw-won" : "cw-bar",
            x: x(i) - 0.42 * slot(),
            y: y(share),
            width: 0.84 * slot(),
            height: bottom - y(share),
          }),
        ),
        svg("path", { class: "cw-axis", d: `M${LEFT} ${bottom}H${RIGHT}` }),
        svg("polyline", {
          class: "cw-exact",
          points: through(bars.map((bar, i) => [x(i), y(bar.chance)])),
        }),
        ...[0, highest].map((share) =>
          label(LEFT - 4, y(share) + 3.5, "end", `${Math.round(100 * share)}%`),
        ),
        ...bars.flatMap((bar, i) =>
          (last - i) % every ? [] : label(x(i), height - 3, "middle", `${bar.turned}`),
        ),
      );
      set(slider, { "aria-valuemin": bars[0].turned, "aria-valuemax": bars[last].turned });
      choose(bars[chosen].games ? chosen : (filled().at(-1) ?? last));
    },
  };
}
