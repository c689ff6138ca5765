// What a room's pages say: to a pupil, on the wall, and to the teacher.

import { commas, counted, oddsName, percent, winsInGames } from "./numbers.js";

export const UNREACHABLE = "the server can't be reached";
export const PRESS_FAILED = "Your last press didn't work.";
export const NO_ANSWER = "The server didn't answer.";
export const TRYING_AGAIN = "Trying again…";
/** @param {number} status */
export const serverFault = (status) => `the server has a problem (error ${status})`;

export const NO_PAGE = "There is no such page.";
export const WELCOME = "A game of patience. Type your class's room, or make one up.";
/** @param {FoundRoom} found */
export function whoSeesName({ shows_names }) {
  const who = shows_names
    ? "Your name will be public: anyone who knows this room's name can see it."
    : "Your teacher will see your name, and may make it public.";
  return `${who} There is no sign-up.`;
}
/** @param {string} room */
export const roomGone = (room) => `Room ${room} has gone. Ask your teacher which room to join.`;
export const JOIN_TO_START = "If the name is right, join to start it. ";
/** @param {string} room */
export const roomTitle = (room) => `Clock, room ${room}`;
/** @type {(room: string, isNew: boolean) => string} */
export const roomInDoubt = (room, isNew) =>
  isNew ? `There is no room ${room} yet. ` : `Room ${room} has no round. `;
/** @param {string | null} similar */
export const otherRoom = (similar) =>
  similar ? `Did you mean room ${similar}?` : "Type another room";

// A pupil's phone

export const CLOSED = "The teacher has closed this room.";
export const TWO_TABS = "You are playing in another tab too. Both get the same deals.";
export const TOO_LATE = "Your guess reached the room too late to count.";
export const DEAL_MUST_WAIT =
  "The room has the next deal, and it will come as soon as the room answers.";
export const NO_DAILY = "The daily can't be dealt until the room answers. Your game is still here.";
export const OFF_ROUND = [
  "Your game doesn't count for this round",
  "You began it earlier, so it isn't one of the round's games, whether you finish it or not.",
];
export const WAIT = ["You're in!", "Watch the big screen."];
export const HELD = ["Look at the big screen", "Your game will wait for you."];
/** @param {boolean} isGame */
export const kept = (isGame) =>
  `Your ${isGame ? "game" : "guess"} is kept, and will be sent by itself.`;
/** @type {(guess: number, sent: boolean) => string} */
export const guessSent = (guess, sent) =>
  `Your guess is ${guess} in 100. ${sent ? "The teacher has it." : "Sending…"}`;
/** @type {(room: RoomState, odds: Odds) => string} */
export const predictedFor = ({ games }, odds) =>
  games ? `${oddsName(odds)} predicts ${+(games * odds.win).toFixed(1)}.` : "";
/** @type {(player: string, unsent: boolean) => string} */
export const changePlayer = (player, unsent) =>
  `${unsent ? "The room has not had your last game or guess, and it would be lost. " : ""}` +
  `Play as someone else? You can't go back to being ${player}, and a locked room won't let you in again.`;

// The wall

export const LOCAL_ONLY = "Only this computer can join. Start the server with --host 0.0.0.0";
/** @param {{closed: boolean, locked: boolean}} room */
export function entrance({ closed, locked }) {
  if (closed) return "This room is closed: no more games count.";
  return locked ? "This room is locked: nobody new can join." : "";
}
export const QR_CODE = "QR code of the link";
export const GUESS_ON_PHONES = "Send your guess from your phone.";
/** @param {RoundState} round */
export const whyNoGuess = ({ guess_first }) =>
  guess_first ? "Guessing has closed" : "This round has no guess";
export const GO_ON = "Go on to Play.";
/** In place of a name that is hidden. */
export const SOMEONE = "someone";
/** @param {string} room */
export const noSuchRoom = (room) =>
  `There is no such room as ${room}. The first to join will make it.`;
/** @param {number} players */
export const joined = (players) =>
  players ? `${commas(players)} joined` : "Scan the code to join";
/** @param {number} games */
export const playOnPhones = (games) => `Play ${counted(games, "game")} on your phone.`;
/** @type {(count: number, round: ShownRound, what: string) => string} */
export const howMany = (count, { pupils }, what) =>
  `${commas(count)} of ${commas(pupils.length)} have ${what}`;
/**
 * It follows a name, which may itself end in a number.
 * @type {(games: number, each: number) => string}
 */
export const gamesSoFar = (games, each) => `(${commas(games)} of ${commas(each)})`;
/** @type {(wins: number, games: number) => string} */
export const classRate = (wins, games) =>
  games ? `${winsInGames(wins, games)} (${percent(wins / games)})` : "No games yet";
/** @param {number} games */
export const winsTitle = (games) => `Our wins in ${counted(games, "game")}`;
/** @type {(fewest: number, most: number) => string} */
export const winsRange = (fewest, most) =>
  most > fewest ? `${fewest}–${most} wins` : counted(most, "win");
/** @param {Odds} odds */
export const answerInHundred = (odds) =>
  `${oddsName(odds)} is ${(100 * odds.win).toFixed(1)} in 100`;
/** @param {number | undefined} guess */
export const closest = (guess) =>
  guess === undefined ? "Nobody guessed." : `Closest, with ${guess}: `;
const MOST_CLOSEST = 3;
/** @param {string[]} names - a long list ends by saying how many it leaves out */
export function closestNames(names) {
  const shown = names.slice(0, MOST_CLOSEST);
  const others = names.length - shown.length;
  const all = others ? [...shown, counted(others, "other")] : shown;
  return new Intl.ListFormat("en-GB").format(all);
}
/** @param {Odds} odds */
export const willItSettle = (odds) => `Does our win rate settle at ${oddsName(odds)}?`;

/** @param {number[]} guesses - sorted */
export function describeGuesses(guesses) {
  const [low, middle, high] = [0, 0.5, 1].map(
    (at) => guesses[Math.round(at * (guesses.length - 1))],
  );
  return `Guesses: ${guesses.length ? `from ${low} to ${high}, with ${middle} in the middle` : "none yet"}`;
}

// The teacher's page

export const WAITING_FOR = ". Waiting for:";
export const REMOTE = "Scan this with your own phone, where the class can't see it.";
/** @param {string} room */
export const roomExists = (room) => `There is a room ${room} already. Use its New round button.`;
/** @param {number} count */
export const deleteRooms = (count) =>
  `Delete ${counted(count, "room")}, with all the names and games, for good?`;
/** @param {number} count */
export const removePlayers = (count) =>
  `Remove ${counted(count, "player")} and their games, for good?`;

/** @param {TeachersRoom} room */
export function roomSummary({ round, wins, games }) {
  if (!round) return `No round. ${winsInGames(wins, games)} in all.`;
  const each = counted(round.games_each, "game");
  return `Round ${round.number}: ${each} each. So far, ${winsInGames(round.wins, round.games)}.`;
}

export const ADD_GAMES = "Play many games at once:";
/** @type {(wins: number, games: number) => string} */
export const gamesAdded = (wins, games) =>
  `That makes ${winsInGames(wins, games)}. ` +
  "A projector shows their chart only if it was opened from the teacher's page.";

/** @type {(page: number, pages: number) => string} */
export const whichPicture = (page, pages) => `Picture ${page + 1} of ${pages}`;
