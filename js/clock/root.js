// The element that holds a clock, and keeps its theme up to date.

import { html } from "./dom.js";
import { holdForPrinting } from "./printing.js";
import { followTheme } from "./theme.js";

/** @param {Host["kind"]} host */
export function createRoot(host) {
  const attributes = { class: "clock-widget", lang: "en", dir: "ltr", tabindex: -1 };
  const root = html("div", { ...attributes, "data-host": host, "data-page": "lesson" });
  const stops = [followTheme(root), holdForPrinting(root, host)];
  return {
    root,
    stop() {
      for (const stop of stops) stop();
    },
  };
}
