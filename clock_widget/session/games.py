"""The game on a clock, and the fair counting of its games. Nothing here knows of a browser."""

from dataclasses import replace
from typing import NamedTuple

from ..engine import numbering
from ..engine.deal import Deal
from ..engine.game import Game, GameOverError, play
from ..engine.given import OneDeal, as_deal
from ..engine.outcome import Outcome
from ..engine.rules import CLOCK, Rules
from ..engine.table import Move
from ..stats.deal_list import deal_at
from ..stats.ledger import Ledger
from ..stats.tally import Tally, ledger_of, tally_of
from ..storage.history import Entry
from ..storage.logbook import Logbook
from .autoplay import Autoplay
from .callbacks import FinishCallbacks
from .game_state import GameState
from .lesson import LessonStep, is_after_play, is_practice
from .run import Run, run_script
from .script import label
from .settings import Settings
from .state import Label
from .supply import Supply

_MOST_LATE_GAMES = 100


class GamesSoFar(NamedTuple):
    """The game on the clock, and the tallies of the games before it."""

    current: GameState
    tally: Tally
    played: Tally
    unwritten: tuple[tuple[GameState, bool], ...] = ()
    """Games that have just begun (False) or ended (True), for `write_down`."""


class Ended(NamedTuple):
    game: GameState
    counted: bool


