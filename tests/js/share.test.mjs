// What Share copies.

import assert from "node:assert/strict";
import test from "node:test";
import { toShare } from "../../js/words/result.js";

test("today's daily keeps its result back, even when it was opened as practice", (test) => {
  test.mock.timers.enable({ apis: ["Date"], now: Date.parse("2026-12-25T12:00Z") });
  const lost = { script: { rules: "clock" }, over: true, turned: 42, cards: 52, score: 420 };
  assert.doesNotMatch(toShare(lost, { number: 20261225, daily: null }), /lost|42/);
  assert.match(toShare(lost, { number: 20261224, daily: null }), /lost, 42 of 52/);
});
