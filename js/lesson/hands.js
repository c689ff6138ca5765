// The class's spread, by a show of hands: counting it, and holding it against the odds.

import { createSpread } from "../charts/spread.js";
import { createBoxes, sessionsDraft } from "../clock/boxes.js";
import { button, div, html, whenChanged, write } from "../clock/dom.js";
import { GAMES_EACH, MOST_PUPILS } from "../state/steps.js";
import { prediction } from "../words/charts.js";
import * as words from "../words/lesson.js";
import { counted } from "../words/numbers.js";

/** Few classes need a column past five wins, so the others come when they are wanted. */
const FEWEST_COLUMNS = 6;

/**
 * Many columns have room only for their numbers.
 * @type {(wins: number, columns: number) => string}
 */
const title = (wins, columns) => (columns > FEWEST_COLUMNS + 1 ? `${wins}` : counted(wins, "win"));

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

  let fewestColumns = FEWEST_COLUMNS;
  const more = button("More wins", () => {
    fewestColumns = names.length;
    controller.update();
    boxes.inputs[FEWEST_COLUMNS].focus();
  });
  const asking = html("header", {}, html("p", {}, words.HANDS_UP), more);

  return {
    element: div("cw-fields cw-hands", asking, spread.element),
    draw() {
      if (!total()) isOurTotal = false;
      boxes.draw();
      const lastFilled = boxes.inputs.map(({ value }) => Number(value) !== 0).lastIndexOf(true);
      const columns = boxes.inputs.slice(0, Math.max(fewestColumns, lastFilled + 2));
      more.hidden = columns.length === names.length;
      spread.show(
        columns.map((beside, wins) => ({
          title: title(wins, columns.length),
          fullTitle: counted(wins, "win"),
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
        title: title(wins, columns),
        players: counts[wins] ?? 0,
        predicted: odds && pupils * odds.wins_each[wins],
      })),
    );
  });
  return { element, draw: () => show(model.get("class_spread"), model.get("_odds")) };
}
