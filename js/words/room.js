// What a player is told of their room.

import { commas, counted, oddsName, winsInGames } from "./numbers.js";

/** @type {Record<string, string>} */
const ENDINGS = { one: "st", two: "nd", few: "rd" };
const OFF_ROUND = "not counted for the round";

/**
 * What the top bar says of a game that counts.
 * @type {(room: RoomState | null, label: Label, inTrouble: boolean) => string}
 */
export function roomNote(room, label, inTrouble) {
  if (room?.round && label.daily) return `Daily: ${OFF_ROUND}`;
  if (!(room && label.ranked)) return (room || inTrouble) && !label.daily ? "Unranked" : "";
  const seat = `Room ${room.name}, as ${room.player}`;
  if (!room.round) return seat;
  const [isOpen, all] = [label.number === room.deal, room.round.games_each];
  if (room.games >= all) return `${seat}: ${isOpen ? "extra game" : `all ${commas(all)} played`}`;
  if (isOpen && !room.for_round) return `${seat}: ${OFF_ROUND}`;
  const game = `game ${commas(isOpen || !room.games ? room.games + 1 : room.games)}`;
  return `${seat}: ${game} of ${commas(all)}${isOpen || room.games ? "" : " is next"}`;
}

/** @param {RoomState} room */
export const ownTitle = ({ round }) => `Your games${round ? ` in round ${round.number}` : ""}`;

/** @param {RoomState} room */
export const ownTotal = ({ wins, games }) =>
  `You have ${games ? winsInGames(wins, games) : "no games yet"}.`;

/**
 * @type {(room: RoomState, odds: Odds | null, shownGuess: number | null) => string[]}
 */
export function standing({ place, pooled, guess, hidden }, odds, shownGuess) {
  const expected = odds && pooled?.[1] && commas(+(odds.win * pooled[1]).toFixed(1));
  const prediction = expected ? ` ${oddsName(odds)} predicts ${expected}.` : "";
  return [
    place && placeInClass(place),
    guess !== null && guess !== shownGuess && `The room has your guess as ${guess} in 100.`,
    pooled && `The class has ${winsInGames(...pooled)}.${prediction}`,
    hidden && "The teacher has hidden your name.",
  ].flatMap((line) => line || []);
}

/** @param {ClassPlace} place */
function placeInClass({ rank, joint, among }) {
  const ending = ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(rank)] ?? "th";
  const others = `the ${commas(among)} who ${among > 1 ? "have" : "has"} played`;
  return `By wins, you are ${joint ? "joint " : ""}${commas(rank)}${ending} of ${others}.`;
}

export const NOBODY_ON_BOARD = "Nobody yet";

/** @param {number} more */
export const moreOnBoard = (more) => `and ${counted(more, "more player")}`;
