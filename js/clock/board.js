// The felt, and on it the dial, the cards, the piles to tap, and the scores in its corners.

import { CENTRE } from "../state/model.js";
import { cardName } from "../words/game.js";
import { commas } from "../words/numbers.js";
import { BACK, CROWN, face } from "./art.js";
import { createDial } from "./dial.js";
import { html, picture, set, svg, watchSize, whenChanged, write } from "./dom.js";
import { pileSpot, spotsForLoops, spotsInPlay } from "./layout.js";

/** @import {Cursor, Pile} from "../state/cursor.js" */
/** @import {Session} from "../state/session.js" */
/** @import {Spot} from "./layout.js" */

const SLIDE_MS = 280;
const BOARD_EMS = 25;

/** @param {Session} session */
export function createBoard(session) {
  const { hours, piles: dealt } = session.cursor.script;
  const { suits } = session.cursor;
  const dial = createDial(hours.length - 1);
  const cards = dealt.flat().map(createCard);
  const targets = hours.map((hour) => createTarget(hour, hours.length - 1));
  const corners = createCorners(suits, cards.length);
  const banner = html("p", { class: "cw-banner", "aria-hidden": true });
  const board = html(
    "div",
    {
      class: "cw-board",
      tabindex: 0,
      role: "group",
      "aria-label": "Clock. Space or Enter plays a card, A auto-plays, and N deals a new game.",
    },
    html("div", { class: "cw-sunburst" }),
    ...dial.elements,
    ...corners.elements,
    ...targets,
    html("div", { class: "cw-cards", "aria-hidden": true }, ...cards.map((card) => card.element)),
    banner,
  );
  const felt = html("div", { class: "cw-felt" }, board);
  watchSize(felt, (width, height) => {
    board.style.fontSize = `${Math.min(width, height) / BOARD_EMS}px`;
  });

  /** Cards slide only where they can be seen, which keeps a notebook of many clocks smooth. */
  let inSight = true;
  new IntersectionObserver((changes) => {
    inSight = changes[changes.length - 1].isIntersecting;
  }).observe(felt);

  const litTargets = () => session.cursor.lit.map((hour) => targets[hours.indexOf(hour)]);
  /** @param {EventTarget | null} target */
  const hourOf = (target) => hours[targets.indexOf(/** @type {HTMLDivElement} */ (target))];

  function nudge() {
    if (felt.closest("[data-still]")) return;
    for (const target of litTargets()) target.animate({ scale: [1, 1.2, 0.96, 1.12, 1] }, 480);
  }

  felt.addEventListener("click", ({ target }) => {
    const { over, choosing, lit } = session.cursor;
    if (over) return;
    const onLit = lit.includes(hourOf(target));
    if (choosing && onLit) session.choose(hourOf(target));
    else if (!choosing && (onLit || session.model.get("controls") === "anywhere")) session.tap();
    else {
      session.autoplay.pause();
      nudge();
    }
  });

  /**
   * At Watch's choice, move the focus among the piles that may be chosen.
   * @param {EventTarget | null} from
   * @param {number} by
   */
  function focusPile(from, by) {
    const lit = litTargets();
    const at = lit.indexOf(/** @type {HTMLDivElement} */ (from));
    lit[at < 0 ? 0 : (at + by + lit.length) % lit.length].focus({ preventScroll: true });
  }

  const drawTable = whenChanged((/** @type {string} */ _key, /** @type {boolean} */ loops) => {
    const { cursor } = session;
    const { script, piles, lit, choosing } = cursor;
    const waiting = cursor.waiting ? cursor.card : "";
    const spots = loops ? spotsForLoops(script) : spotsInPlay(piles, waiting, suits);
    script.piles.flat().forEach((code, i) => {
      cards[i].show(code, /** @type {Spot} */ (spots.get(code)));
    });
    piles.forEach((pile, i) => {
      const bottom = loops && pile.hour !== CENTRE ? script.piles[i][suits - 1] : "";
      const isLit = lit.includes(pile.hour);
      set(targets[i], {
        "aria-label": describe(pile, bottom),
        "aria-current": isLit || null,
        tabindex: isLit && choosing ? 0 : null,
        "data-cards": isLit && choosing ? pile.down.length : null,
      });
    });
    dial.pointAt(choosing ? null : (lit[0] ?? null));
    dial.showArrows(loops ? script.arrows : []);
    corners.show(cursor);
    write(banner, cursor.won ? "You won!" : "");
    const ending = cursor.won ? "won" : "lost";
    set(felt, { "data-state": loops ? "loops" : cursor.over ? ending : "playing" });
  });

  return {
    element: felt,
    board,
    nudge,

    /**
     * Space or Enter. Choosing takes a fresh press, so that a key held down never does it.
     * @param {KeyboardEvent} event
     */
    press({ target, repeat }) {
      if (!session.cursor.choosing) session.tap();
      else if (!hourOf(target)) focusPile(null, 0);
      else if (!repeat) session.choose(hourOf(target));
    },

    focusPile,

    /** @param {boolean} loops - whether to show them in place of the game */
    draw(loops) {
      const pace = session.model.get("pace");
      const slide = session.autoplay.on ? Math.min(SLIDE_MS, 450 * pace) : SLIDE_MS;
      board.style.setProperty("--slide", `${inSight && slide >= 20 ? slide : 0}ms`);
      drawTable(session.cursor.key, loops);
    },
  };
}

/** One of the deal's places. Its card slides from spot to spot, and is painted when first seen. */
function createCard() {
  const front = picture("cw-front", "");
  const element = html("div", { class: "cw-card" }, picture("cw-back", BACK), front);
  const paint = whenChanged((/** @type {string} */ code) => {
    front.innerHTML = face(code);
  });
  const move = whenChanged((/** @type {string} */ transform, /** @type {number} */ turns) => {
    element.style.transform = transform;
    element.style.setProperty("--turns", turns.toFixed(2));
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
      const transform = `translate(${x / 0.62}%, ${y / 0.868}%) rotate(${turn}deg) scale(${scale})`;
      move(transform, 0.5 - Math.atan2(x, y) / (2 * Math.PI));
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
 * @param {string} bottom - the bottom card as dealt, while the loops show it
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
  const crownRow = html("i", { class: "cw-crowns", "aria-hidden": true }, ...crowns);
  return {
    elements: [
      html("p", { class: "cw-corner cw-score" }, html("span", {}, "Score "), score),
      html("p", { class: "cw-corner cw-turned" }, turned, html("span", {}, ` of ${cards} turned`)),
      html("p", { class: "cw-corner cw-kings" }, crownRow, kings),
      html("div", { class: "cw-rest" }),
    ],
    /** @param {Cursor} cursor */
    show(cursor) {
      const { kingsUp } = cursor;
      write(score, commas(cursor.score));
      write(turned, `${cursor.turned}`);
      write(kings, `${kingsUp} of ${suits} Kings up`);
      crowns.forEach((crown, i) => {
        crown.classList.toggle("cw-up", i < kingsUp);
      });
    },
  };
}
