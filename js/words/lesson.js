// What is said to a class: the question, the steps and the answer.

import { oddsLabel } from "./game.js";

/** @import {Odds, RoomState, Script} from "../state/types.js" */

export const QUESTION = "Out of 100 games, how many will you win?";
export const BAD_GUESS = "A guess is a whole number from 0 to 100.";

/** @param {RoomState | null} room */
export function guessPrompt(room) {
  if (!room?.withholds_odds) return "Your guess";
  return room.takes_guess ? "Guess before your first card" : "Too late to guess";
}

/** @type {(odds: Odds, script: Script, guess: number | null) => [string, string]} */
export function answer(odds, script, guess) {
  const inHundred = Math.round(100 * odds.win);
  const truth = `${oddsLabel(odds, script)}: about ${inHundred} wins in 100 games.`;
  if (guess === null) return [truth, ""];
  const gap = guess - inHundred;
  const how = gap ? `${Math.abs(gap)} too ${gap > 0 ? "many" : "few"}.` : "spot on!";
  return [truth, `You guessed ${guess}: ${gap && Math.abs(gap) < 3 ? "close, just " : ""}${how}`];
}
