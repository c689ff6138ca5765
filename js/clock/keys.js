// The clock's keys, and keeping every plain key from the notebook, where X would delete the cell.

/** @typedef {(event: KeyboardEvent) => void} Action */

/** @param {KeyboardEvent} event */
const belongsToHost = ({ key, shiftKey, ctrlKey, altKey, metaKey }) =>
  ctrlKey ||
  altKey ||
  metaKey ||
  /^(Tab|Escape|Shift|F\d+)$/.test(key) ||
  (key === "Enter" && shiftKey);

/**
 * These turn a host's slides, unless they are on a control that moves with them.
 * @param {KeyboardEvent} event
 */
const isForMovingOn = ({ key, target }) =>
  /^(Page|Arrow)/.test(key) &&
  !(target instanceof Element && target.matches("input, [role=slider]"));

/**
 * Returns the function that stops.
 * @param {GlobalEventHandlers} root
 * @param {(event: KeyboardEvent) => Action | undefined} actionFor - none leaves it to the browser
 */
export function bindKeys(root, actionFor) {
  const types = /** @type {const} */ (["keydown", "keypress", "keyup"]);
  /** @param {KeyboardEvent} event */
  function listen(event) {
    const forHost = belongsToHost(event);
    const action =
      event.type === "keydown" && (!forHost || event.key === "Escape") && actionFor(event);
    if (action || !(forHost || isForMovingOn(event))) event.stopPropagation();
    if (!action) return;
    event.preventDefault();
    action(event);
  }
  for (const type of types) root.addEventListener(type, listen);
  return () => {
    for (const type of types) root.removeEventListener(type, listen);
  };
}

/**
 * Keep the focus in the clock, so that the next key is ours too.
 * @param {HTMLElement} root
 * @param {() => HTMLElement} home - where the focus rests
 */
export function keepFocus(root, home) {
  const goHome = () => home().focus({ preventScroll: true });
  const focused = () => /** @type {Document} */ (root.getRootNode()).activeElement;

  /**
   * A phone may leave the focus in a field, and what was typed must be taken before anything else.
   * Returns false if it was refused.
   * @param {EventTarget | null} [target] - of a click
   */
  function takeTyping(target) {
    if (focused() !== target && focused()?.matches(".cw-field")) goHome();
    /** @type {HTMLInputElement | null} */
    const refused = root.querySelector(".cw-field:invalid");
    if (!refused?.offsetWidth) return true;
    const asked = root.querySelector(".cw-ask:not([hidden])");
    if (asked) return target instanceof Node && asked.contains(target);
    const together = refused.closest(".cw-fields") ?? refused;
    const isMending = target instanceof Node && together.contains(target);
    return isMending || refused.reportValidity();
  }
  /** @param {MouseEvent} event */
  function holdBack(event) {
    if (takeTyping(event.target)) return;
    event.stopPropagation();
    event.preventDefault();
  }
  root.addEventListener("click", holdBack, true);
  // Otherwise Space would press the last button again. A click made by a key has no `detail`.
  root.addEventListener("click", ({ detail, target }) => {
    if (detail && !(target instanceof Element && target.closest(".cw-field, .cw-fields"))) goHome();
  });

  return {
    home,
    goHome,
    takeTyping,
    /** @param {Element} element */
    isOn: (element) => focused() === element,
    /**
     * Make a change, which may hide, disable or remove whatever has the focus.
     * @param {() => void} change
     */
    through(change) {
      const before = focused();
      const inside = before instanceof HTMLElement && root.contains(before);
      change();
      if (!inside || before === home()) return;
      const usable =
        before.matches(":enabled, [tabindex], [href]") && before.getClientRects().length;
      if (!usable || before === root || focused() !== before) goHome();
    },
  };
}
