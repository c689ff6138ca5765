// A first visit's first game, which was dealt when the site was written. It needs no Python.

import { IN_ADDRESS } from "../state/settings.js";

/** @import {ToKeep} from "./memory.js" */
/** @import {Entry} from "./record.js" */
/** @typedef {ToKeep & {state: State, at_first_card: Entry}} Opening Python's first message. */

const ASKS_FOR_MORE = ["deal", "seed", "rules", "ranks", "suits", "pupil", ...IN_ADDRESS];
const PATIENCE_MS = 10_000;

/**
 * One at random, or null if the address wants another game or none can be had.
 * @type {(address: Record<string, string>, count: number) => Promise<Opening | null>}
 */
export async function fetchOpening(address, count) {
  if (!count || ASKS_FOR_MORE.some((name) => name in address)) return null;
  const file = new URL(`openings/${Math.floor(count * Math.random())}.json`, import.meta.url);
  try {
    const response = await fetch(file, { signal: AbortSignal.timeout(PATIENCE_MS) });
    return await response.json();
  } catch {
    return null;
  }
}
