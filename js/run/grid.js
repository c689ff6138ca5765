// Where each game of a mosaic lies, in the order of reading. Sizes are in the canvas's own pixels.

/** A full rectangle is easier to count, so it is worth smaller cells. So, more, is ten by ten. */
const WORTH = { ragged: 1, rectangle: 1.2, hundredSquare: 1.5 };

export class Grid {
  /**
   * @param {number} games
   * @param {{width: number, height: number}} room
   */
  constructor(games, { width, height }) {
    const largest = Math.min(width, height) / 2;
    /** @param {number} columns */
    const cellFor = (columns) =>
      Math.floor(Math.min(largest, width / columns, height / Math.ceil(games / columns)));
    /** @param {number} columns */
    function worth(columns) {
      const whole = games === 100 && columns === 10 ? WORTH.hundredSquare : WORTH.rectangle;
      const cell = cellFor(columns);
      // Among equal cells, the shape that is most like the room's is a little better.
      const misshape = Math.abs(Math.log((columns * columns * height) / (games * width)));
      return cell * (games % columns ? WORTH.ragged : whole) - misshape / 100;
    }
    const choices = Array.from({ length: Math.min(games, width) }, (_, i) => i + 1);

    this.games = games;
    this.columns = choices.reduce((best, next) => (worth(next) >= worth(best) ? next : best), 1);
    this.cell = Math.max(1, cellFor(this.columns));
    this.left = Math.round((width - this.columns * this.cell) / 2);
    this.top = Math.round((height - Math.ceil(games / this.columns) * this.cell) / 2);
  }

  /**
   * How many cells there are from a game's to the end of its row.
   * @param {number} game
   */
  restOfRow(game) {
    return this.columns - (game % this.columns);
  }

  /**
   * The top left corner of a game's cell.
   * @type {(game: number) => Point}
   */
  corner(game) {
    const { left, top, cell, columns } = this;
    return { x: left + cell * (game % columns), y: top + cell * Math.floor(game / columns) };
  }
}
