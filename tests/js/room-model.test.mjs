// A phone's clock, on a server that deals 1, 2, 3 and so on.

import assert from "node:assert/strict";
import test from "node:test";
import { RoomModel } from "../../js/room/pupil/room-model.js";
import { Seat } from "../../js/room/pupil/seat.js";

const settle = () => new Promise(setImmediate);
const dealt = (deal) => ({ deal, script: { line: { end: 9, chances: [] } } });

async function newPhone(stored = {}) {
  const finished = [];
  const server = {
    changes: async () => 0,
    deal: async (_room, deal) => dealt(deal),
    async seat(_room, _token, { report }) {
      if (report?.finished) finished.push(report.finished);
      const deal = finished.length + 1;
      return {
        state: { player: "Ada", deal, withholds_odds: false, round: null },
        daily: 20261225,
      };
    },
  };
  const seat = new Seat("7b", () => null);
  seat.update(stored);
  const model = new RoomModel("7b", seat, server);
  await model.start("Ada");
  return { model, finished };
}

test("a request about a game that has been dealt over deals nothing", async () => {
  const { model, finished } = await newPhone();
  const again = { type: "new", game: model.get("_script").game, position: 1 };
  model.send(again);
  await settle();
  model.send({ type: "move", game: model.get("_script").game, position: 1 });
  model.send(again);
  await settle();
  assert.deepEqual([model.get("_label").number, finished], [2, [1]]);
});

test("a kept game that can't be taken up again is still reported", async () => {
  const { model, finished } = await newPhone({ playing: { deal: 20261224, position: 3 } });
  await model.look();
  assert.deepEqual(finished, [20261224]);
});
