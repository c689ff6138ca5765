// What the clock says about a game, and about trouble.

import { CENTRE, Cursor } from "../state/cursor.js";
import { commas, counted, listed, oddsName } from "./numbers.js";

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

/** @param {Pile} pile */
export const describePile = ({ hour, down, up }) =>
  `${hour === CENTRE ? "Centre" : pileName(hour)}: ${down.length} face down, ${up.length} face up`;

/** @param {KindOfGame} kind */
export const lastKing = ({ suits }) => (suits === 4 ? "fourth King" : "last King");

/** @param {Cursor} cursor */
export const kingsUp = ({ kingsUp, suits }) => `${kingsUp} of ${suits} Kings up`;

/** @param {ReturnType<Scene["keys"]>} letters */
export const board = ({ n }) =>
  `Clock. Space or Enter plays a card${n ? ", A auto-plays, and N deals a new game" : ""}.`;

/** @type {Question} */
export const LEAVING_DAILY = ["There is only one daily a day. Leave it unfinished?", "Leave it"];
export const FULL_SCREEN = ["Full screen", "Leave full screen"];
export const NO_FULL_SCREEN = "This page doesn't allow full screen.";
export const NO_DEALS_LEFT = "There are no deals left to play.";
const PAGE_FAILED = "Another part of this page went wrong.";
export const COPIED = "Copied. Paste it wherever you like.";

/** @param {string} text */
export const copyByHand = (text) => `Select this, and copy it yourself: ${text}`;

/**
 * Every sentence that depends on the rules is chosen here, so the type checker lists what a new game needs.
 * @type {<T>(script: Pick<Script, "rules">, choices: Record<Script["rules"], T>) => T}
 */
export const byRules = ({ rules }, choices) => choices[rules];

/** @param {Script} script */
export const gameName = (script) => byRules(script, { clock: "Clock", watch: "Watch" });

/**
 * Only someone with cells to run is told anything about Python.
 * @param {Host} host
 */
export const hasCells = ({ kind, isPublished }) => kind === "notebook" && !isPublished;

/**
 * A notebook's clock keeps its rules, so the way to the other game is a cell.
 * @param {Script} script
 */
export const otherGame = (script) =>
  byRules(script, {
    clock: 'Watch is Clock with one choice. To play it, run ClockWidget(rules="watch").',
    watch: "For Clock, which has no choice, run ClockWidget().",
  });

/** @param {string} date - such as 2026-12-25 */
export const longDate = (date) =>
  new Date(date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });

/** @param {Label} label */
export const dealName = ({ number }) => (number === null ? "Typed-in deal" : `Deal ${number}`);

/** @param {Label} label */
export const title = (label) => (label.daily ? `Daily, ${longDate(label.daily)}` : dealName(label));

export const COUNTING = {
  yes: "",
  practice: "Practice: not counted",
  played: "Played. Practice: not counted",
  "before reset": "Begun before the reset: not in this tally",
};

/**
 * What has just happened.
 * @param {Cursor} cursor
 * @param {Label | null} label - none where deals aren't named, as in a lesson
 */
export function status(cursor, label) {
  const { card, hour, turned, suits } = cursor;
  const [name, pile] = [cardName(card || "KS"), pileName(hour)];
  const left = counted(cursor.cards - turned, "card");
  if (!cursor.position) return opening(cursor, label);
  if (cursor.choosing) return `The last King is up, with ${left} face down. ${hint(cursor)}`;
  if (cursor.over) {
    const how = cursor.won
      ? `You won! All ${turned} cards are up.`
      : `You lost: the last King came ${cursor.chosen ? "back" : "up"} with ${left} left.`;
    return `${how} Score ${commas(cursor.score)}.${choiceMade(cursor)}`;
  }
  if (!cursor.waiting) return `The ${name} is under ${pile}. Turn the top card there.`;
  if (cursor.swapping) {
    return `The King swaps with the ${name}, which goes under ${pile}.${choiceMade(cursor)}`;
  }
  if (hour !== CENTRE) return `${name}: it goes under ${pile}.`;
  const warning = cursor.isOnLastKing ? " Only one King is left!" : "";
  return `${name}, King ${cursor.kingsUp} of ${suits}: it goes under the centre.${warning}`;
}

