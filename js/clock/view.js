// One view of a session: it puts the parts together, and draws them when anything changes.

import { createPanel } from "../charts/panel.js";
import * as words from "../words/game.js";
import { loops } from "../words/proof.js";
import { createBar } from "./bar.js";
import { createBoard } from "./board.js";
import { createButtons } from "./buttons.js";
import { createChance } from "./chance.js";
import { createDaily } from "./daily.js";
import { html, set, watchSize, write } from "./dom.js";
import { createGuess } from "./guess.js";
import { createHelp } from "./help.js";
import { bindKeys, keepFocus } from "./keys.js";
import { createNotices } from "./notices.js";
import { createSettings } from "./settings.js";
import { createTheatre } from "./theatre.js";
import { followTheme } from "./theme.js";
import { createWhy } from "./why.js";

/** @import {Session} from "../state/session.js" */
/** @import {createSound} from "./sound.js" */
/** @typedef {"game" | "help" | "row" | "loops"} Page */

/**
 * What a view's parts may ask of it.
 * @typedef {object} View
 * @property {() => Page} page
 * @property {(page: Page) => void} open
 * @property {(text: string) => void} say - in the status line, until the game moves on
 */

const [MEDIUM_PX, WIDE_PX] = [520, 760];

/**
 * Show a session inside `el`, and return the function that cleans up.
 * @param {HTMLElement} el
 * @param {Session} session
 * @param {ReturnType<typeof createSound>} sound
 */
export function mount(el, session, sound) {
  const { model, autoplay } = session;
  /** What this view shows in place of the game, which lasts while things stay `at` one moment. */
  let aside = { at: "", page: /** @type {Page} */ ("game"), text: "" };
  const moment = () => `${session.cursor.key} ${session.guess}`;

  /** @type {View} */
  const view = {
    page: () => aside.page,
    open(page) {
      if (page !== "game") autoplay.pause();
      aside = { ...aside, page, text: page === "loops" ? loops(session.cursor.script) : "" };
      draw();
      if (page !== "help") return;
      focus.goHome();
      help.element.querySelector("dt")?.scrollIntoView({ block: "nearest" });
    },
    say(text) {
      aside = { at: moment(), page: aside.page, text };
      draw();
    },
  };

  // Not a container query, which the oldest phones lack.
  const ruler = html("div", { class: "cw-ruler" });
  watchSize(ruler, (width) => {
    root.dataset.layout = width < MEDIUM_PX ? "narrow" : width < WIDE_PX ? "medium" : "wide";
  });

  const root = html("div", { class: "clock-widget", lang: "en", tabindex: -1 }, ruler);
  const board = createBoard(session);
  const help = createHelp(session, view);
  const buttons = createButtons(session, view, board.nudge);
  const [chance, settings] = [createChance(session), createSettings(session)];
  const notices = createNotices(session);
  const [bar, daily] = [createBar(session, view, root), createDaily(session, view)];
  const [guess, why] = [createGuess(session, view), createWhy(session, view)];
  const [panel, theatre] = [createPanel(session, view), createTheatre(session)];
  const status = html("p", { class: "cw-status", role: "status" });
  const frame = html(
    "div",
    { class: "cw-frame" },
    bar.element,
    html("div", { class: "cw-news" }, notices.element, daily.element),
    board.element,
    help.element,
    why.element,
    status,
    html("div", { class: "cw-side" }, buttons.element, chance.element, settings.element),
    guess.element,
    panel.element,
    notices.waiting,
    theatre.element,
  );
  root.append(frame);
  const parts = [bar, notices, daily, help, why, buttons, chance, settings, guess, panel, theatre];

  const onlyCharts = () => model.get("view") === "charts" && aside.page === "game";
  const focus = keepFocus(root, () => {
    if (aside.page === "help") return help.element;
    return onlyCharts() || aside.page === "row" ? root : board.board;
  });

  function draw() {
    const { cursor } = session;
    const spoils = aside.page === "loops" && !model.get("_odds");
    if (aside.at !== moment() || spoils) aside = { at: moment(), page: "game", text: "" };
    focus.through(() => {
      const page = aside.page === "help" || aside.page === "row" ? aside.page : model.get("view");
      const shown = aside.page === "loops" && page === "charts" ? "both" : page;
      set(root, { "data-page": shown, "data-controls": model.get("controls") });
      board.draw(aside.page === "loops");
      for (const part of parts) part.draw();
      // Beside the charts alone, news of a game that nobody can see would only be stale.
      const quiet = onlyCharts() && !(autoplay.on && cursor.over);
      write(status, aside.text || (quiet ? "" : words.status(cursor, model.get("_label"))));
    });
    sound.follow(session);
  }

  bindKeys(root, ({ key, target, repeat }) => {
    if (key === "Escape") return aside.page === "game" ? undefined : () => view.open("game");
    if (!(target instanceof Element)) return;
    if (target.matches(".cw-field")) {
      return key === "Enter" && target.matches(":valid") ? focus.goHome : undefined;
    }
    const once = (/** @type {() => void} */ action) => () => repeat || action();
    if (key.toLowerCase() === "a") return once(buttons.toggleAutoplay);
    if (key.toLowerCase() === "n") return once(buttons.newGame);
    // A form groups the radio buttons, and Enter would submit it.
    if (key === "Enter" && target instanceof HTMLInputElement) return () => {};
    const onBoard = board.board.contains(target);
    if (key === " " || key === "Enter")
      return onBoard ? board.press : target === root ? () => {} : undefined;
    if (onBoard && session.cursor.choosing && key.startsWith("Arrow")) {
      return () => board.focusPile(target, /Right|Down/.test(key) ? 1 : -1);
    }
  });

  const stopTheme = followTheme(root);
  const stopWatching = session.watch(draw);
  el.append(root);
  return () => {
    stopWatching();
    stopTheme();
    root.remove();
  };
}
