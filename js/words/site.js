// What the site says while it loads, and when it can't.

export const LOADING = "Loading the clock…";
export const STARTING = "Shuffling the pack…";
export const TO_WIN = "You win if every card is face up by then. To play a card, tap the lit pile.";
export const SLOW = "This is taking a long time. You can wait, or load the page again.";
export const NOT_LOADED = "Clock could not be loaded. Check your connection, and try again.";
export const PUPILS_OPEN = "Pupils play their ten games at";
export const PUPILS_OPEN_FILE =
  "Pupils can open this file too. In its Menu is “A pupil's ten games”.";
export const QR_CODE = "QR code of the pupils' link";
export const ENLARGE = "Enlarge the QR code";
export const LESSON_UNDER_WAY = "This tab has a lesson with your class's results in it.";
export const CARRY_ON = "Carry on with it";
export const START_AFRESH = "Start afresh";
export const ORDINARY_GAME = "Play an ordinary game";

/** @param {string} reason - Python's own */
export const badAddress = (reason) => `This link doesn't work: ${reason}.`;

/** @param {number} games */
export const leftUnfinished = (games) =>
  games === 1
    ? "A game that you left unfinished now counts in your record."
    : `${games} games that you left unfinished now count in your record.`;

/** @param {unknown} error */
export const storageTrouble = (error) =>
  ({
    QuotaExceededError: "this browser's storage is full",
    VersionError: "this browser's record was written by a newer release of Clock",
  })[/** @type {Error} */ (error).name] ?? "this browser won't store them";
