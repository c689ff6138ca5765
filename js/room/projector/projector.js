// The projector's page: the lesson if the room has a round, and otherwise its boards.

import { div, html, whenChanged, write } from "../../clock/dom.js";
import * as words from "../../words/pages.js";
import { ApiError, poll } from "../api.js";
import { createInvitation } from "../invitation.js";
import { createTrouble, page } from "../parts.js";
import { anyone, teacher } from "../routes.js";
import { keepSecret, teacherSecret } from "../secret.js";
import { showBoards } from "./boards.js";
import { followLesson, teachLesson } from "./lesson.js";
import { createWall } from "./wall.js";

/** @typedef {{show?: (shown: Projected) => void, close?: () => void}} Display */

/**
 * @param {HTMLElement} main
 * @param {string} room
 */
export function showProjector(main, room) {
  const [trouble, invitation] = [createTrouble(), createInvitation(Boolean(teacherSecret()))];
  const wall = createWall(invitation.element);
  const screen = div("wall");
  const entrance = page("entrance");
  entrance.hidden = true;
  const title = html("h1", { class: "unseen" }, words.roomTitle(room));
  main.replaceChildren(title, entrance, screen, page("floating", trouble.element));

  /** @type {ScreenRequest[]} Each stays until it is answered, so a press outlasts a restart. */
  const waiting = [];
  /** @param {ScreenRequest} request */
  function send(request) {
    if (waiting.push(request) === 1) looking.now();
  }

  /** @satisfies {Record<string, () => Display>} */
  const displays = {
    missing() {
      const warning = html("p", { class: "warning" }, words.noSuchRoom(room));
      screen.append(page("question", warning, invitation.element));
      return {};
    },
    taught: () => teachLesson(screen, wall, send),
    followed: () => followLesson(screen, wall),
    boards: () => showBoards(screen, room, invitation.element, trouble, () => looking.now()),
  };
  /** @type {Display} */
  let display = {};
  const choose = whenChanged((/** @type {keyof typeof displays} */ kind) => {
    display.close?.();
    screen.replaceChildren();
    display = displays[kind]();
  });
  const drawWall = whenChanged((/** @type {string} */ json) => {
    /** @type {[ShownRound | null, Odds | null]} */
    const [round, odds] = JSON.parse(json);
    screen.classList.toggle("no-guess", !round?.takes_guesses);
    if (round) wall.show(round, odds);
  });

  const followStep = whenChanged((/** @type {unknown} */ _step) => invitation.shrink());

  /** @param {Projected} shown */
  function draw(shown) {
    followStep(shown.round?.step);
    if (shown.round) choose(shown.clock ? "taught" : "followed");
    else choose(shown.boards ? "boards" : "missing");
    invitation.show(shown.invitation);
    write(entrance, words.entrance(shown));
    entrance.hidden = !entrance.textContent;
    drawWall(JSON.stringify([shown.round, shown.odds]));
    display.show?.(shown);
  }

  /** One request brings all that there is to show, and carries the clock's own if it has one. */
  async function ask() {
    if (!teacherSecret()) {
      waiting.splice(0);
      return anyone.projector(room);
    }
    const [request] = waiting;
    try {
      const shown = await teacher.projector(room, { request });
      if (request) waiting.shift();
      return shown;
    } catch (error) {
      const isRefused = error instanceof ApiError && !error.mayPass;
      if (isRefused && request) waiting.shift();
      // A secret that this server doesn't know is as good as none.
      if (!(isRefused && error.status === 403)) throw error;
      keepSecret("");
      return anyone.projector(room);
    }
  }

  async function look() {
    do draw(await ask());
    while (waiting.length);
  }
  const looking = poll(1, look, trouble.tell);
}
