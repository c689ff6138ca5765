// What is said of a game that has ended, on its card and when it is shared.

import { isTodaysDaily, today } from "../state/today.js";
import { byRules, gameName, longDate } from "./game.js";
import { commas, oddsName } from "./numbers.js";

/** @param {Cursor} cursor */
export function headline({ won, cards, turned }) {
  const left = cards - turned;
  if (won) return "You won!";
  if (left === 1) return "One card short!";
  return left <= cards / 13 ? "So close!" : "Not this time";
}

/** @type {(cursor: Cursor, odds: Odds | null) => string} */
export function howFar({ won, cards, turned, line, script }, odds) {
  if (!odds || line.beats === null) return `${turned} of ${cards} cards turned.`;
  if (won) {
    return byRules(script, {
      clock: `Only 1 game in ${odds.one_in} comes out, and this is one.`,
      watch: `With the best choice, ${oddsName(odds)} of games come out.`,
    });
  }
  const inHundred = Math.floor(100 * line.beats);
  if (!inHundred) return `${turned} of ${cards}: few games end so soon.`;
  return `${turned} of ${cards}: further than ${inHundred}% of all games.`;
}

/**
 * In a room, the record is the one that the room keeps.
 * @type {(kept: PlayerRecord | null, room: RoomState | null, isDaily: boolean) => [string, string][]}
 */
export function record(kept, room, isDaily) {
  const { games = 0, wins = 0 } = room ?? kept ?? {};
  if (!games) return [];
  /** @type {[string, number][]} */
  const figures = [
    ["Played", games],
    ["Won", wins],
  ];
  if (kept && !room) {
    const hasRun = isDaily && kept.dailies_in_a_row > 0;
    figures.push(hasRun ? ["Dailies in a row", kept.dailies_in_a_row] : ["Best", kept.best_score]);
  }
  return figures.map(([name, value]) => [name, commas(value)]);
}

const UNCOUNTED = {
  yes: "",
  practice: "That was practice, so it doesn't count.",
  played: "You had played this deal, so that was practice.",
  "before reset": "It began before the reset, so it isn't in this tally.",
};

/** @param {Label} label */
export const isPlayedDaily = ({ daily, counts }) => Boolean(daily) && counts === "played";

/**
 * Why a game isn't in the record, or that the record won't last.
 * @type {(label: Label, isPassing: boolean, host: Host) => string}
 */
export function note(label, isPassing, host) {
  if (isPlayedDaily(label)) return "You have played this daily. A replay is practice.";
  const passing = `This record is only for this ${host.kind === "page" ? "visit" : "clock"}.`;
  return UNCOUNTED[label.counts] || (isPassing ? passing : "");
}

/**
 * Everyone's daily ends the same way, so even "lost" would spoil it.
 * @type {(cursor: Cursor, label: Label) => string}
 */
export function toShare({ script, over, won, turned, cards, score }, label) {
  const game = gameName(script);
  const { number } = label;
  const daily = label.daily ?? (isTodaysDaily(number) ? today() : null);
  if (daily) {
    const did = over ? "I've played" : "I'm playing";
    return `${did} the ${game} daily for ${longDate(daily)}. Will it come out?`;
  }
  const deal = number === null ? game : `${game}, deal ${number}`;
  if (!over) return `${deal}. Will it come out?`;
  return `${deal}: ${won ? "won" : "lost"}, ${turned} of ${cards} cards, score ${commas(score)}.`;
}
