// The daily's result, to copy and share, once it has been played.

import { Cursor } from "../state/cursor.js";
import { dailyLine } from "../words/game.js";
import { button, html, write } from "./dom.js";

/** @import {Session} from "../state/session.js" */
/** @import {View} from "./view.js" */

/**
 * @param {Session} session
 * @param {View} view
 */
export function createDaily(session, view) {
  const line = html("p");
  async function copy() {
    try {
      await navigator.clipboard.writeText(`${line.textContent}`);
    } catch {
      // A room's page on plain HTTP has no clipboard object.
      getSelection()?.selectAllChildren(line);
      if (!document.execCommand("copy")) return view.say("Select the line, and copy it yourself.");
    }
    view.say("Copied.");
  }
  const element = html("div", { class: "cw-daily" }, line, button("Copy", copy));

  return {
    element,
    draw() {
      const { cursor, python, model } = session;
      const { daily, counts } = model.get("_label");
      // A saved copy's reader has not played it, whatever its author had.
      const known = counts === "played" && python.trouble !== "saved copy";
      const end = cursor.over || !known ? cursor : new Cursor(cursor.script, Infinity);
      element.hidden = !(daily && end.over);
      write(line, daily && end.over ? dailyLine(end, daily) : "");
    },
  };
}
