// The teacher's clock on the projector, whose session is carried over HTTP.

import { StandIn } from "../state/stand-in.js";
import createWidget from "../widget.js";
import { ApiError } from "./api.js";
import { asTeacher } from "./secret.js";

/**
 * Call `look` every second or so. The first that succeeds shows the lesson in `el`.
 * @param {HTMLElement} el
 * @param {string} room
 * @param {Host["adds"]} adds
 */
export function createProjectorClock(el, room, adds) {
  /** @type {StandIn | undefined} */
  let model;
  /** @type {ScreenRequest[]} Each stays until it is answered, so a press outlasts a restart. */
  const waiting = [];
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  let close = () => {};

  async function exchange() {
    do {
      const path = `rooms/${encodeURIComponent(room)}/clock`;
      const message = await asTeacher("POST", path, waiting[0]).catch((error) => {
        if (error instanceof ApiError && !error.mayPass) waiting.shift();
        throw error;
      });
      if (message.reply) waiting.shift();
      if (model) model.receive(message);
      else show(new StandIn(message.state, send));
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
    const widget = createWidget({ kind: "page", adds, hasPhones: true });
    const stops = [widget.initialize({ model }), widget.render({ el })];
    close = () => {
      for (const stop of stops) stop?.();
    };
  }

  return { look, close: () => close() };
}
