// The big button at More games, which plays a larger run each time.

import { BULK, playMany } from "../charts/actions.js";
import { button, write } from "../clock/dom.js";
import { commas } from "../words/numbers.js";

const LARGEST = BULK[BULK.length - 1];

/** @type {(controller: Controller, view: View) => Part & {pressUntilLast: () => boolean}} */
export function createMoreButton(controller, view) {
  const { model, python } = controller;
  /** The last run that was asked for here, and whether it had all its games. */
  let pressed = { games: 0, wasWhole: true };

  /** The next size of run, or undefined once the largest has been played. */
  function nextSize() {
    const played = model.get("_chart")?.games ?? 0;
    // A pupil's own ten games don't use up +10, but a projector that is reloaded carries on.
    const reached = Math.max(played ? pressed.games : 0, played < BULK[1] ? 0 : played);
    return BULK.find((size) => size > reached);
  }

  async function press() {
    if (python.waitingFor.some(({ type }) => type === "bulk")) return;
    const games = nextSize() ?? LARGEST;
    const played = await playMany(controller, view, games);
    pressed = { games: played ? games : pressed.games, wasWhole: played === games };
    controller.update();
  }

  const element = button("", press, { class: "cw-main" });
  return {
    element,
    /** Returns whether it pressed. With no Python, or no deals left, there is no million to wait for. */
    pressUntilLast() {
      const isDue = Boolean(nextSize()) && pressed.wasWhole && !python.absent;
      if (isDue) press();
      return isDue;
    },
    draw() {
      if (!model.get("_chart")?.games) pressed.games = 0;
      write(element, `Play +${commas(nextSize() ?? LARGEST)} games`);
    },
  };
}
