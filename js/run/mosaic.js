// The mosaic: a tile for each game of a run. A frame paints only the tiles that have changed.

import { div, html, watchSize } from "../clock/dom.js";
import { Grid } from "./grid.js";
import { createTiles } from "./tiles.js";

/** @typedef {{grid: Grid, tiles: import("./tiles.js").Tiles, areClocks: boolean}} Sheet */

const GROWTH_MS = 240;

/** @param {number} share */
const eased = (share) => share * share * (3 - 2 * share);

/** @param {() => void} onResize */
export function createMosaic(onResize) {
  const canvas = html("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const element = div("cw-mosaic", canvas);
  let pixelRatio = 0;
  /** @type {Run | undefined} */
  let run;
  /** @type {Map<number, Sheet>} For each number of games that the mosaic has room for. */
  const sheets = new Map();
  /** @type {{sheet?: Sheet, games: number}} What the canvas has at its full size. */
  let painted = { games: 0 };
  /** @type {number[]} When each game after those began to grow. */
  let growing = [];

  watchSize(element, (width, height) => {
    const slidesScale = element.getBoundingClientRect().width / width;
    pixelRatio = devicePixelRatio * Math.max(1, Math.round(10 * slidesScale) / 10);
    canvas.width = Math.round(width * pixelRatio);
    canvas.height = Math.round(height * pixelRatio);
    sheets.clear();
    onResize();
  });

  /** @type {(run: Run, games: number) => Sheet} */
  function sheetFor(run, games) {
    let sheet = sheets.get(games);
    if (!sheet) {
      const grid = new Grid(games, canvas);
      const areClocks = games <= run.script.clocks.length;
      sheet = { grid, tiles: createTiles(run, grid, pixelRatio), areClocks };
      sheets.set(games, sheet);
    }
    return sheet;
  }

  /** @param {Sheet} [sheet] */
  function clearFor(sheet) {
    pen.clearRect(0, 0, canvas.width, canvas.height);
    painted = { sheet, games: 0 };
    growing = [];
  }

  /**
   * Each tile shrinks, and glides to its place among ten times as many.
   * @type {(from: Sheet, to: Sheet, share: number) => void}
   */
  function drawBack(from, to, share) {
    /** @type {(start: number, end: number) => number} */
    const between = (start, end) => start + share * (end - start);
    const size = between(from.grid.cell, to.grid.cell);
    /** @type {(sheet: Sheet, opacity: number) => void} */
    function layer({ tiles }, opacity) {
      pen.globalAlpha = opacity;
      for (let game = 0; game < from.grid.games; game++) {
        const [start, end] = [from.grid.corner(game), to.grid.corner(game)];
        pen.drawImage(tiles(game), between(start.x, end.x), between(start.y, end.y), size, size);
      }
    }
    const turnsToDots = from.areClocks && !to.areClocks;
    clearFor();
    if (turnsToDots) layer(to, share ** 3);
    layer(from, turnsToDots ? 1 - share ** 3 : 1);
    pen.globalAlpha = 1;
  }

  /** @type {(run: Run, sheet: Sheet, games: number) => void} */
  function fill({ state, isStill, ms }, sheet, games) {
    const { grid, tiles, areClocks } = sheet;
    const isAfresh = sheet !== painted.sheet || games < painted.games + growing.length;
    if (isAfresh) clearFor(sheet);
    const mayGrow = areClocks && state === "playing" && !isStill && !isAfresh;
    while (painted.games + growing.length < games) growing.push(ms);

    const growths = growing.map((began) => (mayGrow ? Math.min(1, (ms - began) / GROWTH_MS) : 1));
    growths.forEach((growth, i) => {
      const { x, y } = grid.corner(painted.games + i);
      const size = grid.cell * (1 - 0.7 * (1 - growth) ** 2);
      const inset = (grid.cell - size) / 2;
      if (areClocks) pen.clearRect(x, y, grid.cell, grid.cell);
      pen.drawImage(tiles(painted.games + i), x + inset, y + inset, size, size);
    });
    const grown = growths.lastIndexOf(1) + 1;
    painted.games += grown;
    growing = growing.slice(grown);
  }

  return {
    element,

    /** @param {Run} shown */
    show(shown) {
      if (shown !== run) sheets.clear();
      run = shown;
      if (!pixelRatio || !canvas.height) return;
      const { games, holds, held, drawnBack } = run.moment;
      const sheet = sheetFor(run, holds);
      if (held && drawnBack < 1) drawBack(sheetFor(run, held), sheet, eased(drawnBack));
      else fill(run, sheet, Math.min(games, holds));
    },

    /**
     * Where the first game goes, in the pixels of the page's layout, from the mosaic's middle.
     * @type {(run: Run) => Point & {size: number}}
     */
    firstCell({ moment }) {
      const { left, top, cell } = new Grid(moment.holds, canvas);
      const x = left + (cell - canvas.width) / 2;
      const y = top + (cell - canvas.height) / 2;
      return { x: x / pixelRatio, y: y / pixelRatio, size: cell / pixelRatio };
    },
  };
}
