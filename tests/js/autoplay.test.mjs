import assert from "node:assert/strict";
import { test } from "node:test";
import { clock, start, watch } from "./fake.mjs";

const types = ({ asked }) => asked.map(({ type }) => type);

test("it waits for a view, steps once for two views, and pauses when the last goes", async (t) => {
  const { controller, python, show } = start(t, { autoplaying: true, _games_left: 1 });
  await python.wait(5000);
  assert.equal(controller.cursor.position, 0);
  const views = [show(), show()];
  await python.wait(500);
  assert.equal(controller.cursor.position, 2);
  for (const remove of views) remove();
  await python.wait(5000);
  assert.deepEqual([controller.cursor.position, types(python).pop()], [2, "pause"]);
});

test("with Python busy, it plays one game, stops, and asks for no other", async (t) => {
  const { controller, python, show } = start(t);
  show();
  controller.autoplay.toggle();
  await python.wait(20_000);
  assert.deepEqual([controller.cursor.over, controller.autoplay.on], [true, false]);
  assert.deepEqual(await python.answer(), ["play 0", "move 1", "move 5"]);
});

test("with games left, it asks once for the next deal and plays that", async (t) => {
  const { controller, python, show } = start(t, { autoplaying: true, _games_left: 2 });
  show();
  await python.wait(20_000);
  const asked = await python.answer({ _script: clock(2), _games_left: 1 });
  assert.deepEqual(asked, ["move 1", "move 5", "next 5"]);
  await python.wait(20_000);
  assert.deepEqual([controller.cursor.key, controller.autoplay.on], ["2 5 null", false]);
  assert.equal(types(python).includes("next"), false);
});

test("a press stands until Python has heard it, and then Python decides", async (t) => {
  const { controller, python, show } = start(t, { pace: 60 });
  show();
  controller.autoplay.toggle();
  controller.autoplay.toggle();
  python.publish({ autoplaying: true });
  assert.equal(controller.autoplay.on, false);
  await python.answer({ autoplaying: false });
  python.publish({ autoplaying: true });
  assert.equal(controller.autoplay.on, true);
});

test("it makes Watch's best choice", async (t) => {
  const { controller, python, show } = start(t, { _script: watch(), autoplaying: true });
  show();
  await python.wait(20_000);
  assert.deepEqual([controller.cursor.swap, controller.cursor.over], [2, true]);
});

test("a saved copy never starts by itself, but plays its deal when asked", async (t) => {
  const { controller, python, show } = start(t, { autoplaying: true, _games_left: 3 }, true);
  show();
  await python.wait(5000);
  assert.equal(controller.cursor.position, 0);
  controller.autoplay.toggle();
  await python.wait(20_000);
  assert.deepEqual([controller.cursor.over, controller.autoplay.on], [true, false]);
});

test("Python is called silent only when it has not begun on a request", async (t) => {
  const { controller, python } = start(t);
  controller.wish({ type: "bulk", games: 1000 });
  python.emit("msg:custom", { ticket: python.asked[0].ticket, working: true });
  controller.tap();
  await python.wait(20_000);
  assert.equal(controller.python.trouble, "");
  await python.answer();
  controller.wish({ type: "new" });
  await python.wait(3000);
  assert.equal(controller.python.trouble, "silent");
});

test("a late reply starts no timer once the last view has gone", async (t) => {
  const { controller, python } = start(t);
  controller.wish({ type: "new" });
  controller.wish({ type: "daily" });
  controller.close();
  python.emit("msg:custom", { ticket: python.asked[0].ticket });
  await python.wait(3000);
  assert.equal(controller.python.trouble, "");
});

test("when the kernel restarts, nothing is left waiting", async (t) => {
  const { controller, python } = start(t);
  const reply = controller.wish({ type: "new" });
  python.emit("comm_live_update");
  assert.deepEqual([await reply, controller.python.trouble], [null, "gone"]);
  assert.equal(await controller.wish({ type: "new" }), null);
});
