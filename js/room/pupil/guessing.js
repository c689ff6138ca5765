// The box in which a pupil guesses while play is held. It shares its text with the clock's own.

import { button, div, html, write } from "../../clock/dom.js";
import { createGuessBox } from "../../clock/guess.js";
import * as words from "../../words/pages.js";

/** @param {import("./room-model.js").RoomModel} model */
export function createGuessing(model) {
  const said = html("p", { "aria-live": "polite" });
  const unsent = () => model.get("_typed").guess;
  let [refusal, isAsking] = ["", false];
  const box = createGuessBox({
    current: () => model.get("guess"),
    take(number, occasion) {
      refusal = "";
      const isNew = number !== null && number !== model.get("guess");
      if (isNew && occasion !== "key") model.set("guess", number);
      tell();
    },
    say(text) {
      refusal = text;
      tell();
    },
    draft: {
      read: unsent,
      write(guess) {
        if (guess !== unsent()) model.set("_typed", guess === undefined ? {} : { guess });
      },
    },
  });
  const send = button("Send guess", () => box.submit("enter"), { class: "cw-primary" });
  const form = div("guessing", box.input, send);

  function tell() {
    const guess = model.get("guess");
    const sent = guess === null ? "" : words.guessSent(guess, !model.hasUnsent);
    write(said, isAsking ? refusal || sent : "");
  }

  /** @type {string | undefined} */
  let drawnAt;
  return {
    elements: [form, said],
    /** @type {(room: RoomState, asks: boolean) => void} */
    show({ round, closed, takes_guess }, asks) {
      const moment = `${round?.number} ${round?.step} ${closed}`;
      const hasMoved = moment !== drawnAt;
      [drawnAt, isAsking] = [moment, asks];
      box.draw();
      if (hasMoved) refusal = "";
      // A reload, or the teacher's next move, sends what was typed, as leaving the box does.
      if (hasMoved && unsent()) box.submit("leaving");
      if (!takes_guess) box.discard();
      form.hidden = !asks;
      tell();
    },
  };
}
