// A room's leaderboards.

import { div, html, playerName } from "../clock/dom.js";
import * as words from "../words/room.js";

/**
 * @param {Board[]} boards
 * @param {string} [you] - the name to mark
 */
export function leaderboards(boards, you) {
  const lists = boards.map(({ title, rows, more }) => {
    const items = rows.map(([name, text]) =>
      html(
        "li",
        { "aria-current": name === you || null },
        playerName(name),
        html("span", {}, text),
      ),
    );
    return html(
      "div",
      {},
      html("p", { class: "cw-label" }, title),
      rows.length
        ? html("ol", { "aria-label": title }, ...items)
        : html("p", {}, words.NOBODY_ON_BOARD),
      more ? html("p", {}, words.moreOnBoard(more)) : "",
    );
  });
  return div("cw-leaders", ...lists);
}
