// A link, with its QR code.

import { button, html, set, whenChanged } from "../clock/dom.js";
import { createLargeCode } from "../lesson/large-code.js";
import * as words from "../words/pages.js";

/** @param {boolean} canEnlarge */
export function createInvitation(canEnlarge) {
  const code = canEnlarge ? createLargeCode(words.QR_CODE) : createPlainCode();
  const address = html("a", { translate: "no" });
  const warning = html("p", {}, words.LOCAL_ONLY);
  /** @type {Invitation} */
  let known = { links: [], local: false };
  let chosen = 0;
  const another = button("Other address", () => {
    chosen += 1;
    show(known);
  });
  const draw = whenChanged((/** @type {string} */ link, /** @type {string} */ picture) => {
    address.href = link;
    const parts = link.replace(/^http:\/\/|#.*/g, "").split(/(?=\/rooms\/)/);
    code.show(picture, parts.join(""));
    address.replaceChildren(...parts.map((part) => html("span", {}, part)));
  });
  const element = html("div", { class: "invitation", hidden: "" });
  element.append(code.element, html("div", {}, address, another, warning));

  /** @param {Invitation} next */
  function show(next) {
    known = next;
    const { link, code } = next.links[chosen % next.links.length];
    draw(link, code);
    element.hidden = false;
    another.hidden = next.links.length < 2;
    warning.hidden = !next.local;
  }
  return { element, show, shrink: code.shrink };
}

function createPlainCode() {
  const element = html("img", { alt: words.QR_CODE });
  return { element, shrink() {}, show: (/** @type {string} */ src) => set(element, { src }) };
}
