// The screen outside a lesson: the board, with its buttons, its menu and its charts.

import { createPanel } from "../charts/panel.js";
import { createBar } from "./bar.js";
import { div, set } from "./dom.js";
import { createGuess } from "./guess.js";
import { createMenu } from "./menu.js";

/** @type {CreateScene} */
export function createGame(controller, view, { board, buttons, proof, status }) {
  const { model } = controller;
  const bar = createBar(controller, view, shown);
  const guess = createGuess(controller, view);
  const menu = createMenu(controller, view);
  const panel = createPanel(controller, view);
  const [head, ...waysOut] = bar.elements;
  /** A run brings its mosaic to stand beside the charts, and a small box holds one or the other. */
  function shown() {
    const chosen = model.get("view");
    const wanted = chosen === "charts" && controller.run?.isOpen ? "both" : chosen;
    return wanted === "both" && view.root.dataset.box === "small" ? "clock" : wanted;
  }
  const hasButtons = () => model.get("view") !== "table";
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
    hasWholeResult: hasButtons,
    showsBoard: () => shown() !== "charts",
    keys: () => (hasButtons() ? buttons.keys : {}),
    canTurn: (by) => view.page() === "why" && proof.canTurn(by),
    turn: proof.turn,
    draw() {
      set(view.root, { "data-page": view.page() === "game" ? shown() : view.page() });
      for (const part of [bar, guess, menu, panel]) part.draw();
    },
    animate: panel.animate,
  };
}
