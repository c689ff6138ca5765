// What the clock says about a game, and about trouble.

import { CENTRE } from "../state/model.js";
import { commas, counted, listed, oddsName } from "./numbers.js";

/** @import {Cursor} from "../state/cursor.js" */
/** @import {Label, Notice, Odds, Request, Script} from "../state/types.js" */

/** @type {Record<string, string>} */
const NAMES = {
  A: "Ace",
  T: "10",
  J: "Jack",
  Q: "Queen",
  K: "King",
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
};

/** @param {string} code */
export const cardName = ([rank, suit]) => `${NAMES[rank] ?? rank} of ${NAMES[suit]}`;

/** @param {number} hour */
export const pileName = (hour) => (hour === CENTRE ? "the centre" : `${hour} o'clock`);

/** @param {Script} script */
export const gameName = ({ rules }) => (rules === "watch" ? "Watch" : "Clock");

/** @param {Label} label */
export function title({ number, daily }) {
  if (!daily) return number === null ? "Typed-in deal" : `Deal ${number}`;
  const date = new Date(daily).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  return `Daily, ${date}`;
}

export const COUNTING = {
  yes: "",
  practice: "Practice: not counted",
  played: "Played. Practice: not counted",
  "before reset": "Begun before the reset: not in this tally",
};

/**
 * What has just happened.
 * @param {Cursor} cursor
 * @param {Label} label
 */
export function status(cursor, label) {
  const { card, hour, turned, suits } = cursor;
  const [name, pile] = [cardName(card || "KS"), pileName(hour)];
  const left = counted(cursor.cards - turned, "card");
  if (!cursor.position) return opening(cursor, label);
  if (cursor.choosing) return `The last King is up, with ${left} face down. ${hint(cursor)}`;
  if (cursor.over) {
    const how = cursor.won
      ? `You won! All ${turned} cards are face up.`
      : `You lost: the ${name} came ${cursor.chosen ? "back" : "up"} with ${left} still face down.`;
    return `${how} Score ${commas(cursor.score)}.${choiceMade(cursor)}`;
  }
  if (!cursor.waiting) return `The ${name} is under ${pile}. Turn the top card there.`;
  if (cursor.swapping) {
    return `The King swaps with the ${name}, which goes under ${pile}.${choiceMade(cursor)}`;
  }
  const warning = hour === CENTRE ? `, King ${cursor.kingsUp} of ${suits}` : "";
  return `${name}${warning}: it goes under ${pile}.`;
}

/** @type {(cursor: Cursor, label: Label) => string} */
function opening({ script, cards }, label) {
  if (!label.opened) return `${title(label)}. Start at the centre pile.`;
  const { steps } = script.swaps.find(({ best }) => best)?.line ?? script.line;
  const [, , , turned] = steps[steps.length - 1];
  const which = `Opened game ${commas(label.opened)} of the chart, ${title(label).toLowerCase()}`;
  return `${which}, which turns ${turned} of ${cards} cards. Auto-play shows how.`;
}

/**
 * The cards face down at an hour, and in all, when Watch's choice was made.
 * @type {(cursor: Cursor, hour: number | undefined) => [number, number]}
 */
export function share({ beforeSwap }, hour) {
  const pile = beforeSwap.piles.find((pile) => pile.hour === hour);
  return [pile?.down.length ?? 0, beforeSwap.cards - beforeSwap.turned];
}

/** @param {Cursor} cursor */
function choiceMade(cursor) {
  const { chosen, script, chance } = cursor;
  if (!chosen || chance === undefined) return "";
  const best = script.swaps.find((swap) => swap.best);
  const [mine, most] = [chosen, best].map((swap) => share(cursor, swap?.hour).join(" in "));
  const verdict = chosen.best ? "the best there was" : `and the best had ${most}`;
  return ` Your pile's chance was ${mine}, ${verdict}.`;
}

/** @param {Cursor} cursor */
export function hint({ choosing, over, waiting, lit, card, hour }) {
  if (choosing) return `Choose a pile to hide it under: ${listed(lit, "or")} o'clock.`;
  if (over) return "The last King is up, so there is nothing left to turn.";
  if (waiting) return `Put the ${cardName(card)} under ${pileName(hour)}.`;
  return `Turn the top card at ${pileName(hour)}.`;
}

/** @param {Cursor} cursor */
export function reasonForChance({ script, chosen, suits, kingsUp, cards, turned }) {
  if (script.rules === "watch") return chosen ? "After your choice" : "With the best choice";
  return `${counted(suits - kingsUp, "King")} in ${cards - turned} face down`;
}

/**
 * The daily's result, to copy and share.
 * @type {(end: Cursor, date: string) => string}
 */
export const dailyLine = ({ script, won, turned, cards, score }, date) =>
  `${gameName(script)} daily ${date}: ${won ? "won" : "lost"}, ${turned} of ${cards} cards, score ${commas(score)}`;

/** @type {(odds: Odds, script: Script) => string} */
export const oddsLabel = (odds, { rules }) =>
  rules === "watch" ? `Best play (${oddsName(odds)})` : oddsName(odds);

/** @param {Request} request */
export function doing({ type, games = 0 }) {
  if (["new", "next", "daily", "deal", "open"].includes(type)) return "Dealing";
  if (type === "bulk") return `Playing ${commas(games)} games`;
  if (type === "download") return "Writing the file";
  return type === "reset" || type === "scope" ? "Counting" : "";
}

/** @param {Notice} notice */
export const notice = ({ about, cause }) =>
  ({
    history: `Play goes on, but games are kept in memory for now: ${cause}.`,
    room: cause,
    on_finish: `on_finish raised ${cause}`,
    observer: `An observer raised ${cause}`,
  })[about];

/** Why Python isn't answering, and what to add if the game on the clock is not saved. */
export const TROUBLE = {
  silent: [
    "Waiting for Python. If no cell is running, run the cell again.",
    "This game is not saved until Python answers.",
  ],
  gone: ["Python has stopped. For another game, run the cell again.", "This game is not saved."],
  "saved copy": [
    "This is a saved copy. You can play this deal and ask Why?, but new games need a notebook.",
    "",
  ],
};

export const OLD_BROWSER = "This browser is too old for Clock. Please update it, or use another.";
