// A stand-in for anywidget's model, which asks the server for what a notebook asks Python.

import { Traits } from "../state/traits.js";
import { ApiError, reasonFor } from "./api.js";

/** @import {Model} from "../state/model.js" */
/** @import {Request, State} from "../state/types.js" */
/** @import {Dealt, News, Reporter} from "./reporter.js" */
/** @import {Seat} from "./seat.js" */

const CLOSED = "The teacher has closed this room.";
const KEPT = "Your game is kept, and will be sent by itself.";
const TWO_TABS = "You are playing in another tab too. Both get the same deals.";
/** To spare the server, most refreshes only ask whether the teacher has changed anything. */
const REFRESHES_PER_REPORT = 5;

/** @implements {Model} */
export class RoomModel extends Traits {
  /** The game on the clock. It is `done` once it has been reported, or if it never will be. */
  #game = { id: 0, deal: 0, position: 0, done: true };
  /** @type {"new" | "daily" | null} What to deal as soon as the server allows. */
  #wanted = null;
  /** @type {Dealt | null} */
  #fetched = null;
  #trouble = "";
  /** Since the last report. */
  #refreshes = 0;
  #answered = Promise.resolve();
  #news;
  #room;

  /**
   * @param {object} room
   * @param {Seat} room.seat
   * @param {Reporter} room.reporter
   * @param {(deal: number) => Promise<Dealt>} room.fetchDeal
   * @param {() => Promise<number>} room.fetchChanges
   * @param {(reason: string) => void} room.onRemoved
   * @param {News} news
   */
  constructor(room, news) {
    // A page has no tally of its own, so it has no charts.
    super({
      controls: "pile",
      pace: 0.8,
      sound: false,
      autoplaying: false,
      _games_left: 0,
      _chart: null,
      lesson: null,
      class_total: null,
    });
    this.#room = room;
    this.#news = news;
  }

  /** Lay the first deal, or the game that a reload interrupted. Rejects if the server fails. */
  async start() {
    const { seat, reporter } = this.#room;
    const { playing } = seat.read();
    const { state, daily, dealt } = this.#news;
    const resumed = [state.deal, daily].find((deal) => deal === playing?.deal);
    if (playing && !resumed) reporter.finished(playing.deal);
    this.#fetched = dealt;
    this.#lay(await this.#load(resumed ?? state.deal), resumed ? playing?.position : 0);
    this.#show();
  }

  /** @type {Model["set"]} */
  set(key, value) {
    this.update({ [key]: value });
    if (key !== "guess" || typeof value !== "number") return;
    this.#room.reporter.guessed(value);
    this.#refresh();
  }

