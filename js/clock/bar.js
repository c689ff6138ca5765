// What stands round the game: its name, the ways to the help and the menu, and those to other screens.

import * as words from "../words/game.js";
import { winsInGames } from "../words/numbers.js";
import { roomNote } from "../words/room.js";
import { anchor, button, div, html, set, write } from "./dom.js";

/**
 * @param {Controller} controller
 * @param {View} view
 * @param {() => Settings["view"]} shown
 */
export function createBar(controller, view, shown) {
  const { model, host } = controller;
  const name = html("p", { class: "cw-name", translate: "no" });
  write(name, words.gameName(controller.cursor.script));
  const note = html("p", { class: "cw-note" });
  const howTo = pageButton(view, "How to play", "help");
  const menu = pageButton(view, "Menu", "menu");
  const luck = button("", () => {
    const hasRoom = view.root.dataset.layout === "wide";
    const withCharts = hasRoom ? "both" : "charts";
    controller.set("view", shown() === "clock" ? withCharts : "clock");
  });

  function about() {
    const [label, room, record] = [model.get("_label"), model.get("_room"), model.get("_record")];
    const inTrouble = model.get("_notices").some(({ about }) => about === "room");
    const counting = words.COUNTING[label.counts] || roomNote(room, label, inTrouble);
    const daily = label.daily ? words.title(label) : "";
    const isReturning = host.kind === "page" && record?.games;
    return counting || daily || (isReturning ? winsInGames(record.wins, record.games) : "");
  }

  return {
    elements: [
      div("cw-head", name, note),
      div("cw-links", luck, host.lesson ? anchor(host.lesson) : ""),
      div("cw-tools", howTo.element, menu.element),
    ],
    draw() {
      const isClockAlone = shown() === "clock";
      write(note, about());
      write(luck, isClockAlone ? "Your luck" : "Close");
      // In a notebook the charts are there unless they were put away, and the Menu chooses.
      const takesTurns = host.kind === "page" || view.root.dataset.box === "small";
      luck.hidden = !model.get("_chart") || !(isClockAlone || takesTurns);
      howTo.draw();
      menu.draw();
    },
  };
}

/** @type {(view: View, name: string, page: Page) => Part} */
export function pageButton(view, name, page) {
  const element = button(name, () => view.open(view.page() === page ? "game" : page));
  return { element, draw: () => set(element, { "aria-expanded": view.page() === page }) };
}

/** @type {(controller: Controller, view: View) => HTMLElement} */
export function fullScreen({ host }, view) {
  const whole = host.kind === "page" ? document.documentElement : view.root;
  const toggle = () =>
    whole.matches(":fullscreen") ? document.exitFullscreen() : whole.requestFullscreen();
  const element = button("", () =>
    toggle().then(
      () => view.open("game"),
      () => view.say(words.NO_FULL_SCREEN),
    ),
  );
  const name = () => write(element, words.FULL_SCREEN[Number(whole.matches(":fullscreen"))]);
  whole.addEventListener("fullscreenchange", name);
  name();
  element.hidden = !document.fullscreenEnabled;
  return element;
}
