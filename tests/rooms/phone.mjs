// A phone with no page, for test_protocol.py. It reads a move a line, and answers with what it shows.

import { createInterface } from "node:readline";
import { RoomModel } from "../../js/room/pupil/room-model.js";
import { Seat } from "../../js/room/pupil/seat.js";
import { anyone } from "../../js/room/routes.js";
import { Controller } from "../../js/state/controller.js";

const server = process.argv[2];
const stored = new Map();
const storage = {
  getItem: (key) => stored.get(key),
  setItem: (key, text) => stored.set(key, text),
};
const realFetch = fetch;
let offline = false;
let removal = "";
let model;
let controller;

globalThis.window = globalThis;
globalThis.fetch = (path, options) => {
  if (offline) return Promise.reject(new Error("offline"));
  // A connection that is kept open would not outlast a restart of the server.
  const headers = { ...options.headers, Connection: "close" };
  return realFetch(server + path, { ...options, headers });
};

const MOVES = {
  async open(name) {
    model = new RoomModel("7b", new Seat("7b", () => storage), anyone);
    model.on("removed", (reason) => {
      removal = reason;
    });
    await model.start(name);
    controller = new Controller(model, { kind: "page" });
  },
  guess: (number) => controller.set("guess", number),
  start: () => controller.moveTo(controller.cursor.forward(1)),
  finish: () => controller.moveTo(controller.cursor.forward(Infinity)),
  new: () => Promise.all([controller.deal({ type: "new" }), controller.deal({ type: "new" })]),
  offline(isOffline) {
    offline = isOffline;
  },
  look: () => model.look(),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [move, ...values] = JSON.parse(line);
  await MOVES[move](...values);
  const says = [removal, ...model.get("_notices").map(({ cause }) => cause)].join(" ");
  console.log(JSON.stringify({ deal: model.get("_label").number, guess: controller.guess, says }));
}
process.exit();
