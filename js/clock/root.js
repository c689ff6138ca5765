// The element that holds a clock, and keeps its theme and its layout up to date.

import { div, html, watchSize } from "./dom.js";
import { followTheme } from "./theme.js";

const [MEDIUM_PX, WIDE_PX] = [520, 760];

/** @param {Host["kind"]} host */
export function createRoot(host) {
  // Not a container query, which the oldest phones lack.
  const ruler = div("cw-ruler");
  watchSize(ruler, (width) => {
    root.dataset.layout = width < MEDIUM_PX ? "narrow" : width < WIDE_PX ? "medium" : "wide";
  });
  const attributes = { class: "clock-widget", lang: "en", dir: "ltr", tabindex: -1 };
  const root = html("div", { ...attributes, "data-host": host, "data-page": "lesson" }, ruler);
  return { root, stopTheme: followTheme(root) };
}
