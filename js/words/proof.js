// What Why? and How to play say.

import { CENTRE } from "../state/model.js";
import { cardName, pileName, share } from "./game.js";
import { commas, counted, listed, oddsName } from "./numbers.js";

/** @import {Cursor} from "../state/cursor.js" */
/** @import {Odds, Script} from "../state/types.js" */

/**
 * The proof, as three headings with their reasons.
 * @param {Cursor} cursor
 * @param {Odds} odds
 * @param {string} last - the row's last card
 * @returns {[string, string][]}
 */
export function proof(cursor, odds, last) {
  const { suits, cards, chosen, script, won } = cursor;
  const ends = `This row ends in the ${cardName(last)}, so it was ${won ? "won" : "lost"}.`;
  /** @type {[string, string]} */
  const fair = [
    `Any ${chosen ? "card that was left" : "card"} could be last`,
    `Each row comes from exactly one deal, so the row is as well shuffled as the pack. Every
      ${chosen ? "card after the last King" : "card"} is as likely as any other to be last.`,
  ];
  if (chosen) {
    const [k, m] = share(cursor, chosen.hour);
    const hour = pileName(chosen.hour);
    const back = `The King comes back straight after the last card that belongs at ${hour}.`;
    return [
      [`You win if the row ends in a card for ${hour}`, `${back} ${ends}`],
      fair,
      [
        `${k} of the ${m} left belong${k === 1 ? "s" : ""} there`,
        "So the biggest pile always has the best chance.",
      ],
    ];
  }
  const watch = script.rules === "watch";
  const count = `${counted(suits, "card")} in ${cards} ${suits === 1 ? "is a King" : "are Kings"}`;
  return [
    [
      `You win ${watch ? "at once " : ""}exactly when the row ends in a King`,
      `The last King stops the game, so any cards left come after it. ${ends}`,
    ],
    fair,
    [
      count,
      watch
        ? `The second chance lifts best play to ${oddsName(odds)}.`
        : `So the chance of a win is ${suits} in ${cards}, which is ${oddsName(odds)}.`,
    ],
  ];
}

/** @param {Script} script */
export function loops({ loops }) {
  const rounds = loops.map((loop) => [...loop, loop[0]].join("\u00a0→\u00a0"));
  const moral = rounds.length
    ? `${listed(rounds, "and")} ${rounds[1] ? "are loops" : "is a loop"}, so the deal is lost.`
    : "Every chain reaches the centre, so the deal is won.";
  return `Each hour points to the hour of its bottom card. ${moral}`;
}

/** @type {(cursor: Cursor, odds: Odds | null) => Record<string, string>} */
export function help({ script, cards }, odds) {
  const watch = script.rules === "watch";
  const [card, win, best] = script.points;
  const hours = script.hours.length === CENTRE ? "Ace at 1, Jack at 11, Queen at 12" : "Ace at 1";
  const chance = watch
    ? odds && `With the best choice every time, ${oddsName(odds)} of games are won.`
    : odds && `Exactly ${oddsName(odds)} deals is a win. After a game, Why? shows the reason.`;
  return {
    Rules: `Turn the centre's top card and put it under its hour: ${hours}, King in the centre.
      Turn the top card of that pile, and carry on until the last King comes up.`,
    Winning: watch
      ? `If cards are still face down, choose one of their piles. The King swaps with its bottom
        card, and you play on until the King comes back. You win if all ${cards} are then face up.`
      : `You win if all ${cards} cards are face up by then. If any are still face down, you lose.`,
    Controls: `Tap the lit pile, or choose Anywhere and tap twice for each card. Space or Enter
      does the same. A starts and pauses auto-play, and N deals a new game.
      ${watch ? "At the choice, the arrow keys pick a pile." : ""}`,
    Scoring: `${card} for each card turned and ${win} for a win: ${commas(best)} at best.`,
    Luck: `${chance ?? ""} A run of losses doesn't bring a win any closer. A game counts from its
      first card, even if you leave it.`,
    "No undo": watch
      ? "Once you have seen the cards, a second try at the choice would be no test."
      : "Clock has no choices. Take a card back, and the same card would come up again.",
    Origins: `Clock, or Sundial, was played in the 19th century as The Clock. It comes from an
      older European game, Wandering Card.`,
  };
}
