// The teacher's clock on the projector, whose session is carried over HTTP.

import { StandIn } from "../state/stand-in.js";
import createWidget from "../widget.js";
import { ApiError } from "./api.js";
import { asTeacher } from "./secret.js";

/**
 * Call `look` every second or so. The first that succeeds shows the lesson in `el`.
 * @param {HTMLElement} el
 * @param {string} room
 * @param {Host["classroom"]} classroom
 */
export function createProjectorClock(el, room, classroom) {
  /** @type {StandIn | undefined} */
  let model;
  /** @type {ScreenRequest[]} Each stays until it is answered, so a press outlasts a restart. */
  const waiting = [];
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  let presses = 0;
  let close = () => {};

  async function exchange() {
    do {
      const path = `rooms/${encodeURIComponent(room)}/clock`;
      const message = await asTeacher("POST", path, waiting[0]).catch((error) => {
        if (error instanceof ApiError && !error.mayPass) waiting.shift();
        throw error;
      });
      if (message.reply) waiting.shift();
      const wasAtWhy = model?.get("lesson") === "why";
      if (model) model.receive(message);
      else show(new StandIn(message.state, send));
      // One at a time, the teacher's remote turns the proof as a clicker would.
      const by = Math.sign(message.presses - presses);
      const follows = by && wasAtWhy && model?.get("lesson") === "why";
      presses = follows ? presses + by : message.presses;
      const key = by > 0 ? "PageDown" : "PageUp";
      if (follows) document.dispatchEvent(new KeyboardEvent("keydown", { key }));
    } while (waiting.length);
  }

  function look() {
    const looking = last.then(exchange);
    last = looking.catch(() => {});
    return looking;
  }

  /** @param {ScreenRequest} request */
  function send(request) {
    if (waiting.push(request) === 1) look().catch(() => {}); // The next look says why.
  }

  /** @param {StandIn} first */
  function show(first) {
    model = first;
    const widget = createWidget({ kind: "page", classroom });
    const stops = [widget.initialize({ model }), widget.render({ el })];
    close = () => {
      for (const stop of stops) stop?.();
    };
  }

  return { look, close: () => close() };
}
