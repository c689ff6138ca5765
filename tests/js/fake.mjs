// A model whose Python answers only when a test says so, and the scripts of two tiny games.

import { Controller } from "../../js/state/controller.js";

globalThis.window = globalThis;
globalThis.requestAnimationFrame = (draw) => setTimeout(() => draw(Date.now()), 100);
globalThis.cancelAnimationFrame = (frame) => clearTimeout(frame);

const line = (moves, end, won, turned = 0) => ({
  moves: moves.map(([card, source, target], i) => [card, source, target, turned + i + 1, 0]),
  chances: null,
  end,
  won,
});

/** Three piles of two, lost after three cards. */
export const clock = (game = 1) => ({
  game,
  hours: [1, 2, 13],
  piles: [
    ["KD", "2C"],
    ["2D", "AD"],
    ["KC", "AC"],
  ],
  line: line(
    [
      ["KC", 13, 13],
      ["AC", 13, 1],
      ["KD", 1, 13],
    ],
    5,
    false,
  ),
  swaps: [],
});

/** The same deal as Watch, where 2 o'clock is the best pile. */
export const watch = () => ({
  ...clock(),
  swaps: [
    {
      hour: 1,
      best: false,
      line: line(
        [
          ["2C", 1, 2],
          ["2D", 2, 2],
          ["AD", 2, 1],
          ["KD", 1, 13],
        ],
        13,
        true,
        2,
      ),
    },
    {
      hour: 2,
      best: true,
      line: line(
        [
          ["AD", 2, 1],
          ["2C", 1, 2],
          ["2D", 2, 2],
          ["KD", 2, 13],
        ],
        13,
        true,
        2,
      ),
    },
  ],
});

export function start(test, overrides = {}, savedCopy = false) {
  test.mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const listeners = {};
  const state = {
    controls: "pile",
    pace: 1,
    autoplaying: false,
    _games_left: 0,
    _script: clock(),
    _label: { counts: "yes" },
    _place: { game: 1, position: 0, swap: null },
    _notices: [],
    _changes: 0,
    ...overrides,
  };
  const settle = () => new Promise(setImmediate);
  const python = {
    state,
    asked: [],
    emit(event, value) {
      for (const listener of listeners[event] ?? []) listener(value);
    },
    publish(changes) {
      Object.assign(state, changes);
      for (const key in changes) python.emit(`change:${key}`);
    },
    /** Answer all that has been asked, and return what that was. */
    async answer(changes = {}) {
      const asked = python.asked.splice(0);
      python.publish(changes);
      for (const { ticket } of asked) python.emit("msg:custom", { ticket });
      await settle();
      return asked.map(({ type, position }) => `${type} ${position}`);
    },
    async wait(ms) {
      for (let passed = 0; passed <= ms; passed += 100) {
        test.mock.timers.tick(passed ? 100 : 0);
        await settle();
      }
    },
  };
  const model = {
    get: (key) => state[key],
    set: (key, value) => python.publish({ [key]: value }),
    save_changes() {},
    on(event, listener) {
      listeners[event] = [...(listeners[event] ?? []), listener];
    },
    send: (request) => python.asked.push(request),
  };
  const controller = new Controller(model, { kind: savedCopy ? "saved copy" : "notebook" });
  return {
    controller,
    python,
    show: () =>
      controller.watch(
        () => {},
        () => {},
      ),
  };
}
