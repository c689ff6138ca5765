// A room's leaderboards.

import { html } from "../clock/dom.js";
import { counted } from "../words/numbers.js";

/** @import {Board} from "../state/types.js" */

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
        html("bdi", {}, name),
        html("span", {}, text),
      ),
    );
    return html(
      "div",
      {},
      html("p", { class: "cw-label" }, title),
      rows.length ? html("ol", { "aria-label": title }, ...items) : html("p", {}, "Nobody yet"),
      more ? html("p", {}, `and ${counted(more, "more player")}`) : "",
    );
  });
  return html("div", { class: "cw-leaders" }, ...lists);
}
