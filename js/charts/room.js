// What a clock shows of its room.

import { html, write } from "../clock/dom.js";

/** @import {Session} from "../state/session.js" */

/**
 * What the top bar says of a game that counts.
 * @param {Session} session
 */
export function roomNote({ model }) {
  const [room, label] = [model.get("_room"), model.get("_label")];
  const inTrouble = model.get("_notices").some(({ about }) => about === "room");
  if (room && label.ranked) return `Room ${room.name}, as ${room.player}`;
  return (room || inTrouble) && !label.daily ? "Unranked" : "";
}

/** @param {Session} session */
export function createRoomPanel({ model }) {
  const element = html("div", { class: "cw-room" });
  return {
    element,
    draw() {
      const room = model.get("_room");
      element.hidden = !room;
      write(element, room ? `Room ${room.name}` : "");
    },
  };
}
