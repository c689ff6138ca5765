// "Why?": the proof, a picture at a time.

import { button, div, html, set, whenChanged, write } from "../clock/dom.js";
import { STEPS } from "../state/steps.js";
import * as words from "../words/proof.js";
import { drawRows, laidExample, laidGame } from "./rows.js";
import { clockStages, watchStages, withOwn } from "./stages.js";

/** @import {Stage} from "./stages.js" */

/** @param {HTMLElement | string} buttons */
export function createStageView(buttons = "") {
  const [question, sentence] = [html("h2", { "aria-live": "polite" }), html("p")];
  const felt = div("cw-picture");
  const element = div("cw-proof", div("cw-heading", question, buttons), felt, sentence);
  set(element, { role: "group", "aria-label": "Why?" });
  const show = whenChanged((/** @type {Stage | undefined} */ stage) => {
    write(question, stage?.[0][0] ?? "");
    write(sentence, stage?.[0][1] ?? "");
    felt.replaceChildren(stage?.[1]() ?? "");
  });
  return { element, show };
}

/**
 * @param {Controller} controller
 * @param {View} view
 */
export function createProof(controller, view) {
  const { model } = controller;
  /** @type {Stage[]} */
  let stages = [];
  let at = 0;

  /** @param {number} by */
  const canTurn = (by) => at + by in stages;
  /** @param {number} by */
  function turn(by) {
    if (canTurn(by)) at += by;
    controller.update();
  }
  const [back, next] = [button("Back", () => turn(-1)), button("Next", () => turn(1))];
  next.className = "cw-primary";
  const close = button("Close", () => view.open("game"));
  const progress = html("span");
  const { element, show } = createStageView(div("cw-turning", progress, back, next, close));
  const closingLine = html("b");
  const toGame = button("Return to the game", () => view.open("game"), { class: "cw-primary" });
  const ending = element.appendChild(div("cw-ending", closingLine, toGame));

  /** @type {(open: boolean, key: string, odds: Odds | null, examples: Example[]) => void} */
  const plan = whenChanged((open, key, odds, examples) => {
    const { cursor } = controller;
    const own = key ? laidGame(cursor) : null;
    const isNarrow = () => view.root.dataset.layout === "narrow";
    if (!open) stages = [];
    else if (!(odds && (own || examples.length)))
      stages = own ? [[words.withheld(cursor), () => drawRows([own])]] : [];
    else if (own && cursor.script.swaps.length) stages = watchStages(cursor, own);
    else stages = clockStages(cursor, withOwn(examples.map(laidExample), own), odds, isNarrow);
    if (!(at in stages)) at = 0;
  });
  /** @type {(wanted: boolean, open: boolean) => void} */
  const fetchExamples = whenChanged(async (wanted, _open) => {
    if (!wanted || controller.examples.length || controller.python.absent) return;
    controller.examples = (await controller.ask({ type: "examples" }))?.examples || [];
    controller.updateSoon();
  });

  return {
    element,
    turn,
    canTurn,
    draw() {
      const [step, odds] = [model.get("lesson"), model.get("_odds")];
      const open = step ? STEPS[step].pages > 1 : view.page() === "why";
      fetchExamples(Boolean(odds && (step || controller.cursor.over)), open);
      plan(open, open && !step ? controller.cursor.key : "", odds, controller.examples);
      const shown = step ? model.get("_page") : at;
      show(stages[shown]);
      write(progress, stages.length > 1 ? `${shown + 1} of ${stages.length}` : "");
      ending.hidden = !odds || shown !== stages.length - 1;
      write(closingLine, odds && open ? words.closing(controller.cursor.script, odds) : "");
      set(element, { hidden: open ? null : "" });
      // A lesson has its own buttons.
      for (const each of [back, next, close, toGame]) each.hidden = Boolean(step);
      [back.disabled, next.disabled] = [!canTurn(-1), !canTurn(1)];
    },
  };
}
