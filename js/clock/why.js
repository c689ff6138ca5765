// "Why?": the whole pack in one row, and the proof that the row shows.

import { cardName } from "../words/game.js";
import * as words from "../words/proof.js";
import { edge, face } from "./art.js";
import { button, html, picture, whenChanged } from "./dom.js";

/** @import {Cursor} from "../state/cursor.js" */
/** @import {Odds} from "../state/types.js" */
/** @import {Session} from "../state/session.js" */
/** @import {View} from "./view.js" */

/**
 * @param {Session} session
 * @param {View} view
 */
export function createWhy(session, view) {
  const element = html("div", {
    class: "cw-why",
    role: "group",
    "aria-label": "Why?",
    tabindex: 0,
  });

  const fill = whenChanged((/** @type {string} */ key, /** @type {Odds | null} */ odds) => {
    if (!key) return element.replaceChildren();
    const { cursor } = session;
    const parts = rowOf(cursor);
    const cards = parts.flatMap(({ cards }) => cards);
    // In Watch, the cards that can win are those of the chosen hour that were still face down.
    const pool = cursor.chosen ? cards.slice(cursor.beforeSwap.turned) : cards;
    const home = cursor.piles.find(({ hour }) => hour === cursor.swap)?.up;
    const wins = (/** @type {string} */ code) => (home ? home.includes(code) : code[0] === "K");
    const marked = (/** @type {string} */ code) =>
      code[0] === "K" ? "cw-king" : pool.includes(code) && wins(code) ? "cw-wanted" : "";
    const row = html("div", { class: "cw-row" }, ...parts.map((part) => drawPart(part, marked)));
    element.replaceChildren(row);
    if (!odds) return;

    const last = cards[cards.length - 1];
    const pips = [...pool].sort((a, b) => +wins(a) - +wins(b)).map((code) => wins(code));
    const pictures = [
      picture("cw-last", face(last)),
      "",
      html("span", { class: "cw-pips" }, ...pips.map((win) => html(win ? "b" : "i"))),
    ];
    const steps = words
      .proof(cursor, odds, last)
      .map(([claim, reason], i) =>
        html("li", {}, html("b", {}, claim), html("p", {}, pictures[i], reason)),
      );
    element.append(html("ol", { class: "cw-proof" }, ...steps));
    // Watch's swap breaks a loop, so the arrows would not tell the truth about it.
    if (cursor.script.rules === "clock") {
      element.append(button("Another way to see it: loops", () => view.open("loops")));
    }
  });

  return {
    element,
    draw: () => fill(view.page() === "row" ? session.cursor.key : "", session.model.get("_odds")),
  };
}

/** @typedef {{cards: string[], caption: string, left: boolean}} Part */

/**
 * Every card once: those that came up, in order, and then the rest, pile by pile and top first.
 * Sorting the rest would spoil the proof, since many deals would then share one row.
 * @param {Cursor} cursor
 * @returns {Part[]}
 */
export function rowOf(cursor) {
  const turned = [...new Set(cursor.steps.map(([card]) => card))];
  const before = cursor.beforeSwap.turned;
  const left = cursor.piles.flatMap(({ down }) => down);
  return [
    { cards: turned.slice(0, before), caption: "turned, in order", left: false },
    { cards: turned.slice(before), caption: "after the swap", left: false },
    { cards: left, caption: "left, pile by pile", left: true },
  ].filter(({ cards }) => cards.length);
}

/**
 * @param {Part} part
 * @param {(code: string) => string} marked - a card's class
 */
function drawPart({ cards, caption, left }, marked) {
  const items = cards.map((code) =>
    html("li", { class: marked(code), "aria-label": cardName(code) }, picture("", edge(code))),
  );
  const name = `${cards.length} ${caption}`;
  const part = html(
    "div",
    { class: left ? "cw-left" : "" },
    html("ol", { "aria-label": name }, ...items),
    html("p", { "aria-hidden": true }, html("span", {}, name)),
  );
  part.style.setProperty("--cards", `${cards.length}`);
  return part;
}
