// How the game stands: the Kings and the chance in the dial, and the score in the corners.

import * as words from "../words/game.js";
import { commas, percent } from "../words/numbers.js";
import { CROWN } from "./art.js";
import { html, set, svg, write } from "./dom.js";

/** @param {Cursor} start */
export function createFigures({ suits, cards }) {
  const [score, turned, chance] = [html("b"), html("b"), html("b")];
  const crowns = Array.from({ length: suits }, () =>
    svg("svg", { class: "cw-crown", viewBox: "-12 -10 24 18" }, svg("path", { d: CROWN })),
  );
  const kings = html("p", { class: "cw-kings", role: "img" }, ...crowns);
  const chanceNow = html("p", { class: "cw-chance-now" }, chance, " ", html("span", {}, "to win"));
  const reason = html("span");

  return {
    elements: [
      html("p", { class: "cw-corner cw-score" }, score, html("span", {}, " points")),
      html("p", { class: "cw-corner cw-turned" }, turned, html("span", {}, ` of ${cards}`)),
      kings,
      chanceNow,
      " ",
      html("p", { class: "cw-corner cw-reason" }, reason),
    ],

    /** @param {Cursor} cursor */
    show(cursor) {
      write(score, commas(cursor.score));
      write(turned, `${cursor.turned}`);
      set(kings, { "aria-label": words.kingsUp(cursor) });
      crowns.forEach((crown, i) => {
        crown.classList.toggle("cw-up", i < cursor.kingsUp);
      });

      const now = cursor.over ? undefined : cursor.chance;
      chanceNow.hidden = now === undefined;
      write(chance, now === undefined ? "" : percent(now));
      write(reason, now === undefined ? "" : words.reasonForChance(cursor));
      set(chanceNow, { "data-trend": Math.sign(cursor.changeInChance) });
    },
  };
}
