// A question that must be answered before something is thrown away.

import { button, div, html, set, write } from "./dom.js";

export function createQuestion() {
  /** @type {((answer: Answer) => void) | null} */
  let resolve = null;
  const text = html("p");
  const yes = button("", ({ detail }) => {
    const isDoubleClick = detail > 1; // Its first click asked the question.
    if (!isDoubleClick) answer(true);
  });
  yes.className = "cw-primary";
  const cancel = button("Cancel", () => answer(false));
  const element = div("cw-ask", text, html("div", {}, cancel, yes));
  set(element, { role: "alertdialog", tabindex: -1, hidden: "" });

  /** @param {Answer} isYes */
  function answer(isYes) {
    element.hidden = true;
    resolve?.(isYes);
    resolve = null;
  }

  return {
    element,
    answer,
    isOpen: () => Boolean(resolve),
    /** @type {(words: Question) => Promise<Answer>} */
    ask([question, action]) {
      answer(null);
      write(text, question);
      write(yes, action);
      set(element, { "aria-label": question, hidden: null });
      element.scrollIntoView({ block: "nearest" });
      return new Promise((answered) => {
        resolve = answered;
      });
    },
  };
}
