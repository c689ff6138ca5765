// The chance of a win from where the game has got to.

import * as words from "../words/game.js";
import { percent } from "../words/numbers.js";
import { div, html, write } from "./dom.js";

/** @param {Session} session */
export function createChance(session) {
  const [figure, reason] = [html("b"), html("span")];
  const name = html("span", { class: "cw-label" });
  const element = div("cw-now-chance", name, " ", figure, " ", reason);
  return {
    element,
    draw() {
      const chance = session.cursor.over ? undefined : session.cursor.chance;
      element.hidden = chance === undefined;
      write(name, chance === undefined ? "" : words.CHANCE_NOW);
      write(figure, chance === undefined ? "" : percent(chance));
      write(reason, chance === undefined ? "" : words.reasonForChance(session.cursor));
    },
  };
}
