// "How to play": the move in pictures, and then the rest in words.

import { cardAt, createTable, swoop } from "../proof/table.js";
import { CENTRE } from "../state/cursor.js";
import * as words from "../words/help.js";
import { button, described, div, html, whenChanged } from "./dom.js";

/** @type {CreatePart} */
export function createHelp(controller, view) {
  const [moves, list] = [html("div"), html("dl")];
  const fill = whenChanged((/** @type {boolean} */ open, /** @type {Odds | null} */ odds) => {
    const controls = controller.model.get("controls");
    const topics = open ? Object.entries(words.topics(controller.cursor, odds, controls)) : [];
    moves.replaceChildren(open ? createMoves(controller.cursor.script.hours) : "");
    list.replaceChildren(...topics.map(([topic, text]) => described(topic, text)));
  });
  const head = div("cw-heading", html("h2", {}, "How to play"));
  head.append(button("Close", () => view.open("game")));
  const attributes = { class: "cw-help", role: "dialog", "aria-label": "How to play", tabindex: 0 };
  return {
    element: html("div", attributes, head, moves, list),
    draw: () => fill(view.page() === "help", controller.model.get("_odds")),
  };
}

/** @param {number[]} piles - their hours */
export function createMoves(piles) {
  const hours = piles.length - 1;
  const hour = Math.min(3, hours);
  const card = `${"A23"[hour - 1]}H`;
  const scenes = [
    [cardAt(card, CENTRE, hours, 2.2)],
    [swoop(CENTRE, hour, hours), cardAt(card, hour, hours, 1.9)],
    [swoop(hour, CENTRE, hours), cardAt("KS", hour, hours, 1.9)],
    [..."CDHS"].map((suit, i) => cardAt(`K${suit}`, CENTRE, hours, 1.9, 64 * i - 96)),
  ];
  const pictures = words.moves(card, hour).map((caption, i) => {
    const backs = piles.map((pile) => cardAt("", pile, hours, 1));
    return html("li", {}, createTable(hours, ...backs, ...scenes[i]), html("p", {}, caption));
  });
  return html("ol", {}, ...pictures);
}
