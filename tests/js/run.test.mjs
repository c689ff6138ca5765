import assert from "node:assert/strict";
import test from "node:test";
import { Grid } from "../../js/run/grid.js";
import { DIAMOND, DOT } from "../../js/run/tiles.js";
import { Timeline } from "../../js/state/timeline.js";
import { clock, start } from "./fake.mjs";

/** Every eighth game is won, from the first. */
const winsIn = (games) => Math.ceil(games / 8);
function script(games, seconds = 20) {
  const counts = [1e4, 2e4, 5e4, 1e5, 3e5, 1e6].filter((count) => count < games);
  const totals = [...counts, games].map((count) => [count, winsIn(count)]);
  const first = { ...clock(9), piles: Array(13).fill(Array(4).fill("AC")) };
  const won = btoa("\x01".repeat(1250));
  return { id: 9, seconds, games, first, clocks: [], in_mosaic: Math.min(games, 1e4), won, totals };
}
const moments = (timeline, isStill) =>
  Array.from({ length: timeline.ms / 10 + 2 }, (_, i) => timeline.at(10 * i, isStill));

test("every total on the way is true, and the count only grows, up to all the games", () => {
  for (const games of [1, 2, 10, 11, 100, 1001, 15_000, 1e6]) {
    for (const seconds of [0, 0.5, 3, 20]) {
      const all = moments(new Timeline(script(games, seconds), true));
      assert.ok(all.every((it, i) => it.games >= (all[i - 1]?.games ?? 0)));
      assert.ok(all.every((it) => it.wins === winsIn(it.games) && it.holds <= games));
      assert.equal(all.at(-1).games, games);
    }
  }
});

test("each power of ten gets the same time, and a few games take less", () => {
  const timeline = new Timeline(script(1e4), true);
  const all = moments(timeline);
  const reached = [10, 100, 1000, 1e4].map((games) => all.findIndex((it) => it.games === games));
  assert.equal(Math.round(timeline.ms), 20_000);
  assert.deepEqual(new Set(reached.slice(1).map((at, i) => at - reached[i])), new Set([400]));
  assert.ok(new Timeline(script(3), true).ms < 7000);
});

test("stills, and a run too short to follow, change under three times a second", () => {
  for (const [seconds, isStill] of [
    [20, true],
    [3, true],
    [1, false],
  ]) {
    const all = moments(new Timeline(script(1e6, seconds), true), isStill).slice(0, -2);
    const changes = all.flatMap((it, i) => (i && it.games !== all[i - 1].games ? [10 * i] : []));
    assert.ok(changes.length > 0);
    assert.ok(changes.every((at, i) => !i || at - changes[i - 1] > 333));
    assert.ok(all.every((it) => it.drawnBack === 1));
  }
});

test("a win takes no more area than a loss", () => {
  for (const { points, outer, inner } of [DOT.star, DIAMOND]) {
    assert.ok(points * outer * inner * Math.sin(Math.PI / points) <= Math.PI * DOT.radius ** 2);
  }
});

test("every game has a cell of its own inside the mosaic, and a hundred are ten by ten", () => {
  for (const room of [
    { width: 250, height: 330 },
    { width: 530, height: 400 },
    { width: 1500, height: 300 },
  ]) {
    for (const games of [1, 7, 100, 997, 1e4]) {
      const grid = new Grid(games, room);
      const last = grid.corner(games - 1);
      assert.ok(grid.left >= 0 && grid.left + grid.columns * grid.cell <= room.width);
      assert.ok(grid.top >= 0 && last.y + grid.cell <= room.height);
    }
  }
  assert.equal(new Grid(100, { width: 530, height: 400 }).columns, 10);
});

test("a run waits to be seen, and a busy Python gets one report and is not called late", async (t) => {
  const { controller, python, show } = start(t, { _run: script(1000, 3) });
  show();
  await python.wait(1000);
  assert.equal(controller.run.moment.games, 0);
  controller.run.start();
  await python.wait(6000);
  assert.equal(controller.run.state, "over");
  assert.equal(controller.python.trouble, "");
  assert.deepEqual(await python.answer(), ["shown 0"]);
  assert.deepEqual(
    python.asked.map(({ games }) => games),
    [1000],
  );
});

test("a paused run's total is of the games in its mosaic", async (t) => {
  const { controller, python, show } = start(t, { _run: script(1e4) });
  show();
  const { run } = controller;
  run.start();
  await python.wait(17_000);
  for (let frames = 1; frames < 5; frames++) {
    await python.wait(100 * frames);
    run.togglePause();
    assert.equal(run.counted.games, run.moment.games);
    run.togglePause();
  }
  assert.ok(run.moment.games > 1000 && run.isUnderWay);
});

test("Python is not waited for while a cell is moving the clock", async (t) => {
  const { controller, python, show } = start(t);
  show();
  for (let game = 1; game < 4; game++) {
    python.publish({ _place: { game, position: 5, swap: null } });
    python.publish({ _script: clock(game + 1), _place: { game: game + 1, position: 0 } });
  }
  assert.deepEqual(python.asked, []);
  controller.wish({ type: "new" });
  for (let position = 1; position < 5; position++) {
    await python.wait(1000);
    python.publish({ _place: { game: 4, position, swap: null } });
    assert.equal(controller.python.trouble, "");
  }
  await python.wait(3000);
  assert.equal(controller.python.trouble, "silent");
});
