// What the player is waiting for, and anything that has gone wrong.

import { button, html, whenChanged, write } from "./dom.js";

/** @import {Session} from "../state/session.js" */

/** @param {Session} session */
export function createNotices(session) {
  /** @type {Set<string>} */
  const dismissed = new Set();
  const element = html("div", { class: "cw-notices", role: "alert" });
  const waiting = html("p", { class: "cw-waiting", hidden: "" });

  const show = whenChanged((/** @type {string} */ texts) => {
    element.replaceChildren(
      .../** @type {string[]} */ (JSON.parse(texts)).map((text) => {
        const dismiss = () => {
          dismissed.add(text);
          draw();
        };
        return html("div", {}, html("p", {}, text), button("Dismiss", dismiss));
      }),
    );
  });

  function draw() {
    const { doing, trouble } = session.python;
    const texts = [trouble, ...Object.values(session.model.get("_notices"))].filter(Boolean);
    // A trouble that has passed may be told again if it comes back.
    for (const text of dismissed) if (!texts.includes(text)) dismissed.delete(text);
    show(JSON.stringify(texts.filter((text) => !dismissed.has(text))));
    waiting.hidden = !doing;
    write(waiting, doing && `${doing}${trouble ? ": waiting for Python" : ""}…`);
  }

  return { element, waiting, draw };
}