  /** @param {Request} request */
  send({ type, ticket, game, position }) {
    if (game === this.#game.id) this.#moveTo(position);
    // The clock expects its answers in order. `working` keeps it from blaming Python for a wait.
    this.#answered = this.#answered.then(async () => {
      this.emit("msg:custom", { ticket, working: true });
      await this.#carryOut(type, game === this.#game.id);
      this.emit("msg:custom", { ticket });
    });
  }

  /**
   * @param {Request["type"]} type
   * @param {boolean} current - only a request about this game may deal, so a double click deals once
   */
  async #carryOut(type, current) {
    const { closed } = this.#news.state;
    const deals =
      type === "new" || type === "daily" || (type === "next" && this.get("autoplaying"));
    if (type === "refresh") await this.#refreshIfDue();
    else if (type === "play") this.#setAutoplay(!closed);
    else if (type === "pause" || type === "stop") this.#setAutoplay(false);
    else if (deals && current && !closed) {
      this.#wanted = type === "daily" ? "daily" : "new";
      if (type !== "daily") this.#leaveGame();
      const hasNext = !this.#game.done || this.#game.deal !== this.#news.state.deal;
      await this.#refresh(this.#room.reporter.hasUnsent || !hasNext);
      if (this.#wanted) this.#setAutoplay(false);
    }
  }

  /** @param {number} position */
  #moveTo(position) {
    const [game, { seat, reporter }] = [this.#game, this.#room];
    if (position <= game.position) return;
    const [first, over] = [!game.position, position >= this.get("_script").line.end];
    game.position = position;
    const fixesGuess = first && this.#news.state.takes_guess;
    if (fixesGuess) reporter.started();
    if (!game.done) seat.update({ playing: { deal: game.deal, position } });
    if (over) {
      this.#leaveGame();
      this.#setAutoplay(false);
    }
    if (over || fixesGuess) this.#refresh();
  }

  /** A started game is reported whether it has ended or is being dropped. */
  #leaveGame() {
    const game = this.#game;
    if (game.done || !game.position) return;
    game.done = true;
    this.#room.reporter.finished(game.deal);
  }

  async #refreshIfDue() {
    const { reporter, fetchChanges } = this.#room;
    const due = ++this.#refreshes >= REFRESHES_PER_REPORT;
    try {
      if (due || this.#trouble || this.#wanted || reporter.hasUnsent) await this.#refresh();
      else if ((await fetchChanges()) !== this.#news.changes) await this.#refresh();
    } catch (error) {
      this.#trouble = reasonFor(error);
      this.#show();
    }
  }

  /** Report to the room, unless there is no need to `ask`, and bring the clock up to date. */
  async #refresh(ask = true) {
    try {
      if (ask) {
        this.#refreshes = 0;
        const { withholds_odds: withheld } = this.#news.state;
        this.#news = await this.#room.reporter.send();
        this.#fetched = this.#news.dealt ?? this.#fetched;
        this.#trouble = "";
        this.#show();
        // The whole class hears of Reveal at once. This game's chances can wait for the next report.
        if (withheld && this.#news.odds && !this.#wanted) return;
      }
      await this.#deal();
    } catch (error) {
      if (error instanceof ApiError && error.status === 404) this.#room.onRemoved(error.message);
      this.#trouble = reasonFor(error);
    }
    this.#show();
  }

  /** Lay the deal that is wanted, or fetch the same one again if the odds have come or gone. */
  async #deal() {
    const [game, wanted, { state, daily }] = [this.#game, this.#wanted, this.#news];
    const takenElsewhere = this.get("_label").ranked && !game.position && game.deal !== state.deal;
    const deal = wanted === "daily" ? daily : wanted || takenElsewhere ? state.deal : game.deal;
    const isOwed = this.#room.seat.read().owed.includes(deal);
    const fresh = deal !== game.deal || Boolean(wanted && game.done);
    if (fresh && isOwed) return;
    if (fresh || this.#isStale(this.get("_script"))) {
      const dealt = await this.#load(deal);
      if (game !== this.#game) return;
      if (fresh) this.#lay(dealt);
      else this.update({ _script: { ...dealt.script, game: game.id } });
    }
    if (wanted === this.#wanted) this.#wanted = null;
  }

  /** @param {State["_script"]} script */
  #isStale({ line }) {
    return Boolean(line.chances) === this.#news.state.withholds_odds;
  }

  /** @param {number} deal */
  async #load(deal) {
    const fetched = this.#fetched;
    if (fetched?.deal === deal && !this.#isStale(fetched.script)) return fetched;
    return this.#room.fetchDeal(deal);
  }

  /** @param {Dealt} dealt */
  #lay({ deal, script }, position = 0) {
    this.#leaveGame();
    const isDaily = deal === this.#news.daily;
    const played = isDaily && this.#news.played_daily;
    const game = this.#game.id + 1;
    this.#game = { id: game, deal, position, done: played };
    this.update({
      _script: { ...script, game },
      _place: { game, position, swap: null, saved: true },
      _label: {
        number: deal,
        daily: isDaily ? `${deal}`.replace(/(....)(..)(..)/, "$1-$2-$3") : null,
        counts: played ? "played" : "yes",
        ranked: !isDaily,
        opened: null,
      },
    });
  }

  #show() {
    const { state, odds } = this.#news;
    const { owed, guess = state.guess, started } = this.#room.seat.read();
    const trouble = this.#trouble && owed.length ? `${this.#trouble} ${KEPT}` : this.#trouble;
    const notices = [trouble, state.closed ? CLOSED : "", state.two_clocks ? TWO_TABS : ""];
    if (state.closed) this.#setAutoplay(false);
    this.update({
      view: state.closed ? "charts" : "both",
      guess,
      _odds: odds,
      _room: { ...state, guess, takes_guess: state.takes_guess && !started },
      _notices: notices.filter(Boolean).map((cause) => ({ about: "room", cause })),
    });
  }

  /** @param {boolean} on */
  #setAutoplay(on) {
    this.update({ autoplaying: on, _games_left: on ? 1 : 0 });
  }
}
