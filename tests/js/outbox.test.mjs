// What a phone owes its room: stored at once, and forgotten only when the room has it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Outbox } from "../../js/room/pupil/outbox.js";
import { Seat } from "../../js/room/pupil/seat.js";

const HEARD = { player: "Ada", deal: 1, round: { number: 7, step: "play" } };
const NOW = { round: 7, step: "play" };

const settle = () => new Promise(setImmediate);

function newStorage(stored = {}) {
  return { getItem: (key) => stored[key], setItem: (key, value) => (stored[key] = value) };
}

/** A tab whose requests wait in `calls` until the test answers them. */
function newTab(storage = newStorage()) {
  const [seat, calls] = [new Seat("7b", () => storage), []];
  const post = (token, body) =>
    new Promise((resolve, reject) => {
      const answer = (state) => resolve({ state: { ...HEARD, ...state } });
      calls.push({ token, ...body.report, answer, fail: () => reject(new Error("offline")) });
    });
  const outbox = new Outbox(seat, post);
  const finish = (deal) => outbox.add({ finished: deal }, HEARD);
  async function send(name) {
    outbox.send(name).catch(() => {});
    await settle();
    return calls.at(-1);
  }
  return { seat, calls, finish, send };
}

/** The token and the reports of a stored seat, as a room gets them. */
async function sentFrom(file) {
  const stored = readFileSync(new URL(`../formats/${file}`, import.meta.url), "utf8");
  const { seat, calls, send } = newTab(newStorage({ "clock-widget:7b": stored }));
  await seat.finishMigrating(async () => NOW);
  await send();
  for (const call of calls) {
    call.answer();
    await settle();
  }
  assert.deepEqual(seat.read().unsent, []);
  const reports = calls.filter((call) => call.stamp);
  assert.deepEqual(new Set(reports.map(({ token }) => token)), new Set(["a".repeat(32)]));
  return JSON.parse(
    JSON.stringify(reports, ["guess", "started", "finished", "stamp", "round", "step"]),
  );
}

test("a game stays owed through a failure and a closed room, until the room has it", async () => {
  const { seat, finish, send } = newTab();
  finish(5);
  (await send()).fail();
  (await send()).answer({ closed: true });
  const third = await send();
  assert.deepEqual([third.finished, seat.read().unsent.length], [5, 1]);
  third.answer();
  assert.deepEqual((await send()).finished, undefined);
});

test("a game that ends while a report is on its way goes with the next", async () => {
  const { calls, finish, send } = newTab();
  finish(5);
  const first = await send();
  finish(6);
  await send();
  assert.equal(calls.length, 1);
  first.answer();
  await settle();
  assert.deepEqual(calls[1].finished, 6);
});

test("a lost reply to Join, a reload and a second tab all keep one token", async () => {
  const storage = newStorage();
  const [first, second] = [newTab(storage), newTab(storage)];
  const lost = await first.send("Ada");
  lost.fail();
  assert.equal((await newTab(storage).send("Ada")).token, lost.token);
  first.finish(5);
  const { token, finished } = await second.send("Cy");
  assert.deepEqual([token, finished], [lost.token, 5]);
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
  const { finish, send } = newTab(full);
  finish(5);
  const { token, finished } = await send();
  assert.deepEqual([token, finished], ["t", 5]);
});

test("a seat of version 1 keeps its token and its owed game", async () => {
  assert.deepEqual(await sentFrom("seat-1.json"), [{ finished: 20261224, stamp: NOW }]);
});

test("a seat of version 2 sends its guess, its card and its game", async () => {
  assert.deepEqual(await sentFrom("seat-2.json"), [
    { guess: 30, started: 0, stamp: NOW },
    { finished: 570986810, stamp: NOW },
  ]);
});

test("a seat of version 3 sends its reports to the round that they were stamped with", async () => {
  const stamp = { round: 3, step: "play" };
  assert.deepEqual(await sentFrom("seat-3.json"), [
    { started: 965062687, stamp },
    { finished: 965062687, stamp },
  ]);
});

test("a seat of version 4 sends its first card", async () => {
  assert.deepEqual(await sentFrom("seat-4.json"), [
    { started: 271109536, stamp: { round: 1, step: "play" } },
  ]);
});
