// Guess first: the question while the odds are withheld, and afterwards how the guess did.

import * as words from "../words/lesson.js";
import { button, field, html, whenChanged, write } from "./dom.js";

/** @import {Session} from "../state/session.js" */
/** @import {View} from "./view.js" */

/**
 * @param {Session} session
 * @param {View} view
 */
export function createGuess(session, view) {
  const { model } = session;

  function submit() {
    const typed = input.value.replace(/%\s*$/, "").trim();
    const [guess, bad] = [typed ? +typed : null, !/^\d*$/.test(typed) || +typed > 100];
    input.setCustomValidity(bad ? words.BAD_GUESS : "");
    if (bad) view.say(words.BAD_GUESS);
    else if (guess !== model.get("guess")) {
      session.set("guess", guess);
      view.say(guess === null ? "" : `Your guess is ${guess} in 100.`);
    }
  }
  const input = field({ "aria-label": "Your guess" }, submit);
  input.addEventListener("change", submit); // A phone's number pad has no Enter.
  const reveal = button("Reveal", () => {
    session.set("show_odds", true);
    // This changes nothing, but if Python doesn't answer, the player is told.
    session.wish({ type: "move" });
  });
  const question = html(
    "div",
    { class: "cw-question" },
    html("p", {}, words.QUESTION),
    html("div", {}, input, reveal),
  );
  const [truth, verdict] = [html("b"), html("span")];
  const answer = html("p", { class: "cw-answer", "aria-live": "polite" }, truth, " ", verdict);
  const element = html("div", { class: "cw-guess" }, question, answer);

  let asked = false;
  // The box is filled again when it closes, so that text which was refused can't pass for a guess.
  /** @type {(guess: number | null, open: boolean) => void} */
  const showGuess = whenChanged((guess, _open) => {
    input.value = `${guess ?? ""}`;
    input.setCustomValidity("");
  });

  return {
    element,
    draw() {
      const [odds, guess, room] = [model.get("_odds"), session.guess, model.get("_room")];
      asked ||= !odds;
      element.hidden = !asked && guess === null;
      question.hidden = Boolean(odds);
      reveal.hidden = Boolean(room?.withholds_odds);
      reveal.disabled = session.python.trouble === "saved copy";
      input.disabled = Boolean(room?.withholds_odds && !room.takes_guess);
      input.placeholder = words.guessPrompt(room);
      showGuess(guess, !odds && !input.disabled);
      const told = odds && !element.hidden;
      const [fact, result] = told ? words.answer(odds, session.cursor.script, guess) : ["", ""];
      write(truth, fact);
      write(verdict, result);
    },
  };
}
