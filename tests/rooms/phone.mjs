// A phone with no page, for test_protocol.py. It reads a move a line, and answers with what it shows.

import { createInterface } from "node:readline";
import { api } from "../../js/pages/api.js";
import { RoomModel } from "../../js/pages/room-model.js";
import { Seat } from "../../js/pages/seat.js";
import { Session } from "../../js/state/session.js";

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
let session;

globalThis.window = globalThis;
globalThis.fetch = (path, options) => {
  if (offline) return Promise.reject(new Error("offline"));
  // A connection that is kept open would not outlast a restart of the server.
  const headers = { ...options.headers, Connection: "close" };
  return realFetch(server + path, { ...options, headers });
};

const MOVES = {
  async open(name) {
    model = new RoomModel("7b", new Seat("7b", () => storage), api);
    model.on("removed", (reason) => {
      removal = reason;
    });
    await model.start(name);
    session = new Session(model, { kind: "page" });
  },
  guess: (number) => session.set("guess", number),
  start: () => session.moveTo(session.cursor.forward(1)),
  finish: () => session.moveTo(session.cursor.forward(Infinity)),
  new: () => Promise.all([session.deal({ type: "new" }), session.deal({ type: "new" })]),
  offline(isOffline) {
    offline = isOffline;
  },
  look: () => model.look(),
};

for await (const line of createInterface({ input: process.stdin })) {
  const [move, ...values] = JSON.parse(line);
  await MOVES[move](...values);
  const says = [removal, ...model.get("_notices").map(({ cause }) => cause)].join(" ");
  console.log(JSON.stringify({ deal: model.get("_label").number, guess: session.guess, says }));
}
process.exit();
