// The bar along the top: which deal this is, and what the screen shows.

import { roomNote } from "../charts/room.js";
import * as words from "../words/game.js";
import { button, choice, html, set, write } from "./dom.js";

/** @import {Session} from "../state/session.js" */
/** @import {View} from "./view.js" */

/**
 * @param {Session} session
 * @param {View} view
 * @param {HTMLElement} root - what goes full screen
 */
export function createBar(session, view, root) {
  const { model } = session;
  const [title, note] = [html("p"), html("p", { class: "cw-note" })];
  const views = choice("Show", { clock: "Clock", both: "Both", charts: "Charts" }, (value) => {
    session.set("view", value);
    view.open("game");
  });
  const sound = button("", () => session.set("sound", !model.get("sound")));
  const howTo = button("How to play", () => view.open(view.page() === "help" ? "game" : "help"));
  const fullScreen = button("Full screen", () =>
    (root.matches(":fullscreen") ? document.exitFullscreen() : root.requestFullscreen()).catch(() =>
      view.say("This page doesn't allow full screen."),
    ),
  );
  fullScreen.hidden = !document.fullscreenEnabled;

  return {
    element: html(
      "div",
      { class: "cw-top" },
      html(
        "div",
        { class: "cw-head" },
        html("p", { class: "cw-name" }, words.gameName(session.cursor.script)),
        html("div", {}, title, note),
      ),
      html("div", { class: "cw-tools" }, views.element, sound, howTo, fullScreen),
    ),
    draw() {
      const label = model.get("_label");
      write(title, words.title(label));
      write(note, words.COUNTING[label.counts] || roomNote(session));
      write(sound, `Sound ${model.get("sound") ? "on" : "off"}`);
      set(howTo, { "aria-expanded": view.page() === "help" });
      views.element.hidden = !model.get("_chart");
      views.show(model.get("view"));
    },
  };
}
