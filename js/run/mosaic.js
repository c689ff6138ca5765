// The mosaic: a tile for each game of a run. A frame only copies tiles from a finished picture.

import { div, watchSize } from "../clock/dom.js";
import { Grid } from "./grid.js";
import { createPen, paintClocks, paintDots } from "./tiles.js";

/**
 * @typedef {object} Sheet
 * @property {Grid} grid
 * @property {boolean} areClocks
 * @property {HTMLCanvasElement} picture - of all its games, out of sight
 */

const GROWTH_MS = 240;

/** @param {number} share */
const eased = (share) => share * share * (3 - 2 * share);

/** @param {() => void} onResize */
export function createMosaic(onResize) {
  const pen = createPen({ width: 0, height: 0 });
  const { canvas } = pen;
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
      const itsPen = createPen(canvas);
      const paint = areClocks ? paintClocks : paintDots;
      paint(itsPen, run, grid, pixelRatio);
      sheet = { grid, areClocks, picture: itsPen.canvas };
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
   * Tiles that are neighbours in both places move together, as one strip.
   * @type {(from: Sheet, to: Sheet, share: number) => void}
   */
  function drawBack(from, to, share) {
    /** @type {(start: number, end: number) => number} */
    const between = (start, end) => start + share * (end - start);
    const size = between(from.grid.cell, to.grid.cell);
    const { games } = from.grid;
    /** @type {(sheet: Sheet, opacity: number) => void} */
    function layer(sheet, opacity) {
      const { picture } = sheet;
      const { cell } = sheet.grid;
      pen.globalAlpha = opacity;
      for (let game = 0; game < games; ) {
        const length = Math.min(games - game, from.grid.restOfRow(game), to.grid.restOfRow(game));
        const [cut, start, end] = [sheet, from, to].map(({ grid }) => grid.corner(game));
        const [x, y] = [between(start.x, end.x), between(start.y, end.y)];
        pen.drawImage(picture, cut.x, cut.y, length * cell, cell, x, y, length * size, size);
        game += length;
      }
    }
    const turnsToDots = from.areClocks && !to.areClocks;
    clearFor();
    if (turnsToDots) layer(to, share ** 3);
    layer(from, turnsToDots ? 1 - share ** 3 : 1);
    pen.globalAlpha = 1;
  }

  /**
   * Bring the canvas up to this many games at their full size, a row at a time.
   * @type {(sheet: Sheet, games: number) => void}
   */
  function copy({ grid, picture }, games) {
    while (painted.games < games) {
      const length = Math.min(games - painted.games, grid.restOfRow(painted.games));
      const { x, y } = grid.corner(painted.games);
      const [width, height] = [length * grid.cell, grid.cell];
      pen.clearRect(x, y, width, height);
      pen.drawImage(picture, x, y, width, height, x, y, width, height);
      painted.games += length;
    }
    growing = [];
  }

  /** @type {(run: Run, sheet: Sheet, games: number) => void} */
  function fill({ state, isStill, ms }, sheet, games) {
    const { grid, picture, areClocks } = sheet;
    const isAfresh = sheet !== painted.sheet || games < painted.games + growing.length;
    if (isAfresh) clearFor(sheet);
    const mayGrow = areClocks && state === "playing" && !isStill && !isAfresh;
    if (!mayGrow) return copy(sheet, games);
    while (painted.games + growing.length < games) growing.push(ms);

    const growths = growing.map((began) => Math.min(1, (ms - began) / GROWTH_MS));
    growths.forEach((growth, i) => {
      const { x, y } = grid.corner(painted.games + i);
      const size = grid.cell * (1 - 0.7 * (1 - growth) ** 2);
      const inset = (grid.cell - size) / 2;
      pen.clearRect(x, y, grid.cell, grid.cell);
      pen.drawImage(picture, x, y, grid.cell, grid.cell, x + inset, y + inset, size, size);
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
