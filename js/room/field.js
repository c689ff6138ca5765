// A box for any text. Its tab keeps each key, so neither the server's news nor a reload wipes one.

import { createBoxes } from "../clock/boxes.js";
import { html } from "../clock/dom.js";

/**
 * @param {string} label
 * @param {string} owner - tells it from other boxes with that label, as a room's name does
 * @param {import("../clock/dom.js").Attributes} attributes
 */
export function labelledField(label, owner, attributes = {}) {
  const key = `clock-widget box ${label}:${owner}`;
  let typed = withStorage((storage) => storage.getItem(key)) ?? null;
  let offered = "";

  /** @param {string | null} text */
  function keep(text) {
    typed = text;
    withStorage((storage) =>
      text === null ? storage.removeItem(key) : storage.setItem(key, text),
    );
  }
  const { inputs, draw } = createBoxes([{ inputmode: null, maxlength: null, ...attributes }], {
    read: ([value]) => ({ value }),
    write: (text) => [text],
    current: () => typed ?? offered,
    take: (text, occasion) => occasion === "key" && keep(text),
    say() {},
  });
  draw();

  return {
    input: inputs[0],
    element: html("label", {}, label, ...inputs),
    /** @param {string} text - what it holds until something is typed */
    offer(text) {
      offered = text;
      draw();
    },
    /** What was typed has been used. */
    forget() {
      keep(null);
      draw();
    },
  };
}

/** @type {<T>(use: (storage: Storage) => T) => T | undefined} */
function withStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    // It is blocked or full, so the text lasts as long as the page.
  }
}
