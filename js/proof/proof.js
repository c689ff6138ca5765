// "Why?": the proof, a picture at a time.

import { button, div, html, set, whenChanged, write } from "../clock/dom.js";
import { STEPS } from "../state/steps.js";
import * as words from "../words/proof.js";
import { drawDealingBack } from "./dealing-back.js";
import { drawLoops } from "./loops.js";
import { drawCount, drawRows, isKing, laidExample, laidGame } from "./rows.js";

/** @typedef {[words: [question: string, sentence: string], draw: () => HTMLElement]} Stage */

const RANKS = "A23456789TJQK";

/**
 * @param {Session} session
 * @param {View} view
 */
export function createProof(session, view) {
  const { model } = session;
  /** @type {Stage[]} */
  let stages = [];
  let at = 0;

  /** @param {number} by */
  const canTurn = (by) => at + by in stages;
  /** @param {number} by */
  function turn(by) {
    if (canTurn(by)) at += by;
    session.update();
  }
  const [back, next] = [button("Back", () => turn(-1)), button("Next", () => turn(1))];
  next.className = "cw-primary";
  const close = button("Close", () => view.open("game"));
  const [question, sentence] = [html("h2", { "aria-live": "polite" }), html("p")];
  const buttons = div("cw-turning", back, next, close);
  const felt = div("cw-picture");
  const element = div("cw-proof", div("cw-heading", question, buttons), felt, sentence);
  set(element, { role: "group", "aria-label": "Why?" });

  /** @type {(open: boolean, key: string, odds: Odds | null, examples: Example[]) => void} */
  const plan = whenChanged((open, key, odds, examples) => {
    const { cursor } = session;
    const own = key ? laidGame(cursor) : null;
    const isNarrow = () => view.root.dataset.layout !== "wide";
    if (!open) stages = [];
    else if (!(odds && (own || examples.length)))
      stages = own ? [[words.withheld(cursor), () => drawRows([own])]] : [];
    else if (own && cursor.script.swaps.length) stages = watchStages(cursor, own);
    else stages = clockStages(cursor, withOwn(examples.map(laidExample), own), odds, isNarrow);
    if (!(at in stages)) at = 0;
  });
  /** @type {(wanted: boolean, open: boolean) => void} */
  const fetchExamples = whenChanged(async (wanted, _open) => {
    if (!wanted || session.examples.length || session.python.absent) return;
    session.examples = (await session.ask({ type: "examples" }))?.examples || [];
    session.updateSoon();
  });
  const show = whenChanged((/** @type {Stage | undefined} */ stage) => {
    write(question, stage?.[0][0] ?? "");
    write(sentence, stage?.[0][1] ?? "");
    felt.replaceChildren(stage?.[1]() ?? "");
  });

  return {
    element,
    turn,
    draw() {
      const [step, odds] = [model.get("lesson"), model.get("_odds")];
      const open = step ? STEPS[step].pages > 1 : view.page() === "why";
      fetchExamples(Boolean(odds && (step || session.cursor.over)), open);
      plan(open, open && !step ? session.cursor.key : "", odds, session.examples);
      show(stages[step ? model.get("_page") : at]);
      set(element, { hidden: open ? null : "" });
      buttons.hidden = Boolean(step); // A lesson has its own.
      [back.disabled, next.disabled] = [!canTurn(-1), !canTurn(1)];
    },
  };
}

/**
 * The player's game stands in for one that ended the same way, so there are still both kinds.
 * @type {(games: Laid[], own: Laid | null) => Laid[]}
 */
function withOwn(games, own) {
  const twin = games.find(({ won }) => won === own?.won);
  return own ? [own, ...games.filter((game) => game !== twin)] : games;
}

/** @type {(cursor: Cursor, games: Laid[], odds: Odds, isNarrow: () => boolean) => Stage[]} */
function clockStages(cursor, games, odds, isNarrow) {
  const [first, { suits, cards }] = [games[0], cursor];
  const pair = [first, ...games.filter(({ won }) => won !== first.won).slice(0, 1)];
  const order = (/** @type {string} */ code) => `${RANKS.indexOf(code[0]) + 10}${code[1]}`;
  const pack = [...first.row].sort((a, b) => order(a).localeCompare(order(b)));
  return [
    [words.rows(cursor), () => drawRows(games)],
    [words.DEALING_BACK, () => drawDealingBack(first, isNarrow())],
    [words.count(cursor, odds), () => drawCount(pack, isKing, suits, words.fraction(suits, cards))],
    [words.LOOPS, () => drawLoops(pair)],
  ];
}

/**
 * The cards that can win are those of the chosen hour that were still face down.
 * @type {(cursor: Cursor, own: Laid) => Stage[]}
 */
function watchStages(cursor, own) {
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
