// A run on the felt: its total, its mosaic and its buttons.

import { button, div, html, set, watchSize, write } from "../clock/dom.js";
import * as words from "../words/run.js";
import { createMosaic } from "./mosaic.js";

/**
 * @param {Controller} controller
 * @param {HTMLElement} [board] - it plays the first game, and then shrinks into the first tile
 */
export function createRunScreen(controller, board) {
  const mosaic = createMosaic(draw);
  const [total, key] = [html("p", { class: "cw-run-total" }), html("p")];
  const pause = button("", () => controller.run?.togglePause());
  const skip = button("Skip", () => controller.run?.skip());
  const replay = button("Replay", () => controller.run?.replay());
  const footer = div("cw-run-footer", key, div("cw-run-buttons", pause, skip, replay));
  const element = div("cw-run-screen", html("div", {}, total), mosaic.element, footer);
  set(element, { role: "group", "aria-label": words.RUN, hidden: "" });
  set(mosaic.element, { role: "img", "aria-label": words.MOSAIC });
  watchSize(element, (width) => total.style.setProperty("--room", `${width}px`));

  /** @param {Run} run */
  function placeBoard(run) {
    if (!board?.offsetHeight) return;
    const { offsetTop, offsetHeight } = mosaic.element;
    const whole = { x: 0, y: 0, size: Math.min(offsetHeight, board.offsetHeight) };
    const { x, y, size } = run.moment.onTable === null ? mosaic.firstCell(run) : whole;
    const down = offsetTop + (offsetHeight - element.offsetHeight) / 2 + y;
    board.style.transform = `translate(${x}px, ${down}px) scale(${size / board.offsetHeight})`;
  }

  function animate() {
    const { run } = controller;
    if (!run?.isOpen || !element.isConnected) return;
    write(total, words.total(run.counted));
    write(key, words.key(run));
    mosaic.show(run);
  }

  function draw() {
    const { run } = controller;
    element.hidden = !run;
    if (board && !run?.isOpen) board.style.transform = "";
    if (!run) return;
    set(element, { "data-state": run.state, tabindex: run.isOpen ? -1 : null });
    total.style.setProperty("--letters", `${words.longestTotal(run).length}`);
    write(pause, run.state === "paused" ? "Resume" : "Pause");
    pause.disabled = skip.disabled = !run.isUnderWay;
    animate();
    if (run.isOpen && run.moment.holds <= 10) placeBoard(run);
  }

  return { element, draw, animate };
}
