// The teacher's remote for a paced round: its steps, and who the class is waiting for.

import { div, html, playerName, whenChanged, write } from "../clock/dom.js";
import { createSteps } from "../lesson/slide.js";
import { FIRST_STEP } from "../state/lesson.js";
import { STEPS } from "../state/steps.js";
import * as words from "../words/pages.js";
import { action } from "./parts.js";
import { hasGuessed, hasPlayed } from "./pupils.js";

/** @import {Change} from "./controls.js" */
/** @typedef {Pick<Round, "step" | "games_each" | "shows_names">} Paced */

/**
 * @param {Trouble} trouble
 * @param {Change} change
 */
export function createRemote(trouble, change) {
  /** @type {Paced} */
  let shown = { step: FIRST_STEP, games_each: 0, shows_names: false };
  const goTo = (/** @type {LessonStep} */ step) => change("POST", "/step", { step });
  const turn = (/** @type {number} */ by) => change("POST", "/press", { by });
  const steps = createSteps((step) => trouble.attempt(steps.element, () => goTo(step)));
  const back = action(trouble, "Back", () => turn(-1));
  const next = action(trouble, "Next", () => turn(1));
  next.className = "cw-primary";
  const names = action(trouble, "", () => change("PUT", "/names", { shown: !shown.shows_names }));
  const waiting = html("div");
  const element = div("remote", steps.element, html("div", {}, back, next), waiting, names);

  const drawWaiting = whenChanged((/** @type {string} */ json) => {
    /** @type {[string, string[]][]} */
    const lists = JSON.parse(json);
    waiting.replaceChildren(
      ...lists.flatMap(([count, late]) => [
        html("p", {}, html("b", {}, count), late.length ? words.WAITING_FOR : ""),
        html("ul", { class: "names" }, ...late.map((name) => html("li", {}, playerName(name)))),
      ]),
    );
  });

  return {
    element,
    /** @type {(round: Paced | null, pupils: Pupil[]) => void} */
    show(round, pupils) {
      element.hidden = !round?.step;
      if (!round?.step) return;
      shown = round;
      steps.show(round.step);
      back.disabled = round.step === FIRST_STEP;
      write(names, round.shows_names ? "Hide names on the wall" : "Show names on the wall");
      /** @type {(what: string, has: (pupil: Pupil) => boolean) => [string, unknown[]]} */
      const list = (what, has) => [
        words.howMany(pupils, has, what),
        pupils.filter((pupil) => !has(pupil)).map(([name]) => name),
      ];
      const lists = [list("guessed", hasGuessed), list("finished", hasPlayed(round.games_each))];
      const playing = STEPS[round.step].counts;
      drawWaiting(JSON.stringify(lists.slice(0, playing ? 2 : 1)));
    },
  };
}
