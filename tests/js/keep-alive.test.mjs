import assert from "node:assert/strict";
import { test } from "node:test";
import { keepAlive } from "../../js/state/keep-alive.js";

function lesson(t, step = "play") {
  t.mock.timers.enable({ apis: ["setInterval", "Date"] });
  const clock = { isSeen: true, sent: 0 };
  const controller = {
    model: { get: () => step },
    host: { kind: "notebook" },
    tell: () => clock.sent++,
  };
  clock.alive = keepAlive(controller, () => clock.isSeen);
  clock.requestsIn = (minutes) => {
    const before = clock.sent;
    for (let minute = 0; minute < minutes; minute++) t.mock.timers.tick(60_000);
    return clock.sent - before;
  };
  return clock;
}

test("a lesson is never idle for five minutes, until 90 after the last touch", (t) => {
  const clock = lesson(t);
  for (let minutes = 0; minutes < 90; minutes += 5) assert.ok(clock.requestsIn(5) > 0);
  assert.equal(clock.requestsIn(30), 0);
  clock.alive.touch();
  assert.ok(clock.requestsIn(5) > 0);
});

test("a lesson that nobody can see, or that is closed, sends nothing", (t) => {
  const clock = lesson(t);
  clock.isSeen = false;
  assert.equal(clock.requestsIn(10), 0);
  clock.isSeen = true;
  clock.alive.stop();
  assert.equal(clock.requestsIn(10), 0);
});

test("a game sends nothing", (t) => {
  assert.equal(lesson(t, null).requestsIn(10), 0);
});
