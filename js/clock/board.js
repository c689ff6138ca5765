// The table: the dial, the cards, the piles to tap, and the scores in its corners.

import { CENTRE } from "../state/model.js";
import { BACK, CROWN, cardName, confetto, face } from "./art.js";
import { createDial } from "./dial.js";
import { commas, counted, html, set, svg, whenChanged, write } from "./dom.js";
import { pileSpot, pilesAt, spotsForWhy, spotsInPlay } from "./layout.js";

/** @import {Pile, Spot} from "./layout.js" */
/** @import {Session} from "../state/session.js" */

const CONFETTI = 36;

/** @param {Session} session */
export function createBoard(session) {
  const { hours, piles: dealt } = session.script;
  const suits = dealt[0].length;
  const dial = createDial(hours.length - 1);
  const cards = dealt.flat().map(createCard);
  const targets = hours.map((hour) => createTarget(hour, hours.length - 1));
  const corners = createCorners(suits, cards.length);
  const ending = html("div", { class: "cw-ending", "aria-hidden": true });
  const element = html(
    "div",
    {
      class: "cw-board",
      tabindex: 0,
      role: "group",
      "aria-label": "Clock. Space or Enter plays a card, and A starts or pauses auto-play.",
    },
    ...dial.elements,
    ...corners.elements,
    ...targets,
    html("div", { class: "cw-cards", "aria-hidden": true }, ...cards.map((card) => card.element)),
    ending,
  );

  function nudge() {
    if (element.closest("[data-still]")) return;
    const lit = targets[hours.indexOf(session.frame.lit ?? 0)];
    lit?.animate({ scale: [1, 1.2, 0.96, 1.12, 1] }, 480);
  }

  element.addEventListener("click", ({ target }) => {
    if (session.over) return;
    const tapped = hours[targets.indexOf(/** @type {HTMLDivElement} */ (target))];
    if (session.model.get("controls") === "anywhere" || tapped === session.frame.lit) session.tap();
    else {
      session.autoplay(0);
      nudge();
    }
  });

  /** @param {boolean} explaining */
  function drawPosition(explaining) {
    const { script, position, frame, over } = session;
    const { piles, waiting } = pilesAt(script, position);
    const spots = explaining ? spotsForWhy(script) : spotsInPlay(piles, waiting, suits);
    script.piles.flat().forEach((code, i) => {
      cards[i].show(code, /** @type {Spot} */ (spots.get(code)));
    });
    piles.forEach((pile, i) => {
      const bottom = explaining && pile.hour !== CENTRE ? script.piles[i][suits - 1] : "";
      const lit = pile.hour === frame.lit;
      set(targets[i], { "aria-label": describe(pile, bottom), "aria-current": lit || null });
    });
    dial.pointAt(frame.lit);
    dial.showArrows(explaining ? script.why.arrows : []);
    corners.show(frame.score, session.turned, frame.kings);
    const result = script.won ? "won" : "lost";
    set(element, { "data-state": explaining ? "why" : over ? result : "playing" });
    if (!over) ending.replaceChildren();
    else if (ending.dataset.game !== `${script.game}` || !ending.firstChild) {
      ending.dataset.game = `${script.game}`;
      ending.replaceChildren(...createEnding(script.won, cards.length - session.turned));
    }
  }

  const redraw = whenChanged((/** @type {string} */ key) => drawPosition(key.endsWith("true")));
  return {
    element,
    nudge,
    /** @param {boolean} explaining - whether "Why?" is showing */
    draw: (explaining) => redraw(`${session.script.game} ${session.position} ${explaining}`),
  };
}

/** One of the deal's places. Its card slides from spot to spot, and is painted when first seen. */
function createCard() {
  const [back, front] = ["cw-back", "cw-front"].map((name) => html("div", { class: name }));
  back.innerHTML = BACK;
  const element = html("div", { class: "cw-card" }, back, front);
  const paint = whenChanged((/** @type {string} */ code) => {
    front.innerHTML = face(code);
  });
  const move = whenChanged((/** @type {string} */ transform) => {
    element.style.transform = transform;
  });
  return {
    element,
    /**
     * @param {string} code
     * @param {Spot} spot
     */
    show(code, { x, y, turn, scale, z, state }) {
      if (state !== "down" && state !== "away") paint(code);
      // Percentages are of the card's own 62 by 86.8 units, so nothing is measured.
      move(`translate(${x / 0.62}%, ${y / 0.868}%) rotate(${turn}deg) scale(${scale})`);
      element.style.zIndex = `${z}`;
      set(element, { "data-state": state });
    },
  };
}

/**
 * @param {number} hour
 * @param {number} hours
 */
function createTarget(hour, hours) {
  const { x, y, scale } = pileSpot(hour, hours);
  const target = html("div", { class: "cw-pile", role: "button" });
  Object.assign(target.style, { left: `${50 + x / 6}%`, top: `${50 + y / 6}%` });
  target.style.setProperty("--scale", `${scale}`);
  return target;
}

/**
 * @param {Pile} pile
 * @param {string} bottom - the bottom card as dealt, while "Why?" shows it
 */
function describe({ hour, down, up }, bottom) {
  const name = hour === CENTRE ? "Centre" : `${hour} o'clock`;
  if (bottom) return `${name}: its bottom card was the ${cardName(bottom)}`;
  return `${name}: ${down.length} face down, ${up.length} face up`;
}

/**
 * @param {number} suits
 * @param {number} cards
 */
function createCorners(suits, cards) {
  const [score, turned] = [html("b"), html("b")];
  const crowns = Array.from({ length: suits }, () =>
    svg("svg", { viewBox: "-12 -10 24 18" }, svg("path", { d: CROWN })),
  );
  const kings = html("span");
  const crownRow = html("span", { class: "cw-crowns", "aria-hidden": true }, ...crowns);
  return {
    elements: [
      html("p", { class: "cw-corner cw-score" }, html("span", {}, "Score "), score),
      html("p", { class: "cw-corner cw-turned" }, turned, html("span", {}, ` of ${cards} turned`)),
      html("p", { class: "cw-corner cw-kings" }, crownRow, kings),
      html("div", { class: "cw-rest" }),
    ],
    /** @type {(points: number, cardsUp: number, kingsUp: number) => void} */
    show(points, cardsUp, kingsUp) {
      write(score, commas(points));
      write(turned, `${cardsUp}`);
      write(kings, `${kingsUp} of ${suits} Kings up`);
      crowns.forEach((crown, i) => {
        crown.classList.toggle("cw-up", i < kingsUp);
      });
    },
  };
}

/**
 * @param {boolean} won
 * @param {number} left - cards still face down
 */
function createEnding(won, left) {
  const [title, detail] = won
    ? ["You won!", "Every card is home"]
    : ["You lost", `${counted(left, "card")} still face down`];
  const confetti = Array.from({ length: won ? CONFETTI : 0 }, (_, i) => {
    const piece = html("i");
    piece.innerHTML = confetto(i);
    piece.style.setProperty("--angle", `${i * 137.5}deg`);
    piece.style.setProperty("--reach", `${24 + ((i * 7) % 24)}cqw`);
    return piece;
  });
  return [html("p", {}, html("b", {}, title), detail), ...confetti];
}
