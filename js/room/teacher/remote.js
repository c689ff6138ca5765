// The teacher's remote for a round: its steps, and who the class is waiting for.

import { div, html, playerName, whenChanged, write } from "../../clock/dom.js";
import { createSteps } from "../../lesson/slide.js";
import { turned } from "../../state/lesson.js";
import { STEPS } from "../../state/steps.js";
import * as words from "../../words/pages.js";
import { action } from "../parts.js";
import { hasGuessed, hasPlayed } from "../progress.js";
import { anyone, teacher } from "../routes.js";
import { createMoreGames } from "./more-games.js";

/**
 * @param {string} room
 * @param {Trouble} trouble
 * @param {() => Promise<void>} refresh
 */
export function createRemote(room, trouble, refresh) {
  /** @type {ShownRound | null} */
  let shown = null;
  /** @param {StepChange} place */
  const goTo = (place) => teacher.moveTo(room, place).then(refresh);
  /** @param {number} by */
  async function turn(by) {
    // After a dropout, the step that this page shows may be behind the room's.
    const { round } = await anyone.projector(room);
    const place = round && turned(round, by);
    if (place) await goTo(place);
  }
  const toggleNames = () => teacher.showNames(room, { shown: !shown?.shows_names }).then(refresh);

  const steps = createSteps((step) => trouble.attempt(steps.element, () => goTo({ step })));
  const back = action(trouble, "Back", () => turn(-1));
  const next = action(trouble, "Next", () => turn(1));
  next.className = "cw-primary";
  const names = action(trouble, "", toggleNames);
  const [picture, waiting] = [html("b"), html("div")];
  const turning = html("div", {}, back, next);
  const more = createMoreGames(room, trouble);
  const element = div("remote", steps.element, turning, more.element, picture, waiting, names);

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
    /** @param {ShownRound | null} round */
    show(round) {
      shown = round;
      element.hidden = !round;
      if (!round) return;
      const { counts, pages } = STEPS[round.step];
      steps.show(round.step);
      back.disabled = !turned(round, -1);
      next.disabled = !turned(round, 1);
      more.show(round.step === "more");
      picture.hidden = pages === 1;
      write(picture, words.whichPicture(round.page, pages));
      write(names, round.shows_names ? "Hide names on the wall" : "Show names on the wall");

      /** @type {(what: string, has: (pupil: Pupil) => boolean) => [string, unknown[]]} */
      const list = (what, has) => [
        words.howMany(round.pupils.filter(has).length, round, what),
        round.pupils.filter((pupil) => !has(pupil)).map(({ name }) => name),
      ];
      const guessing = round.takes_guesses ? [list("guessed", hasGuessed)] : [];
      const playing = counts ? [list("finished", hasPlayed(round.games_each))] : [];
      drawWaiting(JSON.stringify([...guessing, ...playing]));
    },
  };
}
