// Guess first: the question while the odds are withheld, and afterwards how the guess did.

import * as words from "../words/lesson.js";
import { createBoxes, sessionsDraft } from "./boxes.js";
import { button, div, html, write } from "./dom.js";

/** @import {Meaning, Reading} from "./boxes.js" */

/** @type {(texts: string[]) => Reading<number | null>} */
function read([text]) {
  const typed = text.replace(/%\s*$/, "").trim();
  if (/^\d*\.\d+$|^\d+,\d$/.test(typed)) return { why: words.ROUND_IT, at: 0 };
  if (!/^\d*$/.test(typed) || +typed > 100) return { why: words.BAD_GUESS, at: 0 };
  return { value: typed ? +typed : null };
}

/** @param {Omit<Meaning<number | null>, "read" | "write">} meaning */
export function createGuessBox(meaning) {
  const write = (/** @type {number | null} */ guess) => [guess ?? ""];
  const boxes = createBoxes([{ "aria-label": "Your guess" }], { read, write, ...meaning });
  return {
    ...boxes,
    input: boxes.inputs[0],
    /** @param {boolean} isOpen - once it closes, text that was refused can't pass for a guess */
    show: (isOpen) => (isOpen ? boxes.draw() : boxes.discard()),
  };
}

/** @type {(controller: Controller, view: View) => ReturnType<typeof createGuessBox>} */
export const clocksGuessBox = (controller, view) =>
  createGuessBox({
    current: () => controller.guess,
    take(guess, occasion) {
      // A room can't be made to forget a guess, so it is never told the first digits of one.
      const waits = occasion === "key" && controller.model.get("_room");
      if (!waits && guess !== controller.model.get("guess")) controller.set("guess", guess);
      view.say(occasion === "key" ? "" : words.guessTaken(guess));
    },
    say: view.say,
    draft: sessionsDraft(controller, "guess"),
  });

/** @type {CreatePart} */
export function createGuess(controller, view) {
  const { model, host } = controller;
  const { input, show } = clocksGuessBox(controller, view);
  const reveal = button("Reveal", () => controller.setAndWait("show_odds", true));
  const question = div(
    "cw-question",
    html("p", {}, words.QUESTION),
    html("div", {}, input, reveal),
  );
  const [truth, verdict] = [html("b"), html("span")];
  const answer = html("p", { "aria-live": "polite" }, truth, " ", verdict);
  const element = div("cw-guess", question, answer);
  let asked = false;

  return {
    element,
    draw() {
      const [odds, guess, room] = [model.get("_odds"), controller.guess, model.get("_room")];
      asked ||= controller.awaitsReveal;
      // A phone has no room for a question that can no longer be answered.
      const isSpent = host.kind === "page" && Boolean(room?.withholds_odds && !room.takes_guess);
      element.hidden = (!asked && guess === null) || isSpent;
      question.hidden = Boolean(odds);
      reveal.hidden = Boolean(room?.withholds_odds);
      reveal.disabled = controller.python.trouble === "saved copy";
      input.disabled = Boolean(room?.withholds_odds && !room.takes_guess);
      input.placeholder = words.guessPrompt(room);
      show(!odds && !input.disabled);
      const told = odds && !element.hidden;
      write(truth, told ? words.truth(odds, controller.cursor.script) : "");
      write(verdict, told ? words.howClose(odds, guess) : "");
    },
  };
}
