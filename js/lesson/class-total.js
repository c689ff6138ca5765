// The two boxes in which a teacher types the class's wins and games.

import { createBoxes, sessionsDraft } from "../clock/boxes.js";
import { div, html } from "../clock/dom.js";
import { MOST_CLASS_GAMES } from "../state/steps.js";
import * as words from "../words/lesson.js";

/** @import {Occasion, Reading} from "../clock/boxes.js" */
/** @typedef {State["class_total"]} ClassTotal */

/** @type {CreatePart} */
export function createClassTotal(controller, view) {
  const { model } = controller;
  const current = () => model.get("class_total");
  const boxes = createBoxes([{}, {}], {
    read,
    write: (total) => total ?? [],
    current,
    take,
    question: () => model.get("class_spread") && words.REPLACING_HANDS,
    confirm: view.confirm,
    say: view.say,
    draft: sessionsDraft(controller, "class total"),
  });
  const [winsBox, gamesBox] = boxes.inputs;
  const element = div(
    "cw-fields cw-class-total",
    html("p", {}, words.OR_TOTALS),
    html("label", {}, "Class wins", winsBox),
    html("label", {}, "Class games", gamesBox),
  );

  /** @type {(total: ClassTotal, occasion: Occasion) => void} */
  function take(total, occasion) {
    if (`${total}` !== `${current()}`) controller.set("class_total", total);
    view.say(occasion === "key" ? "" : words.totalTaken(total));
  }

  return { element, draw: boxes.draw };
}

/**
 * The two are taken together, so a new number is never charted beside none.
 * @type {(texts: string[]) => Reading<ClassTotal>}
 */
function read(texts) {
  const typed = texts.map((text) => text.replace(/[\s,]/g, ""));
  if (!typed.some(Boolean)) return { value: null };
  const missing = typed.indexOf("");
  if (missing >= 0) return { why: words.HALF_A_TOTAL, at: missing };
  const notNumber = typed.findIndex((text) => !/^\d+$/.test(text));
  if (notNumber >= 0) return { why: words.BAD_TOTAL, at: notNumber };
  const [wins, games] = typed.map(Number);
  if (games < 1 || games > MOST_CLASS_GAMES) return { why: words.BAD_TOTAL, at: 1 };
  return wins > games ? { why: words.BAD_TOTAL, at: 0 } : { value: [wins, games] };
}
