// A round on the projector: the guesses, how far the class has got, and every pupil by their wins.

import { html, set, write } from "../clock/dom.js";
import { QUESTION } from "../words/lesson.js";
import { commas, counted, oddsName, percent, winsInGames } from "../words/numbers.js";
import { createGuessPlot } from "./guess-plot.js";
import { createStacks, createWaiting, HIDDEN } from "./stacks.js";

/** @import {Odds, RoundState} from "../state/types.js" */

/** @typedef {[name: string | null, games: number, wins: number]} Pupil - a hidden name is null */
/** @typedef {{chances: number[], closest: [name: string | null, guess: number][]}} Answer */

/**
 * @typedef {RoundState & {games: number, wins: number, guesses: number[], pupils: Pupil[],
 *   answer: Answer | null}} Round
 */

export function createRoundView() {
  const [guessPlot, stacks, waiting] = [createGuessPlot(), createStacks(), createWaiting()];
  const closest = html("p", { tabindex: 0 });
  const guesses = html(
    "section",
    { class: "guesses" },
    html("h2", {}, QUESTION),
    guessPlot.element,
    closest,
  );
  const [rate, pooled, exact] = [html("b"), html("p"), html("p", { class: "exact" })];
  const [bar, played] = [html("progress", { "aria-label": "Games played" }), html("p")];
  const totals = html(
    "section",
    { class: "totals" },
    html("div", {}, html("h2", {}, "Our win rate"), rate, pooled, exact),
    html("div", {}, bar, played),
  );
  const winsTitle = html("h2");
  const key = html("p", { class: "key" });
  const wins = html(
    "section",
    { class: "wins" },
    html("header", {}, winsTitle, key),
    stacks.element,
  );

  return {
    elements: [
      html("div", { class: "summary" }, guesses, totals),
      html("div", { class: "pupils" }, wins, waiting.element),
    ],
    /** @type {(round: Round, odds: Odds | null) => void} */
    show(round, odds) {
      const { games, games_each: each, pupils, answer } = round;
      const truth = answer && odds;
      const finished = pupils.filter(([, played]) => played >= each);

      guesses.hidden = !round.guess_first;
      guessPlot.show(round.guesses, truth, answer?.closest[0]?.[1] ?? null);
      write(
        closest,
        answer ? closestLine(answer) : `${commas(round.guesses.length)} guessed so far`,
      );
      closest.classList.toggle("long", `${closest.textContent}`.length > 130);

      write(rate, games ? percent(round.wins / games) : "?");
      write(pooled, games ? winsInGames(round.wins, games) : "No games yet");
      write(exact, truth ? `Exact: ${oddsName(truth)}, or ${percent(truth.win)}` : "");
      set(bar, { value: games, max: each * pupils.length || 1 });
      const progress = `${commas(finished.length)} of ${commas(pupils.length)} have finished`;
      write(played, pupils.length ? progress : `${counted(each, "game")} each`);

      write(winsTitle, `Wins in ${counted(each, "game")}`);
      write(key, truth ? `What ${oddsName(truth)} predicts` : "");
      stacks.show(finished, each, answer?.chances ?? null);
      waiting.show(
        pupils.filter(([, played]) => played < each),
        each,
        !pupils.length,
      );
    },
  };
}

/** @param {Answer} answer */
function closestLine({ closest }) {
  if (!closest.length) return "Nobody guessed.";
  const names = closest.map(([name]) => name ?? HIDDEN);
  return `Closest, with ${closest[0][1]}: ${new Intl.ListFormat("en-GB").format(names)}`;
}
