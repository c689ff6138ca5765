// The projector's page: the round if there is one, and the boards as a second view.

import { leaderboards } from "../charts/leaderboards.js";
import { createRateChart } from "../charts/rate.js";
import { button, choice, html, whenChanged, write } from "../clock/dom.js";
import { counted, oddsName } from "../words/numbers.js";
import { api, poll } from "./api.js";
import { createControls } from "./controls.js";
import { createTrouble, page } from "./parts.js";
import { createRoundView } from "./round.js";
import { teacherSecret } from "./secret.js";

/** @import {Band, Board, Odds, Run} from "../state/types.js" */
/** @import {Round} from "./round.js" */

/**
 * @typedef {object} Projected
 * @property {boolean} closed
 * @property {boolean} locked
 * @property {number} players
 * @property {string} comparison
 * @property {Board[]} boards
 * @property {Run} run
 * @property {Band | null} band
 * @property {Odds | null} odds
 * @property {Round | null} round
 */

/** @typedef {{links: {link: string, code: string}[], local: boolean}} Links */

/**
 * @param {HTMLElement} main
 * @param {string} room
 */
export function showProjector(main, room) {
  const path = `rooms/${encodeURIComponent(room)}`;
  const trouble = createTrouble();
  const [invitation, round, boards] = [createInvitation(), createRoundView(), createBoardsView()];
  const controls = createControls(room, trouble, () => refresh());
  const views = choice("Show", { round: "Round", boards: "Boards" }, showView);
  const about = html("p");
  const title = html("h1", { class: "cw-name" }, `Room ${room}`);
  const head = html("header", {}, title, about, teacherSecret() && controls.element, views.element);
  const element = page("projector", head, invitation.element, trouble.element);
  main.replaceChildren(element);

  /** @param {"round" | "boards"} view */
  function showView(view) {
    views.show(view);
    element.dataset.view = view;
    for (const part of [...round.elements, ...boards.elements]) part.remove();
    element.append(...(view === "round" ? round : boards).elements);
  }
  const followRound = whenChanged((/** @type {number} */ number) => {
    views.element.hidden = !number;
    showView(number ? "round" : "boards");
  });

  const draw = whenChanged((/** @type {string} */ json) => {
    /** @type {Projected} */
    const shown = JSON.parse(json);
    const entrance = shown.closed ? "closed" : shown.locked ? "locked" : "";
    const facts = [shown.round && `Round ${shown.round.number}`, counted(shown.players, "player")];
    write(about, [...facts, entrance].filter(Boolean).join(" · "));
    followRound(shown.round?.number ?? 0);
    // Until someone has finished, the code to join takes the plot's place.
    const { pupils = [], games_each = 0 } = shown.round ?? {};
    element.toggleAttribute("data-joining", !pupils.some(([, games]) => games >= games_each));
    controls.show(shown);
    boards.show(shown);
    if (shown.round) round.show(shown.round, shown.odds);
  });

  const refresh = poll(
    1,
    () => Promise.all([api(`${path}/projector`), api(`${path}/links`)]),
    ([shown, links]) => {
      draw(JSON.stringify(shown));
      invitation.show(links);
    },
    trouble.tell,
  );
}

function createInvitation() {
  const [code, address] = [html("img", { alt: "QR code of the link to join" }), html("a")];
  const warning = html(
    "p",
    {},
    "Only this computer can join. Start the server with --host 0.0.0.0",
  );
  /** @type {Links} */
  let known = { links: [], local: false };
  let chosen = 0;
  const another = button("Other address", () => {
    chosen += 1;
    show(known);
  });
  const draw = whenChanged((/** @type {string} */ link, /** @type {string} */ picture) => {
    code.src = picture;
    address.href = link;
    const parts = link.replace("http://", "").split(/(?=\/rooms\/)/);
    address.replaceChildren(...parts.map((part) => html("span", {}, part)));
  });
  const element = html("div", { class: "invitation", hidden: "" });
  element.append(code, html("div", {}, address, another, warning));

  /** @param {Links} next */
  function show(next) {
    known = next;
    const { link, code } = next.links[chosen % next.links.length];
    draw(link, code);
    element.hidden = false;
    another.hidden = next.links.length < 2;
    warning.hidden = !next.local;
  }
  return { element, show };
}

function createBoardsView() {
  const [question, comparison, rate] = [html("h2"), html("p"), createRateChart()];
  const boards = html("section", { class: "boards", "aria-label": "Boards", tabindex: 0 });
  return {
    elements: [html("section", { class: "luck" }, question, comparison, rate.element), boards],
    /** @param {Projected} shown */
    show({ odds, run, band, ...shown }) {
      const name = odds ? oddsName(odds) : "";
      write(
        question,
        odds ? `Does our win rate settle at ${name}?` : "Where will our win rate settle?",
      );
      write(comparison, shown.comparison);
      rate.show(run, band, odds?.win ?? null, name, null, null);
      boards.replaceChildren(leaderboards(shown.boards));
    },
  };
}
