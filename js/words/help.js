// What How to play says.

import { CENTRE } from "../state/cursor.js";
import { byRules, cardName, pileName } from "./game.js";
import { commas, oddsName } from "./numbers.js";

/** @type {(card: string, hour: number) => string[]} */
export const moves = (card, hour) => [
  "Turn the centre's top card.",
  `Put it under its hour. The ${cardName(card)} goes to ${pileName(hour)}.`,
  "Turn the top card there, and carry on. A King goes to the centre.",
  "The last King ends the game.",
];

/** @type {Record<State["controls"], string>} */
const TAPPING = {
  pile: "Tap the lit pile to play its card.",
  anywhere: "Tap anywhere to turn a card, and again to put it under its hour.",
};

/** @type {(cursor: Cursor, odds: Odds | null, controls: State["controls"]) => Record<string, string>} */
export function topics({ script, cards }, odds, controls) {
  const [card, win, best] = script.points;
  const courts = script.hours.length === CENTRE ? ", a Jack is 11 and a Queen is 12" : "";
  const share = odds && oddsName(odds);
  const own = byRules(script, {
    clock: {
      winning: `You win if all ${cards} cards are face up by then. If any are still face down, you lose.`,
      keys: "",
      chance: `Exactly ${share} deals is a win. After a game, Why? shows the reason.`,
      undo: "Clock has no choices. Take a card back, and the same card would come up again.",
    },
    watch: {
      winning: `If cards are still face down, choose one of their piles. The King swaps with its bottom
        card, and you play on until the King comes back. You win if all ${cards} are then face up.`,
      keys: "At the choice, pick a pile with the arrow keys, and then press Enter.",
      chance: `With the best choice every time, ${share} of games are won.`,
      undo: "Once you have seen the cards, a second try at the choice would be no test.",
    },
  });
  return {
    Hours: `An Ace is 1${courts}.`,
    Winning: own.winning,
    Controls: `${TAPPING[controls]} Space or Enter does the same. A starts and pauses auto-play,
      and N deals a new game. ${own.keys}`,
    Scoring: `${card} for each card turned and ${win} for a win: ${commas(best)} at best.`,
    Luck: `${odds ? own.chance : ""} A run of losses doesn't bring a win any closer. A game counts
      from its first card, even if you leave it.`,
    "No undo": own.undo,
    Origins: `Clock, or Sundial, was played in the 19th century as The Clock. It comes from an
      older European game, Wandering Card.`,
  };
}
