// What a pupil's link says.

import { GAMES_EACH } from "../state/steps.js";
import { counted } from "./numbers.js";

export const RULES = `Each card goes under its hour, and that pile gives the next card. Kings go to the
  centre. You win if you turn all 52 cards before the fourth King stops you.`;
export const SEE_TOTAL = "See my total";
export const GUESS_FIRST = "Type your guess first. Any number from 0 to 100 will do.";
export const HOLD_UP = "Hold this up for your teacher.";
/** @type {Question} */
export const NEW_PUPIL = ["Clear this guess and these games, for someone else?", "Clear them"];

/** @param {number} nth */
export const whichGame = (nth) => `Game ${nth} of ${GAMES_EACH}`;

/** @param {number} wins */
export const result = (wins) => `${counted(wins, "win")} in ${GAMES_EACH}`;

/** @param {number | null} guess */
export const guessed = (guess) => (guess === null ? "" : `You guessed ${guess} in 100.`);
