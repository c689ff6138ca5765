// Guess first: the question while the odds are withheld, and afterwards how the guess did.

import * as words from "../words/lesson.js";
import { button, div, field, html, whenChanged, write } from "./dom.js";

/**
 * @param {(guess: number | null) => void} onGuess
 * @param {(text: string) => void} say
 */
export function createGuessField(onGuess, say) {
  function submit() {
    const typed = input.value.replace(/%\s*$/, "").trim();
    const bad = !/^\d*$/.test(typed) || +typed > 100;
    input.setCustomValidity(bad ? words.BAD_GUESS : "");
    if (bad) say(words.BAD_GUESS);
    else onGuess(typed ? +typed : null);
  }
  const input = field({ "aria-label": "Your guess" }, submit);
  // The box is filled again when it closes, so that text which was refused can't pass for a guess.
  /** @type {(guess: number | null, open: boolean) => void} */
  const show = whenChanged((guess, _open) => {
    input.value = `${guess ?? ""}`;
    input.setCustomValidity("");
  });
  return { input, submit, show };
}

/** @type {(controller: Controller, view: View) => ReturnType<typeof createGuessField>} */
export function clocksGuessField(controller, view) {
  const guess = createGuessField((guess) => {
    if (guess === controller.model.get("guess")) return;
    controller.set("guess", guess);
    view.say(words.guessTaken(guess));
  }, view.say);
  guess.input.addEventListener("change", guess.submit); // A phone's number pad has no Enter.
  return guess;
}

/** @type {CreatePart} */
export function createGuess(controller, view) {
  const { model, host } = controller;
  const { input, show } = clocksGuessField(controller, view);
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
      show(guess, !odds && !input.disabled);
      const told = odds && !element.hidden;
      write(truth, told ? words.truth(odds, controller.cursor.script) : "");
      write(verdict, told ? words.howClose(odds, guess) : "");
    },
  };
}
