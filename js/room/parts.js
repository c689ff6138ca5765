// What the pages share: their background, their line for trouble, and controls that call the server.

import { button, div, html, set, write } from "../clock/dom.js";
import { followTheme } from "../clock/theme.js";
import * as words from "../words/pages.js";
import { ApiError, reasonFor, untilAnswered } from "./api.js";

/** Presses closer together than this are a double click. */
const DOUBLE_CLICK_MS = 500;

/**
 * A page in the clock's own colours.
 * @param {string} name - its class
 * @param {(Node | string)[]} children
 */
export function page(name, ...children) {
  const element = div(`clock-widget page ${name}`, ...children);
  followTheme(element);
  return element;
}

/** @type {(room: string, view?: string) => string} */
export const roomPath = (room, view = "") => `/rooms/${encodeURIComponent(room)}${view}`;

/** @type {(found: FoundRoom, view?: string) => HTMLElement} */
export function roomWarning({ room, new: isNew, similar }, view) {
  const warning = html("p", { class: "warning" }, words.roomInDoubt(room, isNew));
  if (!similar) warning.append(words.JOIN_TO_START);
  const href = similar ? roomPath(similar, view) : "/";
  warning.append(html("a", { href }, words.otherRoom(similar)));
  return warning;
}

/**
 * Do what a page can't open without, and say so for as long as the server fails it.
 * @type {<T>(main: HTMLElement, work: () => Promise<T>) => Promise<T>}
 */
export function keepTrying(main, work) {
  const trouble = createTrouble();
  const waiting = page("question", trouble.element);
  /** @param {string} reason */
  function tell(reason) {
    trouble.tell(`${reason} ${words.TRYING_AGAIN}`);
    main.replaceChildren(waiting);
  }
  return untilAnswered(work, tell).finally(() => waiting.remove());
}

/**
 * A page's one line for trouble. Why a press failed stays until the next press. An outage stays
 * until it ends.
 */
export function createTrouble() {
  const element = html("p", { role: "alert", class: "trouble" });
  /** @type {unknown} What the last press threw, if it failed. */
  let failure = null;
  let outage = "";
  function text() {
    if (!failure) return outage;
    if (!(failure instanceof ApiError && failure.mayPass)) return outage || reasonFor(failure);
    // Once the server is back, the outage is told as something that happened.
    const cause = outage || (failure.status ? failure.message : words.NO_ANSWER);
    return `${words.PRESS_FAILED} ${cause}`;
  }
  const draw = () => write(element, text());
  return {
    element,
    /** @param {string} text - "" when the server has answered */
    tell(text) {
      outage = text;
      draw();
    },
    /**
     * Run a control's work, and say so if it fails. It takes no second press meanwhile.
     * @param {HTMLElement} control
     * @param {() => Promise<unknown>} work
     * @param {number} restMs - the least time before the next press
     */
    async attempt(control, work, restMs = 0) {
      if (control.hasAttribute("aria-disabled")) return;
      set(control, { "aria-disabled": true });
      const rested = new Promise((resolve) => setTimeout(resolve, restMs));
      [failure, outage] = [null, ""];
      await work().catch((error) => {
        failure = error;
        if (error instanceof ApiError && error.mayPass) outage = error.message;
      });
      draw();
      await rested;
      set(control, { "aria-disabled": null });
    },
  };
}

/**
 * A button that changes something on the server, once, even if it is double-clicked.
 * @type {(trouble: Trouble, label: string, work: () => Promise<unknown>) => HTMLButtonElement}
 */
export function action(trouble, label, work) {
  const element = button(label, () => trouble.attempt(element, work, DOUBLE_CLICK_MS));
  return element;
}

/**
 * A form whose last child is its main button, which Enter presses too.
 * @type {(trouble: Trouble, label: string, work: () => Promise<unknown>, ...fields: Node[]) => HTMLFormElement}
 */
export function form(trouble, label, work, ...fields) {
  const submit = html("button", { class: "cw-primary" }, label);
  const element = html("form", {}, ...fields, submit);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    trouble.attempt(submit, work);
  });
  return element;
}
