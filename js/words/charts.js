// What the charts say.

import { byRules } from "./game.js";
import { commas, counted, oddsName, percent, winsInGames } from "./numbers.js";

/** @import {Rate} from "../charts/rate.js" */

/** @param {Total} total */
export const winRate = ({ games, wins }) => percent(wins / games, games < 10_000 ? 1 : 2);

/**
 * @param {Total} tally
 * @param {Run | null} [beside] - a run that is in sight, with a total of its own
 */
export function totals({ games, wins }, beside) {
  const rate = winRate({ games, wins });
  if (beside && games === beside.counted.games) return `Win rate: ${games ? rate : "none yet"}.`;
  if (!games) return "Play a game, or let the computer play many, to see how often it is won.";
  return `${beside ? "In all, " : ""}${winsInGames(wins, games)} (${rate}).`;
}

/** @type {(chart: Chart, odds: Odds, script: Script, withRange: boolean) => string} */
export function verdict({ games, usual, verdict }, odds, script, withRange) {
  if (!usual) return verdict ?? "";
  const source = byRules(script, { clock: oddsName(odds), watch: "Best play" });
  const expected = commas(+(games * odds.win).toFixed(games * odds.win < 1000 ? 1 : 0));
  const predicts = `${source} predicts ${expected}`;
  if (!withRange) return `${predicts}.`;
  return `${predicts}, and ${usual.map(commas).join(" to ")} is usual. ${verdict}`;
}

/** @type {(wins: number, games: number) => string} */
export const classMark = (wins, games) =>
  `Our class: ${winsInGames(wins, games)} (${percent(wins / games)})`;

/** @param {number} guess */
export const guessLevel = (guess) => ["Guess: ", `${guess}%`];

/** @param {Rate} rate */
export function describeRate({ curve: { games, wins }, chance, name, guess }) {
  const last = games.length - 1;
  const after = last < 0 ? "" : `after ${counted(games[last], "game")}`;
  return [
    after ? `Win rate ${after}: ${percent(wins[last] / games[last])}` : "Win rate: no games yet",
    ...(chance === null ? [] : [`against ${name}`]),
    ...(guess === null ? [] : [`with a guess of ${guess}%`]),
  ].join(", ");
}

export const GROWING_RATE = "Win rate, drawn as the games are played";
export const NO_LINE_YET = "The win rate will be drawn here, from the first game on.";
export const HISTOGRAM = "Games by cards turned. Enter opens one as practice.";
export const CHOOSE_A_BAR = "Choose a bar to watch a game.";
export const TALLY_RESET = "The tally starts again.";

/** @type {(cards: string, games: number, expected: number | null) => string} */
export const describeBar = (cards, games, expected) =>
  `${cards} cards: ${counted(games, "game")}${expected === null ? "" : `, ${commas(+expected.toFixed(1))} expected`}`;

/** @type {(games: number) => Question} */
export const resetting = (games) => [`Empty this tally of ${counted(games, "game")}?`, "Empty it"];

export const ALL_GAMES = "All games";

export const DAILY_LEFT_OUT = "Today's daily joins these when it is finished.";

export const USUAL_RANGE = [
  "95 times in 100, luck lands in the shaded part.",
  " Straying outside for a while is normal.",
];

/** @param {AllTimeFigures} records */
export const recordNames = (records) => ({
  "Best score": records.best_score,
  "Mean score": Math.round(records.mean_score),
  "Losses in a row now": records.losses_in_a_row,
  "Most losses in a row": records.most_losses_in_a_row,
  "Dailies in a row": records.dailies_in_a_row,
});

/** @type {(players: number, predicted: number | null) => string} */
export const playersThere = (players, predicted) =>
  `${counted(players, "pupil")}${predicted === null ? "" : `,\n${commas(+predicted.toFixed(1))} predicted`}`;
/** @param {Odds} odds */
export const prediction = (odds) => `What ${oddsName(odds)} predicts`;

/** @param {string} wins */
export const oneMore = (wins) => `One more with ${wins}`;
