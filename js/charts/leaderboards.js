// A room's leaderboards.

import { div, html, playerName } from "../clock/dom.js";
import * as words from "../words/room.js";

/**
 * @param {Leaderboard[]} boards
 * @param {string} [you] - the name to mark
 */
export function leaderboards(boards, you) {
  const lists = boards.map(({ title, rows, more }) => {
    const items = rows.map(([name, text]) => {
      const current = { "aria-current": name === you || null };
      return html("li", current, playerName(name), html("span", {}, text));
    });
    const list = rows.length ? html("ol", { "aria-label": title }, ...items) : "";
    const note = more ? words.moreOnBoard(more) : rows.length ? "" : words.NOBODY_ON_BOARD;
    return html("div", {}, html("p", { class: "cw-label" }, title), list, html("p", {}, note));
  });
  return div("cw-leaders", ...lists);
}
