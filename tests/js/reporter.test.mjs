// What a phone owes its room: stored at once, and forgotten only when the room has it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Reporter } from "../../js/pages/reporter.js";
import { Seat } from "../../js/pages/seat.js";

const settle = () => new Promise(setImmediate);

function newStorage(stored = {}) {
  return { getItem: (key) => stored[key], setItem: (key, value) => (stored[key] = value) };
}

/** A tab whose requests wait in `calls` until the test answers them. */
function newTab(storage = newStorage()) {
  const [seat, calls] = [new Seat("7b", () => storage), []];
  const post = (request) =>
    new Promise((resolve, reject) => {
      const answer = (state) => resolve({ state: { player: "Ada", ...state } });
      calls.push({ ...request, answer, fail: () => reject(new Error("offline")) });
    });
  const reporter = new Reporter(seat, post);
  async function send(name) {
    reporter.send(name).catch(() => {});
    await settle();
    return calls.at(-1);
  }
  return { seat, calls, send };
}

test("a game stays owed through a failure and a closed room, until the room has it", async () => {
  const { seat, send } = newTab();
  seat.add({ finished: [5] }, {});
  (await send()).fail();
  (await send()).answer({ closed: true });
  const third = await send();
  assert.deepEqual([third.body.finished, seat.read().unsent.length], [[5], 1]);
  third.answer();
  assert.deepEqual((await send()).body.finished, undefined);
});

test("a game that ends while a report is on its way goes with the next", async () => {
  const { seat, calls, send } = newTab();
  seat.add({ finished: [5] }, {});
  const first = await send();
  seat.add({ finished: [6] }, {});
  await send();
  assert.equal(calls.length, 1);
  first.answer();
  await settle();
  assert.deepEqual(calls[1].body.finished, [6]);
});

test("a lost reply to Join, a reload and a second tab all keep one token", async () => {
  const storage = newStorage();
  const [first, second] = [newTab(storage), newTab(storage)];
  const lost = await first.send("Ada");
  lost.fail();
  assert.equal((await newTab(storage).send("Ada")).token, lost.token);
  first.seat.add({ finished: [5] }, {});
  const { token, body } = await second.send("Cy");
  assert.deepEqual([token, body.finished], [lost.token, [5]]);
});

test("a late answer for the last player leaves the new one alone", async () => {
  const { seat, send } = newTab();
  const late = await send("Ada");
  seat.renew();
  late.answer();
  await settle();
  assert.equal(seat.read().name, "");
});

test("with storage full, the seat lasts as long as the page", async () => {
  const stored = JSON.stringify({ token: "t", name: "Ada", owed: [] });
  const full = { getItem: () => stored, setItem: () => assert.fail("quota") };
  const { seat, send } = newTab(full);
  seat.add({ finished: [5] }, {});
  const { token, body } = await send();
  assert.deepEqual([token, body.finished], ["t", [5]]);
});

test("a seat that the first release stored keeps its token and its owed game", async () => {
  const stored = readFileSync(new URL("../formats/seat-1.json", import.meta.url), "utf8");
  const { token, body } = await newTab(newStorage({ "clock-widget:7b": stored })).send();
  assert.deepEqual([token, body.finished], ["a".repeat(32), [20261224]]);
});

test("a seat that the second release stored sends its guess, its card and its game", async () => {
  const stored = readFileSync(new URL("../formats/seat-2.json", import.meta.url), "utf8");
  const { seat, calls, send } = newTab(newStorage({ "clock-widget:7b": stored }));
  (await send()).answer();
  await settle();
  calls[1].answer();
  await settle();
  const [first, second] = calls.map(({ body }) => body);
  assert.deepEqual([first.guess, first.started, second.finished], [30, true, [570986810]]);
  assert.deepEqual(seat.read().unsent, []);
});
