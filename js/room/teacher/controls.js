// The teacher's controls for a room, on their own page and on the projector.

import { button, div, html, set, whenChanged, write } from "../../clock/dom.js";
import { GAMES_EACH } from "../../state/steps.js";
import { MOST_GAMES_EACH } from "../constants.js";
import { labelledField } from "../field.js";
import { action, form } from "../parts.js";
import { teacher } from "../routes.js";

/** @typedef {{closed: boolean, locked: boolean, round: RoundState | null}} Controlled */

/** @param {string} room - "" for one that is being made */
export function createRoundFields(room) {
  const range = { type: "number", min: 1, max: MOST_GAMES_EACH, required: "" };
  const games = labelledField("Games each", room, range);
  games.offer(`${GAMES_EACH}`);
  const guess = html("input", { type: "checkbox", checked: "" });
  return {
    elements: [games.element, html("label", { class: "tick" }, guess, "Guess first")],
    /** @returns {NewRound} With no guess, there is no need for the steps before Play. */
    body: () => ({
      games_each: +games.input.value,
      guess_first: guess.checked,
      paced: guess.checked,
    }),
    /** @type {(gamesEach: number, guessFirst: boolean) => void} */
    show: whenChanged((gamesEach, guessFirst) => {
      games.offer(`${gamesEach}`);
      guess.checked = guessFirst;
    }),
    forget: games.forget,
  };
}

/**
 * @param {string} room
 * @param {Trouble} trouble
 * @param {() => Promise<void>} refresh
 */
export function createControls(room, trouble, refresh) {
  /** @type {Controlled} */
  let shown = { closed: false, locked: false, round: null };
  /** @param {EntranceChange} change */
  const setEntrance = (change) => teacher.setEntrance(room, change).then(refresh);

  /** @param {boolean} open */
  function showForm(open) {
    settings.hidden = !open;
    set(another, { "aria-expanded": open });
  }
  async function start() {
    await teacher.startRound(room, fields.body());
    await refresh();
    showForm(false);
    fields.forget();
  }
  const fields = createRoundFields(room);
  const settings = form(trouble, "Start round", start, ...fields.elements);
  const another = button("New round", () => showForm(Boolean(settings.hidden)));
  const lock = action(trouble, "", () => setEntrance({ locked: !shown.locked }));
  const close = action(trouble, "", () => setEntrance({ closed: !shown.closed }));
  showForm(false);

  return {
    element: div("controls", another, lock, close, settings),
    /** @param {Controlled} next */
    show(next) {
      shown = next;
      if (next.round) fields.show(next.round.games_each, next.round.guess_first);
      write(lock, next.locked ? "Unlock room" : "Lock room");
      write(close, next.closed ? "Reopen room" : "Close room");
    },
  };
}
