// The game's buttons, and the field that opens a deal by its number.

import * as words from "../words/game.js";
import { button, div, field, write } from "./dom.js";

/**
 * @param {Session} session
 * @param {View} view
 * @param {() => void} nudge - draws the eye to the lit pile
 */
export function createButtons(session, view, nudge) {
  function toggleAutoplay() {
    if (view.page() !== "game") view.open("game");
    session.autoplay.toggle();
  }
  const newGame = () => view.deal({ type: "new" });

  const autoplay = button("", toggleAutoplay);
  const another = button("New game", newGame);
  const daily = button("Daily", () => view.deal({ type: "daily" }));
  const hint = button("Hint", () => {
    view.say(words.hint(session.cursor));
    nudge();
  });
  const why = button("Why?", () => view.open("why"));
  const name = "Deal number";
  const number = field({ "aria-label": name, placeholder: name, maxlength: 40 }, async (input) => {
    const reply = await view.deal({ type: "deal", number: input.value });
    if (reply?.refused) view.say(reply.refused);
    else if (reply) input.value = "";
  });

  return {
    element: div("cw-buttons", autoplay, another, daily, hint, why, number),
    toggleAutoplay,
    newGame,
    draw() {
      const [{ on }, { over }, { model }] = [session.autoplay, session.cursor, session];
      const inLesson = Boolean(model.get("lesson"));
      const savedCopy = session.python.trouble === "saved copy";
      write(autoplay, on ? "Pause" : "Auto-play");
      autoplay.classList.toggle("cw-primary", !inLesson && (on || !over));
      another.classList.toggle("cw-primary", !inLesson && !on && over);
      for (const control of [another, daily, number]) control.disabled = savedCopy;
      autoplay.disabled = savedCopy && over;
      hint.disabled = over;
      why.disabled = !over || Boolean(model.get("_room")?.round?.step && !model.get("_odds"));
      // A room's page plays only the room's deals and the daily.
      number.hidden = inLesson || !model.get("_chart");
      daily.hidden = inLesson || Boolean(model.get("_room")?.round?.step);
      hint.hidden = why.hidden = inLesson;
    },
  };
}
