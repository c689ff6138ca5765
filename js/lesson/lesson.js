// The lesson: its steps along the top, Next and Back, and the view of the step that it is at.

import { fullScreen, pageButton } from "../clock/bar.js";
import { button, div, set } from "../clock/dom.js";
import { FIRST_STEP, turned } from "../state/lesson.js";
import { STEPS } from "../state/steps.js";
import * as words from "../words/lesson.js";
import { createSlide } from "./slide.js";
import { createViews } from "./views.js";

/** @import {LessonPlace} from "../state/lesson.js" */

/** A second press within this time is part of the same double click, or a clicker's bounce. */
const ONE_GESTURE_MS = 400;

/** @type {CreateScene} */
export function createLesson(controller, view, parts) {
  const { model, host } = controller;
  /** @returns {LessonPlace} */
  const place = () => ({ step: model.get("lesson") ?? FIRST_STEP, page: model.get("_page") });

  /** @param {LessonPlace} to */
  function goTo({ step, page }) {
    controller.dropped = null; // That is old news by now.
    if (step === place().step) controller.set("_page", page);
    else controller.setAndWait("lesson", step);
  }

  /** @param {number} by */
  function turn(by) {
    const to = turned(place(), by);
    if (!to || next.hasAttribute("aria-disabled")) return;
    const rest = (/** @type {true | null} */ resting) => {
      for (const each of [back, next]) set(each, { "aria-disabled": resting });
    };
    rest(true);
    setTimeout(rest, ONE_GESTURE_MS, null);
    if (by < 0 || !views.playsFirst()) goTo(to);
  }

  const back = button("Back", ({ detail }) => detail > 1 || turn(-1));
  const next = button("Next", ({ detail }) => detail > 1 || turn(1), { class: "cw-primary" });
  const again = button("Start again", async () => {
    const question = host.hasPhones ? words.ANOTHER_ROUND : words.STARTING_AGAIN;
    if (await view.confirm(question)) controller.deal({ type: "start again" });
  });
  const howTo = pageButton(view, "How to play", "help");

  const views = createViews(controller, view, parts);
  /** @type {(step: LessonStep) => Contents} */
  function contentsAt(step) {
    const { text = [], stage = [], shape } = views.of[step];
    const added = host.adds?.(step) ?? {};
    const [first = "", ...rest] = text;
    const hasStatus = stage.includes(parts.status);
    return {
      text: [first, ...(added.text ?? []), ...rest, hasStatus ? "" : parts.status],
      stage: [...stage, ...(added.stage ?? [])],
      shape,
    };
  }
  const slide = createSlide(
    contentsAt,
    (step) => goTo({ step, page: 0 }),
    div("cw-tools", howTo.element, again, fullScreen(controller, view)),
    div("cw-turning", back, next),
  );
  const showsBoard = () => Boolean(views.of[place().step].stage?.includes(parts.board.element));

  return {
    element: slide.element,
    showsBoard,
    keys: () => (showsBoard() ? parts.buttons.keys : {}),
    canTurn: (by) => Boolean(turned(place(), by)),
    turn,
    animate: views.animate,
    draw() {
      const here = place();
      set(view.root, { "data-page": "lesson" });
      set(slide.element, { "data-help": view.page() === "help" ? "" : null });
      slide.show(here.step);
      back.disabled = !turned(here, -1);
      next.disabled = !turned(here, 1);
      howTo.element.hidden = !showsBoard();
      howTo.draw();
      again.hidden = !STEPS[here.step].shows_answer;
      views.draw(here.step);
    },
  };
}
