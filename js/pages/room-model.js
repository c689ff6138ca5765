// A stand-in for anywidget's model, which asks the server for what a notebook asks Python.

import { api, keepFresh, reasonFor } from "./api.js";
import { saveSeat } from "./seat.js";

/** @import {Message, Model, Script, State} from "../state/model.js" */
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
  let playing = { deal: 0, game: 0, closed: false };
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
    const position = seat.playing?.deal === deal ? seat.playing.position : 0;
    const note = deal === seat.daily ? "Played. Practice: not counted" : script.note;
    playing = { deal, game, closed: false };
    update({ _script: { ...script, game, note }, _cursor: { game, position } });
  }

  /** A started game counts, whether it has ended or is being dropped. */
  function close() {
    if (!seat.playing) return;
    const { deal } = seat.playing;
    if (deal !== open.deal) seat.daily = deal;
    seat.owed.push(deal);
    seat.playing = undefined;
    playing.closed = true;
    saveSeat(room, seat);
  }

  /** @param {Message} message */
  async function answer({ type, game, position }) {
    if (game !== playing.game || type === "obeyed") return;
    if (position && !playing.closed) {
      seat.playing = { deal: playing.deal, position };
      saveSeat(room, seat);
    }
    const over = position === state._script.frames.length - 1;
    const daily = type === "daily" && (await api("daily"));
    const leaving = type === "new" || (daily && (over || daily.deal !== playing.deal));
    if (!over && !leaving) return;
    close();
    if (seat.owed.length) open = await settle();
    if (leaving) lay(daily || open);
  }

  let open = await settle();
  const resumed = seat.playing && seat.playing.deal !== open.deal ? await api("daily") : open;
  lay(resumed.deal === seat.playing?.deal ? resumed : open);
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
