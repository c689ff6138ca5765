// A QR code that fills the screen when it is pressed.

import { button, div, html, write } from "../clock/dom.js";
import { ENLARGE } from "../words/site.js";

/** @param {string} description - of the code */
export function createLargeCode(description) {
  const [small, large] = [html("img", { alt: description }), html("img", { alt: description })];
  const address = html("p", { translate: "no" });
  const close = button("Close", () => dialog.close());
  const dialog = html("dialog", {}, large, address, close);
  const enlarge = button("", () => dialog.showModal(), { "aria-label": ENLARGE });
  enlarge.append(small, html("span", {}, "Enlarge"));
  return {
    element: div("large-code", enlarge, dialog),
    /** Call this when the step changes, or it would lie over the new one. */
    shrink: () => dialog.open && dialog.close(),
    /** @type {(picture: string, text: string) => void} */
    show(picture, text) {
      small.src = large.src = picture;
      write(address, text);
    },
  };
}
