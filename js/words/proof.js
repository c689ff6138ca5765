// What Why? says. Each stage has a question to ask, and then a sentence or two.

import { byRules, cardName, lastKing, pileName, share } from "./game.js";
import { counted, listed, oddsName } from "./numbers.js";

/** @typedef {[question: string, sentence: string]} Said */

/** @param {KindOfGame} kind */
const howLaid = (kind) =>
  `The ${lastKing(kind)} wears a crown, and the cards that were never turned are faded.`;

/** @type {(cursor: Cursor) => Said} */
export const withheld = (cursor) => [
  "What ends the row?",
  `This is your game, in the order that its cards came up. ${howLaid(cursor)}`,
];

/** @type {(kind: KindOfGame) => Said} */
export const rows = (kind) => [
  `Where is the ${lastKing(kind)} when a game is won?`,
  `Each row is a real game, in the order that its cards came up. ${howLaid(kind)}`,
];

/** @type {Said} */
export const DEALING_BACK = [
  "A win is a row that ends in a King. Is every row as likely?",
  `The first card came from the centre, and each card says where the next one lay.
    So each row is exactly one deal, and every row is as likely as any other.`,
];

/** @type {(kind: KindOfGame, odds: Odds) => Said} */
export function count({ suits, cards, script }, odds) {
  const kings = `${counted(suits, "card")} in ${cards} ${suits === 1 ? "is a King" : "are Kings"}`;
  const chance = byRules(script, {
    clock: `So the chance of a win is ${oddsName(odds)}.`,
    watch: `The second chance lifts best play to ${oddsName(odds)}.`,
  });
  return [
    "How many of the cards would win, if they came last?",
    `Any card could be last, and ${kings}. ${chance}`,
  ];
}

/** @type {Said} */
export const LOOPS = [
  "Can you tell a win before you play?",
  "Each hour points to the hour of its bottom card. A deal is won exactly when there is no loop.",
];

/** @type {(cursor: Cursor) => Said} */
export function watchRow(cursor) {
  const hour = pileName(cursor.swap ?? 0);
  return [
    "What must end the row, for a win?",
    `The King comes back straight after the last card that belongs at ${hour}.
      So you win if the row ends in a card for ${hour}. Those cards are marked.`,
  ];
}

/** @type {(cursor: Cursor) => Said} */
export function watchCount(cursor) {
  const [k, m] = share(cursor, cursor.swap ?? 0);
  return [
    "Which pile has the best chance?",
    `Any card that was left could be last, and ${k} of the ${m} left belong${k === 1 ? "s" : ""} at
      your pile. So the biggest pile always has the best chance.`,
  ];
}

/** @type {(script: Script, odds: Odds) => string} */
export const closing = (script, odds) =>
  byRules(script, {
    clock: `So the shuffle decides every game, and the chance of a win is ${oddsName(odds)}.`,
    watch: `So the shuffle and one choice decide every game, and best play wins ${oddsName(odds)}.`,
  });

/** @type {(winners: number, cards: number) => string} */
export const fraction = (winners, cards) => `${winners} in ${cards}`;

/** @param {Laid} game */
export const result = ({ won, own }) =>
  own ? `You ${won ? "won" : "lost"}` : won ? "Won" : "Lost";

/** @type {(game: Laid, king: number) => string} */
export const describeRow = ({ row }, king) =>
  `The last King is card ${king} of ${row.length}. The row ends in the ${cardName(row[row.length - 1])}.`;

/** @type {(first: string[], sources: number[]) => string} */
export function describeDealing(first, sources) {
  const places = first.map((code, i) => `the ${cardName(code)} goes to ${pileName(sources[i])}`);
  return `A row is dealt back into its clock: ${listed(places, "and")}, and so on.`;
}

/** @param {Laid} game */
export function loops(game) {
  const rounds = game.loops.map((loop) => [...loop, loop[0]].join("\u00a0→\u00a0"));
  const loops = `${listed(rounds, "and")} ${rounds[1] ? "are loops" : "is a loop"}`;
  return `${result(game)}: ${rounds.length ? loops : "every chain reaches the centre"}.`;
}
