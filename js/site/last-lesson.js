// A lesson's link opens afresh, so it asks first if that would leave a class's results behind.

import { button, div, html } from "../clock/dom.js";
import * as words from "../words/site.js";

/** @param {Saved | null} saved */
export function hasResults(saved) {
  const { lesson, guess, class_total, _typed } = saved?.settings ?? {};
  const hasTyping = Object.keys(_typed ?? {}).length > 0;
  const hasNumbers = typeof guess === "number" || class_total || hasTyping;
  return Boolean(lesson && (hasNumbers || saved?.runs?.length));
}

/** The class may be watching, so the question says nothing of the results. */
export function askToCarryOn() {
  /** @type {(carriesOn: boolean) => void} */
  let answer = () => {};
  const carryOn = button(words.CARRY_ON, () => answer(true), { class: "cw-primary" });
  const afresh = button(words.START_AFRESH, () => answer(false));
  const question = html("h2", {}, words.LESSON_UNDER_WAY);
  return {
    element: div("pupil-card", question, div("site-answers", carryOn, afresh)),
    /** @type {Promise<boolean>} */
    carriesOn: new Promise((resolve) => {
      answer = resolve;
    }),
  };
}
