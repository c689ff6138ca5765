// The Luck panel: this game's chance, the tally against the odds, and a room's boards.

import { button, choice, commas, html, percent, set, whenChanged, write } from "../clock/dom.js";
import { createHistogram, rateChart } from "./charts.js";
import { leaderboards } from "./leaderboards.js";

/** @import {Boards, Luck} from "../state/model.js" */
/** @import {Session} from "../state/session.js" */

const BULK = [10, 100, 1000, 1_000_000];

/**
 * @param {Session} session
 * @param {(text: string) => void} say - puts a sentence in the status line
 */
export function createPanel(session, say) {
  const [chance, reason, meter] = [html("b"), html("span"), html("i")];
  const room = html("div", { class: "cw-room" });
  const tally = createTally(session, say);
  const element = html(
    "div",
    { class: "cw-panel", role: "group", "aria-label": "Luck", tabindex: 0 },
    html(
      "div",
      { class: "cw-chance" },
      html("p", {}, html("span", { class: "cw-label" }, "Chance of a win now"), reason),
      chance,
      html("div", { class: "cw-meter" }, meter),
    ),
    room,
    tally.element,
  );

  const drawRoom = whenChanged((/** @type {Boards | null} */ boards) => {
    room.hidden = !boards;
    if (!boards) return;
    const pooled = html("p", {}, html("b", {}, `Room ${boards.room}. `), boards.comparison);
    room.replaceChildren(pooled, leaderboards(boards.boards, boards.name));
  });

  return {
    element,
    draw() {
      const [share, why] = session.script.chances[session.turned];
      write(chance, percent(share));
      write(reason, why);
      meter.style.scale = `${share} 1`;
      drawRoom(session.model.get("_boards"));
      tally.draw();
    },
  };
}

/**
 * @param {Session} session
 * @param {(text: string) => void} say
 */
function createTally(session, say) {
  const scope = choice("Games shown", { clock: "This clock", all: "All time" }, (value) =>
    session.ask({ type: "scope", scope: value }, "Counting"),
  );
  const verdict = html("p", { class: "cw-verdict" });
  const [daily, rate] = [html("div", { class: "cw-daily" }), html("div")];
  const records = html("dl", { class: "cw-records" });
  const histogram = createHistogram((turned) => session.deal({ type: "open", turned }));

  const bulk = BULK.map((games) => {
    const play = async () => {
      if (await session.ask({ type: "bulk", games }, `Playing ${commas(games)} games`)) {
        say(`Played ${commas(games)} more. ${session.model.get("_luck")?.comparison}`);
      }
    };
    return button(`+${commas(games)}`, play, { "aria-label": `Play +${commas(games)} games` });
  });
  const endless = () => session.gamesLeft === Infinity;
  const keepPlaying = button("Keep playing", () => session.autoplay(endless() ? 0 : Infinity));
  const reset = button("Reset tally", () => session.ask({ type: "reset" }, "Resetting"));

  async function download() {
    const reply = await session.ask({ type: "download" }, "Writing the file");
    if (reply?.error) say(reply.error);
    if (!reply?.file) return;
    const href = URL.createObjectURL(new Blob(reply.buffers, { type: "text/csv" }));
    html("a", { href, download: reply.file }).click();
    URL.revokeObjectURL(href);
  }

  const element = html(
    "div",
    { class: "cw-tally" },
    daily,
    scope.element,
    verdict,
    records,
    rate,
    histogram.element,
    html(
      "div",
      { class: "cw-actions" },
      html("div", { class: "cw-row" }, html("span", { class: "cw-label" }, "Play"), ...bulk),
      html("div", { class: "cw-row" }, keepPlaying, reset, button("Download", download)),
    ),
  );

  const drawLuck = whenChanged((/** @type {Luck | null} */ luck) => {
    element.hidden = !luck;
    if (!luck) return;
    scope.element.hidden = !luck.scope;
    scope.show(luck.scope);
    reset.disabled = luck.scope === "all";
    verdict.replaceChildren(`${luck.comparison} `, html("b", {}, luck.verdict));
    records.hidden = !luck.records;
    records.replaceChildren(
      ...(luck.records ?? []).map(([name, value]) =>
        html("div", {}, html("dt", {}, name), html("dd", {}, value)),
      ),
    );
    rate.replaceChildren(rateChart(luck.rate, 112));
    histogram.show(luck.bars);
    daily.hidden = !luck.daily;
    daily.replaceChildren(...(luck.daily ? shareLine(luck.daily, say) : []));
  });

  return {
    element,
    draw() {
      drawLuck(session.model.get("_luck"));
      set(keepPlaying, { "aria-pressed": endless() });
    },
  };
}

/**
 * @param {string} line
 * @param {(text: string) => void} say
 */
function shareLine(line, say) {
  const text = html("p", {}, line);
  async function copy() {
    try {
      await navigator.clipboard.writeText(line);
      say(`Copied: ${line}`);
    } catch {
      say("This page may not use the clipboard. Select the line and copy it yourself.");
    }
  }
  return [text, button("Copy", copy)];
}
