// A class's spread: a dot for each player, stacked by their wins, over what the odds predict.

import { div, html, write } from "../clock/dom.js";
import * as words from "../words/charts.js";

/**
 * @typedef {object} Stack
 * @property {string} title
 * @property {string} [fullTitle] - for a screen reader, if the title is cut short
 * @property {number} players
 * @property {number | null} predicted - null while the odds are withheld
 * @property {Node} [beside] - such as a field, or the players' names
 */

/** With more in one stack, the dots would be too small, and so run together into a bar. */
const MOST_DOTS = 24;

/** @param {(index: number) => void} [onTap] - called with the stack that was tapped */
export function createSpread(onTap) {
  /** @type {ReturnType<typeof createStack>[]} */
  const drawn = [];
  const element = div("cw-spread");

  return {
    element,
    /** @param {Stack[]} stacks */
    show(stacks) {
      const tallest = Math.max(1, ...stacks.flatMap((it) => [it.players, it.predicted ?? 0]));
      element.style.setProperty("--tallest", `${tallest}`);
      element.classList.toggle("cw-crowd", tallest > MOST_DOTS);
      for (const extra of drawn.splice(stacks.length)) extra.element.remove();
      stacks.forEach((stack, index) => {
        drawn[index] ??= createStack(element, onTap && (() => onTap(index)));
        drawn[index].show(stack);
      });
    },
  };
}

/**
 * @param {HTMLElement} parent
 * @param {() => void} [onTap]
 */
function createStack(parent, onTap) {
  const outline = html("b");
  const dots = html(onTap ? "button" : "div", { class: "cw-dots" }, outline, html("i"));
  const [name, count, side] = [html("b"), html("span"), div("cw-beside")];
  const element = parent.appendChild(div("cw-stack", name, dots, count, side));
  if (onTap) {
    dots.addEventListener("click", onTap);
    dots.tabIndex = -1; // Its box does the same for a keyboard, and Tab goes from box to box.
  }
  count.hidden = Boolean(onTap); // Its field has the number.

  return {
    element,
    /** @param {Stack} stack */
    show({ title, fullTitle = title, players, predicted, beside }) {
      write(name, title);
      write(count, words.playersThere(players, predicted));
      outline.hidden = predicted === null;
      dots.style.setProperty("--players", `${players}`);
      dots.style.setProperty("--predicted", `${predicted ?? 0}`);
      if (onTap) dots.setAttribute("aria-label", words.oneMore(fullTitle));
      if (side.firstChild !== beside) side.replaceChildren(beside ?? "");
    },
  };
}
