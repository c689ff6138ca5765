// Every sentence that the clock says. Python sends only numbers.

import { CENTRE } from "../state/model.js";

/** @import {Cursor} from "../state/cursor.js" */
/** @import {Chart, Label, Notice, Odds, PlayerRecords, Request, RoomState, Script} from "../state/types.js" */

/** @param {number} number */
export const commas = (number) => number.toLocaleString("en");

/** @type {(share: number, places?: number) => string} */
export const percent = (share, places = 1) => `${+(100 * share).toFixed(places)}%`;

/** @type {(number: number, noun: string) => string} */
export const counted = (number, noun) => `${commas(number)} ${noun}${number === 1 ? "" : "s"}`;

/** @type {(things: unknown[], joiner: string) => string} */
const listed = (things, joiner) => things.join(", ").replace(/, ([^,]*)$/, ` ${joiner} $1`);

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
const pileName = (hour) => (hour === CENTRE ? "the centre" : `${hour} o'clock`);

/** @param {Script} script */
export const gameName = ({ rules }) => (rules === "watch" ? "Watch" : "Clock");

// The game.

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
function share({ beforeSwap }, hour) {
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

// The odds.

/** @param {Odds} odds */
export const oddsName = ({ win, one_in }) => (one_in ? `1 in ${one_in}` : percent(win));

/** @type {(odds: Odds, script: Script) => string} */
export const oddsLabel = (odds, { rules }) =>
  rules === "watch" ? `Best play (${oddsName(odds)})` : oddsName(odds);

export const QUESTION = "Out of 100 games, how many will come out?";
export const BAD_GUESS = "A guess is a whole number from 0 to 100.";

/** @param {RoomState | null} room */
export function guessPrompt(room) {
  if (!room?.withholds_odds) return "Your guess";
  return room.takes_guess ? "Guess before your first card" : "Too late to guess";
}

/** @type {(odds: Odds, script: Script, guess: number | null) => [string, string]} */
export function answer(odds, script, guess) {
  const inHundred = Math.round(100 * odds.win);
  const truth = `${oddsLabel(odds, script)}: about ${inHundred} games in 100 come out.`;
  if (guess === null) return [truth, ""];
  const gap = guess - inHundred;
  const how = gap ? `${Math.abs(gap)} too ${gap > 0 ? "many" : "few"}.` : "spot on!";
  return [truth, `You guessed ${guess}: ${gap && Math.abs(gap) < 3 ? "close, just " : ""}${how}`];
}

/** @type {(wins: number, games: number) => string} */
export const winsInGames = (wins, games) => `${counted(wins, "win")} in ${counted(games, "game")}`;

/** @param {Chart} chart */
export function totals({ games, wins }) {
  if (!games) return "No games yet.";
  const rate = percent(wins / games, games < 10_000 ? 1 : 2);
  return `${winsInGames(wins, games)} (${rate}).`;
}

/** @type {(chart: Chart, odds: Odds, script: Script, withRange: boolean) => string} */
export function verdict({ games, wins, usual }, odds, script, withRange) {
  if (!usual) return "";
  const watch = script.rules === "watch";
  const expected = commas(+(games * odds.win).toFixed(games * odds.win < 1000 ? 1 : 0));
  const predicts = `${watch ? "Best play" : oddsName(odds)} predicts ${expected}`;
  if (!withRange) return `${predicts}.`;
  const [fewest, most] = usual;
  const poor = watch ? "bad luck, or other choices" : "unusually bad luck";
  const luck = wins > most ? "unusually good luck" : wins < fewest ? poor : "ordinary luck";
  return `${predicts}, and ${commas(fewest)} to ${commas(most)} is usual: ${luck}.`;
}

export const USUAL_RANGE = [
  "95 times in 100, luck lands in the shaded part.",
  " Straying outside for a while is normal.",
];

/** @param {PlayerRecords} records */
export const recordNames = (records) => ({
  "Best score": records.best_score,
  "Mean score": Math.round(records.mean_score),
  "Losses in a row now": records.losses_in_a_row,
  "Most losses in a row": records.most_losses_in_a_row,
  "Dailies in a row": records.dailies_in_a_row,
});

// Why?

/**
 * The proof, as three headings with their reasons.
 * @param {Cursor} cursor
 * @param {Odds} odds
 * @param {string} last - the row's last card
 * @returns {[string, string][]}
 */
export function proof(cursor, odds, last) {
  const { suits, cards, chosen, script, won } = cursor;
  const ends = `This row ends in the ${cardName(last)}, so it was ${won ? "won" : "lost"}.`;
  /** @type {[string, string]} */
  const fair = [
    `Any ${chosen ? "card that was left" : "card"} could be last`,
    `Each row comes from exactly one deal, so the row is as well shuffled as the pack. Every
      ${chosen ? "card after the last King" : "card"} is as likely as any other to be last.`,
  ];
  if (chosen) {
    const [k, m] = share(cursor, chosen.hour);
    const hour = pileName(chosen.hour);
    const back = `The King comes back straight after the last card that belongs at ${hour}.`;
    return [
      [`You win if the row ends in a card for ${hour}`, `${back} ${ends}`],
      fair,
      [
        `${k} of the ${m} left belong${k === 1 ? "s" : ""} there`,
        "So the biggest pile always has the best chance.",
      ],
    ];
  }
  const watch = script.rules === "watch";
  const count = `${counted(suits, "card")} in ${cards} ${suits === 1 ? "is a King" : "are Kings"}`;
  return [
    [
      `You win ${watch ? "at once " : ""}exactly when the row ends in a King`,
      `The last King stops the game, so any cards left come after it. ${ends}`,
    ],
    fair,
    [
      count,
      watch
        ? `The second chance lifts best play to ${oddsName(odds)}.`
        : `So the chance of a win is ${suits} in ${cards}, which is ${oddsName(odds)}.`,
    ],
  ];
}

/** @param {Script} script */
export function loops({ loops }) {
  const rounds = loops.map((loop) => [...loop, loop[0]].join("\u00a0→\u00a0"));
  const moral = rounds.length
    ? `${listed(rounds, "and")} ${rounds[1] ? "are loops" : "is a loop"}, so the deal is lost.`
    : "Every chain reaches the centre, so the deal is won.";
  return `Each hour points to the hour of its bottom card. ${moral}`;
}

// Help and trouble.

/** @type {(cursor: Cursor, odds: Odds | null) => Record<string, string>} */
export function help({ script, cards }, odds) {
  const watch = script.rules === "watch";
  const [card, win, best] = script.points;
  const hours = script.hours.length === CENTRE ? "Ace at 1, Jack at 11, Queen at 12" : "Ace at 1";
  const chance = watch
    ? odds && `With the best choice every time, ${oddsName(odds)} of games are won.`
    : odds && `Exactly ${oddsName(odds)} deals is a win. After a game, Why? shows the reason.`;
  return {
    Rules: `Turn the centre's top card and put it under its hour: ${hours}, King in the centre.
      Turn the top card of that pile, and carry on until the last King comes up.`,
    Winning: watch
      ? `If cards are still face down, choose one of their piles. The King swaps with its bottom
        card, and you play on until the King comes back. You win if all ${cards} are then face up.`
      : `You win if all ${cards} cards are face up by then. If any are still face down, you lose.`,
    Controls: `Tap the lit pile, or choose Anywhere and tap twice for each card. Space or Enter
      does the same. A starts and pauses auto-play, and N deals a new game.
      ${watch ? "At the choice, the arrow keys pick a pile." : ""}`,
    Scoring: `${card} for each card turned and ${win} for a win: ${commas(best)} at best.`,
    Luck: `${chance ?? ""} A run of losses doesn't bring a win any closer. A game counts from its
      first card, even if you leave it.`,
    "No undo": watch
      ? "Once you have seen the cards, a second try at the choice would be no test."
      : "Clock has no choices. Take a card back, and the same card would come up again.",
    Origins: `Clock, or Sundial, was played in the 19th century as The Clock. It comes from an
      older European game, Wandering Card.`,
  };
}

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
