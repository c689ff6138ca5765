// A clock's room. clock_widget/session/room_state.py explains each field.

/** @import {Session} from "./session.js" */

/**
 * @typedef {object} RoomState
 * @property {string} name
 * @property {string} player
 * @property {boolean} withholds_odds
 * @property {boolean} takes_guess
 */

const REFRESH_MS = 1000;
const REFRESH_IN_TROUBLE_MS = 10_000;

/**
 * Have Python ask the room for news, since it has no thread of its own to do that.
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
    const ask = () => session.ask({ type: "refresh" }).then(askLater);
    timer = +setTimeout(ask, inTrouble ? REFRESH_IN_TROUBLE_MS : REFRESH_MS);
  }
  askLater();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
