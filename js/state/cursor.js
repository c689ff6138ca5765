// A place in a game's script, and what the table looks like there. A cursor never changes.

export const CENTRE = 13;

export class Cursor {
  /**
   * @param {Script} script
   * @param {number} position - in half-moves: a card is turned, and then it is placed
   * @param {number | null} swap - the hour chosen in Watch
   */
  constructor(script, position = 0, swap = null) {
    this.script = script;
    this.chosen = script.swaps.find(({ hour }) => hour === swap);
    this.swap = this.chosen?.hour ?? null;
    this.line = this.chosen?.line ?? script.line;
    this.position = Math.min(position, this.line.end);
    const all = [...script.line.moves, ...(this.chosen?.line.moves ?? [])];
    /** The moves so far. The last one's card may be waiting to be placed. */
    this.moves = all.slice(0, Math.ceil(this.position / 2));
    const [card, , hour, turned, score] = this.moves[this.moves.length - 1] ?? START;
    this.card = card;
    this.hour = hour;
    this.turned = turned;
    this.score = score;
  }

  /** Two cursors with the same key show the same table. */
  get key() {
    return `${this.script.game} ${this.position} ${this.swap}`;
  }

  get choosing() {
    return this.position === this.line.end && !this.chosen && this.script.swaps.length > 0;
  }

  get over() {
    return this.position === this.line.end && !this.choosing;
  }

  get won() {
    return this.over && this.line.won;
  }

  /** Whether the last card turned has yet to be placed. */
  get waiting() {
    return this.position % 2 === 1 && this.position < this.line.end;
  }

  /** Whether the last move was Watch's swap. */
  get swapping() {
    return this.moves.length === this.script.line.moves.length + 1;
  }

  /** The hours of the piles that may be tapped. */
  get lit() {
    if (this.choosing) return this.script.swaps.map(({ hour }) => hour);
    return this.over ? [] : [this.hour];
  }

  /** The chance of a win from here, unless the odds are withheld. */
  get chance() {
    return this.line.chances?.[this.moves.length - this.#movesBeforeLine];
  }

  /** What the last card did to the chance. */
  get changeInChance() {
    const before = this.line.chances?.[this.moves.length - this.#movesBeforeLine - 1];
    return before === undefined ? 0 : (this.chance ?? before) - before;
  }

  get cards() {
    return this.script.piles.length * this.suits;
  }

  get suits() {
    return this.script.piles[0].length;
  }

  get kingsUp() {
    return this.moves.filter(([, , target]) => target === CENTRE).length - (this.chosen ? 1 : 0);
  }

  /** Whether a King has come up, and the next one stops the game. */
  get isOnLastKing() {
    return this.kingsUp > 0 && this.kingsUp === this.suits - 1;
  }

  get piles() {
    const { hours, piles: dealt, line } = this.script;
    /** @type {Pile[]} */
    const piles = hours.map((hour, i) => ({ hour, down: [...dealt[i]], up: [] }));
    /** @param {number} hour */
    const at = (hour) => piles[hours.indexOf(hour)];
    this.moves.forEach(([card, source, target], i) => {
      if (i === line.moves.length) at(source).down.splice(-1, 1, ...at(CENTRE).up.splice(-1));
      else at(source).down.shift();
      if (!this.waiting || i < this.moves.length - 1) at(target).up.push(card);
    });
    return piles;
  }

  /** The table as the last King left it, before any swap. */
  get beforeSwap() {
    return new Cursor(this.script, this.script.line.end);
  }

  /** @param {number} halfMoves - it stops at the choice, and at the end */
  forward(halfMoves) {
    return new Cursor(this.script, this.position + halfMoves, this.swap);
  }

  /** @param {number} hour */
  choose(hour) {
    return this.choosing ? new Cursor(this.script, this.position + 2, hour) : this;
  }

  get #movesBeforeLine() {
    return this.chosen ? this.script.line.moves.length : 0;
  }
}

/** @type {Script["line"]["moves"][number]} */
const START = ["", CENTRE, CENTRE, 0, 0];
