// What a clock shows of its room: the player's own games, their place, and the boards.

import { html, whenChanged } from "../clock/dom.js";
import { commas, oddsName, winsInGames } from "../words/numbers.js";
import { leaderboards } from "./leaderboards.js";

/** @import {ClassPlace, Odds, RoomState} from "../state/types.js" */
/** @import {Session} from "../state/session.js" */

/** A longer round shows only the latest games, with no blanks for those to come. */
const MOST_BLANKS = 20;
/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };

/**
 * What the top bar says of a game that counts.
 * @param {Session} session
 */
export function roomNote({ model }) {
  const [room, label] = [model.get("_room"), model.get("_label")];
  const inTrouble = model.get("_notices").some(({ about }) => about === "room");
  if (!(room && label.ranked)) return (room || inTrouble) && !label.daily ? "Unranked" : "";
  const seat = `Room ${room.name}, as ${room.player}`;
  if (!room.round) return seat;
  const [isOpen, all] = [label.number === room.deal, room.round.games_each];
  if (room.games >= all) return `${seat}: ${isOpen ? "extra game" : `all ${commas(all)} played`}`;
  const game = `game ${commas(isOpen || !room.games ? room.games + 1 : room.games)}`;
  return `${seat}: ${game} of ${commas(all)}${isOpen || room.games ? "" : " is next"}`;
}

/** @param {Session} session */
export function createRoomPanel(session) {
  const { model } = session;
  const [own, boards] = [html("div", { class: "cw-own" }), html("div")];
  const folder = html("details", {}, html("summary", {}, "Boards"), boards);
  const element = html("div", { class: "cw-room" }, own, folder);

  const fold = whenChanged((/** @type {boolean} */ inRound) => {
    folder.open = !inRound;
  });
  const show = whenChanged(
    /** @type {(room: RoomState, odds: Odds | null, guess: number | null) => void} */
    (room, odds, guess) => {
      own.replaceChildren(...ownGames(room, odds, guess));
      boards.replaceChildren(leaderboards(room.boards, room.player));
      fold(Boolean(room.round));
    },
  );

  return {
    element,
    draw() {
      const room = model.get("_room");
      element.hidden = !room;
      if (room) show(room, model.get("_odds"), session.guess);
    },
  };
}

/** @type {(room: RoomState, odds: Odds | null, shownGuess: number | null) => HTMLElement[]} */
function ownGames(room, odds, shownGuess) {
  const { round, games, wins, latest, place, total, pooled, guess, hidden } = room;
  const blanks = round && round.games_each <= MOST_BLANKS ? round.games_each - games : 0;
  const marks = latest.map(([turned, won]) =>
    html(
      "li",
      { class: won ? "cw-game-won" : "cw-game-lost", title: `${turned} cards turned` },
      won ? "Won" : `${turned}`,
    ),
  );
  const toCome = Array.from({ length: blanks }, () => html("li", { "aria-hidden": true }));
  const predicted = odds && pooled[1] && commas(+(odds.win * pooled[1]).toFixed(1));
  const lines = [
    place && placeInClass(place, Boolean(round)),
    guess !== null && guess !== shownGuess && `The room has your guess as ${guess} in 100.`,
    `The class has ${winsInGames(...pooled)}.${predicted ? ` ${oddsName(odds)} predicts ${predicted}.` : ""}`,
    total[1] > games && `In all, you have ${winsInGames(...total)} here.`,
    hidden && "The teacher has hidden your name.",
  ];
  const title = `Your games${round ? ` in round ${round.number}` : ""}`;
  return [
    html("p", { class: "cw-label" }, title, html("span", {}, games ? "cards turned" : "")),
    ...(games || blanks ? [html("ol", { "aria-label": title }, ...marks, ...toCome)] : []),
    html("p", {}, html("b", {}, `You have ${games ? winsInGames(wins, games) : "no games yet"}.`)),
    ...lines.flatMap((line) => (line ? [html("p", {}, line)] : [])),
  ];
}

/** @type {(place: ClassPlace, inRound: boolean) => string} */
function placeInClass({ rank, joint, among }, inRound) {
  const ending = ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)] ?? "th";
  const others = `the ${commas(among)} who ${among > 1 ? "have" : "has"} ${inRound ? "finished" : "played"}`;
  return `By wins, you are ${joint ? "joint " : ""}${commas(rank)}${ending} of ${others}.`;
}
