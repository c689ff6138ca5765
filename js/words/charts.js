// What the charts say.

import { commas, oddsName, percent, winsInGames } from "./numbers.js";

/** @import {Chart, Odds, PlayerRecords, Script} from "../state/types.js" */

/** @param {Chart} chart */
export function totals({ games, wins }) {
  if (!games) return "No games yet.";
  const rate = percent(wins / games, games < 10_000 ? 1 : 2);
  return `${winsInGames(wins, games)} (${rate}).`;
}

/** @type {(chart: Chart, odds: Odds, script: Script, withRange: boolean) => string} */
export function verdict({ games, wins, usual }, odds, script, withRange) {
  if (!usual) return "";
  const watch = script.rules === "watch";
  const expected = commas(+(games * odds.win).toFixed(games * odds.win < 1000 ? 1 : 0));
  const predicts = `${watch ? "Best play" : oddsName(odds)} predicts ${expected}`;
  if (!withRange) return `${predicts}.`;
  const [fewest, most] = usual;
  const poor = watch ? "bad luck, or other choices" : "unusually bad luck";
  const luck = wins > most ? "unusually good luck" : wins < fewest ? poor : "ordinary luck";
  return `${predicts}, and ${commas(fewest)} to ${commas(most)} is usual: ${luck}.`;
}

export const USUAL_RANGE = [
  "95 times in 100, luck lands in the shaded part.",
  " Straying outside for a while is normal.",
];

/** @param {PlayerRecords} records */
export const recordNames = (records) => ({
  "Best score": records.best_score,
  "Mean score": Math.round(records.mean_score),
  "Losses in a row now": records.losses_in_a_row,
  "Most losses in a row": records.most_losses_in_a_row,
  "Dailies in a row": records.dailies_in_a_row,
});
