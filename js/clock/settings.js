// How the player taps, and how fast auto-play goes.

import { choice, div, html, set, write } from "./dom.js";

/** Seconds a card, from slow to fast. */
const PACES = [2.5, 1.6, 1.2, 0.8, 0.5, 0.3, 0.15, 0.05, 0.01];

/** @param {Controller} controller */
export function createSettings(controller) {
  const controls = choice("Controls", { pile: "Lit pile", anywhere: "Anywhere" }, (value) =>
    controller.set("controls", value),
  );
  const slider = html("input", { type: "range", max: PACES.length - 1, "aria-label": "Pace" });
  slider.addEventListener("input", () => controller.set("pace", PACES[slider.valueAsNumber]));
  const seconds = html("span");
  return {
    element: div(
      "cw-settings",
      html("div", {}, html("p", { class: "cw-label" }, "Tap"), controls.element),
      html("div", {}, html("p", { class: "cw-label" }, "Pace", seconds), slider),
    ),
    draw() {
      const pace = controller.model.get("pace");
      const gaps = PACES.map((stop) => Math.abs(Math.log(stop / pace)));
      controls.show(controller.model.get("controls"));
      slider.valueAsNumber = gaps.indexOf(Math.min(...gaps));
      write(seconds, `${+pace.toPrecision(2)} s a card`);
      set(slider, { "aria-valuetext": `${pace} seconds a card` });
    },
  };
}
