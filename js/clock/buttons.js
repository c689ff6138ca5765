// The game's buttons, and the field that opens a deal by its number.

import * as words from "../words/game.js";
import { button, field, html, set, write } from "./dom.js";

/** @import {Session} from "../state/session.js" */
/** @import {View} from "./view.js" */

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
  const newGame = () => session.deal({ type: "new" });
  const explaining = () => view.page() === "row" || view.page() === "loops";

  const autoplay = button("", toggleAutoplay);
  const another = button("New game", newGame);
  const daily = button("Daily", () => session.deal({ type: "daily" }));
  const hint = button("Hint", () => {
    view.say(words.hint(session.cursor));
    nudge();
  });
  const why = button("Why?", () => view.open(explaining() ? "game" : "row"));
  const name = "Deal number";
  const number = field({ "aria-label": name, placeholder: name, maxlength: 40 }, async (input) => {
    const reply = await session.deal({ type: "deal", number: input.value });
    if (reply?.refused) view.say(reply.refused);
    else if (reply) input.value = "";
  });

  return {
    element: html("div", { class: "cw-buttons" }, autoplay, another, daily, hint, why, number),
    toggleAutoplay,
    newGame,
    draw() {
      const { on } = session.autoplay;
      const { over } = session.cursor;
      const savedCopy = session.python.trouble === "saved copy";
      write(autoplay, on ? "Pause" : "Auto-play");
      autoplay.classList.toggle("cw-primary", on || !over);
      another.classList.toggle("cw-primary", !on && over);
      for (const control of [another, daily, number]) control.disabled = savedCopy;
      autoplay.disabled = savedCopy && over;
      hint.disabled = over;
      why.disabled = !over;
      // A room's page plays only the room's deals and the daily.
      number.hidden = !session.model.get("_chart");
      set(why, { "aria-expanded": explaining() });
    },
  };
}
