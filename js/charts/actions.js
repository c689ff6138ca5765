// The buttons under the charts: more games, an empty tally, and a file of the games.

import { button, div, html, save, set } from "../clock/dom.js";
import * as words from "../words/charts.js";
import { commas } from "../words/numbers.js";

export const BULK = [10, 100, 1000, 1_000_000];

/** @type {(session: Session, view: View, games: number) => Promise<boolean>} */
export async function playMany(session, view, games) {
  const played = Boolean(await session.wish({ type: "bulk", games }));
  if (played) view.say(words.playedMore(games));
  return played;
}

/** @type {CreatePart} */
export function createActions(session, view) {
  const { autoplay } = session;
  const bulk = BULK.map((games) => {
    const play = () => playMany(session, view, games);
    return button(`+${commas(games)}`, play, { "aria-label": `Play +${commas(games)} games` });
  });
  const keepPlaying = button("Keep playing", () =>
    autoplay.endless ? autoplay.stop() : autoplay.keepPlaying(),
  );
  const reset = button("Reset tally", async () => {
    if (await session.wish({ type: "reset" })) view.say(words.TALLY_RESET);
  });

  let downloading = false;
  async function download() {
    if (downloading) return;
    downloading = true;
    const file = await fetchFile();
    downloading = false;
    if (file) save(file, file.name);
  }

  async function fetchFile() {
    const texts = [];
    for (;;) {
      const reply = await session.wish({ type: "download", part: texts.length });
      if (reply?.refused) view.say(reply.refused);
      if (!reply?.file) return null;
      const [name, parts, text] = reply.file;
      if (texts.push(text) >= parts) return new File(texts, name, { type: "text/csv" });
    }
  }

  const others = [keepPlaying, reset, button("Download", download)];
  return {
    element: div("cw-actions", html("div", {}, ...bulk), html("div", {}, ...others)),
    draw() {
      for (const each of [...bulk, ...others])
        each.disabled = session.python.trouble === "saved copy";
      // One press would tell the whole class the answer.
      for (const each of bulk)
        each.disabled ||= Boolean(session.model.get("_room")?.withholds_odds);
      reset.disabled ||= session.model.get("_chart")?.scope === "all";
      set(keepPlaying, { "aria-pressed": autoplay.endless });
    },
  };
}
