// The felt, and on it the dial, the cards, the piles to tap, and the scores in its corners.

import * as words from "../words/game.js";
import { commas } from "../words/numbers.js";
import { BACK, CROWN, face } from "./art.js";
import { createFace, createHand } from "./dial.js";
import { div, html, picture, set, svg, watchSize, whenChanged, write } from "./dom.js";
import { pileSpot, spotsInPlay } from "./layout.js";

/** @import {Spot} from "./layout.js" */

const SLIDE_MS = 280;
const RHYTHM_MS = 1500;
const BOARD_EMS = 25;

/** @param {Session} session */
export function createBoard(session) {
  const { hours, piles: dealt } = session.cursor.script;
  const { suits } = session.cursor;
  const hand = createHand(hours.length - 1);
  const cards = dealt.flat().map(createCard);
  const targets = hours.map((hour) => createTarget(hour, hours.length - 1));
  const corners = createCorners(suits, cards.length);
  const banner = html("p", { class: "cw-banner", "aria-hidden": true });
  const board = html(
    "div",
    { class: "cw-board", tabindex: 0, role: "group", "aria-label": words.BOARD },
    div("cw-sunburst"),
    createFace(hours.length - 1),
    hand.element,
    ...corners.elements,
    ...targets,
    html("div", { class: "cw-cards", "aria-hidden": true }, ...cards.map((card) => card.element)),
    banner,
  );
  const felt = div("cw-felt", board);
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
    const transform = [1, 1.2, 0.96, 1.12, 1].map((size) => `scale(${size})`);
    for (const target of litTargets()) target.animate({ transform }, 480);
  }

  let lastTap = { hour: 0, at: 0 };
  felt.addEventListener("click", ({ target, detail, timeStamp }) => {
    const { over, choosing, lit } = session.cursor;
    const [hour, anywhere] = [hourOf(target), session.model.get("controls") === "anywhere"];
    // Someone who is tapping along in one place has not chosen the pile that lies there.
    const inRhythm = anywhere ? timeStamp - lastTap.at < RHYTHM_MS : detail > 1;
    const tappingAlong = inRhythm && hour === lastTap.hour;
    lastTap = { hour, at: timeStamp };
    if (over) return;
    if (choosing && lit.includes(hour) && !tappingAlong) session.choose(hour);
    else if (!choosing && (lit.includes(hour) || anywhere)) session.tap();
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

  const drawTable = whenChanged((/** @type {string} */ _key) => {
    const { cursor } = session;
    const { script, piles, lit, choosing } = cursor;
    const waiting = cursor.waiting ? cursor.card : "";
    const spots = spotsInPlay(piles, waiting, suits);
    script.piles.flat().forEach((code, i) => {
      cards[i].show(code, /** @type {Spot} */ (spots.get(code)));
    });
    piles.forEach((pile, i) => {
      const isLit = lit.includes(pile.hour);
      set(targets[i], {
        "aria-label": words.describePile(pile),
        "aria-current": isLit || null,
        tabindex: isLit && choosing ? 0 : null,
        "data-cards": isLit && choosing ? pile.down.length : null,
      });
    });
    hand.pointAt(choosing ? null : (lit[0] ?? null));
    corners.show(cursor);
    write(banner, cursor.won ? words.WON : "");
    const ending = cursor.won ? "won" : "lost";
    set(felt, { "data-state": cursor.over ? ending : "playing" });
  });

  return {
    element: felt,
    board,
    nudge,

    /**
     * Space or Enter. They choose only a pile that the arrow keys or Tab have picked.
     * @param {KeyboardEvent} event
     */
    press({ target, repeat }) {
      if (!session.cursor.choosing) session.tap();
      else if (!hourOf(target)) nudge();
      else if (!repeat) session.choose(hourOf(target));
    },

    focusPile,

    draw() {
      const pace = session.model.get("pace");
      const slide = session.autoplay.on ? Math.min(SLIDE_MS, 450 * pace) : SLIDE_MS;
      board.style.setProperty("--slide", `${inSight && slide >= 20 ? slide : 0}ms`);
      drawTable(session.cursor.key);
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
      if (state !== "down") paint(code);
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
      div("cw-rest"),
    ],
    /** @param {Cursor} cursor */
    show(cursor) {
      const { kingsUp } = cursor;
      write(score, commas(cursor.score));
      write(turned, `${cursor.turned}`);
      write(kings, words.kingsUp(cursor));
      crowns.forEach((crown, i) => {
        crown.classList.toggle("cw-up", i < kingsUp);
      });
    },
  };
}
