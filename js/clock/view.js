// One view of a controller: it shows the game or the lesson, and draws it when anything changes.

import { createLesson } from "../lesson/lesson.js";
import { createProof } from "../proof/proof.js";
import { keepAlive } from "../state/keep-alive.js";
import * as words from "../words/game.js";
import * as runWords from "../words/run.js";
import { createBoard } from "./board.js";
import { createButtons } from "./buttons.js";
import { html, set, watchSight, whenChanged, write } from "./dom.js";
import { createGame } from "./game.js";
import { createHelp } from "./help.js";
import { bindKeys, keepFocus } from "./keys.js";
import { createNotices } from "./notices.js";
import { createQuestion } from "./question.js";
import { createResult } from "./result.js";
import { createRoot } from "./root.js";
import { actionFor } from "./shortcuts.js";
import { createTheatre } from "./theatre.js";

/** @import {createSound} from "./sound.js" */

/** @param {Element | null} element */
const bringIntoView = (element) => element?.scrollIntoView({ block: "nearest" });

/**
 * Show a controller inside `el`, and return the function that cleans up.
 * @param {HTMLElement} el
 * @param {Controller} controller
 * @param {ReturnType<typeof createSound>} sound
 */
export function mount(el, controller, sound) {
  const { model, autoplay, host } = controller;
  const { root, fit, stop: stopRoot } = createRoot(host.kind, draw);
  /** @type {Page} */
  let page = "game";
  /** What the status line says in place of the game's news. */
  let said = "";
  /** Why the last deal was refused. */
  let refusal = "";

  /** @type {View} */
  const view = {
    root,
    page: () => page,
    hasWholeResult: () => Boolean(scene.hasWholeResult?.()),
    open(wanted) {
      if (wanted === "help" || wanted === "why") autoplay.pause();
      if (wanted === "help") controller.askForOdds();
      [page, said] = [wanted, ""];
      draw();
      if (wanted === "game") return;
      focus.goHome();
      bringIntoView((wanted === "why" ? proof.element : focus.home()).firstElementChild);
    },
    say(text) {
      followMoment();
      said = text;
      draw();
      if (text) bringIntoView(status);
    },
    async confirm(asked) {
      const answered = question.ask(asked);
      focus.goHome();
      const isYes = await answered;
      focus.goHome();
      return isYes;
    },
    async deal(wish) {
      const leavesDaily = controller.atStake && model.get("_label").daily && wish.type !== "daily";
      if (leavesDaily && !(await view.confirm(words.LEAVING_DAILY))) return null;
      const reply = await controller.deal(wish);
      refusal = reply?.refused ?? "";
      if (refusal) view.say(refusal);
      else if (reply) {
        view.open("game");
        bringIntoView(board.element);
      }
      return reply;
    },
  };

  const result = createResult(controller, view);
  const board = createBoard(controller, view, result);
  const buttons = createButtons(controller, view, board, result);
  const proof = createProof(controller, view);
  const status = html("p", { class: "cw-status", role: "status", tabindex: -1 });
  const parts = { board, buttons, proof, status };
  const help = createHelp(controller, view);
  const notices = createNotices(controller);
  const question = createQuestion();
  const theatre = createTheatre(controller);

  /** @type {Scene} */
  let scene;
  const chooseScene = whenChanged((/** @type {CreateScene} */ create) => {
    scene?.element.remove();
    scene = create(controller, view, parts);
    const overAll = [notices.element, notices.waiting, question.element, theatre.element];
    scene.element.append(help.element, ...overAll);
    root.append(scene.element);
  });
  const focus = keepFocus(root, () => {
    if (question.isOpen()) return question.element;
    if (page === "help") return help.element;
    if (page === "menu") return root.querySelector(".cw-menu") ?? root;
    return page === "game" && scene.showsBoard() ? board.home() : root;
  });

  /** What was said or asked is stale once things move on. Only the Menu stays open through play. */
  const forgetAsides = whenChanged((/** @type {string} */ _moment) => {
    said = "";
    if (page !== "menu" || model.get("lesson") || model.get("view") === "table") page = "game";
    if (!autoplay.on) question.answer(null);
  });
  /** A deal that a room's trouble held up can be asked for again once the notice has gone. */
  const forgetRefusal = whenChanged((/** @type {string} */ _notices) => {
    if (said === refusal) said = "";
  });
  function followMoment() {
    forgetRefusal(JSON.stringify(model.get("_notices")));
    const { cursor, guess, run } = controller;
    forgetAsides(
      `${cursor.key} ${guess} ${model.get("lesson")} ${run?.script.id} ${model.get("view") === "table"}`,
    );
  }

  let isInSight = false;
  watchSight(root, (inSight) => {
    isInSight = inSight;
    startRun();
  });
  const alive = keepAlive(controller, () => isInSight && !document.hidden);
  for (const type of ["pointerdown", "keydown"]) root.addEventListener(type, alive.touch, true);
  function startRun() {
    if (controller.run) controller.run.isStill = "still" in root.dataset;
    if (isInSight) controller.run?.start();
  }

  function news() {
    const { cursor, dropped, run } = controller;
    if (run?.isOpen) return runWords.status(run, scene.showsBoard());
    // News of a game that nobody can see would only be stale, unless it is playing itself.
    const isSeen = scene.showsBoard() || autoplay.on || page !== "game";
    const namesDeals = view.hasWholeResult();
    const left = dropped && !cursor.position ? words.stillCounts(dropped) : "";
    const now = isSeen ? words.status(cursor, namesDeals ? model.get("_label") : null) : "";
    return `${left} ${now}`.trim();
  }

  function draw() {
    focus.through(() => {
      followMoment();
      chooseScene(host.scene ?? (model.get("lesson") ? createLesson : createGame));
      set(board.board, { "aria-label": words.board(scene.keys()) });
      set(root, {
        "data-controls": model.get("controls"),
        "data-has-run": controller.run?.isOpen || null,
      });
      for (const part of [board, result, buttons, proof, help, notices, theatre, scene])
        part.draw();
      write(status, said || news());
    });
    sound.follow(controller);
    startRun();
  }

  function animate() {
    board.animate();
    scene.animate?.();
  }

  // On a page of our own, the keys work with no click first.
  const stopKeys = bindKeys(host.kind === "page" ? document : root, (event) =>
    actionFor(event, { controller, view, parts, scene, question, focus }),
  );
  const stopWatching = controller.watch(draw, animate);
  el.append(root);
  fit();
  return () => {
    for (const stop of [stopWatching, stopRoot, stopKeys, alive.stop]) stop();
    root.remove();
  };
}
