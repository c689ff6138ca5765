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

/** @type {(session: Session, view: View) => ReturnType<typeof createGuessField>} */
export function clocksGuessField(session, view) {
  const guess = createGuessField((guess) => {
    if (guess === session.model.get("guess")) return;
    session.set("guess", guess);
    view.say(words.guessTaken(guess));
  }, view.say);
  guess.input.addEventListener("change", guess.submit); // A phone's number pad has no Enter.
  return guess;
}

/** @type {CreatePart} */
export function createGuess(session, view) {
  const { model, host } = session;
  const { input, show } = clocksGuessField(session, view);
  const reveal = button("Reveal", () => session.setAndWait("show_odds", true));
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
      const [odds, guess, room] = [model.get("_odds"), session.guess, model.get("_room")];
      asked ||= session.awaitsReveal;
      // In a paced round, a phone's page asks and answers by itself.
      const isPaced = host.kind === "page" && Boolean(room?.round?.step);
      element.hidden = (!asked && guess === null) || isPaced;
      question.hidden = Boolean(odds);
      reveal.hidden = Boolean(room?.withholds_odds);
      reveal.disabled = session.python.trouble === "saved copy";
      input.disabled = Boolean(room?.withholds_odds && !room.takes_guess);
      input.placeholder = words.guessPrompt(room);
      show(guess, !odds && !input.disabled);
      const told = odds && !element.hidden;
      write(truth, told ? words.truth(odds, session.cursor.script) : "");
      write(verdict, told ? words.howClose(odds, guess) : "");
    },
  };
}
