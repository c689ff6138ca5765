// A link, with its QR code.

import { button, html, whenChanged } from "../clock/dom.js";
import * as words from "../words/pages.js";

export function createInvitation() {
  const [code, address] = [html("img", { alt: words.QR_CODE }), html("a", { translate: "no" })];
  const warning = html("p", {}, words.LOCAL_ONLY);
  /** @type {Invitation} */
  let known = { links: [], local: false };
  let chosen = 0;
  const another = button("Other address", () => {
    chosen += 1;
    show(known);
  });
  const draw = whenChanged((/** @type {string} */ link, /** @type {string} */ picture) => {
    code.src = picture;
    address.href = link;
    const parts = link.replace(/^http:\/\/|#.*/g, "").split(/(?=\/rooms\/)/);
    address.replaceChildren(...parts.map((part) => html("span", {}, part)));
  });
  const element = html("div", { class: "invitation", hidden: "" });
  element.append(code, html("div", {}, address, another, warning));

  /** @param {Invitation} next */
  function show(next) {
    known = next;
    const { link, code } = next.links[chosen % next.links.length];
    draw(link, code);
    element.hidden = false;
    another.hidden = next.links.length < 2;
    warning.hidden = !next.local;
  }
  return { element, show };
}
