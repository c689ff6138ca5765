// Measuring the room that a clock has, and choosing its layout for that room.

import { div, set, watchSize, whenChanged } from "./dom.js";

const USUAL_TEXT_PX = 14;
const [MEDIUM_PX, WIDE_PX, LOW_PX] = [520, 760, 480];
/** The height that a box needs to hold the charts under the clock. */
const STACKED_PX = 760;
const ENDLESS_PX = 100_000;

/**
 * @param {number} width
 * @param {number} height - 0 where the page scrolls, and only the width matters
 */
function layoutFor(width, height) {
  if (width < MEDIUM_PX || height > width) return "narrow";
  const isLow = 0 < height && height < LOW_PX;
  return width < WIDE_PX || isLow ? "medium" : "wide";
}

/**
 * The height that the page gives the clock, or 0 if the clock may be as tall as it likes.
 * Asking for an endless height finds a limit wherever it is set: in a layout, a Box or a grid.
 * @type {(root: HTMLElement, holder: HTMLElement) => number}
 */
function heightGiven(root, holder) {
  root.style.minHeight = `${ENDLESS_PX}px`;
  const { paddingTop, paddingBottom } = getComputedStyle(holder);
  const inside =
    holder.clientHeight - Number.parseFloat(paddingTop) - Number.parseFloat(paddingBottom);
  root.style.minHeight = "";
  return 0 < inside && inside < ENDLESS_PX / 2 ? inside : 0;
}

/**
 * Keep `root`'s data-layout, its data-box and its units of size up to date.
 * Returns the function that does so at once.
 * All that is measured here is in the pixels of the layout, which a scaled slide doesn't change.
 * @param {HTMLElement} root
 * @param {() => void} onChange
 */
export function fitToRoom(root, onChange) {
  // Not a container query, which the oldest phones lack. It covers the screen, if the clock does.
  const ruler = root.appendChild(div("cw-ruler"));

  function fit() {
    const { offsetWidth: width, offsetHeight: screenHeight } = ruler;
    const holder = root.parentElement; // A widget's `layout` styles this.
    if (!width || !holder) return;
    watchHolder(holder);
    const box = screenHeight ? 0 : heightGiven(root, holder);
    root.style.setProperty("--vw", screenHeight ? "" : `${width / 100}px`);
    root.style.setProperty("--vh", box ? `${box / 100}px` : "");
    set(root, { "data-box": box ? "" : null }); // A small box has smaller text, which is read next.

    // Large text leaves less room, just as a smaller screen would.
    const scale = Number.parseFloat(getComputedStyle(ruler).fontSize) / USUAL_TEXT_PX || 1;
    const layout = layoutFor(width / scale, (screenHeight || box) / scale);
    const isTooLow = layout === "narrow" && box / scale < STACKED_PX;
    root.dataset.layout = layout;
    if (box && isTooLow) root.dataset.box = "small";
    onChange();
  }

  // A size that is watched must not be changed by its own watcher, so this waits a frame.
  const fitSoon = () => requestAnimationFrame(fit);
  const watchHolder = whenChanged((/** @type {HTMLElement} */ holder) => {
    watchSize(holder, fitSoon);
    new MutationObserver(fitSoon).observe(holder, { attributeFilter: ["style"] });
  });
  watchSize(ruler, fitSoon);
  return fit;
}
