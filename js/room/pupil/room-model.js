// A stand-in for anywidget's model, which asks the server for what a notebook asks Python.

import { PLAY_STEP } from "../../state/lesson.js";
import { DEFAULTS } from "../../state/settings.js";
import { STEPS } from "../../state/steps.js";
import { Traits } from "../../state/traits.js";
import * as words from "../../words/pages.js";
import { ApiError, reasonFor } from "../api.js";
import { Outbox, stampOf } from "./outbox.js";

/** @import {anyone} from "../routes.js" */
/** @import {Seat} from "./seat.js" */

/** To spare the server, most looks only ask whether the teacher has changed anything. */
const LOOKS_PER_REPORT = 5;
/** A page has no tally of its own, so it has no charts. */
const AT_FIRST = /** @type {const} */ ({
  ...DEFAULTS,
  autoplaying: false,
  _record: null,
  _games_left: 0,
  _chart: null,
});

/** @implements {Model} */
export class RoomModel extends Traits {
  /** The game on the clock. It is `done` once it has been reported, or if it never will be. */
  #game = { id: 0, deal: 0, position: 0, done: true };
  /** @type {"new" | "daily" | null} What to deal as soon as the server allows. */
  #wanted = null;
  /** @type {Dealt | null} */
  #fetched = null;
  #trouble = "";
  /** The round in which a guess came too late. */
  #lateIn = -1;
  /** Since the last report. */
  #looks = 0;
  #answered = Promise.resolve();
  #news = /** @type {News} */ ({});
  #seat;
  #room;
  #server;
  #outbox;

  /**
   * It emits "news" after each answer, and "removed" with the reason if the seat has gone.
   * @param {string} room
   * @param {Seat} seat
   * @param {typeof anyone} server
   */
  constructor(room, seat, server) {
    super(AT_FIRST);
    this.#room = room;
    this.#seat = seat;
    this.#server = server;
    this.#outbox = new Outbox(seat, (token, request) => server.seat(room, token, request));
  }

  /**
   * Lay the first deal, or the game that a reload interrupted. Rejects if the server fails.
   * @param {string} [name] - to join under, unless the player has a seat already
   */
  async start(name) {
    await this.#seat.finishMigrating(() => this.#server.projector(this.#room).then(stampOf));
    await this.#report(name);
    const [{ playing }, { state, daily }] = [this.#seat.read(), this.#news];
    const resumed = [state.deal, daily].find((deal) => deal === playing?.deal);
    if (playing && !resumed) this.#finish(playing.deal);
    this.#lay(await this.#load(resumed ?? state.deal), resumed ? playing?.position : 0);
    this.#show();
  }

  /** Call this every second or so. It never rejects. */
  async look() {
    const due =
      ++this.#looks >= LOOKS_PER_REPORT || this.#trouble || this.#wanted || this.hasUnsent;
    const changes = due || (await this.#server.changes().catch(() => null));
    if (changes !== this.#news.changes) await this.#refresh();
  }

  get hasUnsent() {
    return this.#outbox.unsent.length > 0;
  }

  /** Whether the teacher has paused play: phones play only at some of a round's steps. */
  get isHeld() {
    const step = this.#news.state.round?.step;
    return step ? !STEPS[step].phones_play : false;
  }

  /** Whether the player has the round's games to play, and is in the middle of some other game. */
  get isOffRound() {
    const [game, { round, games, deal, for_round }] = [this.#game, this.#news.state];
    const isDue = round?.step === PLAY_STEP && games < round.games_each;
    const isOther = !this.get("_label").ranked || (game.deal === deal && !for_round);
    return isDue && isOther && this.#isInPlay;
  }

  get #isInPlay() {
    return this.#game.position > 0 && !this.#game.done;
  }

  get #round() {
    return this.#news.state.round?.number ?? 0;
  }

  /** As New game does, while there is no clock to press it on. */
  dealNext() {
    this.#carryOut("new", true);
    this.#show();
  }

  /** @type {Model["set"]} */
  set(key, value) {
    this.update({ [key]: value });
    if (key === "_typed")
      this.#seat.update({ typed: { round: this.#round, texts: this.get("_typed") } });
    if (key !== "guess" || typeof value !== "number") return;
    this.#lateIn = -1;
    this.#add({ guess: value });
    this.#show();
    this.#refresh();
  }

  /** @param {ScreenRequest} request */
  send({ type, ticket, game, position }) {
    if (game === this.#game.id) this.#moveTo(position);
    // The clock expects its answers in order. `working` keeps it from blaming Python for a wait.
    this.#answered = this.#answered.then(async () => {
      this.emit("msg:custom", { ticket, working: true });
      const refused = await this.#carryOut(type, game === this.#game.id);
      const examples = type === "examples" && (await this.#server.examples().catch(() => null));
      this.emit("msg:custom", { ticket, examples, refused });
    });
  }

  /**
   * @param {ScreenRequest["type"]} type
   * @param {boolean} current - only a request about this game may deal, so a double click deals once
   * @returns {Promise<string | undefined>} why there is no new deal, if one was wanted
   */
  async #carryOut(type, current) {
    const { closed } = this.#news.state;
    const deals =
      type === "new" || type === "daily" || (type === "next" && this.get("autoplaying"));
    if (type === "play") this.#setAutoplay(!closed);
    else if (type === "pause" || type === "stop") this.#setAutoplay(false);
    else if (deals && current && !closed) {
      this.#wanted = type === "daily" ? "daily" : "new";
      if (type !== "daily") this.#leaveGame();
      const hasNext = !this.#game.done || this.#game.deal !== this.#news.state.deal;
      await this.#refresh(this.hasUnsent || !hasNext);
      if (!this.#wanted) return;
      this.#setAutoplay(false);
      if (!this.#isInPlay) return words.DEAL_MUST_WAIT;
      this.#wanted = null;
      return words.NO_DAILY;
    }
  }

  /** @param {number} position */
  #moveTo(position) {
    const game = this.#game;
    if (position <= game.position) return;
    const [first, over] = [!game.position, position >= this.get("_script").line.end];
    game.position = position;
    if (!game.done) this.#wanted = null; // A deal that comes late must not take this game away.
    if (first) this.#add({ started: game.deal });
    if (!game.done) this.#seat.update({ playing: { deal: game.deal, position } });
    if (over) {
      this.#leaveGame();
      this.#setAutoplay(false);
    }
    if (!((first || over) && this.hasUnsent)) return;
    this.#show();
    this.#refresh();
  }

  /** A started game is reported whether it has ended or is being dropped. */
  #leaveGame() {
    const game = this.#game;
    if (game.done || !game.position) return;
    game.done = true;
    this.#finish(game.deal);
  }

  /** @param {number} deal */
  #finish(deal) {
    this.#add({ finished: deal });
    this.#seat.update({ playing: undefined });
  }

