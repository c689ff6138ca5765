// What is said to a class: the question, the steps and the answer.

import { winRate } from "./charts.js";
import { oddsLabel } from "./game.js";
import { counted, winsInGames } from "./numbers.js";

export const QUESTION = "Out of 100 games, how many will you win?";
export const BAD_GUESS = "A guess is a whole number from 0 to 100.";
export const ROUND_IT = "Round your guess to a whole number.";
export const BAD_TOTAL =
  "Type whole numbers: from 1 to 10,000,000 games, and no more wins than games.";
export const HALF_A_TOTAL = "Type both the class's wins and its games, or leave both empty.";
export const BAD_COUNT = "Type how many pupils, as a whole number.";
/** @type {Question} */
export const STARTING_AGAIN = ["Clear this class's guess, results and games?", "Clear them"];
/** @type {Question} */
export const ANOTHER_ROUND = [
  "Start a new round with the same players? This round's results are kept. " +
    "For another class, make a new room on the teacher's page.",
  "Start new round",
];

/** @type {Question} */
export const REPLACING_HANDS = ["Use this total, and clear the show of hands?", "Clear it"];

/** @type {Question} */
export const REPLACING_TOTAL = ["Count hands, and clear the total that was typed?", "Clear it"];

/** @type {Record<LessonStep, {name: string, question: string}>} */
export const STEP_WORDS = {
  show: { name: "Show", question: "Can we turn all 52 cards?" },
  guess: { name: "Guess", question: QUESTION },
  play: { name: "Play", question: "How many games do we really win?" },
  more: { name: "More games", question: "Where does the win rate settle?" },
  reveal: { name: "Reveal", question: "What is the exact chance of a win?" },
  why: { name: "Why?", question: "Why is it exactly that?" },
};

export const RULES = `Each card goes under its hour, and that pile gives the next card.
  Kings go to the centre, and the fourth King ends the game.`;
export const HOW_TO_GUESS = "Everyone writes a number down. Type yours, or the class's middle one.";
export const HOW_TO_PLAY = "Play ten games each, and count every game.";
export const HANDS_UP =
  "Either count hands: who had no wins? One? Two? Type each count, or tap its column.";
export const OR_TOTALS = "Or, if you played with packs, type the class's totals:";
export const OUR_WINS = "Our wins in 10 games";

/** @param {number} wins */
export const pupilsWith = (wins) => `Pupils with ${counted(wins, "win")}`;

export const HOW_TO_ADD =
  "The computer shuffles and plays every game. Where will the line go next?";

/** @type {(wins: number, games: number) => string} */
export const onThisClock = (wins, games) =>
  games ? `On this clock: ${winsInGames(wins, games)}.` : "";

/** @type {(whose: string, total: Total) => string} */
export const whoseGames = (whose, { wins, games }) =>
  games ? `${whose}: ${winsInGames(wins, games)} (${winRate({ wins, games })}).` : "";

/** @param {[number, number] | null} total */
export const totalTaken = (total) => (total ? `The class has ${winsInGames(...total)}.` : "");

/** @param {number | null} guess */
export const guessTaken = (guess) => (guess === null ? "" : `Your guess is ${guess} in 100.`);

/** @param {RoomState | null} room */
export function guessPrompt(room) {
  if (!room?.withholds_odds) return "Your guess";
  return room.takes_guess ? "Guess before your first card" : "Too late to guess";
}

/** @param {Odds} odds */
const inHundred = (odds) => Math.round(100 * odds.win);

/** @param {Odds} odds */
export const aboutHowMany = (odds) => `about ${inHundred(odds)} wins in 100 games`;

/** @type {(odds: Odds, script: Script) => string} */
export const truth = (odds, script) => `${oddsLabel(odds, script)}: ${aboutHowMany(odds)}.`;

/** @type {(odds: Odds, guess: number | null, ours?: boolean) => string} */
export function howClose(odds, guess, ours = false) {
  if (guess === null) return "";
  const gap = guess - inHundred(odds);
  const how = gap ? `${Math.abs(gap)} too ${gap > 0 ? "many" : "few"}.` : "spot on!";
  const close = gap && Math.abs(gap) < 3 ? "close, just " : "";
  return `${ours ? "Our middle guess was" : "You guessed"} ${guess}: ${close}${how}`;
}
