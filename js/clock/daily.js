// The daily's result, to copy and share, once it has been played.

import { Cursor } from "../state/cursor.js";
import * as words from "../words/game.js";
import { button, div, html, write } from "./dom.js";

/** @type {CreatePart} */
export function createDaily(session, view) {
  const { python, model, host } = session;
  const line = html("p");
  let text = "";
  const share = () =>
    copy(`${text} ${host.linkTo?.(model.get("_label").number) ?? ""}`.trim(), view);
  const element = div("cw-daily", line, button("Copy", share));

  return {
    element,
    draw() {
      const [{ cursor }, { daily, counts }] = [session, model.get("_label")];
      // A saved copy's reader has not played it, whatever its author had.
      const known = counts === "played" && python.trouble !== "saved copy";
      const end = cursor.over || !known ? cursor : new Cursor(cursor.script, Infinity);
      text = daily && end.over ? words.dailyLine(end, daily) : "";
      element.hidden = !text;
      write(line, text);
    },
  };
}

/** @type {(text: string, view: View) => Promise<void>} */
export async function copy(text, view) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page on plain HTTP, or in another site's frame, may have only the old way.
    const spare = view.root.appendChild(html("span", {}, text));
    getSelection()?.selectAllChildren(spare);
    copied = document.execCommand("copy");
    spare.remove();
  }
  view.say(copied ? words.COPIED : words.copyByHand(text));
}
