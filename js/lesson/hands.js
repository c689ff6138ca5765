// The class's spread, by a show of hands: counting it, and holding it against the odds.

import { createSpread } from "../charts/spread.js";
import { div, field, html, whenChanged, write } from "../clock/dom.js";
import { GAMES_EACH, MOST_PUPILS } from "../state/steps.js";
import { prediction } from "../words/charts.js";
import * as words from "../words/lesson.js";
import { counted } from "../words/numbers.js";

/** Few classes need a column past five wins, so the others come when the one before is filled. */
const FEWEST_COLUMNS = 6;

/** @type {CreatePart} */
export function createShowOfHands(controller, view) {
  const fields = Array.from({ length: GAMES_EACH + 1 }, (_, wins) =>
    field({ "aria-label": words.pupilsWith(wins) }, submit),
  );
  const spread = createSpread((wins) => {
    fields[wins].value = `${(countIn(fields[wins]) ?? 0) + 1}`;
    submit();
  });
  const element = div("cw-fields cw-hands", html("p", {}, words.HANDS_UP), spread.element);
  element.addEventListener("input", submit);

  function submit() {
    const counts = fields.map(countIn);
    const pupils = counts.reduce((/** @type {number} */ sum, count) => sum + (count ?? 0), 0);
    const refused = fields.filter(
      (_, i) => counts[i] === null || (counts[i] && pupils > MOST_PUPILS),
    );
    for (const input of fields)
      input.setCustomValidity(refused.includes(input) ? words.BAD_COUNT : "");
    if (!refused.length) controller.set("class_spread", pupils ? trimmed(counts) : null);
    view.say(refused.length ? words.BAD_COUNT : "");
  }

  /** What is typed stays as it was typed, unless the spread has been changed in some other way. */
  const fill = whenChanged((/** @type {string} */ json) => {
    if (json === JSON.stringify(trimmed(fields.map(countIn)))) return;
    const counts = JSON.parse(json);
    fields.forEach((input, wins) => {
      input.value = `${counts[wins] ?? ""}`;
      input.setCustomValidity("");
    });
  });

  return {
    element,
    draw() {
      const counts = controller.model.get("class_spread") ?? [];
      fill(JSON.stringify(trimmed(counts)));
      const lastFilled = fields.map(({ value }) => Boolean(value)).lastIndexOf(true);
      const columns = fields.slice(0, Math.max(FEWEST_COLUMNS, lastFilled + 2));
      spread.show(
        columns.map((beside, wins) => ({
          title: counted(wins, "win"),
          players: counts[wins] ?? 0,
          predicted: null,
          beside,
        })),
      );
    },
  };
}

/**
 * An empty field is 0, and anything but a whole number is null.
 * @param {HTMLInputElement} input
 */
const countIn = ({ value }) => (/^\s*\d{0,9}\s*$/.test(value) ? Number(value) : null);

/**
 * With no zeros at the end.
 * @param {(number | null)[]} counts
 */
const trimmed = (counts) => counts.slice(0, counts.map(Boolean).lastIndexOf(true) + 1).map(Number);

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
