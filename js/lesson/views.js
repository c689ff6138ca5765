// What each step of the lesson shows.

import { createRateChart } from "../charts/rate.js";
import { div, html, write } from "../clock/dom.js";
import { clocksGuessBox } from "../clock/guess.js";
import { createRunScreen } from "../run/screen.js";
import { STEPS } from "../state/steps.js";
import * as chartWords from "../words/charts.js";
import * as words from "../words/lesson.js";
import { NOT_YET } from "../words/run.js";
import { createClassTotal } from "./class-total.js";
import { createPredictedSpread, createShowOfHands } from "./hands.js";
import { createHundred } from "./hundred.js";
import { createMoreButton } from "./more.js";
import { createAnswer } from "./slide.js";

/** @param {string} text */
const line = (text) => html("p", {}, text);

/**
 * @param {Controller} controller
 * @param {View} view
 * @param {Parts} parts
 */
export function createViews(controller, view, { board, buttons, proof, status }) {
  const { model, host } = controller;
  const guess = clocksGuessBox(controller, view);
  const guessing = html("label", { class: "cw-fields" }, "Your guess", guess.input);
  const hundred = createHundred();
  const hands = createShowOfHands(controller, view);
  const total = createClassTotal(controller, view);
  const more = createMoreButton(controller, view);
  const runScreen = createRunScreen(controller);
  const notYet = line(NOT_YET);
  const games = div("cw-picture cw-games", notYet, runScreen.element);
  const rate = createRateChart();
  const answer = createAnswer();
  const spread = createPredictedSpread(controller);
  const tally = html("p", { class: "cw-on-this-clock" });
  const totals = html("p", { class: "cw-total" });
  const [ours, computers] = [0, 1].map(() => html("p", { class: "cw-total" }));
  const closeness = html("p");

  /** @type {Record<LessonStep, Contents>} */
  const of = {
    show: { text: [line(words.RULES), buttons.element], stage: [board.element] },
    guess: { text: [line(words.HOW_TO_GUESS), guessing], stage: [hundred.element] },
    play: {
      text: [line(words.HOW_TO_PLAY), hands.element, total.element],
      stage: [board.element, status, tally, buttons.element],
      shape: "halves",
    },
    more: {
      text: [line(words.HOW_TO_ADD), more.element, totals],
      stage: [games, rate.element],
      shape: "pair",
    },
    reveal: {
      text: [answer.element, closeness, ours, computers],
      stage: [rate.element, spread.element],
      shape: "chart",
    },
    why: { stage: [proof.element], shape: "whole" },
  };
  // In a room, the class guesses and plays on its phones.
  if (host.hasPhones) of.guess = of.play = {};

  function animate() {
    const [chart, run] = [model.get("_chart"), controller.chartedRun];
    const beside = games.isConnected ? run : null;
    write(totals, chart?.games ? chartWords.totals(run?.soFar(chart) ?? chart, beside) : "");
    rate.follow(controller);
    runScreen.animate();
  }

  return {
    of,
    animate,
    /** Whether Next has games to play here before it moves on. If so, it plays them. */
    playsFirst: () => more.element.isConnected && more.pressUntilLast(),
    /** @param {LessonStep} step */
    draw(step) {
      const [odds, chart] = [model.get("_odds"), model.get("_chart")];
      guess.show(STEPS[step].asks_for_guess);
      hundred.show(controller.guess);
      answer.show(odds);
      notYet.hidden = Boolean(controller.run);
      for (const part of [hands, total, more, runScreen, spread]) part.draw();
      write(closeness, odds ? words.howClose(odds, controller.guess, host.hasPhones) : "");
      const [wins, games] = model.get("class_total") ?? [0, 0];
      write(ours, words.whoseGames("Our class", { wins, games }));
      write(computers, chart ? words.whoseGames("This computer", chart) : "");
      const isCounted = chart && !controller.run?.isUnderWay;
      write(tally, isCounted ? words.onThisClock(chart.wins, chart.games) : "");
      animate();
    },
  };
}
