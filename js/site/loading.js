// What the site shows until Python is ready: the clock's face and a progress bar, or what went wrong.

import { createFace } from "../clock/dial.js";
import { button, div, html, set, write } from "../clock/dom.js";
import { followTheme } from "../clock/theme.js";
import * as words from "../words/site.js";

const STALLED_MS = 30_000;
/** The rest of the bar is for Python to start. */
const DOWNLOAD_SHARE = 85;

/** @param {number} bytes - to download */
export function createLoading(bytes) {
  const bar = html("progress", { role: "progressbar", "aria-label": words.LOADING, max: 100 });
  const [news, trouble] = [html("p", {}, words.LOADING), html("p", { role: "alert" })];
  const way = html("p");
  const felt = div("cw-felt", createFace(12));
  const element = div("clock-widget loading", felt, bar, news, trouble, way);
  const again = button("Try again", () => location.reload(), { class: "cw-primary" });
  followTheme(element);
  let [loaded, timer] = [0, 0];

  /** @type {(text: string, wayOn: Node | string) => void} */
  function tell(text, wayOn) {
    clearTimeout(timer);
    write(trouble, text);
    way.replaceChildren(wayOn);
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
    advance,
    /** @type {(text: string, wayOn?: Node) => void} */
    fail(text, wayOn = again) {
      bar.hidden = news.hidden = true;
      tell(text, wayOn);
    },
  };
}
