// What each step of the lesson shows.

import { BULK, playMany } from "../charts/actions.js";
import { createRateChart } from "../charts/rate.js";
import { button, html, write } from "../clock/dom.js";
import { clocksGuessBox } from "../clock/guess.js";
import { STEPS } from "../state/steps.js";
import * as chartWords from "../words/charts.js";
import * as words from "../words/lesson.js";
import { commas } from "../words/numbers.js";
import { createClassTotal } from "./class-total.js";
import { createPredictedSpread, createShowOfHands } from "./hands.js";
import { createHundred } from "./hundred.js";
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
  const rate = createRateChart();
  const answer = createAnswer();
  const spread = createPredictedSpread(controller);
  const tally = html("p", { class: "cw-on-this-clock" });
  const totals = html("p", { class: "cw-total" });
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
      stage: [rate.element],
      shape: "chart",
    },
    reveal: {
      text: [answer.element, closeness, totals],
      stage: [rate.element, spread.element],
      shape: "chart",
    },
    why: { stage: [proof.element], shape: "whole" },
  };
  // In a room, the class guesses and plays on its phones.
  if (host.hasPhones) of.guess = of.play = {};

  return {
    of,
    /** @param {LessonStep} step */
    draw(step) {
      const [odds, chart] = [model.get("_odds"), model.get("_chart")];
      guess.show(STEPS[step].asks_for_guess);
      hundred.show(controller.guess);
      answer.show(odds);
      rate.follow(controller);
      for (const part of [hands, total, more, spread]) part.draw();
      write(closeness, odds ? words.howClose(odds, controller.guess, host.hasPhones) : "");
      write(tally, chart ? words.onThisClock(chart.wins, chart.games) : "");
      write(totals, chart?.games ? chartWords.totals(chart) : "");
    },
  };
}

/** @type {CreatePart} */
function createMoreButton(controller, view) {
  let [pressed, games] = [0, 0];
  const element = button("", async () => {
    if (controller.python.waitingFor.some(({ type }) => type === "bulk")) return;
    const asked = games;
    if (await playMany(controller, view, asked)) pressed = asked;
    controller.update();
  });
  element.className = "cw-main";
  return {
    element,
    draw() {
      const played = controller.model.get("_chart")?.games ?? 0;
      if (!played) pressed = 0;
      // A pupil's own ten games don't use up +10, but a projector that is reloaded carries on.
      const reached = Math.max(pressed, played < BULK[1] ? 0 : played);
      games = BULK.find((size) => size > reached) ?? BULK[BULK.length - 1];
      write(element, `Play +${commas(games)} games`);
    },
  };
}
