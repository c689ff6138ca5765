// The projector's view of a room.

import { createRateChart as rateChart } from "../charts/rate.js";
import { leaderboards } from "../charts/leaderboards.js";
import { html, write } from "../clock/dom.js";
import { counted } from "../clock/words.js";
import { api, keepFresh } from "./api.js";
import { alertLine, sheet } from "./sheet.js";

/** @param {string} text */
const unbroken = (text) => html("span", {}, text);

/**
 * @param {HTMLElement} main
 * @param {string} room
 */
export function showProjector(main, room) {
  const [invitation, luck, boards] = ["invitation", "luck", "boards"].map((name) =>
    html("div", { class: name }),
  );
  const [count, trouble] = [html("p"), alertLine()];
  const download = html("a", { href: `/rooms/${room}/results.csv` }, "Download the results");
  const side = html(
    "div",
    { class: "side" },
    html("h1", { class: "cw-name" }, `Clock, room ${room}`),
    invitation,
    count,
    download,
    trouble,
  );
  main.replaceChildren(sheet("projector", side, luck, boards));

  async function refresh() {
    if (!invitation.firstChild) {
      const { link, code, local } = await api(`rooms/${room}/link`);
      invitation.append(
        html("img", { src: code, alt: "QR code of the link to join" }),
        html("a", { href: link }, ...link.split(/(?=\/rooms\/)/).map(unbroken)),
        local
          ? html(
              "p",
              {},
              "Only this computer can open it. To let a class in, start the server with --host 0.0.0.0",
            )
          : "",
      );
    }
    const shown = await api(`rooms/${room}/projector`);
    const players = counted(shown.players, "player");
    write(count, shown.closed ? `${players}. The room is closed.` : players);
    luck.replaceChildren(
      html("h2", {}, "Does our win rate settle at 1 in 13?"),
      html("p", {}, `${shown.comparison} `, html("b", {}, shown.verdict)),
      rateChart(shown.rate, 205, 620),
    );
    boards.replaceChildren(leaderboards(shown.boards));
  }

  keepFresh(1, refresh, (text) => write(trouble, text));
}