  /** @param {Actions} actions */
  #add(actions) {
    this.#outbox.add(actions, this.#news.state);
  }

  /** @param {string} [name] */
  async #report(name) {
    this.#looks = 0;
    const before = this.#news.state;
    this.#news = await this.#outbox.send(name);
    const isNewRound = before && before.round?.number !== this.#news.state.round?.number;
    if (isNewRound && !this.#isInPlay) this.#wanted = "new";
    this.#fetched = this.#news.dealt ?? this.#fetched;
    this.#trouble = "";
    if (this.#news.too_late) this.#lateIn = this.#round;
  }

  /** Report to the room, unless there is no need to `ask`, and bring the clock up to date. */
  async #refresh(ask = true) {
    try {
      if (ask) {
        const { withholds_odds: withheld } = this.#news.state;
        await this.#report();
        this.#show();
        // The whole class hears of Reveal at once. This game's chances can wait for the next report.
        if (withheld && this.#news.odds && !this.#wanted) return;
      }
      await this.#deal();
    } catch (error) {
      if (error instanceof ApiError && error.isSeatGone) this.emit("removed", error.message);
      this.#trouble = reasonFor(error);
    }
    this.#show();
  }

  /** Lay the deal that is wanted, or fetch the same one again if the odds have come or gone. */
  async #deal() {
    const [game, wanted, { state, daily }] = [this.#game, this.#wanted, this.#news];
    const takenElsewhere = this.get("_label").ranked && !game.position && game.deal !== state.deal;
    const deal = wanted === "daily" ? daily : wanted || takenElsewhere ? state.deal : game.deal;
    const fresh = deal !== game.deal || Boolean(wanted && game.done);
    if (fresh && this.#outbox.unsent.some((report) => report.deeds.finished === deal)) return;
    if (fresh || this.#isStale(this.get("_script"))) {
      const dealt = await this.#load(deal);
      if (game !== this.#game || wanted !== this.#wanted) return;
      if (fresh) this.#lay(dealt);
      else this.update({ _script: { ...dealt.script, game: game.id } });
    }
    this.#wanted = null;
  }

  /** @param {State["_script"]} script */
  #isStale({ line }) {
    return Boolean(line.chances) === this.#news.state.withholds_odds;
  }

  /** @type {(deal: number) => Promise<Dealt>} */
  async #load(deal) {
    const fetched = this.#fetched;
    if (fetched?.deal === deal && !this.#isStale(fetched.script)) return fetched;
    return this.#server.deal(this.#room, deal);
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

  /** What the room has said, with what it has yet to hear laid over it. */
  #show() {
    const { state, odds } = this.#news;
    const { unsent, typed } = this.#seat.read();
    const round = this.#round;
    const inRound = unsent.filter(({ stamp }) => stamp.round === round);
    const guess = inRound.reduce((guess, report) => report.deeds.guess ?? guess, state.guess);
    const atPlay = inRound.filter(({ stamp }) => stamp.step === PLAY_STEP);
    const hasBegun = atPlay.some((report) => report.deeds.started);
    const takes_guess = state.takes_guess && !hasBegun;
    const hasGame = unsent.some((report) => report.deeds.finished);
    const isKept = hasGame || unsent.some((report) => report.deeds.guess !== undefined);
    const notices = [
      this.#trouble && isKept ? `${this.#trouble} ${words.kept(hasGame)}` : this.#trouble,
      state.closed ? words.CLOSED : "",
      state.two_clocks ? words.TWO_TABS : "",
      this.#lateIn === round ? words.TOO_LATE : "",
    ];
    if (state.closed || this.isHeld) this.#setAutoplay(false);
    this.update({
      view: state.closed ? "charts" : "both",
      guess,
      _typed: typed?.round === round ? typed.texts : {},
      _odds: odds,
      _room: { ...state, guess, takes_guess },
      _notices: notices.filter(Boolean).map((cause) => ({ about: "room", cause })),
    });
    this.emit("news");
  }

  /** @param {boolean} on */
  #setAutoplay(on) {
    this.update({ autoplaying: on, _games_left: on ? 1 : 0 });
  }
}
