// The projector of a room with no round: everyone's win rate, and the boards.

import { leaderboards } from "../../charts/leaderboards.js";
import { createRateChart } from "../../charts/rate.js";
import { div, html, whenChanged, write } from "../../clock/dom.js";
import { createRoot } from "../../clock/root.js";
import { counted, oddsName } from "../../words/numbers.js";
import * as words from "../../words/pages.js";
import { teacherSecret } from "../secret.js";
import { createControls } from "../teacher/controls.js";
import { createShrinkToFit } from "./pupils.js";

/**
 * @param {HTMLElement} screen
 * @param {string} room
 * @param {HTMLElement} invitation
 * @param {Trouble} trouble
 * @param {() => Promise<void>} refresh
 * @returns {import("./projector.js").Display}
 */
export function showBoards(screen, room, invitation, trouble, refresh) {
  const controls = createControls(room, trouble, refresh);
  const [players, question, comparison] = [html("p"), html("h3"), html("p")];
  const [rate, boards] = [createRateChart(() => {}), createShrinkToFit()];
  const luck = html("section", { class: "luck" }, question, comparison, rate.element);
  const { root, stop } = createRoot("page");
  root.classList.add("projector");
  root.append(
    div(
      "cw-frame cw-slide",
      div("cw-strip", players, teacherSecret() && controls.element),
      html("h2", {}, `Room ${room}`),
      div("cw-text", invitation, luck),
      div("cw-stage", html("section", { "aria-label": "Boards" }, boards.element)),
    ),
  );
  screen.append(root);

  const draw = whenChanged((/** @type {string} */ json) => {
    /** @type {[ShownBoards, Odds]} */
    const [shown, odds] = JSON.parse(json);
    write(question, words.willItSettle(odds));
    write(comparison, shown.comparison);
    rate.show(shown.run, shown.band, odds.win, oddsName(odds), null, null);
    boards.show(leaderboards(shown.boards));
  });

  return {
    close: stop,
    show(shown) {
      write(players, counted(shown.players, "player"));
      controls.show(shown);
      draw(JSON.stringify([shown.boards, shown.odds]));
    },
  };
}
