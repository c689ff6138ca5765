// The two big moments, played over the whole widget: a win, and the reveal.

import { oddsName } from "../words/numbers.js";
import { confetto } from "./art.js";
import { div, html, picture } from "./dom.js";

const CONFETTI = 70;

/** @param {Session} session */
export function createTheatre(session) {
  const element = html("div", { class: "cw-theatre", "aria-hidden": true });
  let before = { won: session.cursor.won, odds: session.model.get("_odds") };

  /** @param {HTMLElement} scene - it leaves when its own animation ends */
  function play(scene) {
    scene.addEventListener("animationend", ({ target }) => target === scene && scene.remove());
    element.replaceChildren(scene);
  }

  return {
    element,
    draw() {
      const now = { won: session.cursor.won, odds: session.model.get("_odds") };
      if (element.closest("[data-still]") || (before.odds && !now.odds)) element.replaceChildren();
      else if (now.odds && !before.odds) play(reveal(now.odds));
      else if (now.won && !before.won) play(confetti());
      before = now;
    },
  };
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, i) => {
    const piece = picture("", confetto(i));
    // Multiples of irrational numbers scatter evenly.
    piece.style.cssText = `left:${(i * 61.8) % 100}%;--late:${(i * 0.414) % 1.5}s;--spin:${((i * 173) % 900) - 450}deg`;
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
