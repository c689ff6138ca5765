// A room's leaderboards.

import { html } from "../clock/dom.js";

/** @import {Board} from "../state/model.js" */

/**
 * @param {Board[]} boards
 * @param {string} [you] - the name to mark
 */
export function leaderboards(boards, you) {
  const lists = boards.map(({ title, rows, more }) => {
    const items = rows.map(([name, value]) =>
      html(
        "li",
        { "aria-current": name === you || null },
        html("bdi", {}, name),
        html("b", {}, value),
      ),
    );
    return html(
      "div",
      {},
      html("p", { class: "cw-label" }, title),
      rows.length ? html("ol", { "aria-label": title }, ...items) : html("p", {}, "Nobody yet"),
      more ? html("p", {}, `and ${more} more`) : "",
    );
  });
  return html("div", { class: "cw-leaders" }, ...lists);
}
