// What a clock needs of the thing that carries its session, and of the page around it.

/** @import {Contents} from "../lesson/slide.js" */
/** @import {LessonStep, Request, Settings, State} from "./types.js" */

/** @typedef {Omit<Request, "ticket" | "game" | "position" | "swap">} Wish */

/** @typedef {Settings & {_changes: number}} Writable */

/**
 * The part of anywidget's model that we use.
 * @typedef {{
 *   get: <K extends keyof (State & Writable)>(key: K) => (State & Writable)[K],
 *   set: <K extends keyof Writable>(key: K, value: Writable[K]) => void,
 *   save_changes: () => void,
 *   on: (event: string, listener: (...args: any[]) => void) => void,
 *   send: (request: Request) => void,
 * }} Model
 */

/**
 * @typedef {object} Host
 * @property {"notebook" | "saved copy" | "page"} kind - a saved copy was exported from a notebook,
 *   and a page (the site, a phone or a projector) has no cells and nothing else that wants the keys
 * @property {(deal: number | null) => string} [linkTo] - an address that opens the deal
 * @property {(step: LessonStep) => Contents} [classroom] - what a room adds to a step
 */

export const CENTRE = 13;
