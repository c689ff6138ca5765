// The element that holds a clock, and keeps its theme and its layout up to date.

import { div, html, watchSize } from "./dom.js";
import { holdForPrinting } from "./printing.js";
import { followTheme } from "./theme.js";

const USUAL_TEXT_PX = 14;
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
    // Large text leaves less room, just as a smaller screen would.
    const scale = Number.parseFloat(getComputedStyle(ruler).fontSize) / USUAL_TEXT_PX || 1;
    root.dataset.layout = layoutFor(width / scale, height / scale);
  });
  const attributes = { class: "clock-widget", lang: "en", dir: "ltr", tabindex: -1 };
  const root = html("div", { ...attributes, "data-host": host, "data-page": "lesson" }, ruler);
  const stops = [followTheme(root), holdForPrinting(root, host)];
  return {
    root,
    stop() {
      for (const stop of stops) stop();
    },
  };
}
