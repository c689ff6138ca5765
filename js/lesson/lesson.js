// The lesson: six steps, each with one question and only the controls that it needs.

import { BULK, playMany } from "../charts/actions.js";
import { createRateChart } from "../charts/rate.js";
import { fullScreen, helpButton } from "../clock/bar.js";
import { button, div, html, set, write } from "../clock/dom.js";
import { clocksGuessField } from "../clock/guess.js";
import * as chartWords from "../words/charts.js";
import * as words from "../words/lesson.js";
import { commas } from "../words/numbers.js";
import { createClassTotal } from "./class-total.js";
import { createAnswer, createSlide, ORDER } from "./slide.js";

/** @import {Parts} from "../clock/view.js" */

/** @type {(session: Session, view: View, parts: Parts) => Scene} */
export function createLesson(session, view, { board, buttons, proof, status }) {
  const { model, host } = session;
  const step = () => model.get("lesson") ?? "show";
  /** @param {LessonStep} to */
  const goTo = (to) => session.setAndWait("lesson", to);
  /** @param {number} by */
  function turn(by) {
    const to = ORDER[ORDER.indexOf(step()) + by];
    if (proof.canTurn(by)) proof.turn(by);
    else if (to) goTo(to);
  }
  const [back, next] = [button("Back", () => turn(-1)), button("Next", () => turn(1))];
  next.className = "cw-primary";
  const again = button("Start again", () => session.deal({ type: "start again" }));
  const howTo = helpButton(view);

  const [guess, hundred] = [clocksGuessField(session, view), createHundred()];
  const [total, more] = [createClassTotal(session, view), createMoreButton(session, view)];
  const [rate, answer] = [createRateChart(), createAnswer()];
  const [tally, totals, closeness] = [html("p"), html("p", { class: "cw-total" }), html("p")];
  const guessing = html("label", { class: "cw-fields" }, "Your guess", guess.input);
  const line = (/** @type {string} */ text) => html("p", {}, text);

  /** @type {Record<LessonStep, Contents>} */
  const own = {
    show: { text: [line(words.RULES), buttons.element], stage: [board.element] },
    guess: { text: [line(words.HOW_TO_GUESS), guessing], stage: [hundred.element] },
    play: {
      text: [line(words.HOW_TO_PLAY), total.element, tally, buttons.element],
      stage: [board.element],
    },
    more: { text: [line(words.HOW_TO_ADD), more.element, totals], stage: [rate.element] },
    reveal: { text: [answer.element, closeness, totals], stage: [rate.element] },
    why: { stage: [proof.element] },
  };
  // In a room, the class guesses and plays on its phones.
  if (host.classroom) own.guess = own.play = {};

  const slide = createSlide(
    (step) => {
      const [{ text = [], stage = [] }, room] = [own[step], host.classroom?.(step)];
      const [first, ...rest] = text;
      return {
        text: [first ?? "", ...(room?.text ?? []), ...rest, status],
        stage: [...stage, ...(room?.stage ?? [])],
      };
    },
    goTo,
    div("cw-tools", howTo, again, fullScreen(session, view)),
    div("cw-turning", back, next),
  );
  const showsBoard = () => own[step()].stage?.[0] === board.element;

  return {
    element: slide.element,
    showsBoard,
    turn,
    draw() {
      const [odds, chart] = [model.get("_odds"), model.get("_chart")];
      set(view.root, { "data-page": "lesson" });
      set(slide.element, { "data-help": view.page() === "help" ? "" : null });
      slide.show(step());
      slide.heading.hidden = step() === "why"; // The proof asks its own questions.
      back.disabled = step() === "show";
      next.disabled = step() === "why" && !proof.canTurn(1);
      howTo.hidden = !showsBoard();
      again.hidden = ORDER.indexOf(step()) < ORDER.indexOf("reveal");
      guess.show(session.guess, step() === "guess");
      hundred.show(session.guess);
      answer.show(odds);
      for (const part of [total, more]) part.draw();
      rate.follow(session);
      write(closeness, odds ? words.howClose(odds, session.guess, Boolean(host.classroom)) : "");
      write(tally, chart ? words.onThisClock(chart.wins, chart.games) : "");
      write(totals, chart?.games ? chartWords.totals(chart) : "");
    },
  };
}

/** A hundred games, with the guess of them shown as wins. */
function createHundred() {
  const games = Array.from({ length: 100 }, () => html("i"));
  return {
    element: html("div", { class: "cw-picture cw-hundred", "aria-hidden": true }, ...games),
    /** @param {number | null} guess */
    show(guess) {
      games.forEach((game, i) => {
        game.classList.toggle("cw-marked", i < (guess ?? 0));
      });
    },
  };
}

/** @type {CreatePart} */
function createMoreButton(session, view) {
  let [pressed, games] = [0, 0];
  const element = button("", async () => {
    if (session.python.waitingFor.some(({ type }) => type === "bulk")) return;
    const asked = games;
    if (await playMany(session, view, asked)) pressed = asked;
    session.update();
  });
  element.className = "cw-main";
  return {
    element,
    draw() {
      const played = session.model.get("_chart")?.games ?? 0;
      if (!played) pressed = 0;
      // A pupil's own ten games don't use up +10, but a projector that is reloaded carries on.
      const reached = Math.max(pressed, played < BULK[1] ? 0 : played);
      games = BULK.find((size) => size > reached) ?? BULK[BULK.length - 1];
      write(element, `Play +${commas(games)} games`);
    },
  };
}
