// "How to play".

import { button, commas, html } from "./dom.js";

/** @import {Script} from "../state/model.js" */

/**
 * @param {Script} script - for the size of the clock
 * @param {() => void} close
 */
export function createHelp({ piles }, close) {
  const [ranks, cards] = [piles.length, piles.flat().length];
  const hours = ranks === 13 ? "Ace at 1, Jack at 11, Queen at 12" : "Ace at 1";
  const topics = {
    Rules: `Turn the centre's top card and put it under its hour: ${hours}, King in the centre.
      Turn the top card of that pile, and carry on. The last King ends the game, and you win if
      it was the last of all ${cards} cards.`,
    Controls: `Tap the lit pile, or choose Anywhere and tap twice for each card. Space or Enter
      does the same. A starts and pauses auto-play.`,
    Scoring: `10 for each card turned and 500 for a win: ${commas(10 * cards + 500)} at best.`,
    Odds: `You win when the last card is a King, which is exactly 1 time in ${ranks}. A run of
      losses doesn't bring a win any closer. A game counts from its first card, even if you leave it.`,
    "No undo": "Clock has no choices. Take a card back, and the same card would come up again.",
    Origins: `Clock, or Sundial, was played in the 19th century as The Clock. It comes from an
      older European game, Wandering Card.`,
  };
  const entries = Object.entries(topics).flatMap(([topic, text]) => [
    html("dt", {}, topic),
    html("dd", {}, text),
  ]);
  return html(
    "div",
    { class: "cw-help", role: "dialog", "aria-label": "How to play", tabindex: 0, hidden: "" },
    html("div", {}, html("p", { class: "cw-name" }, "How to play"), button("Close", close)),
    html("dl", {}, ...entries),
  );
}
