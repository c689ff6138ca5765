// The class's spread, by a show of hands: counting it, and holding it against the odds.

import { createSpread } from "../charts/spread.js";
import { createBoxes, sessionsDraft } from "../clock/boxes.js";
import { div, html, whenChanged, write } from "../clock/dom.js";
import { GAMES_EACH, MOST_PUPILS } from "../state/steps.js";
import { prediction } from "../words/charts.js";
import * as words from "../words/lesson.js";
import { counted } from "../words/numbers.js";

/** Few classes need a column past five wins, so the others come when the one before is filled. */
const FEWEST_COLUMNS = 6;

/** @type {CreatePart} */
export function createShowOfHands(controller, view) {
  const current = () => controller.model.get("class_spread");
  const total = () => controller.model.get("class_total");
  /** Just after the last count has been rubbed out, Python has yet to clear the total that it made. */
  let isOurTotal = false;
  const names = Array.from({ length: GAMES_EACH + 1 }, (_, wins) => words.pupilsWith(wins));
  const boxes = createBoxes(
    names.map((name) => ({ "aria-label": name })),
    {
      read,
      write: (counts) => counts ?? [],
      current: () => orNull(trimmed(current() ?? [])),
      take(counts) {
        if (`${counts}` !== `${current()}`) {
          isOurTotal = !counts;
          controller.set("class_spread", counts);
        }
        view.say("");
      },
      question: () => (total() && !current() && !isOurTotal ? words.REPLACING_TOTAL : null),
      confirm: view.confirm,
      say: view.say,
      draft: sessionsDraft(controller, "hands"),
    },
  );
  const spread = createSpread((wins) => {
    const box = boxes.inputs[wins];
    box.value = `${(Number(box.value) || 0) + 1}`;
    boxes.submit("enter");
  });

  return {
    element: div("cw-fields cw-hands", html("p", {}, words.HANDS_UP), spread.element),
    draw() {
      if (!total()) isOurTotal = false;
      boxes.draw();
      const lastFilled = boxes.inputs.map(({ value }) => Boolean(value)).lastIndexOf(true);
      const columns = boxes.inputs.slice(0, Math.max(FEWEST_COLUMNS, lastFilled + 2));
      spread.show(
        columns.map((beside, wins) => ({
          title: counted(wins, "win"),
          players: current()?.[wins] ?? 0,
          predicted: null,
          beside,
        })),
      );
    },
  };
}

/**
 * An empty box is 0.
 * @type {(texts: string[]) => import("../clock/boxes.js").Reading<number[] | null>}
 */
function read(texts) {
  const notNumber = texts.findIndex((text) => !/^\s*\d*\s*$/.test(text));
  if (notNumber >= 0) return { why: words.BAD_COUNT, at: notNumber };
  const counts = texts.map(Number);
  const pupils = counts.reduce((sum, count) => sum + count, 0);
  const largest = counts.indexOf(Math.max(...counts));
  if (pupils > MOST_PUPILS) return { why: words.BAD_COUNT, at: largest };
  return { value: orNull(trimmed(counts)) };
}

/** @param {number[]} counts */
const orNull = (counts) => (counts.length ? counts : null);

/**
 * With no zeros at the end.
 * @param {number[]} counts
 */
const trimmed = (counts) => counts.slice(0, counts.map(Boolean).lastIndexOf(true) + 1);

/**
 * @param {Controller} controller
 * @returns {Part}
 */
export function createPredictedSpread({ model }) {
  const spread = createSpread();
  const key = html("span", { class: "cw-predicts" });
  const header = html("header", {}, html("b", {}, words.OUR_WINS), key);
  const element = html("section", { class: "cw-our-wins" }, header, spread.element);

  /** @type {(counts: number[] | null, odds: Odds | null) => void} */
  const show = whenChanged((counts, odds) => {
    element.hidden = !counts;
    write(key, odds && counts ? prediction(odds) : "");
    if (!counts) return spread.show([]);
    const pupils = counts.reduce((sum, count) => sum + count, 0);
    const columns = Math.max(FEWEST_COLUMNS, trimmed(counts).length);
    spread.show(
      Array.from({ length: columns }, (_, wins) => ({
        title: counted(wins, "win"),
        players: counts[wins] ?? 0,
        predicted: odds && pupils * odds.wins_each[wins],
      })),
    );
  });
  return { element, draw: () => show(model.get("class_spread"), model.get("_odds")) };
}
