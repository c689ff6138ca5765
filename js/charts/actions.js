// What can be done with the tally: more games, an empty tally, and a file of the games.

import { button, div, save, set } from "../clock/dom.js";
import * as words from "../words/charts.js";
import { NO_DEALS_LEFT } from "../words/game.js";
import { commas } from "../words/numbers.js";

export const BULK = [10, 100, 1000, 1_000_000];

/**
 * Ask for a run. Resolves to how many games it has, or to undefined if Python didn't play it.
 * @type {(controller: Controller, view: View, games: number) => Promise<number | undefined>}
 */
export async function playMany(controller, view, games) {
  const { played } = (await controller.wish({ type: "bulk", games })) ?? {};
  if (played === 0) view.say(NO_DEALS_LEFT);
  if (played) controller.run?.start();
  return played;
}

/** @type {(controller: Controller, view: View) => Promise<void>} */
export async function resetTally(controller, view) {
  const games = controller.model.get("games");
  if (games && !(await view.confirm(words.resetting(games)))) return;
  const reply = await controller.wish({ type: "reset" });
  if (reply) view.say(reply.refused ?? words.TALLY_RESET);
}

/**
 * Returns what a button does. A second press does nothing while the first is being answered.
 * @type {(controller: Controller, view: View) => () => Promise<void>}
 */
export function download(controller, view) {
  async function fetchFile() {
    const texts = [];
    for (;;) {
      const reply = await controller.wish({ type: "download", part: texts.length });
      if (reply?.refused) view.say(reply.refused);
      if (!reply?.file) return null;
      const [name, parts, text] = reply.file;
      if (texts.push(text) >= parts) return new File(texts, name, { type: "text/csv" });
    }
  }

  let downloading = false;
  return async () => {
    if (downloading) return;
    downloading = true;
    const file = await fetchFile();
    downloading = false;
    if (file) save(file, file.name);
  };
}

/**
 * The buttons that play many games.
 * @type {CreatePart}
 */
export function createActions(controller, view) {
  const { autoplay, model, python } = controller;
  const bulk = BULK.map((games) => {
    const play = () => playMany(controller, view, games);
    return button(`+${commas(games)}`, play, { "aria-label": `Play +${commas(games)} games` });
  });
  const keepPlaying = button("Keep playing", () =>
    autoplay.endless ? autoplay.stop() : autoplay.keepPlaying(),
  );
  return {
    element: div("cw-actions", ...bulk, keepPlaying),
    draw() {
      const savedCopy = python.trouble === "saved copy";
      const wouldTellTheClass = Boolean(model.get("_room")?.withholds_odds);
      for (const each of bulk) each.disabled = savedCopy || wouldTellTheClass;
      keepPlaying.disabled = savedCopy;
      set(keepPlaying, { "aria-pressed": autoplay.endless });
    },
  };
}
