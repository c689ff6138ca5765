// The server's pages, chosen by the address.

import { reasonFor } from "./api.js";
import { findRoom, showHome } from "./home.js";
import { showRoom } from "./join.js";
import { roomPath } from "./parts.js";
import { showProjector } from "./projector.js";
import { showTeacher } from "./teacher.js";

/** @param {HTMLElement} main */
async function showPage(main) {
  const { pathname } = location;
  const [, typed, projector] = pathname.match(/^\/rooms\/([^/]+)(\/projector)?$/) ?? [];
  if (pathname === "/teacher") return showTeacher(main);
  if (!typed) return showHome(main, /^\/(rooms)?$/.test(pathname) ? "" : "There is no such page.");
  const found = await findRoom(decodeURIComponent(typed));
  history.replaceState(null, "", roomPath(found.room, projector));
  document.title = `Clock, room ${found.room}`;
  return projector ? showProjector(main, found.room) : showRoom(main, found);
}

// This came with Safari 15. An older browser keeps the sentence that page.html has for it.
if (CSS.supports("aspect-ratio", "1")) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  main.replaceChildren();
  showPage(main).catch((error) => showHome(main, reasonFor(error)));
}
