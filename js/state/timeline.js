// When each game of a run is shown. A timeline never changes, and needs no page.

/**
 * @typedef {object} Moment
 * @property {number | null} onTable - how much of the first game has been played, from 0 to 1
 * @property {number} games - shown so far
 * @property {number} wins - among them
 * @property {number} passed - the last power of ten that has been shown, or 0
 * @property {number} holds - how many games the mosaic has room for
 * @property {number} held - how many it had room for before it drew back
 * @property {number} drawnBack - how far it has got from the one to the other, from 0 to 1
 */
/** @typedef {{from: number, to: number, start: number, ms: number}} Stretch */

/** A run as short as a button's has no time for a game card by card. */
const NO_TABLE_MS = 3000;
const TABLE = { share: 0.2, shortestMs: 1500, mostMsPerCard: 250, rest: 0.15 };
const MOST_MS_PER_GAME = 700;
/** Stills are this far apart, so that nothing changes three times in a second. */
const STILL_MS = 400;
/** A stretch draws back, fills, and then rests so that the whole picture can be seen. */
const [FILLS_FROM, FILLS_UNTIL] = [0.2, 0.86];
const SMALLEST_STRETCH = 0.3;

/** @param {number} share */
const clamped = (share) => Math.max(0, Math.min(1, share));

export class Timeline {
  #run;
  #winsAfter = [0];
  #tableMs;
  #isHurried;
  /** @type {Stretch[]} One for each power of ten. */
  #stretches = [];

  /**
   * @param {RunScript} run
   * @param {boolean} hasTable - whether there is a table to play the first game on
   */
  constructor(run, hasTable) {
    this.#run = run;
    const bytes = atob(run.won);
    for (let game = 0; game < run.in_mosaic; game++) {
      const won = (bytes.charCodeAt(game >> 3) >> (game & 7)) & 1;
      this.#winsAfter.push(this.#winsAfter[game] + won);
    }

    const allowed = 1000 * run.seconds;
    const wanted = Math.max(TABLE.shortestMs, TABLE.share * allowed);
    const longest = Math.max(TABLE.shortestMs, TABLE.mostMsPerCard * run.first.piles.flat().length);
    this.#tableMs = hasTable && allowed > NO_TABLE_MS ? Math.min(wanted, longest) : 0;
    const mosaicMs = Math.min(allowed - this.#tableMs, MOST_MS_PER_GAME * run.games);

    const stops = [run.games];
    for (let power = 10; power < run.games; power *= 10) stops.splice(-1, 0, power);
    const powers = stops.map((stop, i) => Math.log10(stop / (stops[i - 1] ?? 1)));
    const weights = powers.map((power) => Math.max(SMALLEST_STRETCH, power));
    const msPerPower = mosaicMs / weights.reduce((sum, weight) => sum + weight);
    this.#isHurried = msPerPower < STILL_MS;
    this.ms = this.#tableMs;
    stops.forEach((to, i) => {
      const from = stops[i - 1] ?? (this.#tableMs ? 1 : 0);
      this.#stretches.push({ from, to, start: this.ms, ms: msPerPower * weights[i] });
      this.ms += msPerPower * weights[i];
    });
  }

  /** @param {number} game - counted from 0, and in the mosaic */
  isWon(game) {
    return this.#winsAfter[game + 1] > this.#winsAfter[game];
  }

  /**
   * @param {number} ms - since the run began
   * @param {boolean} isStill - whether to go from one still to the next
   * @returns {Moment}
   */
  at(ms, isStill = false) {
    const inStills = isStill || this.#isHurried;
    const now = inStills && ms < this.ms ? ms - (ms % STILL_MS) : ms;
    if (now < this.#tableMs) {
      const played = clamped(now / this.#tableMs / (1 - TABLE.rest));
      const onTable = inStills ? Math.round(played) : played;
      return { ...this.#during(this.#stretches[0], 0), onTable, games: 0, wins: 0 };
    }
    const [stretch] = this.#stretches.filter(({ start }) => start <= now).slice(-1);
    const isWhole = inStills || now >= this.ms;
    if (isWhole) return this.#during(stretch, 1);
    const share = (now - stretch.start) / stretch.ms;
    return { ...this.#during(stretch, share), drawnBack: clamped(share / FILLS_FROM) };
  }

  /** @type {(stretch: Stretch, share: number) => Moment} */
  #during({ from, to }, share) {
    const { in_mosaic } = this.#run;
    const fillsMosaic = from < in_mosaic;
    const filled = fillsMosaic ? clamped((share - FILLS_FROM) / (FILLS_UNTIL - FILLS_FROM)) : share;
    // The first ten come at an even pace. After them the pace grows, as the chart's axis does.
    const reached = from < 10 ? from + filled * (to - from) : from * (to / from) ** filled;
    const { games, wins } = this.totalBy(filled < 1 ? Math.floor(reached) : to);
    return {
      onTable: null,
      games,
      wins,
      passed: games < 10 ? 0 : 10 ** (`${games}`.length - 1),
      holds: Math.min(to, in_mosaic),
      held: fillsMosaic && from >= 10 ? from : 0,
      drawnBack: 1,
    };
  }

  /**
   * The last total that the script has, at or before this many games.
   * @type {(most: number) => Total}
   */
  totalBy(most) {
    if (most <= this.#run.in_mosaic) return { games: most, wins: this.#winsAfter[most] };
    const [[games, wins]] = this.#run.totals.filter(([count]) => count <= most).slice(-1);
    return { games, wins };
  }
}
