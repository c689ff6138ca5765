// The screen outside a lesson: the board, with its buttons and its charts.

import { createPanel } from "../charts/panel.js";
import { createBar } from "./bar.js";
import { createChance } from "./chance.js";
import { createDaily } from "./daily.js";
import { div, set } from "./dom.js";
import { createGuess } from "./guess.js";
import { createSettings } from "./settings.js";

/** @import {Parts} from "./view.js" */

/** @type {(session: Session, view: View, parts: Parts) => Scene} */
export function createGame(session, view, { board, buttons, proof, status }) {
  const { model } = session;
  const [chance, settings] = [createChance(session), createSettings(session)];
  const [bar, daily] = [createBar(session, view), createDaily(session, view)];
  const [guess, panel] = [createGuess(session, view), createPanel(session, view)];
  return {
    element: div(
      "cw-frame",
      bar.element,
      daily.element,
      board.element,
      proof.element,
      status,
      div("cw-side", buttons.element, chance.element, settings.element),
      guess.element,
      panel.element,
    ),
    showsBoard: () => model.get("view") !== "charts",
    get turn() {
      return view.page() === "why" ? proof.turn : undefined;
    },
    draw() {
      set(view.root, { "data-page": view.page() === "game" ? model.get("view") : view.page() });
      for (const part of [bar, daily, chance, settings, guess, panel]) part.draw();
    },
  };
}
