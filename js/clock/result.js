// The card that ends a game: how close it came, the player's record, and what to do next.

import * as words from "../words/result.js";
import { face } from "./art.js";
import { button, described, div, html, picture, set, whenChanged, write } from "./dom.js";
import { RHYTHM_MS } from "./rhythm.js";
import { shareButton } from "./share.js";

/** @type {(controller: Controller, view: View) => Part & {rest: () => void}} */
export function createResult(controller, view) {
  const { model, python, autoplay } = controller;
  const king = picture("cw-result-king", "");
  const [headline, how] = [html("b"), html("p")];
  const record = html("dl");
  const note = html("p", { class: "cw-result-note" });
  const why = button("Why?", () => view.open("why"));
  const another = button("New game", () => view.deal({ type: "new" }), { class: "cw-primary" });
  const replay = button("Replay", () =>
    view.deal({ type: "deal", number: `${model.get("_label").number}` }),
  );
  const buttons = div("cw-result-buttons", why, shareButton(controller, view), replay, another);
  const news = div("cw-result-news", king, html("div", {}, headline, how));
  const element = div("cw-result", news, record, note, buttons);
  set(element, { role: "group", "aria-label": "Result", hidden: "" });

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
    /** Show that a tap in the same place won't press a button yet. */
    rest: () => buttons.animate({ opacity: [0.35, 0.35, 0.35, 1] }, RHYTHM_MS),
    draw() {
      const { cursor } = controller;
      const [odds, room] = [model.get("_odds"), model.get("_room")];
      const shown = cursor.over && !autoplay.isFast && !controller.run?.isOpen;
      element.hidden = !shown;
      write(headline, shown ? words.headline(cursor) : "");
      write(how, shown ? words.howFar(cursor, odds) : "");
      if (!shown) return;

      drawKing(cursor.card);
      const [label, kept] = [model.get("_label"), model.get("_record")];
      const figures = words.record(kept, room, Boolean(label.daily));
      drawRecord(JSON.stringify(figures));
      const isPassing = Boolean(kept && !kept.is_kept && !room && view.hasWholeResult());
      write(note, words.note(label, isPassing, controller.host));
      buttons.hidden = !view.hasWholeResult();
      record.hidden = buttons.hidden || label.counts !== "yes";
      why.hidden = Boolean(room?.round && !odds);
      replay.hidden = !words.isPlayedDaily(label) || Boolean(room);
      replay.disabled = another.disabled = python.trouble === "saved copy";
    },
  };
}
