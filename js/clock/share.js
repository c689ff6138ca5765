// Share: a line about the game on the clock, with its link, on the clipboard.

import { COPIED, copyByHand } from "../words/game.js";
import { toShare } from "../words/result.js";
import { button, html } from "./dom.js";

/** @type {(controller: Controller, view: View) => HTMLElement} */
export function shareButton(controller, view) {
  return button("Share", async () => {
    const label = controller.model.get("_label");
    const link = controller.host.linkTo?.(label.number) ?? "";
    const text = `${toShare(controller.cursor, label)} ${link}`.trim();
    view.say((await copy(text, view.root)) ? COPIED : copyByHand(text));
  });
}

/** @type {(text: string, root: HTMLElement) => Promise<boolean>} */
async function copy(text, root) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page on plain HTTP, or in another site's frame, may have only the old way.
    const spare = root.appendChild(html("span", {}, text));
    getSelection()?.selectAllChildren(spare);
    const copied = document.execCommand("copy");
    spare.remove();
    return copied;
  }
}
