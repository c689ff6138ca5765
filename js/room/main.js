// The server's pages, chosen by the address.

import { button } from "../clock/dom.js";
import * as words from "../words/pages.js";
import { reasonFor } from "./api.js";
import { showHome } from "./home.js";
import { keepTrying, page, roomPath, roomWarning } from "./parts.js";
import { showProjector } from "./projector/projector.js";
import { showRoom } from "./pupil/join.js";
import { anyone } from "./routes.js";
import { followSigningOut } from "./secret.js";
import { showTeacher } from "./teacher/teacher.js";

/** @param {HTMLElement} main */
async function showPage(main) {
  const { pathname } = location;
  const [, typed, projector] = pathname.match(/^\/rooms\/([^/]+)(\/projector)?$/) ?? [];
  if (projector || !typed) followSigningOut();
  if (pathname === "/teacher") return showTeacher(main);
  if (!typed) return showHome(main, /^\/(rooms)?$/.test(pathname) ? "" : words.NO_PAGE);
  const found = await keepTrying(main, () => anyone.find(decodeURIComponent(typed)));
  history.replaceState(null, "", roomPath(found.room, projector));
  document.title = words.roomTitle(found.room);
  if (!projector) return showRoom(main, found);
  const project = () => showProjector(main, found.room);
  if (!found.similar) return project();
  // A room with no round shows the odds, which the class in the similar room may have to guess.
  const anyway = button(`Show room ${found.room}`, project);
  main.append(page("question", roomWarning(found, projector), anyway));
}

// This came with Safari 15. An older browser keeps the sentence that page.html has for it.
if (CSS.supports("aspect-ratio", "1")) {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  document.querySelector("script")?.remove();
  main.replaceChildren();
  showPage(main).catch((error) => showHome(main, reasonFor(error)));
}
