// The two big moments, played over the whole widget: a win, and the reveal.

import { oddsName } from "../words/numbers.js";
import { confetto } from "./art.js";
import { div, html, picture } from "./dom.js";

const CONFETTI = 70;

/** @param {Controller} controller */
export function createTheatre(controller) {
  const element = html("div", { class: "cw-theatre", "aria-hidden": true });
  /** `won` is the id of the game that lies won on the table, or 0. */
  function moment() {
    const { cursor, run, awaitsReveal } = controller;
    return { won: cursor.won && !run?.isOpen ? cursor.script.game : 0, revealed: !awaitsReveal };
  }
  let before = moment();
  let celebrated = before.won;

  /** @param {HTMLElement} scene - it leaves when its own animation ends */
  function play(scene) {
    scene.addEventListener("animationend", ({ target }) => target === scene && scene.remove());
    element.replaceChildren(scene);
  }

  return {
    element,
    draw() {
      const now = moment();
      const odds = controller.model.get("_odds");
      const isHiddenAgain = before.revealed && !now.revealed;
      if (element.closest("[data-still]") || isHiddenAgain) element.replaceChildren();
      else if (odds && now.revealed && !before.revealed) play(reveal(odds));
      else if (now.won && now.won !== celebrated) play(confetti());
      else if (!now.won) element.querySelector(".cw-confetti")?.remove();
      celebrated = now.won || celebrated;
      before = now;
    },
  };
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, i) => {
    const piece = picture("", confetto(i));
    // These multiples scatter evenly, and the same way every time.
    piece.style.cssText = `left:${(i * 61.8) % 100}%;--late:${(i * i * 0.137) % 1.5}s;--spin:${((i * 173) % 900) - 450}deg`;
    return piece;
  });
  return div("cw-confetti", ...pieces);
}

/**
 * Cards are dealt out one by one, and the winners come last. Then the answer lands.
 * @param {Odds} odds
 */
function reveal(odds) {
  const count = odds.one_in ?? 8;
  const cards = Array.from({ length: count }, (_, i) => {
    const card = html(i < count - Math.round(odds.win * count) ? "i" : "b");
    card.style.setProperty("--late", `${(1.3 * i) / count}s`);
    return card;
  });
  return div("cw-reveal", html("div", {}, ...cards), html("p", {}, oddsName(odds)));
}