class Games:
    """A clock's games. One counts from its first card, and joins the tallies as it ends or is left.

    A change is made to a shallow copy, which then replaces this one's attributes all at once. So
    only `write_down`, which is safe to do twice, may alter an attribute in place.
    """

    now: GamesSoFar

    def __init__(
        self,
        rules: Rules,
        supply: Supply,
        logbook: Logbook | None,
        settings: Settings,
        first_id: int,
    ) -> None:
        self.rules = rules
        self.logbook = logbook
        self.settings = settings
        self.autoplay = Autoplay()
        self.supply = supply
        self.on_finish = FinishCallbacks()
        self.went_on_from_given = False
        """Whether a program has asked for more games while a deal that it gave was on the clock."""
        self._given_id: int | None = None
        self._played_to_end_id: int | None = None
        self._run: Run | None = None
        self._last_id = first_id - 1
        self._counted: set[int | None] = set()
        self._ended: dict[int, Ended] = {}
        # A busy kernel may hear of a game's first card only after Python has dealt the next game.
        self._untouched: tuple[GameState, ...] = ()
        stand_in = self.numbered(1)  # Until the first real deal.
        nothing = self.no_games()
        self.now = GamesSoFar(self._dealt(stand_in, label(stand_in, "practice")), nothing, nothing)

    @property
    def current(self) -> GameState:
        return self.now.current

    @property
    def run(self) -> Run | None:
        """The run on screen. Any change to the game or the tally ends it."""
        run = self._run
        return run if run and run.tally is self.now.tally and run.table is self.current else None

    def no_games(self) -> Tally:
        return tally_of(Ledger(self.rules))

    def numbered(self, number: int) -> Deal:
        return Deal.numbered(number, ranks=self.rules.size.ranks, suits=self.rules.size.suits)

    def deal_fresh(self) -> None:
        """Deal the next game. If the caller's deals have run out, only stop auto-play."""
        supplied = self.supply.next(1)
        self.supply = self.supply.after(1)
        if supplied is None:
            drawn = (n for n in iter(numbering.fresh_number, None) if n not in self._counted)
            deal = self.numbered(next(drawn))
        elif len(supplied):
            deal = deal_at(supplied, 0, self.rules.size)
        else:
            self.autoplay = Autoplay()
            return
        counts = label(deal, "practice" if is_practice(self.settings["lesson"]) else "yes")
        self._lay(deal, counts, for_history=supplied is None)

    def deal_ranked(self, number: int) -> None:
        """Put the deal that a room has drawn on the clock, unless it is there already."""
        if not self._is_unfinished(number):
            deal = self.numbered(number)
            counts = label(deal, "played" if number in self._counted else "yes")
            self._lay(deal, counts | {"ranked": True}, for_history=True)

    def deal_given(self, given: OneDeal) -> None:
        """Put a chosen deal on the clock. It is practice, unless it is today's daily, unplayed."""
        deal = as_deal(given, self.rules.size)
        today = numbering.today()
        if deal.number != (number := numbering.daily_number(today)):
            day = numbering.daily_date(deal.number)
            earlier_daily = day.isoformat() if day and day < today else None
            self._lay(deal, label(deal, "practice") | {"daily": earlier_daily})
            self._given_id, self.went_on_from_given = self.current.id, False
        elif not self._is_unfinished(number):
            played = number in self._counted or bool(
                self.logbook and self.logbook.has_ended(number)
            )
            counts = label(deal, "played" if played else "yes")
            self._lay(deal, counts | {"daily": today.isoformat()}, for_history=True)

    def show_how_daily_ended(self) -> None:
        """Lay out a daily that has been played as it ended, if that is known."""
        game_state = self.current
        if not game_state.label["daily"] or game_state.label["counts"] != "played":
            return
        same_deal = (game for game in self.now.played if game.deal.number == game_state.deal.number)
        own = next(same_deal, None)
        if own is None and self.rules.name == "watch":  # The history doesn't keep the choice.
            return
        for move in (game_state.outcome if own is None else own).moves:
            game_state, _ = game_state.step(move.source)
        self.now = self.now._replace(current=game_state)

    def deal_again(self, deal: Deal, place: int | None = None) -> None:
        """Practise on a game that has been played, which is game `place` of the charts."""
        self._lay(deal, label(deal, "practice") | {"opened": place})

    def follow_step(self, before: LessonStep | None) -> None:
        """Adjust to a new step of the lesson. After Play, an unfinished game is counted at once."""
        step = self.settings["lesson"]
        self.autoplay = Autoplay()
        self._run = None
        if _is_open(self.current):
            if is_after_play(step):
                self.deal_fresh()
        elif is_practice(step) != is_practice(before):
            self.deal_fresh()

    def take_up_tallies(self, tally: Tally, played: Tally) -> None:
        self._counted = self._counted | {outcome.deal.number for outcome in played}
        self.now = self.now._replace(tally=tally, played=played)

    def take_up(self, game: GameState) -> None:
        """Carry on with a saved game. It keeps its id, since a screen may be playing it already."""
        self._last_id = max(self._last_id, game.id)
        # Even at its first card: the screen may have been further on than Python had heard.
        can_go_on = game.swap is None and not game.game.over
        if can_go_on and self._has_ended_elsewhere(game):
            game = replace(game, label=game.label | {"counts": "played"})
        unwritten = ((game, False),) if _is_open(game) else ()
        self.now = self.now._replace(current=game, unwritten=unwritten)

    def go_on_from_given(self) -> None:
        """Note that more games were asked for during a chosen deal, so the screen can explain."""
        if self.current.id == self._given_id:
            self.went_on_from_given = True

    def step(self) -> Move:
        game_state, move = self.current.step()
        self._move_on(game_state)
        return move

    def swap(self, hour: int) -> Move:
        game_state, move = self.current.swapped(hour)
        self._move_on(game_state)
        return move

    def play_to_end(self) -> Outcome:
        """Finish the game. A second call raises, or a loop would count one game over and over."""
        if self._played_to_end_id == self.current.id:
            raise GameOverError(
                "this game has been played to its end already: call clock.new_game() for another, "
                "or clock.run(100) for many, or read its result from clock.outcome"
            )
        self._played_to_end_id = self.current.id
        self._move_on(self.current.finished())
        return self.current.outcome

    def move(self, game_id: int, position: int, swap: int | None) -> None:
        """Move a game to the browser's position. Python may have dealt another game since."""
        if game_id == self.current.id:
            self._move_on(self.current.moved_to(position, swap))
        elif late := next((game for game in self._untouched if game.id == game_id), None):
            moved = late.moved_to(position, swap)
            if moved.position:
                self._untouched = tuple(game for game in self._untouched if game is not late)
                self._end(self._started(moved), then=self.current)

    def add_bulk(self, bulk: Tally, asked_for: int) -> Tally:
        """Count games that were played on the supply's next deals, and return them as counted."""
        bulk = self._as_supplied(bulk)
        self.supply = self.supply.after(asked_for)
        self.now = self.now._replace(tally=self.now.tally + bulk)
        return bulk

    def untouched_deal(self) -> Deal | None:
        """The deal on the clock, if it is from the supply, has not been begun, and would count."""
        game_state = self.current
        is_supplied = _counts(game_state) and not game_state.for_history
        return game_state.deal if is_supplied and not game_state.position else None

    def add_run(self, on_clock: Tally, bulk: Tally, asked_for: int, seconds: float) -> Tally:
        """Count a run, and put it on screen. It opens with `on_clock`, if that has a game."""
        before = self.now.tally
        from_supply = asked_for - len(on_clock)
        games = self.add_bulk(on_clock + bulk[:from_supply], from_supply)
        if on_clock:
            used = replace(self.current, label=self.current.label | {"counts": "played"})
            self.now = self.now._replace(current=used)
            self.deal_fresh()
        if games:
            self.autoplay = self.autoplay.paused()
            self._last_id += 1
            tally = self.now.tally
            script = run_script(self._last_id, games, seconds)
            self._run = Run(script, tally, self.current, shown=before if seconds else tally)
        return games

    def follow_run(self, run_id: int, shown: int) -> None:
        """Note how many of a run's games the screen has shown."""
        if self.run and self.run.script["id"] == run_id:
            self._run = self.run.after_showing(shown)

    def reset(self) -> None:
        """Empty the tallies. A game in play belongs to the old ones, however it goes on."""
        game_state, nothing = self.current, self.no_games()
        if game_state.in_play and game_state.label["counts"] == "yes":
            game_state = replace(game_state, label=game_state.label | {"counts": "before reset"})
        self.now = self.now._replace(current=game_state, tally=nothing, played=nothing)

    def resume(self) -> None:
        """Start auto-play. With nothing left to play, it replays a finished practice deal."""
        game_state = self.current
        if self.autoplay.games_left == 0 and game_state.game.over and not _counts(game_state):
            self._lay(game_state.deal, game_state.label)
        self.autoplay = self.autoplay.resumed()

    def open_number(self) -> int | None:
        """The number of the game in play, if it counts. Its result must not show yet."""
        game_state = self.current
        return game_state.deal.number if _is_open(game_state) else None

    def write_down(self) -> None:
        """Bring the history up to date. If this is interrupted, it is safe to do again."""
        for game_state, ended in self.now.unwritten:
            if self.logbook and (entry := self.entry_for(game_state, ended)):
                self.logbook.write(entry, ended)
            if ended and _counts(game_state):
                self._counted.add(game_state.deal.number)
            if ended:
                self._ended[game_state.id] = Ended(game_state, _counts(game_state))
                self.on_finish.queue(game_state)
        self.now = self.now._replace(unwritten=())
        self._run = self.run  # One that has ended would keep an old tally in memory.

    def can_be_taken_up(self) -> bool:
        """Whether the game on the clock, once begun, should wait for its player to come back."""
        game_state = self.current
        return game_state.for_history and _counts(game_state) and not game_state.game.over

    def is_for_history(self, game_state: GameState) -> bool:
        uses_up_daily = bool(game_state.label["daily"]) and self.rules.begins_as_clock
        is_of_clock = self.rules == CLOCK or uses_up_daily
        return game_state.for_history and _counts(game_state) and is_of_clock

    def entry_for(self, game_state: GameState, ended: bool = False) -> Entry | None:
        """The history's entry for a game, or None. It is written at the first card, so losses stay.

        Watch's daily begins as Clock's and so uses it up. The history keeps that game of Clock.
        """
        number = game_state.deal.number
        if not (self.logbook and number and self.is_for_history(game_state)):
            return None
        can_resume = bool(game_state.label["daily"]) or self.logbook.resumes_any_game
        is_spent = ended or game_state.swap is not None  # A second try could choose differently.
        return Entry(number, play(game_state.deal).turned, can_resume and not is_spent)

    def take_ended(self) -> list[Ended]:
        """The games that have ended, or been dropped and counted, since the last call."""
        ended, self._ended = self._ended, {}
        return list(ended.values())

    def _as_supplied(self, games: Tally) -> Tally:
        """The games, marked as picked if they are the caller's own deals. Those get no verdict."""
        return tally_of(replace(ledger_of(games), is_picked=self.supply.own is not None))

    def _has_ended_elsewhere(self, game: GameState) -> bool:
        entry = self.entry_for(game)
        return bool(entry and self.logbook and self.logbook.has_ended(entry.deal))

    def _is_unfinished(self, number: int) -> bool:
        game_state = self.current
        return game_state.deal.number == number and _counts(game_state) and not game_state.game.over

    def _dealt(self, deal: Deal, label: Label, for_history: bool = False) -> GameState:
        self._last_id += 1
        return GameState(self._last_id, Game(deal, rules=self.rules.name), label, for_history)

    def _lay(self, deal: Deal, label: Label, for_history: bool = False) -> None:
        old, new = self.current, self._dealt(deal, label, for_history)
        if _is_open(old):
            self._end(old, then=new)
        else:
            self.now = self.now._replace(current=new)
            if not old.position:
                self._untouched = (*self._untouched, old)[-_MOST_LATE_GAMES:]

    def _move_on(self, moved: GameState) -> None:
        if moved is self.current:
            return
        begins = not self.current.position
        if begins:
            moved = self._started(moved)
        if moved.game.over:
            self._end(moved, then=moved)
            self.autoplay = self.autoplay.after_game()
        else:
            is_news = begins or moved.swap != self.current.swap
            unwritten = (*self.now.unwritten, (moved, False)) if is_news else self.now.unwritten
            self.now = self.now._replace(current=moved, unwritten=unwritten)

    def _started(self, game_state: GameState) -> GameState:
        """A game at its first card, relabelled as a replay if its deal has been counted already.

        A supplied deal is never one: it counts each time that it is listed, as in bulk games.
        """
        number = game_state.deal.number
        is_replay = number in self._counted or number == self.open_number()
        if _counts(game_state) and game_state.for_history and is_replay:
            return replace(game_state, label=game_state.label | {"counts": "played"})
        return game_state

    def _end(self, game_state: GameState, then: GameState) -> None:
        _, tally, played, unwritten = self.now
        if game_state.label["counts"] == "yes":
            game = self._as_supplied(Tally([game_state.outcome]))
            tally, played = tally + game, played + game
        if _counts(game_state) or game_state.game.over:
            unwritten += ((game_state, True),)
        self.now = GamesSoFar(then, tally, played, unwritten)


def _is_open(game_state: GameState) -> bool:
    return game_state.in_play and _counts(game_state)


def _counts(game_state: GameState) -> bool:
    return game_state.label["counts"] in ("yes", "before reset")
