// Keeping our keys from the notebook, and the notebook's keys from us.

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} board
 * @param {{tap: () => void, toggle: () => void, escape: () => boolean}} actions
 */
export function bindKeys(root, board, actions) {
  root.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const presses = key === " " || key === "Enter";
    if (event.ctrlKey || event.altKey || event.metaKey || (presses && event.shiftKey)) return;
    if (key.toLowerCase() === "a") {
      if (!event.repeat) actions.toggle();
      event.preventDefault();
    } else if (presses && target === board) {
      actions.tap();
      event.preventDefault();
    } else if (key === "Enter" && target instanceof HTMLInputElement) {
      event.preventDefault(); // It would submit the form that groups radio buttons.
    } else {
      // These work natively on buttons, sliders and scrolling text, if the host doesn't see them.
      const native = target !== board && (presses || /^(Arrow|Page|Home|End)/.test(key));
      if (!native && !(key === "Escape" && actions.escape())) return;
    }
    event.stopPropagation();
  });
}
