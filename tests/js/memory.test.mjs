// Which unfinished games the site still waits for.

import assert from "node:assert/strict";
import test from "node:test";
import { Memory } from "../../js/site/memory.js";

test("another kind of game's daily is not waited for once its day has ended", async (test) => {
  test.mock.timers.enable({ apis: ["Date"], now: Date.parse("2026-12-25T12:00Z") });
  const game = (number, daily) => ({ version: 1, game: { label: { number, daily } } });
  const kept = { "clock 13 4": game(5, null), "watch 13 4": game(20261224, "2026-12-24") };
  const stored = { "clock-widget in play": JSON.stringify(kept) };
  const storage = { getItem: (key) => stored[key] ?? null };
  const page = { localStorage: storage, sessionStorage: storage, history: { replaceState() {} } };
  Object.assign(globalThis, page, { window: globalThis });
  globalThis.navigator ??= {};

  const { alive } = await new Memory({}, assert.ifError).opening([]);
  assert.deepEqual([alive.includes(5), alive.includes(20261224)], [true, false]);
});
