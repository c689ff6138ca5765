// All that crosses between Python and the browser. Python builds it in clock_widget/screen/.

/**
 * A game's whole script. A position counts half-moves: at 2k - 1 the kth card is turned and waits
 * beside the clock, and at 2k it lies under its hour.
 * @typedef {object} Script
 * @property {number} game - this game's id on its clock
 * @property {string} title
 * @property {string} note - how the game counts, if that needs saying
 * @property {number[]} hours - the hour of each pile; the centre is 13, and last
 * @property {string[][]} piles - card codes, top card first
 * @property {{card: string, source: number, target: number}[]} moves
 * @property {Frame[]} frames - one for each position
 * @property {[number, string][]} chances - the chance of a win and its reason, by cards turned
 * @property {boolean} won
 * @property {{say: string, arrows: Arrow[]}} why
 */

/** @typedef {{say: string, hint: string, lit: number | null, score: number, kings: number}} Frame */

/** @typedef {{from: number, to: number, fate: "home" | "loop" | "stuck"}} Arrow */

/**
 * @typedef {object} Rate
 * @property {number} ranks
 * @property {number} reach - the power of ten at which the axis ends
 * @property {[games: number, rate: number][]} run
 * @property {[games: number, low: number, high: number][]} band
 */

/** @typedef {{turned: number, games: number, chance: number}} Bar */

/**
 * @typedef {object} Luck
 * @property {number} games
 * @property {string} comparison
 * @property {string} verdict
 * @property {Rate} rate
 * @property {Bar[]} bars
 * @property {"clock" | "all" | null} scope - null when no history is kept
 * @property {[label: string, value: string][] | null} records
 * @property {string | null} daily - today's result, to share
 */

/** @typedef {{title: string, rows: [name: string, value: string][], more: number}} Board */

/** @typedef {{room: string, name: string, comparison: string, boards: Board[]}} Boards */

/**
 * The browser writes only `controls` and `pace`. For anything else it sends a request.
 * @typedef {object} State
 * @property {"pile" | "anywhere"} controls
 * @property {number} pace - seconds a card
 * @property {Script} _script
 * @property {{game: number, position: number}} _cursor - as far as Python knows
 * @property {{id: number, games: number} | null} _order - auto-play this many games; 0 pauses
 * @property {string} _line
 * @property {Luck | null} _luck - null on a room's page, which has no tally of its own
 * @property {Boards | null} _boards
 * @property {Record<string, string>} _notices
 */

/**
 * @typedef {{type: "move" | "new" | "daily" | "reset" | "download"}
 *   | {type: "open", turned: number}
 *   | {type: "bulk", games: number}
 *   | {type: "scope", scope: string}
 *   | {type: "obeyed", order: number}} Request
 */

/** @typedef {Request & {ticket: string, game: number, position: number}} Message */

/** @typedef {{ticket: string, file?: string, error?: string, buffers?: DataView<ArrayBuffer>[]}} Reply */

/**
 * The part of anywidget's model that we use.
 * @typedef {object} Model
 * @property {<K extends keyof State>(key: K) => State[K]} get
 * @property {<K extends "controls" | "pace">(key: K, value: State[K]) => void} set
 * @property {() => void} save_changes
 * @property {(event: string, listener: (...args: any[]) => void) => void} on
 * @property {(message: Message) => void} send
 */

export const CENTRE = 13;
