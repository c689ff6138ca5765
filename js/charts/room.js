// What a clock shows of its room: the player's own games, their place, and the boards.

import { div, html, whenChanged } from "../clock/dom.js";
import * as words from "../words/room.js";
import { leaderboards } from "./leaderboards.js";

/** A longer round shows only the latest games, with no blanks for those to come. */
const MOST_BLANKS = 20;

/** @param {Controller} controller */
export function createRoomPanel(controller) {
  const { model } = controller;
  const [own, boards] = [div("cw-own"), html("div")];
  const folder = html("details", { open: "" }, html("summary", {}, "Boards"), boards);
  const element = div("cw-room", own, folder);

  const show = whenChanged(
    /** @type {(room: RoomState, odds: Odds | null, guess: number | null) => void} */
    (room, odds, guess) => {
      own.replaceChildren(...ownGames(room, odds, guess));
      boards.replaceChildren(leaderboards(room.boards, room.player));
      folder.hidden = !room.boards.length;
    },
  );

  return {
    element,
    draw() {
      const room = model.get("_room");
      element.hidden = !room;
      if (room) show(room, model.get("_odds"), controller.guess);
    },
  };
}

/** @type {(room: RoomState, odds: Odds | null, shownGuess: number | null) => HTMLElement[]} */
function ownGames(room, odds, shownGuess) {
  const { round, games, latest } = room;
  const blanks = round && round.games_each <= MOST_BLANKS ? round.games_each - games : 0;
  const marks = latest.map(([turned, won]) => {
    const about = { class: won ? "cw-game-won" : "cw-game-lost", title: `${turned} cards turned` };
    return html("li", about, won ? "Won" : `${turned}`);
  });
  const toCome = Array.from({ length: blanks }, () => html("li", { "aria-hidden": true }));
  const title = words.ownTitle(room);
  return [
    html("p", { class: "cw-label" }, title, html("span", {}, games ? "cards turned" : "")),
    ...(games || blanks ? [html("ol", { "aria-label": title }, ...marks, ...toCome)] : []),
    html("p", {}, html("b", {}, words.ownTotal(room))),
    ...words.standing(room, odds, shownGuess).map((line) => html("p", {}, line)),
  ];
}
