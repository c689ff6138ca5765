// The game's own buttons.

import * as words from "../words/game.js";
import { button, div, write } from "./dom.js";

/**
 * @param {Controller} controller
 * @param {View} view
 * @param {{nudge: () => void}} board
 * @param {Part} result
 */
export function createButtons(controller, view, board, result) {
  const { model, python } = controller;
  function toggleAutoplay() {
    if (view.page() !== "game") view.open("game");
    controller.autoplay.toggle();
  }
  const newGame = () => view.deal({ type: "new" });

  const autoplay = button("", toggleAutoplay);
  const another = button("New game", newGame);
  const daily = button("Daily", () => view.deal({ type: "daily" }));
  const hint = button("Hint", () => {
    view.say(words.hint(controller.cursor));
    board.nudge();
  });

  return {
    element: div("cw-buttons", autoplay, another, daily, hint),
    keys: { a: toggleAutoplay, n: newGame },
    draw() {
      const { over } = controller.cursor;
      const inLesson = Boolean(model.get("lesson"));
      const savedCopy = python.trouble === "saved copy";
      write(autoplay, controller.autoplay.on ? "Pause" : "Auto-play");
      autoplay.disabled = savedCopy && over;
      another.disabled = daily.disabled = savedCopy;
      const showsResult = !result.element.hidden && view.hasWholeResult();
      another.hidden = showsResult; // The result has its own.
      daily.hidden = inLesson || Boolean(model.get("_room")?.round);
      hint.disabled = over;
      hint.hidden = inLesson || showsResult;
    },
  };
}
