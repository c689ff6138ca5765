// What every step has: the strip of steps, one heading, some text, and a stage for its picture.

import { button, div, html, set, whenChanged, write } from "../clock/dom.js";
import { ORDER } from "../state/lesson.js";
import { aboutHowMany, STEP_WORDS } from "../words/lesson.js";
import { oddsName } from "../words/numbers.js";

/** @param {(step: LessonStep) => void} [onChoose] - without it, the steps are only shown */
export function createSteps(onChoose) {
  const items = ORDER.map((step) =>
    onChoose
      ? button(STEP_WORDS[step].name, () => onChoose(step))
      : html("span", {}, STEP_WORDS[step].name),
  );
  const list = items.map((item) => html("li", {}, item));
  return {
    element: html("ol", { class: "cw-steps", "aria-label": "Steps" }, ...list),
    /** @param {LessonStep} step */
    show(step) {
      items.forEach((item, i) => {
        set(item, { "aria-current": ORDER[i] === step ? "step" : null });
      });
    },
  };
}

/**
 * @param {(step: LessonStep) => Contents} contentsAt
 * @param {(step: LessonStep) => void} [onChoose]
 * @param {Node[]} tools
 */
export function createSlide(contentsAt, onChoose, ...tools) {
  const steps = createSteps(onChoose);
  const heading = html("h2", { "aria-live": "polite" });
  const [text, stage] = [div("cw-text"), div("cw-stage")];
  const strip = div("cw-strip", steps.element, ...tools);
  const element = div("cw-frame cw-slide", strip, heading, text, stage);
  return {
    element,
    heading,
    show: whenChanged((/** @type {LessonStep} */ step) => {
      const contents = contentsAt(step);
      steps.show(step);
      set(element, { "data-step": step, "data-shape": contents.shape ?? null });
      write(heading, STEP_WORDS[step].question);
      text.replaceChildren(...(contents.text ?? []));
      stage.replaceChildren(...(contents.stage ?? []));
    }),
  };
}

export function createAnswer() {
  const [chance, meaning] = [html("b"), html("span")];
  return {
    element: html("p", { class: "cw-answer" }, chance, " ", meaning),
    /** @param {Odds | null} odds */
    show(odds) {
      write(chance, odds ? oddsName(odds) : "");
      write(meaning, odds ? aboutHowMany(odds) : "");
    },
  };
}
