import assert from "node:assert/strict";
import { test } from "node:test";
import { laidGame } from "../../js/proof/rows.js";
import { Cursor } from "../../js/state/cursor.js";
import { clock, start, watch } from "./fake.mjs";

const table = ({ piles }) => piles.map(({ down, up }) => `${down}|${up}`);

test("a turned card waits beside the clock, and then lies under its hour", () => {
  const turned = new Cursor(clock(), 3);
  assert.deepEqual([turned.waiting, turned.lit], [true, [1]]);
  assert.deepEqual(table(turned), ["KD,2C|", "2D,AD|", "|KC"]);
  assert.deepEqual(table(turned.forward(1)), ["KD,2C|AC", "2D,AD|", "|KC"]);
});

test("the cursor stops at the end, where no card waits", () => {
  const end = new Cursor(clock()).forward(99);
  assert.deepEqual([end.position, end.over, end.waiting, end.lit], [5, true, false, []]);
});

test("in Watch it stops at the choice, and the King goes to the bottom of the chosen pile", () => {
  const choice = new Cursor(watch()).forward(99);
  assert.deepEqual([choice.choosing, choice.over, choice.lit], [true, false, [1, 2]]);
  const swapped = choice.choose(2);
  assert.deepEqual([swapped.card, swapped.turned, swapped.kingsUp], ["AD", 3, 1]);
  assert.deepEqual(table(swapped), ["2C|AC", "2D,KD|", "|KC"]);
  assert.equal(swapped.forward(99).won, true);
});

test("the row has the cards turned, and then the rest pile by pile, top first", () => {
  const { row, sources, turned } = laidGame(new Cursor(clock(), 5));
  assert.deepEqual([row.join(), sources, turned], ["KC,AC,KD,2C,2D,AD", [13, 13, 1, 1, 2, 2], 3]);
});

test("moves are merged while one is unanswered, but a game's first and last go at once", async (t) => {
  const { controller, python, show } = start(t, { controls: "anywhere" });
  show();
  for (let taps = 0; taps < 3; taps++) controller.tap();
  assert.deepEqual(await python.answer(), ["move 1"]);
  controller.tap();
  controller.tap();
  assert.deepEqual(await python.answer(), ["move 3", "move 5"]);
});

test("an old position from Python never moves the cursor back, and a new deal does", (t) => {
  const { controller, python, show } = start(t);
  show();
  controller.tap();
  controller.tap();
  python.publish({ _place: { game: 1, position: 1, swap: null } });
  assert.equal(controller.cursor.position, 3);
  python.publish({ _script: clock(2) });
  assert.equal(controller.cursor.position, 0);
});

test("where Python and the screen have chosen different piles, Python is right", (t) => {
  const { controller, python } = start(t, { _script: watch() });
  controller.moveTo(controller.cursor.forward(5).choose(1).forward(99));
  python.publish({ _place: { game: 1, position: 8, swap: 2 } });
  assert.deepEqual([controller.cursor.swap, controller.cursor.position], [2, 8]);
});
