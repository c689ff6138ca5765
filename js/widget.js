// The bundle's entry point. anywidget calls this function once for each model.

import { createSound } from "./clock/sound.js";
import { mount } from "./clock/view.js";
import { Controller } from "./state/controller.js";
import { withNulls } from "./state/nulls.js";
import { OLD_BROWSER } from "./words/game.js";

/** A page exported from a notebook carries its widgets in this element. */
const SAVED_STATE = 'script[type="application/vnd.jupyter.widget-state+json"]';

/** @returns {Host} */
function notebookHost() {
  if (document.querySelector(SAVED_STATE)) return { kind: "saved copy", isPublished: true };
  return { kind: "notebook", isPublished: document.body.matches("[data-voila]") };
}

/** @param {Host} [host] - anywidget gives none, and our own pages do */
export default (host = notebookHost()) => {
  /** @type {Controller} */
  let controller;
  const sound = createSound();
  return {
    /** @param {{model: Model}} context */
    initialize({ model }) {
      controller = new Controller(withNulls(model), host);
      return () => {
        controller.close();
        sound.close();
      };
    },
    /** @param {{el: HTMLElement}} context */
    render({ el }) {
      // This came with Safari 15, and is the newest thing that we rely on.
      if (CSS.supports("aspect-ratio", "1")) return mount(el, controller, sound);
      el.textContent = OLD_BROWSER;
    },
  };
};
