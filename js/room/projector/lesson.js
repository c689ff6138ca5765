// The lesson on a projector: with the teacher's clock, or only following their steps.

import { createRoot } from "../../clock/root.js";
import { createAnswer, createSlide } from "../../lesson/slide.js";
import { createStageView } from "../../proof/proof.js";
import { laidExample } from "../../proof/rows.js";
import { clockStages } from "../../proof/stages.js";
import { StandIn } from "../../state/stand-in.js";
import { STEPS } from "../../state/steps.js";
import createWidget from "../../widget.js";
import { anyone } from "../routes.js";

/** @import {Display} from "./projector.js" */
/** @import {Stage} from "../../proof/stages.js" */
/** @typedef {ReturnType<typeof import("./wall.js").createWall>} Wall */

/** @type {KindOfGame} */
const FULL_CLOCK = { suits: 4, cards: 52, script: { rules: "clock" } };

/**
 * The clock's session is on the server, and `send` carries its requests there.
 * @type {(screen: HTMLElement, wall: Wall, send: (request: ScreenRequest) => void) => Display}
 */
export function teachLesson(screen, wall, send) {
  const widget = createWidget({
    kind: "page",
    adds: (step) => wall.at(step, true),
    hasPhones: true,
  });
  /** @type {StandIn | undefined} */
  let model;
  /** @type {((() => void) | undefined)[]} */
  let stops = [];
  return {
    show({ clock }) {
      if (!clock) return;
      if (model) return model.receive({ state: clock.state, reply: clock.reply ?? undefined });
      model = new StandIn(clock.state, send);
      stops = [widget.initialize({ model }), widget.render({ el: screen })];
    },
    close() {
      for (const each of stops) each?.();
    },
  };
}

/** @type {(screen: HTMLElement, wall: Wall) => Display} */
export function followLesson(screen, wall) {
  const { root, stop } = createRoot("page");
  const [answer, proof] = [createAnswer(), createStageView()];
  const slide = createSlide((step) => {
    if (STEPS[step].pages > 1) return { stage: [proof.element], shape: "whole" };
    const { text = [], stage } = wall.at(step, false);
    return { text: STEPS[step].shows_answer ? [answer.element, ...text] : text, stage };
  });
  root.append(slide.element);
  screen.append(root);

  /** @type {Stage[]} */
  let stages = [];
  /** @param {Odds} odds - if this fails, the next look tries again */
  async function fetchStages(odds) {
    const games = (await anyone.examples().catch(() => [])).map(laidExample);
    const isNarrow = () => root.dataset.layout === "narrow";
    if (games.length) stages = clockStages(FULL_CLOCK, games, odds, isNarrow);
  }

  return {
    show({ round, odds }) {
      if (!round) return;
      if (odds && !stages.length) fetchStages(odds);
      slide.show(round.step);
      answer.show(odds);
      proof.show(STEPS[round.step].pages > 1 ? stages[round.page] : undefined);
    },
    close: stop,
  };
}
