// A stand-in for anywidget's model, which asks the server for what a notebook asks Python.

import { api, keepFresh, reasonFor } from "./api.js";
import { saveSeat } from "./seat.js";

/** @import {Message, Model, Script, State} from "../model.js" */
/** @import {Seat} from "./seat.js" */

/**
 * Join a room. Rejects if the server refuses.
 * @param {string} room
 * @param {Seat} seat
 * @returns {Promise<Model>}
 */
export async function joinRoom(room, seat) {
  /** @type {Record<string, ((...args: unknown[]) => void)[]>} */
  const listeners = {};
  const state = /** @type {State} */ ({
    controls: "pile",
    pace: 0.8,
    _luck: null,
    _order: null,
    _notices: {},
  });
  let playing = { deal: 0, game: 0, started: false };
  let queue = Promise.resolve();

  /** @type {(event: string, value?: unknown) => void} */
  function emit(event, value) {
    for (const listener of listeners[event] ?? []) listener(value);
  }

  /** @param {Partial<State>} changes */
  function update(changes) {
    Object.assign(state, changes);
    for (const key in changes) emit(`change:${key}`);
  }

  /** @param {string} trouble */
  const tell = (trouble) => update({ _notices: { trouble } });

  /** Hand in what is owed, and return the player's open deal. */
  async function settle() {
    const body = { name: seat.name, finished: seat.owed, script: true };
    const reply = await api(`rooms/${room}/play`, { method: "POST", token: seat.token, body });
    seat.owed = [];
    saveSeat(room, seat);
    update({ _boards: reply, _line: reply.line, _notices: {} });
    return reply;
  }

  /** @param {{deal: number, script: Script}} next */
  function lay({ deal, script }) {
    const game = playing.game + 1;
    playing = { deal, game, started: false };
    update({ _script: { ...script, game }, _cursor: { game, position: 0 } });
  }

  /** @param {Message} message */
  async function answer({ type, game, position }) {
    if (game !== playing.game || type === "obeyed") return;
    if (position && !playing.started) {
      playing.started = true;
      seat.owed = [...new Set([...seat.owed, playing.deal])];
      if (playing.deal !== open.deal) seat.daily = playing.deal;
      saveSeat(room, seat);
    }
    const over = position === state._script.frames.length - 1;
    const daily = type === "daily" && (await api("daily"));
    if (daily && daily.deal === playing.deal && !over) return;
    if (seat.owed.length && (over || daily || type === "new")) open = await settle();
    if (daily && daily.deal === seat.daily) daily.script.note = "Played. Practice: not counted";
    if (daily || type === "new") lay(daily || open);
  }

  let open = await settle();
  lay(open);
  let poll = "";
  keepFresh(
    5,
    async () => update({ _boards: { ...(await api(`rooms/${room}`)), name: state._boards?.name } }),
    (trouble) => {
      if (trouble !== poll) tell(trouble);
      poll = trouble;
    },
  );

  return {
    get: (key) => state[key],
    set: (key, value) => update({ [key]: value }),
    save_changes() {},
    on(event, listener) {
      listeners[event] = [...(listeners[event] ?? []), listener];
    },
    send(message) {
      queue = queue
        .then(() => answer(message))
        .catch((error) => {
          tell(`${reasonFor(error)} Press New game to try again.`);
          update({ _order: { id: (state._order?.id ?? 0) + 1, games: 0 } });
        });
      // Reply at once. Trouble is told above, and the clock's notice about Python would be wrong.
      queueMicrotask(() => emit("msg:custom", { ticket: message.ticket }));
    },
  };
}
