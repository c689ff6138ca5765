// Moving through the lesson, whose steps are in steps.js.

import { STEPS } from "./steps.js";

/** @typedef {{step: LessonStep, page: number}} LessonPlace */

export const ORDER = /** @type {LessonStep[]} */ (Object.keys(STEPS));
export const FIRST_STEP = ORDER[0];
export const [PLAY_STEP] = ORDER.filter((step) => STEPS[step].class_plays);

/**
 * Where Next or Back leads: through a step's pages, and then to the first page of its neighbour.
 * @type {(from: LessonPlace, by: number) => LessonPlace | null}
 */
export function turned({ step, page }, by) {
  const staysInStep = 0 <= page + by && page + by < STEPS[step].pages;
  if (staysInStep) return { step, page: page + by };
  const neighbour = ORDER[ORDER.indexOf(step) + by];
  return neighbour ? { step: neighbour, page: 0 } : null;
}
