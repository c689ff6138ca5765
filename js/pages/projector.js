// The projector's page: the lesson in a paced round, and otherwise the round and the boards.

import { leaderboards } from "../charts/leaderboards.js";
import { createRateChart } from "../charts/rate.js";
import { choice, div, html, whenChanged, write } from "../clock/dom.js";
import { createRoot } from "../clock/root.js";
import { createAnswer, createSlide } from "../lesson/slide.js";
import { FIRST_STEP } from "../state/lesson.js";
import { STEPS } from "../state/steps.js";
import { counted, oddsName } from "../words/numbers.js";
import * as words from "../words/pages.js";
import { api, poll } from "./api.js";
import { createControls } from "./controls.js";
import { createInvitation } from "./invitation.js";
import { createTrouble, page } from "./parts.js";
import { createProjectorClock } from "./projector-clock.js";
import { createFitted } from "./pupils.js";
import { keepSecret, teacherSecret } from "./secret.js";
import { createWall } from "./wall.js";

/**
 * @typedef {object} Projected
 * @property {boolean} exists - if not, it has nothing else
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

/** @typedef {{show?: (shown: Projected) => void, look?: () => Promise<void>, close?: () => void}} Display */

/**
 * @param {HTMLElement} main
 * @param {string} room
 */
export function showProjector(main, room) {
  const path = `rooms/${encodeURIComponent(room)}`;
  const [trouble, invitation] = [createTrouble(), createInvitation()];
  const wall = createWall(invitation.element);
  const screen = div("wall");
  const title = html("h1", { class: "unseen" }, words.roomTitle(room));
  main.replaceChildren(title, screen, page("floating", trouble.element));

  /** @satisfies {Record<string, () => Display>} */
  const displays = {
    missing() {
      const warning = html("p", { class: "warning" }, words.noSuchRoom(room));
      screen.append(page("question", warning, invitation.element));
      return {};
    },
    taught: () => createProjectorClock(screen, room, (step) => wall.at(step, true)),
    followed: () => followLesson(screen, wall),
    open: () => showOpenRoom(screen, room, wall.whole, trouble, () => looking.now()),
  };
  /** @type {Display} */
  let display = {};
  const choose = whenChanged((/** @type {keyof typeof displays} */ kind) => {
    display.close?.();
    screen.replaceChildren();
    display = displays[kind]();
  });
  const draw = whenChanged((/** @type {string} */ json, /** @type {Display} */ on) => {
    /** @type {Projected} */
    const shown = JSON.parse(json);
    if (shown.round) wall.show(shown.round, shown.odds);
    on.show?.(shown);
  });

  async function look() {
    /** @type {[Projected, import("./invitation.js").Links]} */
    const [shown, links] = await Promise.all([api(`${path}/projector`), api(`${path}/links`)]);
    const paced = teacherSecret() ? "taught" : "followed";
    choose(!shown.exists ? "missing" : shown.round?.step ? paced : "open");
    invitation.show(links);
    draw(JSON.stringify(shown), display);
    // A secret that this server doesn't know is as good as none.
    await display
      .look?.()
      .catch((error) => (error.status === 403 ? keepSecret("") : Promise.reject(error)));
  }
  const looking = poll(1, look, trouble.tell);
}

/** @type {(screen: HTMLElement, wall: ReturnType<typeof createWall>) => Display} */
function followLesson(screen, wall) {
  const [{ root, stopTheme }, answer] = [createRoot("page"), createAnswer()];
  const slide = createSlide((step) => {
    const { text = [], stage } = wall.at(step, false);
    return { text: STEPS[step].shows_answer ? [answer.element, ...text] : text, stage };
  });
  root.append(slide.element);
  screen.append(root);
  return {
    show({ round, odds }) {
      slide.show(round?.step ?? FIRST_STEP);
      answer.show(odds);
    },
    close: stopTheme,
  };
}

/** @type {(screen: HTMLElement, room: string, round: Required<Omit<Contents, "shape">>, trouble: Trouble, refresh: () => Promise<void>) => Display} */
function showOpenRoom(screen, room, round, trouble, refresh) {
  const controls = createControls(room, trouble, refresh);
  const views = choice("Show", { round: "Round", boards: "Boards" }, showView);
  const [about, question, comparison] = [html("p"), html("h3"), html("p")];
  const [answer, rate] = [createAnswer(), createRateChart(() => {})];
  const luck = html("section", { class: "luck" }, question, comparison, rate.element);
  const fitted = createFitted();
  const boards = html("section", { "aria-label": "Boards" }, fitted.element);
  const [text, stage] = [div("cw-text"), div("cw-stage")];
  const strip = div("cw-strip", about, teacherSecret() && controls.element, views.element);
  const element = div("cw-frame cw-slide", strip, html("h2", {}, `Room ${room}`), text, stage);
  const { root, stopTheme } = createRoot("page");
  root.classList.add("projector");
  root.append(element);
  screen.append(root);

  /** @param {"round" | "boards"} view */
  function showView(view) {
    views.show(view);
    element.dataset.view = view;
    const [invitation] = round.text;
    const beside = view === "round" ? [...round.text, answer.element] : [invitation, luck];
    text.replaceChildren(...beside);
    stage.replaceChildren(...(view === "round" ? round.stage : [boards]));
  }
  const followRound = whenChanged((/** @type {number} */ number) => {
    views.element.hidden = !number;
    showView(number ? "round" : "boards");
  });

  return {
    close: stopTheme,
    show(shown) {
      const { odds, round } = shown;
      const entrance = shown.closed ? "closed" : shown.locked ? "locked" : "";
      const facts = [round && `Round ${round.number}`, counted(shown.players, "player"), entrance];
      write(about, facts.filter(Boolean).join(" · "));
      followRound(round?.number ?? 0);
      controls.show(shown);
      answer.show(round?.answer ? odds : null);
      write(question, words.willItSettle(odds));
      write(comparison, shown.comparison);
      rate.show(shown.run, shown.band, odds?.win ?? null, odds ? oddsName(odds) : "", null, null);
      fitted.show(leaderboards(shown.boards));
    },
  };
}
