// The picture beside a guess.

import { html } from "../clock/dom.js";

/** A hundred games, with the guess of them shown as wins. */
export function createHundred() {
  const games = Array.from({ length: 100 }, () => html("i"));
  return {
    element: html("div", { class: "cw-picture cw-hundred", "aria-hidden": true }, ...games),
    /** @param {number | null} guess */
    show(guess) {
      games.forEach((game, i) => {
        game.classList.toggle("cw-marked", i < (guess ?? 0));
      });
    },
  };
}
