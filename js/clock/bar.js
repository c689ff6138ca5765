// The bar along the top: which deal this is, and what the screen shows.

import * as words from "../words/game.js";
import { roomNote } from "../words/room.js";
import { copy } from "./daily.js";
import { button, choice, div, html, set, write } from "./dom.js";

/** @type {CreatePart} */
export function createBar(session, view) {
  const { model, host } = session;
  const [title, note] = [html("p"), html("p", { class: "cw-note" })];
  const views = choice("Show", { clock: "Clock", both: "Both", charts: "Charts" }, (value) => {
    session.set("view", value);
    view.open("game");
  });
  const sound = button("", () => session.set("sound", !model.get("sound")));
  const share = button("Share", () => copy(`${host.linkTo?.(model.get("_label").number)}`, view));
  const howTo = helpButton(view);
  const tools = [views.element, host.linkTo ? share : "", sound, howTo, fullScreen(session, view)];
  const name = html("p", { class: "cw-name", translate: "no" });
  write(name, words.gameName(session.cursor.script));

  return {
    element: div(
      "cw-top",
      div("cw-head", name, html("div", {}, title, note)),
      div("cw-tools", ...tools),
    ),
    draw() {
      const [label, room] = [model.get("_label"), model.get("_room")];
      const inTrouble = model.get("_notices").some(({ about }) => about === "room");
      write(title, words.title(label));
      write(note, words.COUNTING[label.counts] || roomNote(room, label, inTrouble));
      write(sound, `Sound ${model.get("sound") ? "on" : "off"}`);
      set(howTo, { "aria-expanded": view.page() === "help" });
      views.element.hidden = !model.get("_chart");
      views.show(model.get("view"));
    },
  };
}

/** @param {View} view */
export const helpButton = (view) =>
  button("How to play", () => view.open(view.page() === "help" ? "game" : "help"));

/** @type {(session: Session, view: View) => HTMLElement} */
export function fullScreen({ host }, view) {
  const whole = host.kind === "page" ? document.documentElement : view.root;
  const toggle = () =>
    whole.matches(":fullscreen") ? document.exitFullscreen() : whole.requestFullscreen();
  const element = button("Full screen", () => toggle().catch(() => view.say(words.NO_FULL_SCREEN)));
  element.hidden = !document.fullscreenEnabled;
  return element;
}
