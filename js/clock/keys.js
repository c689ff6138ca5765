// The clock's keys, and keeping every plain key from the notebook, where X would delete the cell.

/** @typedef {(event: KeyboardEvent) => void} Action */

/** @param {KeyboardEvent} event */
const belongsToHost = ({ key, shiftKey, ctrlKey, altKey, metaKey }) =>
  ctrlKey ||
  altKey ||
  metaKey ||
  ["Tab", "Escape", "Shift"].includes(key) ||
  (key === "Enter" && shiftKey);

/**
 * @param {HTMLElement} root
 * @param {(event: KeyboardEvent) => Action | undefined} actionFor - none leaves it to the browser
 */
export function bindKeys(root, actionFor) {
  for (const type of /** @type {const} */ (["keydown", "keypress", "keyup"])) {
    root.addEventListener(type, (event) => {
      const forHost = belongsToHost(event);
      const action = type === "keydown" && (!forHost || event.key === "Escape") && actionFor(event);
      if (action || !forHost) event.stopPropagation();
      if (!action) return;
      event.preventDefault();
      action(event);
    });
  }
}

/**
 * Keep the focus in the clock, so that the next key is ours too.
 * @param {HTMLElement} root
 * @param {() => HTMLElement} home - where the focus rests
 */
export function keepFocus(root, home) {
  const goHome = () => home().focus({ preventScroll: true });
  const focused = () => /** @type {Document} */ (root.getRootNode()).activeElement;

  /** @param {MouseEvent} event */
  function takeTypingFirst(event) {
    // A phone may leave the focus in a field, and a typed guess must be taken before the first card.
    if (focused() !== event.target && focused()?.matches(".cw-field")) goHome();
    const refused = /** @type {HTMLInputElement | null} */ (
      root.querySelector(".cw-field:invalid")
    );
    if (!refused?.offsetWidth || refused === event.target) return;
    event.stopPropagation();
    event.preventDefault();
    refused.reportValidity();
  }
  root.addEventListener("click", takeTypingFirst, true);
  // Otherwise Space would press the last button again. A click made by a key has no `detail`.
  root.addEventListener("click", ({ detail, target }) => {
    if (detail && !(target instanceof Element && target.closest(".cw-field"))) goHome();
  });

  return {
    goHome,
    /**
     * Make a change, which may hide, disable or remove whatever has the focus.
     * @param {() => void} change
     */
    through(change) {
      const before = focused();
      const inside = before instanceof HTMLElement && root.contains(before);
      change();
      if (!inside || before === home()) return;
      const usable = before.matches(":enabled, [tabindex]") && before.getClientRects().length;
      if (!usable || before === root || focused() !== before) goHome();
    },
  };
}
