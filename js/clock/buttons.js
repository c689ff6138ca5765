// The game's own buttons.

import * as words from "../words/game.js";
import { button, div, set, write } from "./dom.js";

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
    controller.run?.close();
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
      // It stays, so that no button moves. A keyboard and a screen reader get only the result's own.
      set(another, { "aria-hidden": showsResult || null, tabindex: showsResult ? -1 : null });
      daily.hidden = inLesson || Boolean(model.get("_room")?.round);
      hint.disabled = over;
      hint.hidden = inLesson;
    },
  };
}
