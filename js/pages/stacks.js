// Every pupil as a dot: stacked by wins once they have played all their games, or else waiting.

import { html, watchSize, write } from "../clock/dom.js";
import { commas, counted } from "../clock/words.js";

/** @import {Pupil} from "./round.js" */
/** @typedef {{width: number, height: number, em: number}} Box */

/** In em. Smaller names could not be read across a room, so then there are only dots. */
const SMALLEST_NAME = 0.62;
/** A longer name may be cut short, and shorter still if that is the only way to show names. */
const LETTERS = 9;
const FEWEST_LETTERS = 5;
/** In em: what the labels under a stack take. */
const LABELS = 3.4;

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
    box = { width, height, em: Number.parseFloat(getComputedStyle(element).fontSize) };
    draw();
  });
  return { element, draw };
}

export function createStacks() {
  /** @type {{pupils: Pupil[], each: number, chances: number[] | null}} */
  let shown = { pupils: [], each: 1, chances: null };

  const area = createArea("stacks", ({ width, height, em }) => {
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
    const room = { width: 0.9 * slot, height: height - LABELS * em, em };
    const grid = fit(room, tallest, lettersIn(pupils), 1.3);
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
    const grid = fit(box, pupils.length, lettersIn(pupils) + 3, 1);
    return [dots(pupils, grid, "Still playing", ([, games]) => (games ? `${games}/${each}` : ""))];
  });
  const element = html("section", { class: "waiting" }, title, area.element);
  return {
    element,
    /** @type {(waiting: Pupil[], games: number) => void} */
    show(waiting, games) {
      [pupils, each] = [waiting, games];
      element.hidden = !pupils.length;
      write(title, `${commas(pupils.length)} still playing`);
      element.classList.toggle("many", pupils.length > 12 && pupils.length <= 40);
      area.draw();
    },
  };
}

/** @param {Pupil[]} pupils */
const lettersIn = (pupils) =>
  Math.min(LETTERS, Math.max(4, ...pupils.map(([name]) => name?.length ?? 0)));

/** @typedef {{across: number, row: number, size: number, named: boolean}} Grid */

/**
 * How many dots to put side by side, so that `count` of them fit a box as large as they can be,
 * up to `largest` em.
 * @type {(box: Box, count: number, letters: number, largest: number) => Grid}
 */
function fit({ width, height, em }, count, letters, largest) {
  /** @type {(wide: number, high: number) => Omit<Grid, "named">} One cell's shape, in its own em. */
  function best(wide, high) {
    const options = Array.from({ length: 60 }, (_, i) => {
      const [across, rows] = [i + 1, Math.ceil(count / (i + 1))];
      const size = Math.min(width / across / wide, height / rows / high, largest * em);
      return { across, size, row: Math.min(height / rows, 1.25 * high * size) };
    });
    return options.reduce((most, option) => (option.size > 1.08 * most.size ? option : most));
  }
  const named = [letters, Math.min(letters, FEWEST_LETTERS)]
    .map((shown) => best(1.1 + 0.56 * shown, 1.15))
    .find(({ size }) => size >= SMALLEST_NAME * em);
  return { ...(named ?? best(1, 1)), named: Boolean(named) };
}

/** @type {(pupils: Pupil[], grid: Grid, name: string, note: (pupil: Pupil) => string) => HTMLElement} */
function dots(pupils, { across, row, size, named }, name, note) {
  const items = pupils.map((pupil) =>
    html("li", { title: pupil[0] }, html("bdi", {}, pupil[0] ?? ""), html("span", {}, note(pupil))),
  );
  const list = html("ul", { class: named ? "dots named" : "dots", "aria-label": name }, ...items);
  list.style.fontSize = `${size}px`;
  list.style.setProperty("--across", `${across}`);
  list.style.setProperty("--row", `${row}px`);
  return list;
}
