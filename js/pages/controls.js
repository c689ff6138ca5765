// The teacher's controls for a room, on their own page and on the projector.

import { button, div, html, set, whenChanged, write } from "../clock/dom.js";
import { action, form, labelledField } from "./parts.js";
import { asTeacher } from "./secret.js";

/** @typedef {{closed: boolean, locked: boolean, round: RoundState | null}} Controlled */
/** @typedef {(method: string, path: string, body?: object) => Promise<void>} Change */

export function createRoundFields() {
  const range = { type: "number", min: 1, max: 1000, value: 10, required: "" };
  const games = labelledField("Games each", range);
  const guess = html("input", { type: "checkbox", checked: "" });
  return {
    elements: [games.element, html("label", { class: "tick" }, guess, "Guess first")],
    // With no guess there is no lesson, so that round has no steps.
    body: () => ({
      games_each: +games.input.value,
      guess_first: guess.checked,
      paced: guess.checked,
    }),
    /** @type {(gamesEach: number, guessFirst: boolean) => void} */
    show: whenChanged((gamesEach, guessFirst) => {
      [games.input.valueAsNumber, guess.checked] = [gamesEach, guessFirst];
    }),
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
  /** @type {Change} */
  const change = (method, path, body) =>
    asTeacher(method, `rooms/${encodeURIComponent(room)}${path}`, body).then(refresh);

  /** @param {boolean} open */
  function showForm(open) {
    settings.hidden = !open;
    set(another, { "aria-expanded": open });
  }
  const fields = createRoundFields();
  const start = () => change("POST", "/rounds", fields.body()).then(() => showForm(false));
  const settings = form(trouble, "Start round", start, ...fields.elements);
  const another = button("New round", () => showForm(Boolean(settings.hidden)));
  const reveal = action(trouble, "Reveal", () => change("POST", "/reveal"));
  const lock = action(trouble, "", () => change("PUT", "", { locked: !shown.locked }));
  const close = action(trouble, "", () => change("PUT", "", { closed: !shown.closed }));
  reveal.className = "cw-primary";
  showForm(false);

  return {
    element: div("controls", reveal, another, lock, close, settings),
    change,
    /** @param {Controlled} next */
    show(next) {
      shown = next;
      if (next.round) fields.show(next.round.games_each, next.round.guess_first);
      reveal.hidden = Boolean(next.round?.step);
      // It keeps its place, or a double click would land on the button beside it.
      reveal.disabled = !next.round || next.round.revealed;
      write(lock, next.locked ? "Unlock room" : "Lock room");
      write(close, next.closed ? "Reopen room" : "Close room");
    },
  };
}
