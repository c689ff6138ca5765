// The paper that every page is written on, in the clock's own colours.

import { html } from "../clock/dom.js";
import { followTheme } from "../clock/theme.js";

/**
 * @param {string} name - the page's class
 * @param {(Node | string)[]} children
 */
export function sheet(name, ...children) {
  const element = html("div", { class: `clock-widget sheet ${name}` }, ...children);
  followTheme(element);
  return element;
}

export const alertLine = () => html("p", { role: "alert", class: "trouble" });
