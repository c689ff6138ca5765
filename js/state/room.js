// A clock's room. clock_widget/session/room_state.py explains each field.

/** @import {Session} from "./session.js" */

/**
 * @typedef {object} Board
 * @property {string} title
 * @property {[name: string, text: string][]} rows
 * @property {number} more
 */

/**
 * @typedef {object} RoundState
 * @property {number} number
 * @property {number} games_each
 * @property {boolean} guess_first
 * @property {boolean} revealed
 */

/**
 * @typedef {object} ClassPlace
 * @property {number} rank
 * @property {boolean} joint
 * @property {number} among
 */

/**
 * @typedef {object} RoomState
 * @property {string} name
 * @property {string} player
 * @property {number} deal
 * @property {boolean} hidden
 * @property {boolean} closed
 * @property {boolean} two_clocks
 * @property {boolean} withholds_odds
 * @property {boolean} takes_guess
 * @property {number | null} guess
 * @property {RoundState | null} round
 * @property {number} games
 * @property {number} wins
 * @property {[turned: number, won: boolean][]} latest
 * @property {ClassPlace | null} place
 * @property {[wins: number, games: number]} total
 * @property {[wins: number, games: number]} pooled
 * @property {Board[]} boards
 */

const REFRESH_MS = 1000;

/**
 * Ask for the room's news while the clock is in view, since Python has no timer of its own.
 * Returns the function that stops.
 * @param {Session} session
 */
export function followRoom(session) {
  let timer = 0;
  let stopped = false;
  function askLater() {
    const { model, python } = session;
    const inTrouble = model.get("_notices").some(({ about }) => about === "room");
    if (stopped || python.absent || !(model.get("_room") || inTrouble)) return;
    const ask = () =>
      document.hidden ? askLater() : session.ask({ type: "refresh" }).then(askLater);
    timer = +setTimeout(ask, REFRESH_MS);
  }
  askLater();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
