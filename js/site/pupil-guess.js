// A pupil's first screen: the rules, and a guess. It needs no Python, so it shows while that loads.

import { button, div, html, write } from "../clock/dom.js";
import { createGuessBox } from "../clock/guess.js";
import { QUESTION } from "../words/lesson.js";
import * as words from "../words/pupil.js";
import { StoredValue } from "./stored-value.js";

/** What was typed is kept until `forget`, so that a reload doesn't ask again. */
export function askForGuess() {
  /** @type {StoredValue<string>} */
  const stored = new StoredValue("pupil's guess", "sessionStorage", () => {});
  let typed = stored.read() ?? undefined;
  const said = html("p", { role: "status" });
  /** @type {(guess: number) => void} */
  let answer = () => {};
  const box = createGuessBox({
    current: () => null,
    take(guess, occasion) {
      write(said, guess === null && occasion === "enter" ? words.GUESS_FIRST : "");
      if (guess !== null && occasion === "enter") answer(guess);
    },
    say: (text) => write(said, text),
    draft: {
      read: () => typed,
      write(text) {
        typed = text;
        stored.write(text ?? null);
      },
    },
  });
  box.draw();
  const start = button("Start", () => box.submit("enter"), { class: "cw-primary" });
  const guessing = div("pupil-guess", box.input, start);
  const question = html("h2", {}, QUESTION);
  return {
    element: div("pupil-card", question, html("p", {}, words.RULES), guessing, said),
    /** @type {Promise<number>} */
    guess: new Promise((resolve) => {
      answer = resolve;
    }),
    forget: () => stored.write(null),
  };
}
