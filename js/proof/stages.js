// The proof's pictures, each with its question and its sentence.

import * as words from "../words/proof.js";
import { drawDealingBack } from "./dealing-back.js";
import { drawLoops } from "./loops.js";
import { drawCount, drawRows, isKing } from "./rows.js";

/** @typedef {[words: [question: string, sentence: string], draw: () => HTMLElement]} Stage */

const RANKS = "A23456789TJQK";

/**
 * The player's game stands in for one that ended the same way, so there are still both kinds.
 * @type {(games: Laid[], own: Laid | null) => Laid[]}
 */
export function withOwn(games, own) {
  const twin = games.find(({ won }) => won === own?.won);
  return own ? [own, ...games.filter((game) => game !== twin)] : games;
}

/** @type {(kind: KindOfGame, games: Laid[], odds: Odds, isNarrow: () => boolean) => Stage[]} */
export function clockStages(kind, games, odds, isNarrow) {
  const [first, { suits, cards }] = [games[0], kind];
  const pair = [first, ...games.filter(({ won }) => won !== first.won).slice(0, 1)];
  const order = (/** @type {string} */ code) => `${RANKS.indexOf(code[0]) + 10}${code[1]}`;
  const pack = [...first.row].sort((a, b) => order(a).localeCompare(order(b)));
  return [
    [words.rows(kind), () => drawRows(games)],
    [words.DEALING_BACK, () => drawDealingBack(first, isNarrow())],
    [words.count(kind, odds), () => drawCount(pack, isKing, suits, words.fraction(suits, cards))],
    [words.LOOPS, () => drawLoops(pair)],
  ];
}

/**
 * The cards that can win are those of the chosen hour that were still face down.
 * @type {(cursor: Cursor, own: Laid) => Stage[]}
 */
export function watchStages(cursor, own) {
  const pool = own.row.slice(cursor.beforeSwap.turned);
  const home = cursor.piles.find(({ hour }) => hour === cursor.swap)?.up ?? [];
  const wins = (/** @type {string} */ code) => home.includes(code);
  const winners = pool.filter(wins);
  const cards = [...pool.filter((code) => !wins(code)), ...winners];
  const share = words.fraction(winners.length, pool.length);
  return [
    [words.watchRow(cursor), () => drawRows([own], winners)],
    [words.watchCount(cursor), () => drawCount(cards, wins, Math.ceil(cards.length / 12), share)],
  ];
}
