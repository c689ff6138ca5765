// The leaderboard's pages, chosen by the address. The clock itself comes from the widget's bundle.

import { showHome, showRoom } from "./door.js";
import { showProjector } from "./projector.js";
import { showTeacher } from "./teacher.js";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const [, page, room, view] = location.pathname.toLowerCase().split("/");

if (page === "teacher") showTeacher(main);
else if (view === "projector") showProjector(main, room);
else if (room) showRoom(main, room);
else showHome(main);
