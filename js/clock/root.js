// The element that holds a clock, and keeps its theme and its layout up to date.

import { div, html, watchSize } from "./dom.js";
import { followTheme } from "./theme.js";

const [WIDE_PX, LOW_PX] = [760, 480];
/** The buttons go beside the clock from this width. A notebook has the height to put them below. */
const MEDIUM_PX = { screen: 520, notebook: 600 };

/**
 * @param {number} width
 * @param {number} height - 0 in a notebook, where the page scrolls and only the width matters
 */
function layoutFor(width, height) {
  const medium = height ? MEDIUM_PX.screen : MEDIUM_PX.notebook;
  if (width < medium || height > width) return "narrow";
  const isLow = 0 < height && height < LOW_PX;
  return width < WIDE_PX || isLow ? "medium" : "wide";
}

/** @param {Host["kind"]} host */
export function createRoot(host) {
  // Not a container query, which the oldest phones lack.
  const ruler = div("cw-ruler");
  watchSize(ruler, (width, height) => {
    root.dataset.layout = layoutFor(width, height);
  });
  const attributes = { class: "clock-widget", lang: "en", dir: "ltr", tabindex: -1 };
  const root = html("div", { ...attributes, "data-host": host, "data-page": "lesson" }, ruler);
  return { root, stopTheme: followTheme(root) };
}
