// One view of a session: it puts the parts together, and draws them when anything changes.

import { createPanel } from "../charts/panel.js";
import { createBoard } from "./board.js";
import { button, html, set, write } from "./dom.js";
import { createHelp } from "./help.js";
import { bindKeys } from "./keys.js";
import { createNotices } from "./notices.js";
import { createSettings } from "./settings.js";
import { followTheme } from "./theme.js";

/** @import {Session} from "../state/session.js" */

const SLIDE_MS = 280;

/**
 * Show a session inside `el`, and return the function that cleans up.
 * @param {HTMLElement} el
 * @param {Session} session
 */
export function mount(el, session) {
  /** What this view says in place of the script's words, until the game moves on. */
  let aside = { at: "", text: "", why: false };
  /** Cards slide only where they can be seen, which keeps a notebook of many clocks smooth. */
  let inSight = true;
  const here = () => `${session.script.game} ${session.position}`;
  const explaining = () => aside.why && aside.at === here();

  /** @type {(text: string, why?: boolean) => void} */
  function say(text, why = false) {
    aside = { at: here(), text, why };
    draw();
  }

  const board = createBoard(session);
  const panel = createPanel(session, say);
  const settings = createSettings(session);
  const notices = createNotices(session);
  const help = createHelp(session.script, () => showHelp(false));
  const [title, note] = [html("p"), html("p", { class: "cw-note" })];
  const status = html("p", { class: "cw-status", role: "status" });
  const line = html("p", { class: "cw-line" });

  const toggle = () => session.autoplay(session.gamesLeft ? 0 : 1);
  const autoplay = button("", toggle, { class: "cw-primary" });
  const hint = button("Hint", () => {
    say(session.frame.hint);
    board.nudge();
  });
  const why = button("Why?", () => {
    session.autoplay(0);
    if (explaining()) say("");
    else say(session.script.why.say, true);
  });
  const howTo = button("How to play", () => showHelp(Boolean(help.hidden)));
  const fold = button("Luck", () => {
    panel.element.hidden = !panel.element.hidden;
    draw();
  });
  const fullScreen = button("Full screen", () =>
    (root.matches(":fullscreen") ? document.exitFullscreen() : root.requestFullscreen()).catch(() =>
      say("This page doesn't allow full screen."),
    ),
  );
  fullScreen.hidden = !document.fullscreenEnabled;

  const frame = html(
    "div",
    { class: "cw-frame" },
    html(
      "div",
      { class: "cw-head" },
      html("p", { class: "cw-name" }, "Clock"),
      html("div", {}, title, note),
    ),
    html(
      "div",
      { class: "cw-table" },
      html("div", { class: "cw-felt" }, board.element, notices.waiting, help),
      status,
      line,
      notices.element,
    ),
    html(
      "div",
      { class: "cw-buttons" },
      autoplay,
      button("New game", () => session.deal({ type: "new" })),
      button("Daily", () => session.deal({ type: "daily" })),
      hint,
      why,
    ),
    settings.element,
    html("div", { class: "cw-tools" }, howTo, fold, fullScreen),
    panel.element,
  );
  const root = html("div", { class: "clock-widget", lang: "en" }, frame);

  /** @param {boolean} open */
  function showHelp(open) {
    help.hidden = !open;
    board.element.inert = open;
    (open ? help : board.element).focus({ preventScroll: true });
    if (open) help.scrollIntoView({ block: "nearest" });
    draw();
  }

  function draw() {
    const { script, model, gamesLeft } = session;
    const slide = gamesLeft ? Math.min(SLIDE_MS, 450 * model.get("pace")) : SLIDE_MS;
    board.element.style.setProperty("--slide", `${inSight && slide >= 20 ? slide : 0}ms`);
    board.draw(explaining());
    settings.draw();
    notices.draw();
    if (!panel.element.hidden) panel.draw();
    write(title, script.title);
    write(note, script.note);
    write(status, (aside.at === here() && aside.text) || session.frame.say);
    write(line, model.get("_line"));
    write(autoplay, gamesLeft ? "Pause" : "Auto-play");
    why.disabled = !session.over;
    set(why, { "aria-pressed": explaining() });
    set(howTo, { "aria-expanded": !help.hidden });
    set(fold, { "aria-expanded": !panel.element.hidden });
    set(frame, { "data-folded": panel.element.hidden ? "" : null });
    set(root, { "data-controls": model.get("controls") });
  }

  // Otherwise Space would press the last button again. A click made by a key has no `detail`.
  root.addEventListener("click", ({ detail, target }) => {
    const onControl =
      target instanceof Element && target.closest("button, input, [role=slider], .cw-board");
    if (detail && onControl) board.element.focus({ preventScroll: true });
  });
  bindKeys(root, board.element, {
    tap: () => session.over || session.tap(),
    toggle,
    escape() {
      if (help.hidden) return false;
      showHelp(false);
      return true;
    },
  });

  const sight = new IntersectionObserver((changes) => {
    inSight = changes[changes.length - 1].isIntersecting;
  });
  sight.observe(board.element);
  const stopTheme = followTheme(root);
  const stopWatching = session.watch(draw);
  el.append(root);
  return () => {
    stopWatching();
    stopTheme();
    sight.disconnect();
    root.remove();
  };
}
