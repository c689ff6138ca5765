// What each key does in a view.

/** @import {Action, keepFocus} from "./keys.js" */
/** @import {createQuestion} from "./question.js" */

/** @type {Record<string, number>} */
const CLICKER = { PageDown: 1, PageUp: -1 };

/**
 * @typedef {object} Shown
 * @property {Controller} controller
 * @property {View} view
 * @property {Parts} parts
 * @property {Scene} scene
 * @property {ReturnType<typeof createQuestion>} question
 * @property {ReturnType<typeof keepFocus>} focus
 */

const NOTHING = () => {};

/**
 * No action leaves the key to the browser.
 * @type {(event: KeyboardEvent, shown: Shown) => Action | undefined}
 */
export function actionFor({ key, target, repeat }, shown) {
  const { controller, view, parts, scene, question, focus } = shown;
  const { board, status } = parts;
  const page = view.page();
  const once = (/** @type {() => void} */ action) => () => repeat || action();
  const letter = key.toLowerCase();
  const isPress = key === " " || key === "Enter";

  // Only its buttons answer a question, so no key pressed from habit throws anything away.
  if (question.isOpen()) {
    if (key === "Escape" || letter === "n") return () => question.answer(null);
    const isOnButton = target instanceof HTMLButtonElement && question.element.contains(target);
    return isOnButton && isPress ? undefined : NOTHING;
  }
  if (key === "Escape" && page !== "game") return () => view.open("game");
  const hasRunOnTable = controller.run?.isOpen && scene.showsBoard();
  if (key === "Escape") return hasRunOnTable ? () => controller.run?.close() : undefined;
  const by = CLICKER[key];
  if (by && scene.canTurn?.(by)) return once(() => focus.takeTyping() && scene.turn?.(by));

  const nowhere = target === view.root || target === document.body;
  if (!(target instanceof Element && (nowhere || view.root.contains(target)))) return;
  // After the last box, the focus rests on the status line, where no key plays or deals.
  if (target.matches(".cw-field")) {
    const isDone = key === "Enter" && focus.isOn(target) && target.matches(":valid");
    return isDone ? () => status.focus({ preventScroll: true }) : undefined;
  }
  if (target === status) return isPress ? NOTHING : undefined;
  const shortcut = page !== "menu" && scene.keys()[letter];
  if (shortcut) return once(shortcut);
  // A form groups the radio buttons, and Enter would submit it.
  if (key === "Enter" && target instanceof HTMLInputElement) return NOTHING;

  const isAtBoard = nowhere || target === board.home() || board.board.contains(target);
  const onBoard = page === "game" && scene.showsBoard() && isAtBoard;
  if (isPress && onBoard) return board.press;
  if (isPress && nowhere) return NOTHING;
  if (onBoard && controller.cursor.choosing && key.startsWith("Arrow")) {
    return () => board.focusPile(target, /Right|Down/.test(key) ? 1 : -1);
  }
}
