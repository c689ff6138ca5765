// The teacher's page. Its secret follows the #, which browsers never send, so no log records it.

import { button, html, write } from "../clock/dom.js";
import { commas } from "../clock/words.js";
import { api, reasonFor } from "./api.js";
import { alertLine, sheet } from "./sheet.js";

/** @typedef {{name: string, closed: number, players: number, games: number}} Room */
/** @typedef {{id: number, name: string, hidden: number, games: number}} Player */

/** @param {HTMLElement} main */
export function showTeacher(main) {
  const [rooms, trouble] = [html("div"), alertLine()];

  /** @type {(path: string, body?: object) => Promise<any>} */
  const ask = (path, body) =>
    api(`teacher/${path}`, { method: body ? "PUT" : "GET", token: location.hash.slice(1), body });

  /** @param {() => Promise<void>} work */
  const attempt = (work) =>
    work().then(
      () => write(trouble, ""),
      (error) => write(trouble, reasonFor(error)),
    );

  /**
   * A button that switches one flag on the server.
   * @param {string} path
   * @param {string} flag
   * @param {boolean} on
   * @param {[string, string]} labels - while it is off, and while it is on
   */
  function toggle(path, flag, on, labels) {
    let state = on;
    const element = button(labels[+state], () =>
      attempt(async () => {
        await ask(path, { [flag]: !state });
        state = !state;
        write(element, labels[+state]);
      }),
    );
    return element;
  }

  /** @param {Player} player */
  const playerRow = ({ id, name, hidden, games }) =>
    html(
      "li",
      {},
      html("bdi", {}, name),
      html("span", {}, `${commas(games)} played`),
      toggle(`players/${id}`, "hidden", Boolean(hidden), ["Hide name", "Show name"]),
    );

  /** @param {Room} room */
  function roomSection({ name, closed, players, games }) {
    const list = html("ul");
    const names = html("details", {}, html("summary", {}, `Players (${commas(players)})`), list);
    names.addEventListener("toggle", () =>
      attempt(async () => list.replaceChildren(...(await ask(`rooms/${name}`)).map(playerRow))),
    );
    return html(
      "section",
      {},
      html("h2", {}, `Room ${name}`),
      html(
        "p",
        {},
        html("span", {}, `${commas(games)} played`),
        html("a", { href: `/rooms/${name}/projector` }, "Projector"),
        html("a", { href: `/rooms/${name}/results.csv` }, "Results"),
        toggle(`rooms/${name}`, "closed", Boolean(closed), ["Close room", "Reopen room"]),
      ),
      names,
    );
  }

  const refresh = () =>
    attempt(async () => {
      const sections = (await ask("rooms")).map(roomSection);
      rooms.replaceChildren(...(sections.length ? sections : ["Nobody has joined a room yet."]));
    });

  const head = html(
    "header",
    {},
    html("h1", { class: "cw-name" }, "Your rooms"),
    button("Refresh", refresh),
  );
  main.replaceChildren(sheet("teacher", head, trouble, rooms));
  refresh();
}
