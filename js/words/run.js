// What is said of a run.

import { commas, counted, winsInGames } from "./numbers.js";

/** @import {Moment} from "../state/timeline.js" */

export const RUN = "Run of games";
export const MOSAIC = "A mark for each game, in the order of play. The gold ones were won.";
export const NOT_YET = "Each game that the computer plays will appear here.";

/** @param {Moment} moment */
export const total = ({ onTable, wins, games }) =>
  onTable === null ? winsInGames(wins, games) : "The first game";

/**
 * No total of this run is longer, however many games are won.
 * @param {Run} run
 */
export const longestTotal = ({ script: { games } }) => winsInGames(games, games);

/** @param {Run} run */
export function key({ counted: { onTable, games, holds }, script }) {
  if (onTable !== null) return "";
  if (games > holds) return `These are the first ${commas(holds)} games.`;
  return `Each ${holds > script.clocks.length ? "dot" : "clock"} is a game. Gold ones are wins.`;
}

/**
 * It changes once for each power of ten, so that is how often a screen reader speaks.
 * @type {(run: Run, hasTable: boolean) => string}
 */
export function status({ state, moment, script, timeline }, hasTable) {
  if (state === "over") {
    const played = `Played ${counted(script.games, "game")}, and won ${commas(moment.wins)}.`;
    return hasTable ? `${played} Tap the table to play.` : played;
  }
  // The last power of ten is left for the end, or it would be heard twice.
  const passed = moment.passed < script.games ? moment.passed : moment.passed / 10;
  if (passed < 10) return `Playing ${counted(script.games, "game")}.`;
  return `After ${commas(passed)} games: ${counted(timeline.totalBy(passed).wins, "win")}.`;
}
