// The game's own buttons.

import * as words from "../words/game.js";
import { button, div, write } from "./dom.js";

/**
 * @param {Session} session
 * @param {View} view
 * @param {{nudge: () => void}} board
 * @param {Part} result
 */
export function createButtons(session, view, board, result) {
  const { model, python } = session;
  function toggleAutoplay() {
    if (view.page() !== "game") view.open("game");
    session.autoplay.toggle();
  }
  const newGame = () => view.deal({ type: "new" });

  const autoplay = button("", toggleAutoplay);
  const another = button("New game", newGame);
  const daily = button("Daily", () => view.deal({ type: "daily" }));
  const hint = button("Hint", () => {
    view.say(words.hint(session.cursor));
    board.nudge();
  });

  return {
    element: div("cw-buttons", autoplay, another, daily, hint),
    keys: { a: toggleAutoplay, n: newGame },
    draw() {
      const { over } = session.cursor;
      const inLesson = Boolean(model.get("lesson"));
      const savedCopy = python.trouble === "saved copy";
      write(autoplay, session.autoplay.on ? "Pause" : "Auto-play");
      autoplay.disabled = savedCopy && over;
      another.disabled = daily.disabled = savedCopy;
      const showsResult = !result.element.hidden && view.hasWholeResult();
      another.hidden = showsResult; // The result has its own.
      daily.hidden = inLesson || Boolean(model.get("_room")?.round?.step);
      hint.disabled = over;
      hint.hidden = inLesson || showsResult;
    },
  };
}
