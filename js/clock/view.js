// One view of a session: it shows the game or the lesson, and draws it when anything changes.

import { createLesson } from "../lesson/lesson.js";
import { createProof } from "../proof/proof.js";
import * as words from "../words/game.js";
import { createBoard } from "./board.js";
import { createButtons } from "./buttons.js";
import { html, set, whenChanged, write } from "./dom.js";
import { createGame } from "./game.js";
import { createHelp } from "./help.js";
import { bindKeys, keepFocus } from "./keys.js";
import { createNotices } from "./notices.js";
import { createRoot } from "./root.js";
import { createTheatre } from "./theatre.js";

/** @import {createSound} from "./sound.js" */

/**
 * The parts that the game and the lesson both lay out.
 * @typedef {object} Parts
 * @property {ReturnType<typeof createBoard>} board
 * @property {ReturnType<typeof createButtons>} buttons
 * @property {ReturnType<typeof createProof>} proof
 * @property {HTMLElement} status
 */

/** @type {Record<string, number>} */
const CLICKER = { PageDown: 1, PageUp: -1 };

/**
 * Show a session inside `el`, and return the function that cleans up.
 * @param {HTMLElement} el
 * @param {Session} session
 * @param {ReturnType<typeof createSound>} sound
 */
export function mount(el, session, sound) {
  const { model, autoplay, host } = session;
  const { root, stopTheme } = createRoot(host.kind);
  /** What this view shows in place of the game, which lasts while things stay `at` one moment. */
  let aside = { at: "", page: /** @type {ReturnType<View["page"]>} */ ("game"), text: "" };
  const moment = () => `${session.cursor.key} ${session.guess} ${model.get("lesson")}`;

  /** @type {View} */
  const view = {
    root,
    page: () => aside.page,
    open(page) {
      if (page !== "game") autoplay.pause();
      aside = { ...aside, page, text: "" };
      draw();
      if (page === "game") return;
      focus.goHome();
      const opened = page === "help" ? help : proof;
      opened.element.firstElementChild?.scrollIntoView({ block: "nearest" });
    },
    say(text) {
      aside = { at: moment(), page: aside.page, text };
      draw();
    },
    async deal(wish) {
      const leaves = session.atStake && model.get("_label").daily && wish.type !== "daily";
      if (!leaves || aside.text === words.LEAVING_DAILY) return session.deal(wish);
      view.say(words.LEAVING_DAILY);
      return null;
    },
  };

  const [board, proof] = [createBoard(session), createProof(session, view)];
  const buttons = createButtons(session, view, board.nudge);
  const status = html("p", { class: "cw-status", role: "status" });
  const help = createHelp(session, view);
  const [notices, theatre] = [createNotices(session), createTheatre(session)];

  /** @type {Scene} */
  let screen;
  const chooseScreen = whenChanged((/** @type {boolean} */ inLesson) => {
    screen?.element.remove();
    const create = inLesson ? createLesson : createGame;
    screen = create(session, view, { board, buttons, proof, status });
    screen.element.append(help.element, notices.element, notices.waiting, theatre.element);
    root.append(screen.element);
  });
  const canPlay = () => aside.page === "game" && screen.showsBoard();
  const focus = keepFocus(root, () => {
    if (aside.page === "help") return help.element;
    return canPlay() ? board.board : root;
  });

  function draw() {
    if (aside.at !== moment()) aside = { at: moment(), page: "game", text: "" };
    focus.through(() => {
      chooseScreen(Boolean(model.get("lesson")));
      set(root, { "data-controls": model.get("controls") });
      for (const part of [board, buttons, proof, help, notices, theatre, screen]) part.draw();
      // News of a game that nobody can see would only be stale, unless it is playing itself.
      const told = screen.showsBoard() || autoplay.on || aside.page !== "game";
      const news = words.status(session.cursor, model.get("_label"), session.dropped);
      write(status, aside.text || (told ? news : ""));
    });
    sound.follow(session);
  }

  // On a page of our own, the keys work with no click first.
  const stopKeys = bindKeys(host.kind === "page" ? document : root, ({ key, target, repeat }) => {
    const once = (/** @type {() => void} */ action) => () => repeat || action();
    if (key === "Escape") return aside.page === "game" ? undefined : () => view.open("game");
    const { turn } = screen;
    if (turn && key in CLICKER) return once(() => focus.takeTyping() && turn(CLICKER[key]));
    const nowhere = target === root || target === document.body;
    if (!(target instanceof Element && (nowhere || root.contains(target)))) return;
    if (target.matches(".cw-field")) {
      return key === "Enter" && target.matches(":valid") ? focus.goHome : undefined;
    }
    const hasGame = !model.get("lesson") || screen.showsBoard();
    if (hasGame && key.toLowerCase() === "a") return once(buttons.toggleAutoplay);
    if (hasGame && key.toLowerCase() === "n") return once(buttons.newGame);
    // A form groups the radio buttons, and Enter would submit it.
    if (key === "Enter" && target instanceof HTMLInputElement) return () => {};
    const onBoard = canPlay() && (nowhere || board.board.contains(target));
    if (key === " " || key === "Enter")
      return onBoard ? board.press : nowhere ? () => {} : undefined;
    if (onBoard && session.cursor.choosing && key.startsWith("Arrow")) {
      return () => board.focusPile(target, /Right|Down/.test(key) ? 1 : -1);
    }
  });

  const stopWatching = session.watch(draw);
  el.append(root);
  return () => {
    for (const stop of [stopWatching, stopTheme, stopKeys]) stop();
    root.remove();
  };
}
