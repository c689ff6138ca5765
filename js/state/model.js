// All that crosses between Python and the browser. clock_widget/session/state.py explains each
// field, and a test holds the two files to the same types.

/** @import {RoomState} from "./room.js" */

/**
 * @typedef {object} Line
 * @property {[card: string, source: number, target: number, turned: number, score: number][]} steps
 * @property {number[] | null} chances
 * @property {number} end
 * @property {boolean} won
 */

/**
 * @typedef {object} Swap
 * @property {number} hour
 * @property {boolean} best
 * @property {Line} line
 */

/**
 * @typedef {object} Arrow
 * @property {number} source
 * @property {number} target
 * @property {"home" | "loop" | "stuck"} fate
 */

/**
 * @typedef {object} Script
 * @property {number} game
 * @property {"clock" | "watch"} rules
 * @property {number[]} hours
 * @property {string[][]} piles
 * @property {[card: number, win: number, best: number]} points
 * @property {Line} line
 * @property {Swap[]} swaps
 * @property {Arrow[]} arrows
 * @property {number[][]} loops
 */

/**
 * @typedef {object} Label
 * @property {number | null} number
 * @property {string | null} daily
 * @property {"yes" | "practice" | "played" | "before reset"} counts
 * @property {boolean} ranked
 * @property {number | null} opened
 */

/**
 * @typedef {object} Place
 * @property {number} game
 * @property {number} position
 * @property {number | null} swap
 * @property {boolean} saved
 */

/**
 * @typedef {object} Odds
 * @property {number} win
 * @property {number | null} one_in
 * @property {number[]} turned
 */

/**
 * @typedef {object} Run
 * @property {number} reach
 * @property {boolean} plain
 * @property {number[]} games
 * @property {number[]} wins
 */

/**
 * @typedef {object} Band
 * @property {number[]} games
 * @property {number[]} low
 * @property {number[]} high
 */

/**
 * @typedef {object} PlayerRecords
 * @property {number} best_score
 * @property {number} mean_score
 * @property {number} losses_in_a_row
 * @property {number} most_losses_in_a_row
 * @property {number} dailies_in_a_row
 */

/**
 * @typedef {object} Chart
 * @property {"clock" | "all" | null} scope
 * @property {number} games
 * @property {number} wins
 * @property {[fewest: number, most: number] | null} usual
 * @property {Run} run
 * @property {number[]} turned
 * @property {PlayerRecords | null} records
 */

/**
 * @typedef {object} Notice
 * @property {"history" | "room" | "on_finish" | "observer"} about
 * @property {string} cause
 */

/**
 * @typedef {object} Published
 * @property {boolean} autoplaying
 * @property {number} turned
 * @property {number} score
 * @property {number} chance
 * @property {"dealt" | "started" | "choosing" | "won" | "lost"} status
 * @property {number} wins
 * @property {number} games
 * @property {number | null} _games_left
 * @property {Script} _script
 * @property {Label} _label
 * @property {Place} _place
 * @property {Odds | null} _odds
 * @property {Chart | null} _chart
 * @property {Band | null} _band
 * @property {RoomState | null} _room
 * @property {Notice[]} _notices
 */

/**
 * @typedef {object} Settings
 * @property {"pile" | "anywhere"} controls
 * @property {number} pace
 * @property {boolean} show_odds
 * @property {number | null} guess
 * @property {"both" | "clock" | "charts"} view
 * @property {boolean} sound
 * @property {number} _changes
 */

/**
 * @typedef {object} Request
 * @property {"move" | "new" | "daily" | "deal" | "open" | "play" | "keep playing" | "pause"
 *   | "stop" | "next" | "bulk" | "reset" | "scope" | "download" | "refresh"} type
 * @property {string} ticket
 * @property {number} game
 * @property {number} position
 * @property {number | null} swap
 * @property {string} [number]
 * @property {[fewest: number, most: number]} [turned]
 * @property {number} [games]
 * @property {"clock" | "all"} [scope]
 * @property {number} [part]
 */

/**
 * @typedef {object} Reply
 * @property {string} ticket
 * @property {boolean} [working]
 * @property {boolean} [changed]
 * @property {string} [refused]
 * @property {[name: string, parts: number, text: string]} [file]
 */

/** @typedef {Published & Settings} State */

/** @typedef {Omit<Request, "ticket" | "game" | "position" | "swap">} Wish */

/**
 * The part of anywidget's model that we use.
 * @typedef {{
 *   get: <K extends keyof State>(key: K) => State[K],
 *   set: <K extends keyof Settings>(key: K, value: Settings[K]) => void,
 *   save_changes: () => void,
 *   on: (event: string, listener: (...args: any[]) => void) => void,
 *   send: (request: Request) => void,
 * }} Model
 */

export const CENTRE = 13;
