// What the site shows until Python is ready: a progress bar and something to read, or what went wrong.

import { createFace } from "../clock/dial.js";
import { button, div, html, set, write } from "../clock/dom.js";
import { createMoves } from "../clock/help.js";
import { followTheme } from "../clock/theme.js";
import * as words from "../words/site.js";

const HOURS = Array.from({ length: 13 }, (_, i) => i + 1);
const STALLED_MS = 30_000;
/** The rest of the bar is for Python to start. */
const DOWNLOAD_SHARE = 85;

/** @param {number} bytes - to download */
export function createLoading(bytes) {
  const bar = html("progress", { role: "progressbar", "aria-label": words.LOADING, max: 100 });
  const [news, trouble] = [html("p", {}, words.LOADING), html("p", { role: "alert" })];
  const way = html("p");
  const stage = div("loading-stage", div("cw-felt", createFace(12)));
  const element = div("clock-widget loading", stage, bar, news, trouble, way);
  const again = button("Try again", () => location.reload(), { class: "cw-primary" });
  followTheme(element);
  let [loaded, timer, told] = [0, 0, ""];
  let onTrouble = (/** @type {string} */ _text) => {};

  /** @type {(text: string, wayOn: Node | string) => void} */
  function tell(text, wayOn) {
    clearTimeout(timer);
    write(trouble, text);
    way.replaceChildren(wayOn);
    if (text !== told) onTrouble(text);
    told = text;
  }

  /** @param {number} more - bytes */
  function advance(more) {
    if (bar.hidden) return;
    loaded += more;
    const value = Math.round((DOWNLOAD_SHARE * loaded) / bytes);
    set(bar, { value, "aria-valuenow": value });
    if (loaded >= bytes) write(news, words.STARTING);
    tell("", "");
    timer = window.setTimeout(() => tell(words.SLOW, again), STALLED_MS);
  }
  advance(0);

  return {
    element,
    bar,
    advance,
    /** @param {HTMLElement} part */
    show: (part) => stage.replaceChildren(part),
    showHowToPlay() {
      const parts = [
        html("h2", {}, "How to play"),
        createMoves(HOURS),
        html("p", {}, words.TO_WIN),
      ];
      stage.replaceChildren(div("cw-help", ...parts));
    },
    /** @param {typeof onTrouble} listener - it shows any trouble, once this has left the page */
    passOn(listener) {
      onTrouble = listener;
    },
    finish() {
      bar.hidden = news.hidden = true;
      tell("", "");
    },
    /** @type {(text: string, wayOn?: Node) => void} */
    fail(text, wayOn = again) {
      bar.hidden = news.hidden = true;
      tell(text, wayOn);
    },
  };
}
