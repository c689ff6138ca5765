// A browser lays a page out again for paper, and lets no script measure it or draw it afresh.

/** What fits across A4 or Letter, in pixels. A notebook has a margin of its own. */
const PAPER_PX = { page: 680, notebook: 580 };

/**
 * While it is printed, hold the clock at its size on screen, and shrink it whole to fit.
 * Returns the function that stops.
 * @type {(root: HTMLElement, host: Host["kind"]) => () => void}
 */
export function holdForPrinting(root, host) {
  let onScreen = "";
  function hold() {
    onScreen = root.style.cssText;
    const { offsetWidth: width, offsetHeight: height } = root;
    const zoom = Math.min(1, PAPER_PX[host === "page" ? "page" : "notebook"] / width);
    const { fontSize } = getComputedStyle(root);
    root.style.cssText += `width:${width}px;--height:${height}px;font-size:${fontSize};zoom:${zoom}`;
  }
  function letGo() {
    root.style.cssText = onScreen;
  }
  addEventListener("beforeprint", hold);
  addEventListener("afterprint", letGo);
  return () => {
    removeEventListener("beforeprint", hold);
    removeEventListener("afterprint", letGo);
  };
}
