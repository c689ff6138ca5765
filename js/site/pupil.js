// A pupil's part of the lesson, after the guess: ten games, and a card to hold up.

import { pageButton } from "../clock/bar.js";
import { button, div, html, set, write } from "../clock/dom.js";
import { GAMES_EACH } from "../state/steps.js";
import * as words from "../words/pupil.js";

const FAST_PACE = 0.02;

/**
 * @param {() => void} startAfresh
 * @returns {CreateScene}
 */
export const pupilScene =
  (startAfresh) =>
  (controller, view, { board, status }) => {
    const { model, autoplay } = controller;
    const isCounted = () => ["won", "lost"].includes(model.get("status"));
    /** Python may not have heard yet that the game on screen is over. */
    const finished = () => model.get("games") + Number(controller.cursor.over && !isCounted());
    const isDone = () => model.get("games") >= GAMES_EACH;
    /** The tenth game stays on the table until the pupil has seen how it ended. */
    let isHoldingUp = isDone();
    const mayDeal = () => controller.cursor.over && finished() < GAMES_EACH;

    function newGame() {
      if (mayDeal()) view.deal({ type: "new" });
    }
    function toggleFast() {
      if (autoplay.on || finished() >= GAMES_EACH) return autoplay.pause();
      controller.set("pace", FAST_PACE);
      autoplay.play(GAMES_EACH - finished());
    }

    const [result, guessed] = [html("h2", { class: "pupil-result" }), html("p")];
    const holdUp = div("pupil-card", result, html("p", {}, words.HOLD_UP), guessed);

    const which = html("p", { class: "cw-name" });
    const marks = createMarks();
    const another = button("New game", newGame, { class: "cw-primary" });
    const fast = button("", toggleFast);
    const holdItUp = () => {
      isHoldingUp = true;
      controller.update();
    };
    const total = button(words.SEE_TOTAL, holdItUp, { class: "cw-primary" });
    const buttons = div("cw-buttons", another, fast, total);
    const howTo = pageButton(view, "How to play", "help");
    const newPupil = button("New pupil", async () => {
      if (await view.confirm(words.NEW_PUPIL)) startAfresh();
    });
    const tools = div("cw-tools", howTo.element, newPupil);
    const top = [div("cw-head", which), holdUp, board.element];
    const showsBoard = () => !isHoldingUp;

    return {
      element: div("cw-frame cw-game pupil", ...top, status, marks.element, buttons, tools),
      showsBoard,
      keys: () => (showsBoard() ? { a: toggleFast, n: newGame } : {}),
      draw() {
        const isHelping = view.page() === "help";
        set(view.root, { "data-page": isHelping ? "help" : "clock" });
        holdUp.hidden = isHelping || !isHoldingUp;
        board.element.hidden = buttons.hidden = !showsBoard();
        another.hidden = fast.hidden = isDone();
        total.hidden = !isDone();

        const current = model.get("games") + Number(!isCounted());
        write(which, showsBoard() ? words.whichGame(current) : "Clock");
        write(result, isDone() ? words.result(model.get("wins")) : "");
        write(guessed, isDone() ? words.guessed(model.get("guess")) : "");
        write(fast, autoplay.on ? "Pause" : "Auto-play fast");
        another.disabled = !mayDeal();
        marks.show(model.get("_chart")?.curve.wins ?? []);
        howTo.draw();
      },
    };
  };

/** A mark for each of the ten games. */
function createMarks() {
  const marks = Array.from({ length: GAMES_EACH }, () => html("li"));
  return {
    element: html("ol", { class: "cw-links pupil-marks", "aria-label": "Your games" }, ...marks),
    /** @param {number[]} winsSoFar - after each game */
    show(winsSoFar) {
      marks.forEach((mark, i) => {
        const won = winsSoFar[i] > (winsSoFar[i - 1] ?? 0);
        const result = i < winsSoFar.length ? (won ? "Won" : "Lost") : "To play";
        set(mark, { "data-result": result, "aria-label": result });
      });
    },
  };
}
