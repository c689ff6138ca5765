// Every pupil as a dot: stacked by wins once they have played all their games, or else waiting.

import { html, watchSize, write } from "../clock/dom.js";
import { commas, counted } from "../words/numbers.js";

/** @import {Pupil} from "./round.js" */
/** @typedef {{width: number, height: number, em: number, font: string}} Box */

/** In em. Names shrink to the first size to stay whole. Below the second, there are only dots. */
const [READABLE, SMALLEST] = [0.8, 0.62];
/** In a name's own em: the widest that is always given room, and the least that is worth showing. */
const [WIDEST_NAME, NARROWEST_NAME] = [7, 3.2];
/** Likewise: a dot, with the space around it. */
const DOT = 1.35;
/** In em: what the labels under a stack take. */
const LABELS = 3.4;
/** In place of a name that the teacher has hidden. */
export const HIDDEN = "someone";

/**
 * An element that calls `paint` when it is resized, and when `draw` is called.
 * @type {(name: string, paint: (box: Box) => Node[]) => {element: HTMLElement, draw: () => void}}
 */
function createArea(name, paint) {
  const inside = html("div");
  const element = html("div", { class: `area ${name}` }, inside);
  /** @type {Box | undefined} */
  let box;
  const draw = () => box && inside.replaceChildren(...paint(box));
  watchSize(element, (width, height) => {
    const { fontSize, fontFamily } = getComputedStyle(element);
    box = { width, height, em: Number.parseFloat(fontSize), font: fontFamily };
    draw();
  });
  return { element, draw };
}

export function createStacks() {
  /** @type {{pupils: Pupil[], each: number, chances: number[] | null}} */
  let shown = { pupils: [], each: 1, chances: null };

  const area = createArea("stacks", ({ width, height, em, font }) => {
    const { pupils, each, chances } = shown;
    const expected = chances?.map((chance) => chance * pupils.length);
    const likely = chances?.flatMap((chance, wins) => (chance > 0.02 ? wins : [])) ?? [];
    const seen = [...pupils.map(([, , wins]) => wins), ...likely];
    const low = each <= 100 || !seen.length ? 0 : Math.min(...seen);
    const high = Math.max(Math.min(each, 3), ...seen);
    const stacks = Array.from({ length: high - low + 1 }, (_, i) => ({
      wins: low + i,
      pupils: pupils.filter(([, , wins]) => wins === low + i),
    }));
    const tallest = Math.max(1, ...stacks.map((stack) => stack.pupils.length), ...(expected ?? []));
    const slot = width / stacks.length;
    const room = { width: 0.9 * slot, height: height - LABELS * em, em, font };
    const grid = fit(room, tallest, pupils, "", 1.3);
    const every = Math.ceil((2.2 * em) / slot);

    return stacks.map(({ wins, pupils }) => {
      const name = `${counted(wins, "win")}: ${counted(pupils.length, "player")}`;
      const list = dots(pupils, grid, name, () => "");
      const predicted = expected ? [`${commas(+expected[wins].toFixed(1))} predicted`] : [];
      const notes = slot > 6 * em ? [counted(pupils.length, "player"), ...predicted] : [];
      const outline = html("i");
      outline.style.height = `${((expected?.[wins] ?? 0) * grid.row) / grid.across}px`;
      const labels = [
        html("b", {}, wins % every ? "" : slot > 4.5 * em ? counted(wins, "win") : `${wins}`),
        ...notes.map((note) => html("span", {}, note)),
      ];
      return html(
        "div",
        {},
        html("div", {}, expected ? outline : "", list),
        html("p", {}, ...labels),
      );
    });
  });

  return {
    element: area.element,
    /** @type {(pupils: Pupil[], each: number, chances: number[] | null) => void} */
    show(pupils, each, chances) {
      shown = { pupils, each, chances };
      area.draw();
    },
  };
}

export function createWaiting() {
  /** @type {Pupil[]} */
  let pupils = [];
  let each = 0;
  const title = html("h2");
  const area = createArea("queue", (box) => {
    const grid = fit(box, pupils.length, pupils, `${each}/${each}`, 1);
    return [dots(pupils, grid, "Still playing", ([, games]) => (games ? `${games}/${each}` : ""))];
  });
  const element = html("section", { class: "waiting" }, title, area.element);
  return {
    element,
    /** @type {(waiting: Pupil[], games: number, nobody: boolean) => void} */
    show(waiting, games, nobody) {
      [pupils, each] = [waiting, games];
      element.hidden = !pupils.length && !nobody;
      write(title, nobody ? "Scan the code to join" : `${commas(pupils.length)} still playing`);
      element.classList.toggle("many", pupils.length > 12 && pupils.length <= 40);
      area.draw();
    },
  };
}

/** @typedef {{across: number, row: number, size: number, named: boolean}} Grid */

const ruler = /** @type {CanvasRenderingContext2D} */ (html("canvas").getContext("2d"));

/**
 * How many dots to put side by side, so that `count` of them fit a box as large as they can be,
 * up to `largest` em. If there is room, each has one of these pupils' names, and then the `note`.
 * @type {(box: Box, count: number, pupils: Pupil[], note: string, largest: number) => Grid}
 */
function fit({ width, height, em, font }, count, pupils, note, largest) {
  /** @type {(high: number, sizeIn: (cell: number) => number) => Omit<Grid, "named">} */
  function best(high, sizeIn) {
    const options = Array.from({ length: 60 }, (_, i) => {
      const [across, rows] = [i + 1, Math.ceil(count / (i + 1))];
      const size = Math.min(sizeIn(width / across), height / rows / high, largest * em);
      return { across, size, row: Math.min(height / rows, 1.25 * high * size) };
    });
    return options.reduce((most, option) => (option.size > 1.08 * most.size ? option : most));
  }
  ruler.font = `600 100px ${font}`;
  const wide = (/** @type {string | null} */ text) => ruler.measureText(text ?? HIDDEN).width / 100;
  const [whole, cut] = [WIDEST_NAME, NARROWEST_NAME].map(
    (most) => DOT + wide(note) + Math.min(most, Math.max(0, ...pupils.map(([name]) => wide(name)))),
  );
  const named = best(1.15, (cell) => Math.min(Math.max(cell / whole, READABLE * em), cell / cut));
  const isNamed = named.size >= SMALLEST * em;
  return { ...(isNamed ? named : best(1, (cell) => cell)), named: isNamed };
}

/** @type {(pupils: Pupil[], grid: Grid, name: string, note: (pupil: Pupil) => string) => HTMLElement} */
function dots(pupils, { across, row, size, named }, name, note) {
  const items = pupils.map((pupil) =>
    html(
      "li",
      { title: pupil[0] },
      html("bdi", {}, pupil[0] ?? HIDDEN),
      html("span", {}, note(pupil)),
    ),
  );
  const list = html("ul", { class: named ? "dots named" : "dots", "aria-label": name }, ...items);
  list.style.fontSize = `${size}px`;
  list.style.setProperty("--across", `${across}`);
  list.style.setProperty("--row", `${row}px`);
  return list;
}
