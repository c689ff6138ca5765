// How soon a phone hears of what the teacher does.

import assert from "node:assert/strict";
import test from "node:test";
import { RoomModel } from "../../js/pages/room-model.js";
import { Seat } from "../../js/pages/seat.js";

test("the first refresh after a teacher's change shows it, and others spare the server", async () => {
  const dealt = { deal: 5, script: { line: { end: 9, chances: [] } } };
  const room = { changes: 0, closed: false, reports: 0 };
  const news = () => ({
    state: { deal: 5, closed: room.closed, withholds_odds: false },
    changes: room.changes,
    dealt,
  });
  async function send() {
    room.reports += 1;
    return news();
  }
  const seat = new Seat("7b", () => ({ getItem: () => null, setItem() {} }));
  const fetchChanges = async () => room.changes;
  const model = new RoomModel({ seat, reporter: { send }, fetchChanges }, news());
  await model.start();
  function refresh() {
    model.send({ type: "refresh" });
    return new Promise(setImmediate);
  }

  await refresh();
  assert.equal(room.reports, 0);
  Object.assign(room, { changes: 1, closed: true });
  await refresh();
  assert.deepEqual([room.reports, model.get("_room").closed], [1, true]);
});
