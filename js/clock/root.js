// The element that holds a clock, and keeps its theme and its layout up to date.

import { html } from "./dom.js";
import { fitToRoom } from "./fit.js";
import { holdForPrinting } from "./printing.js";
import { followTheme } from "./theme.js";

/**
 * @param {Host["kind"]} host
 * @param {() => void} [onFit] - called whenever the clock has been fitted to its room
 */
export function createRoot(host, onFit = () => {}) {
  const attributes = { class: "clock-widget", lang: "en", dir: "ltr", tabindex: -1 };
  const root = html("div", { ...attributes, "data-host": host, "data-page": "lesson" });
  const stops = [followTheme(root), holdForPrinting(root, host)];
  return {
    root,
    fit: fitToRoom(root, onFit),
    stop() {
      for (const stop of stops) stop();
    },
  };
}
