// "How to play".

import { help } from "../words/proof.js";
import { button, html, whenChanged } from "./dom.js";

/** @import {Odds} from "../state/types.js" */
/** @import {Session} from "../state/session.js" */
/** @import {View} from "./view.js" */

/**
 * @param {Session} session
 * @param {View} view
 */
export function createHelp(session, view) {
  const list = html("dl");
  const fill = whenChanged((/** @type {boolean} */ open, /** @type {Odds | null} */ odds) => {
    const topics = open ? Object.entries(help(session.cursor, odds)) : [];
    list.replaceChildren(
      ...topics.map(([topic, text]) =>
        html("div", {}, html("dt", {}, topic), html("dd", {}, text)),
      ),
    );
  });
  return {
    element: html(
      "div",
      { class: "cw-help", role: "dialog", "aria-label": "How to play", tabindex: 0 },
      list,
      button("Close", () => view.open("game")),
    ),
    draw: () => fill(view.page() === "help", session.model.get("_odds")),
  };
}
