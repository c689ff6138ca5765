// The screen outside a lesson: the board, with its buttons, its menu and its charts.

import { createPanel } from "../charts/panel.js";
import { createBar } from "./bar.js";
import { div, set } from "./dom.js";
import { createGuess } from "./guess.js";
import { createMenu } from "./menu.js";

/** @type {CreateScene} */
export function createGame(controller, view, { board, buttons, proof, status }) {
  const { model } = controller;
  const bar = createBar(controller, view);
  const guess = createGuess(controller, view);
  const menu = createMenu(controller, view);
  const panel = createPanel(controller, view);
  const [head, ...waysOut] = bar.elements;
  /** A run brings its mosaic to stand beside the charts. */
  function shown() {
    const hasCharts = model.get("view") === "both" || model.get("view") === "charts";
    return hasCharts && controller.run?.isOpen ? "both" : model.get("view");
  }
  return {
    element: div(
      "cw-frame cw-game",
      head,
      guess.element,
      board.element,
      proof.element,
      status,
      buttons.element,
      ...waysOut,
      menu.element,
      panel.element,
    ),
    hasWholeResult: true,
    showsBoard: () => shown() !== "charts",
    keys: () => buttons.keys,
    get turn() {
      return view.page() === "why" ? proof.turn : undefined;
    },
    draw() {
      set(view.root, { "data-page": view.page() === "game" ? shown() : view.page() });
      for (const part of [bar, guess, menu, panel]) part.draw();
    },
    animate: panel.animate,
  };
}