/**
 * The end of a game, with the best choice if one is still to be made.
 * @param {Cursor} cursor
 */
const playedOut = ({ script, swap }) =>
  new Cursor(script, Infinity, swap ?? script.swaps.find(({ best }) => best)?.hour);

/** @param {Cursor} dropped */
export const stillCounts = (dropped) =>
  `The game you left counts as a ${playedOut(dropped).won ? "win" : "loss"}.`;

const START = "Start at the centre: tap the lit pile.";
const SHARED_DAILY = "It is Clock's deal too, so it uses up Clock's daily. ";

/** @type {(cursor: Cursor, label: Label | null) => string} */
function opening(cursor, label) {
  const wasChosen = label && (label.daily || label.counts === "practice");
  if (!wasChosen) return START;
  const isClocksDeal = cursor.script.rules === "watch" && cursor.cards === 52;
  const usesUpClocks = isClocksDeal && label.daily && label.counts === "yes";
  if (!label.opened) return `${title(label)}. ${usesUpClocks ? SHARED_DAILY : ""}${START}`;
  const { turned, cards } = playedOut(cursor);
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
  return byRules(script, {
    clock: `${counted(suits - kingsUp, "King")}\nin ${cards - turned} left`,
    watch: chosen ? "After your\nchoice" : "With the\nbest choice",
  });
}

/** @type {(odds: Odds, script: Script) => string} */
export const oddsLabel = (odds, script) =>
  byRules(script, { clock: oddsName(odds), watch: `Best play (${oddsName(odds)})` });

/** @param {ScreenRequest} request */
export function doing({ type, games = 0 }) {
  if (["new", "next", "daily", "deal", "open"].includes(type)) return "Dealing";
  if (type === "bulk") return `Playing ${commas(games)} games`;
  if (type === "download") return "Writing the file";
  return type === "reset" || type === "scope" ? "Counting" : "";
}

/** @type {(notice: Notice, host: Host) => string} */
export function notice({ about, cause }, host) {
  /** @type {Partial<Record<Notice["about"], [toAuthor: string, toVisitor?: string]>>} */
  const told = {
    history: [`Play goes on, but games are kept in memory for now: ${cause}.`],
    deals: [cause, ""],
    "no deals": [cause, NO_DEALS_LEFT],
    clock: [`Clock itself went wrong, with ${cause}. Your games are as they were.`],
    on_finish: [`on_finish raised ${cause}`, PAGE_FAILED],
    observer: [`An observer raised ${cause}`, PAGE_FAILED],
  };
  const [toAuthor, toVisitor = toAuthor] = told[about] ?? [cause];
  return hasCells(host) ? toAuthor : toVisitor;
}

/** @type {(doing: string, late: Host | null) => string} */
export const waiting = (doing, late) =>
  `${doing}${late ? `: waiting${hasCells(late) ? " for Python" : ""}` : ""}…`;

/**
 * Why Python isn't answering, and what to add if the game on the clock is not saved.
 * @type {(kind: "starting" | "silent" | "gone" | "saved copy", host: Host) => string[]}
 */
export function trouble(kind, host) {
  if (kind === "starting") return ["The rest of Clock is still loading. Please wait a moment."];
  if (host.kind === "page" && kind === "gone")
    return [
      "The rest of Clock could not be loaded. This game goes on, and counts. For more, reload.",
    ];
  if (kind === "saved copy") return ["This is a saved copy. It can't deal another game."];
  if (!hasCells(host)) return ["Still waiting for an answer. If this stays, reload the page."];
  return {
    silent: [
      "Waiting for Python. If no cell is running, run the cell again.",
      "This game is not saved until Python answers.",
    ],
    gone: ["Python has stopped. For another game, run the cell again.", "This game is not saved."],
  }[kind];
}

export const OLD_BROWSER = "This browser is too old for Clock. Please update it, or use another.";
