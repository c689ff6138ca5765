// The card that ends a game: how close it came, the player's record, and what to do next.

import * as words from "../words/result.js";
import { face } from "./art.js";
import { button, described, div, html, picture, set, whenChanged, write } from "./dom.js";
import { shareButton } from "./share.js";

/** Long enough for someone who is tapping along to see that the game has ended. */
const SETTLE_MS = 600;

/** @type {CreatePart} */
export function createResult(controller, view) {
  const { model, python, autoplay } = controller;
  const king = picture("cw-result-king", "");
  const [headline, how] = [html("b"), html("p")];
  const record = html("dl");
  const why = button("Why?", () => view.open("why"));
  const another = button("New game", () => view.deal({ type: "new" }), { class: "cw-primary" });
  const buttons = div("cw-result-buttons", why, shareButton(controller, view), another);
  const news = div("cw-result-news", king, html("div", {}, headline, how));
  const element = div("cw-result", news, record, buttons);
  set(element, { role: "group", "aria-label": "Result", hidden: "" });

  const settle = whenChanged((/** @type {boolean} */ shown) => {
    if (!shown || !view.root.querySelector(".cw-board:hover")) return;
    buttons.style.pointerEvents = "none";
    const wait = buttons.animate({ opacity: [0, 0, 1] }, SETTLE_MS);
    wait.onfinish = () => buttons.style.removeProperty("pointer-events");
  });
  const drawKing = whenChanged((/** @type {string} */ code) => {
    king.innerHTML = face(code);
  });
  const drawRecord = whenChanged((/** @type {string} */ json) => {
    /** @type {[string, string][]} */
    const figures = JSON.parse(json);
    record.replaceChildren(...figures.map(([name, value]) => described(name, value)));
  });

  return {
    element,
    draw() {
      const { cursor } = controller;
      const [odds, room] = [model.get("_odds"), model.get("_room")];
      const shown = cursor.over && !autoplay.isFast;
      element.hidden = !shown;
      settle(shown);
      write(headline, shown ? words.headline(cursor) : "");
      write(how, shown ? words.howFar(cursor, odds) : "");
      if (!shown) return;

      drawKing(cursor.card);
      const isDaily = Boolean(model.get("_label").daily);
      const figures = words.record(model.get("_record"), room, isDaily);
      drawRecord(JSON.stringify(figures));
      // Room is kept for a first game's record, which comes a moment later.
      const hasRecord = figures.length > 0 || model.get("_label").counts === "yes";
      buttons.hidden = !view.hasWholeResult();
      record.hidden = buttons.hidden || !hasRecord;
      why.hidden = Boolean(room?.round && !odds);
      another.disabled = python.trouble === "saved copy";
    },
  };
}
