// Games laid out as rows, and the cards that could end one.

import { face } from "../clock/art.js";
import { div, html, picture } from "../clock/dom.js";
import * as words from "../words/proof.js";

/** @type {(example: Example) => Laid} */
export function laidExample(example) {
  const row = example.row.split(" ");
  return { ...example, row, won: example.turned === row.length, own: false };
}

/**
 * Every card once: those that came up, in order, and then the rest, pile by pile and top first.
 * Sorting the rest would spoil the proof, since many deals would then share one row.
 * @type {(cursor: Cursor) => Laid}
 */
export function laidGame({ moves, piles, won, script }) {
  const { hours, arrows, loops } = script;
  const turned = [...new Set(moves.map(([card]) => card))];
  const row = [...turned, ...piles.flatMap(({ down }) => down)];
  const sources = row.map((card) => hours[script.piles.findIndex((pile) => pile.includes(card))]);
  return { row, sources, turned: turned.length, arrows, loops, won, own: true };
}

/** @param {string} code */
export const isKing = (code) => code[0] === "K";

/**
 * @param {Laid[]} games
 * @param {string[]} wanted - other cards to mark
 */
export function drawRows(games, wanted = []) {
  const rows = games.map((game) => {
    const lastKing = game.row.filter(isKing).pop() ?? "";
    const cards = game.row.map((code, i) => {
      const card = html("i", {}, code[0].replace("T", "10"));
      card.classList.toggle("cw-red", /[DH]$/.test(code));
      card.classList.toggle("cw-left", i >= game.turned);
      card.classList.toggle("cw-marked", isKing(code) || wanted.includes(code));
      card.classList.toggle("cw-last", code === lastKing);
      return card;
    });
    const label = words.describeRow(game, game.row.indexOf(lastKing) + 1);
    const row = html("div", { role: "img", "aria-label": label, translate: "no" }, ...cards);
    // A phone has room for two games of each kind.
    const isSpare = games.filter(({ won }) => won === game.won).indexOf(game) >= 2;
    const attributes = { "data-won": game.won, class: isSpare ? "cw-spare" : null };
    return html("li", attributes, row, html("b", {}, words.result(game)));
  });
  return html("ol", { class: games.length > 1 ? "cw-rows" : "cw-rows cw-one-row" }, ...rows);
}

/**
 * @param {string[]} cards - the winners last
 * @param {(code: string) => boolean} wins
 * @param {number} high - how many to a column
 * @param {string} share - in words
 */
export function drawCount(cards, wins, high, share) {
  const faces = cards.map((code) => picture(wins(code) ? "cw-marked" : "", face(code)));
  const pack = html("div", { "aria-hidden": true }, ...faces);
  pack.style.setProperty("--high", `${high}`);
  return div("cw-count", pack, html("b", {}, share));
}
