// A phone's clock, on a server that deals 1, 2, 3 and so on.

import assert from "node:assert/strict";
import test from "node:test";
import { RoomModel } from "../../js/room/pupil/room-model.js";
import { Seat } from "../../js/room/pupil/seat.js";

const settle = () => new Promise(setImmediate);
const dealt = (deal) => ({ deal, script: { line: { end: 9, chances: [] } } });

async function newPhone(stored = {}) {
  const finished = [];
  const network = { isDown: false };
  const reach = () => assert.ok(!network.isDown, "offline");
  const server = {
    changes: async () => 0,
    async deal(_room, deal) {
      reach();
      return dealt(deal);
    },
    async seat(_room, _token, { report }) {
      reach();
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
  return { model, finished, network };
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

/** Ask for something about the game on the clock, and resolve to why it was refused. */
async function ask(model, type, position) {
  let refusal;
  model.on("msg:custom", ({ refused }) => (refusal = refused));
  model.send({ type, game: model.get("_script").game, position });
  await settle();
  return refusal;
}

for (const [inHand, wish, cardsBefore, cardsAfter] of [
  ["new", "daily", 3, 3],
  ["new", "daily", 3, 5],
  ["new", "daily", 0, 2],
  ["daily", "new", 0, 2],
]) {
  const name = `"${wish}" offline at ${cardsBefore} never takes a game away at ${cardsAfter}`;
  test(name, async () => {
    const { model, finished, network } = await newPhone();
    await ask(model, inHand, 0);
    const { game } = model.get("_script");
    network.isDown = true;
    assert.ok(await ask(model, wish, cardsBefore));
    await ask(model, "move", cardsAfter);
    network.isDown = false;
    await model.look();
    assert.deepEqual([model.get("_script").game, finished], [game, []]);
  });
}
