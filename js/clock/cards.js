// The cards on the board: sliding each to its spot, and dealing them round the clock.

import { BACK, face } from "./art.js";
import { div, html, picture, set, whenChanged } from "./dom.js";
import { CARD } from "./layout.js";

/** @import {Spot} from "./layout.js" */

const FIRST_TO_LAST_MS = 560;
const FLIGHT_MS = 240;
const IN_THE_HAND = "translate(0%, 0%) rotate(-25deg) scale(0.9)";

/** @param {number} count */
export function createCards(count) {
  const cards = Array.from({ length: count }, createCard);
  /** @type {Animation[]} */
  let flights = [];

  return {
    element: html(
      "div",
      { class: "cw-cards", "aria-hidden": true },
      ...cards.map((c) => c.element),
    ),

    /**
     * A run has no time to draw a face as its card is turned, so it draws them all first.
     * @type {(script: Script, spots: Map<string, Spot>, isRun?: boolean) => void}
     */
    show(script, spots, isRun) {
      script.piles.flat().forEach((code, i) => {
        if (isRun) cards[i].paint(code);
        cards[i].show(code, /** @type {Spot} */ (spots.get(code)));
      });
    },

    /**
     * One card to each pile in turn, round after round, as by hand.
     * @param {number} suits
     */
    deal(suits) {
      const piles = count / suits;
      flights = cards.map(({ element }, i) => {
        const round = suits - 1 - (i % suits);
        const nth = round * piles + Math.floor(i / suits);
        const delay = (FIRST_TO_LAST_MS * nth) / count;
        const path = { transform: [IN_THE_HAND, element.style.transform] };
        return element.animate(path, {
          delay,
          duration: FLIGHT_MS,
          easing: "ease-out",
          fill: "backwards",
        });
      });
    },

    /**
     * Slide one card to where it lies now. That is much less work than sliding all that have moved.
     * @type {(index: number, ms: number) => void}
     */
    slide(index, ms) {
      const { element, cameFrom } = cards[index];
      const path = { transform: [cameFrom(), element.style.transform] };
      element.animate(path, { duration: ms, easing: "ease-out" });
    },

    isDealing: () => flights.some(({ playState }) => playState === "running"),

    skipDeal() {
      for (const flight of flights.splice(0)) flight.cancel();
    },
  };
}

/** One of the deal's places. Its card slides from spot to spot, and is painted when first seen. */
function createCard() {
  const front = picture("cw-front", "");
  const element = div("cw-card", picture("cw-back", BACK), front);
  const paint = whenChanged((/** @type {string} */ code) => {
    front.innerHTML = face(code);
  });
  let before = "";
  const move = whenChanged((/** @type {string} */ transform) => {
    before = element.style.transform;
    element.style.transform = transform;
  });
  const raise = whenChanged((/** @type {number} */ z) => {
    element.style.zIndex = `${z}`;
  });
  return {
    element,
    paint,
    cameFrom: () => before,
    /** @type {(code: string, spot: Spot) => void} */
    show(code, { x, y, turn, scale, z, state }) {
      if (state !== "down") paint(code);
      // Percentages are of the card's own size, so nothing is measured.
      const shift = `${(100 * x) / CARD.width}%, ${(100 * y) / CARD.height}%`;
      move(`translate(${shift}) rotate(${turn}deg) scale(${scale})`);
      raise(z);
      set(element, { "data-state": state });
    },
  };
}
