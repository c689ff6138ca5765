// What the projector shows of a round: its parts, and which of them belong to each step.

import { html, playerName, write } from "../../clock/dom.js";
import { prediction } from "../../words/charts.js";
import * as words from "../../words/pages.js";
import { hasPlayed } from "../progress.js";
import { createGuessPlot } from "./guess-plot.js";
import { createShrinkToFit, drawRoster, drawWins } from "./pupils.js";

/** @param {HTMLElement} invitation */
export function createWall(invitation) {
  const [guessPlot, roster, rows] = [createGuessPlot(), createShrinkToFit(), createShrinkToFit()];
  const [joined, howToPlay, finished] = [html("p"), html("p"), html("p")];
  const [rate, counter] = [html("p", { class: "cw-total" }), html("p", { class: "counter" })];
  const closest = html("p", { class: "closest" });
  const [title, key] = [html("h3"), html("span", { class: "cw-predicts" })];
  const [howToGuess, noGuess] = [html("p"), html("h2")];
  const guessing = html("section", {}, noGuess, counter, roster.element);
  const guesses = html("section", { class: "guesses" }, html("h3", {}, "Our guesses"));
  guesses.append(guessPlot.element, closest);
  const wins = html("section", { class: "wins" }, html("header", {}, title, key), rows.element);
  const results = { text: [rate, guesses], stage: [wins] };

  /**
   * What a room adds to each step. With no clock beside them, the class's results fill the rest.
   * @type {Partial<Record<LessonStep, {beside?: Contents, alone?: Contents, always?: Contents}>>}
   */
  const views = {
    show: {
      beside: { text: [invitation, joined] },
      alone: { text: [joined], stage: [invitation] },
    },
    guess: { always: { text: [howToGuess, invitation], stage: [guessing] } },
    play: { always: { text: [howToPlay, rate, finished, guesses, invitation], stage: [wins] } },
    reveal: { beside: { text: [guesses], stage: [wins] } },
  };

  return {
    /** @type {(step: LessonStep, withClock: boolean) => Contents} */
    at(step, withClock) {
      const { always, beside = {}, alone = results } = views[step] ?? {};
      return always ?? (withClock ? beside : alone);
    },

    /** @type {(round: ShownRound, odds: Odds | null) => void} */
    show(round, odds) {
      const { pupils, games_each: each, answer } = round;
      const truth = answer && odds;
      write(joined, words.joined(pupils.length));
      write(counter, words.howMany(round.guessed, round, "guessed"));
      write(noGuess, words.whyNoGuess(round));
      write(howToGuess, round.takes_guesses ? words.GUESS_ON_PHONES : words.GO_ON);
      noGuess.hidden = round.takes_guesses;
      counter.hidden = roster.element.hidden = !round.takes_guesses;
      write(finished, words.howMany(pupils.filter(hasPlayed(each)).length, round, "finished"));
      write(howToPlay, words.playOnPhones(each));
      write(rate, words.classRate(round.wins, round.games));
      write(title, words.winsTitle(each));
      write(key, truth ? prediction(truth) : "");
      roster.show(drawRoster(round));
      rows.show(...drawWins(round));

      const best = answer?.closest[0]?.[1];
      guesses.hidden = !round.guesses.length;
      guessPlot.show(round.guesses, truth, best ?? null);
      const names = answer?.closest.map(([name]) => name ?? words.SOMEONE) ?? [];
      const who = playerName(words.closestNames(names));
      closest.replaceChildren(...(answer && round.shows_names ? [words.closest(best), who] : []));
    },
  };
}
