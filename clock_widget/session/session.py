"""One clock's games and settings, the same in a widget, a web worker or a room's server."""

import copy
import threading
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import Any, Literal, Protocol

from ..engine.deal import Deal
from ..engine.game import Game
from ..engine.given import OneDeal
from ..engine.rules import CLOCK, Rules
from ..stats.deal_list import DealList, Deals, StoredDeal
from ..stats.simulation import simulate
from ..stats.tally import Tally
from ..storage.history import Entry
from ..storage.logbook import HistoryStore, Logbook
from . import saving
from .autoplay import Autoplay
from .game_state import GameState
from .games import Ended, Games
from .lesson import FIRST_STEP
from .room_state import RoomState
from .screen import Screen
from .settings import DEFAULTS, Settings, changed, check_lesson
from .state import Message, Notice, State
from .supply import Supply

ErrorSource = Literal["on_finish", "observer", "clock"]

_IS_FOR_SCREEN = ContextVar("is for screen", default=False)

FOLLOWING = (
    "status",
    "deal",
    "deal_number",
    "turned",
    "score",
    "chance",
    "tally",
    "shown",
    "played",
    "games",
    "wins",
    "autoplaying",
)
"""What a program may follow in the snapshot, in the order in which its observers are told."""


class RoomMember(Protocol):
    """A clock's place in a room. Its methods may wait, so they are called outside the lock."""

    @property
    def state(self) -> RoomState | None: ...
    @property
    def trouble(self) -> str | None: ...
    def next_deal(self, leaving: int | None, guess: int | None) -> int | None: ...
    def follow(self, ended: list[Ended], game_state: GameState, guess: int | None) -> bool: ...
    def repeat_guess(self, guess: int) -> None: ...
    def fix_guess(self, guess: int | None) -> None: ...
    def refresh(self, guess: int | None) -> None: ...


class Snapshot(State):
    """What a screen draws from, and the Python objects behind it."""

    game: Game
    deal: Deal
    deal_number: int
    tally: Tally
    shown: Tally
    played: Tally


class Session:
    """One clock. Every change is made under one lock, and given to `send` as one message.

    A notebook's cells and its browser may call from two threads at once. Observers, callbacks,
    simulations and calls to a room all run outside the lock.
    """

    state: Mapping[str, Any]
    """The `State` that the screen has been sent."""
    snapshot: Snapshot
    """The latest state. Each change replaces it whole, so its parts always agree."""

    def __init__(
        self,
        deal: OneDeal | None = None,
        *,
        rules: Rules = CLOCK,
        seed: int | None = None,
        deals: DealList | None = None,
        history: HistoryStore | None = None,
        room: RoomMember | None = None,
        settings: Mapping[str, object] = DEFAULTS,
        first_game_id: int = 1,
    ) -> None:
        self.send: Callable[[Message], None] = lambda _: None
        self.after_change: Callable[[], None] = lambda: None
        self.play_many: Callable[..., Tally] = simulate
        self.room = room
        # The history holds only games on the full clock.
        logbook = Logbook(history) if history and rules.size == CLOCK.size else None
        supply = Supply.of(seed, deals)
        self._games = Games(rules, supply, logbook, changed(DEFAULTS, settings), first_game_id)
        self.on_finish = self._games.on_finish
        self.screen = Screen(self._games)
        self.check_lesson(self.settings["lesson"])
        self._lock = threading.RLock()
        self._faults: dict[str, Notice] = {}
        self._round = 0
        self.state = {}
        if deal is None:
            self.new_game()
        else:
            with self.changing() as games:
                games.deal_given(deal)
            self.refresh_room()

    @property
    def settings(self) -> Settings:
        return self._games.settings

    @contextmanager
    def changing(self) -> Iterator[Games]:
        """Yield a draft of the games to change. After an error or Ctrl+C, it is thrown away."""
        try:
            with self._lock:
                draft = copy.copy(self._games)
                yield draft
                try:
                    vars(self._games).update(vars(draft))
                    self._publish()
                except BaseException:  # The screen and the history must still hear of it.
                    self._publish()
                    raise
                ended, current = self._games.take_ended(), self._games.current
            self._tell_observers_and_room(ended, current)
            self._call_on_finish()
        except BaseException:  # So must the callbacks, if a game was counted.
            self._call_on_finish()
            raise

    def _tell_observers_and_room(self, ended: list[Ended], current: GameState) -> None:
        try:
            with self.attributing_errors("observer"):
                self.after_change()
        finally:
            if self.room and self.room.follow(ended, current, self._guess):
                self.refresh()

    def _call_on_finish(self) -> None:
        self.on_finish.call_waiting(lambda: self._showing_errors("on_finish"))

    def check_lesson(self, step: object) -> None:
        check_lesson(step, self._games.rules, in_room=self.room is not None)

    def change(self, changes: Mapping[str, object]) -> None:
        """Change some settings. A bad one raises ValueError, and then none changes."""
        self.check_lesson(changes.get("lesson"))
        with self.changing() as games:
            step = games.settings["lesson"]
            games.settings = changed(games.settings, changes)
            if games.settings["lesson"] != step:
                games.follow_step(step)
                self.screen.scope = "clock"

    def start_again(self) -> None:
        """Make a lesson ready for the next class."""
        if self.settings["lesson"]:
            with self.changing() as games:
                start = {"lesson": FIRST_STEP, "show_odds": False, "_typed": {}}
                cleared = dict.fromkeys(("guess", "class_total", "class_spread"))
                games.settings = changed(games.settings, start | cleared)
                games.autoplay = Autoplay()
                games.deal_fresh()
                games.reset()

    def saved(self) -> saving.Saved:
        with self._lock:
            return saving.save(self._games)

    def restore(self, saved: saving.Saved | str) -> bool:
        """Carry on from what `saved` gave, before anything else. Returns whether it was whole."""
        with self.changing() as games:
            if trouble := saving.restore(games, saved, self._play_from):
                self._faults["saved"] = Notice(about="saved", cause=trouble)
        return not trouble

    def refresh(self) -> None:
        with self.changing():
            pass

    def refresh_room(self) -> None:
        if self.room:
            self.room.refresh(self._guess)
            self.refresh()

    def repeat_guess(self) -> None:
        """Tell the room that the guess was set to the value that it already had."""
        if self.room and self._guess is not None:
            self.room.repeat_guess(self._guess)
            self.refresh()

    def new_game(self) -> None:
        number = None
        if self.room:
            with self._lock:
                leaving = self._games.open_number()
            number = self.room.next_deal(leaving, self._guess)
        with self.changing() as games:
            if number is None:
                games.deal_fresh()
            else:
                games.deal_ranked(number)

    def simulate(self, count: int) -> Tally:
        with self._playing_ahead(count, for_a_program=True) as (games, bulk):
            return games.add_bulk(bulk, count)

    def run(self, count: int, seconds: float, for_a_program: bool = False) -> Tally:
        with self._playing_ahead(count, for_a_program) as (games, bulk):
            deal = games.untouched_deal() if count else None
            on_clock = self._play_one(deal) if deal else games.no_games()
            self.screen.scope = "clock"
            return games.add_run(on_clock, bulk, count, seconds)

    @contextmanager
    def _playing_ahead(self, count: int, for_a_program: bool) -> Iterator[tuple[Games, Tally]]:
        """Play the next `count` deals outside the lock, and yield a draft of the games with them.

        The deals are used up only as their games are counted, so Ctrl+C skips none.
        """
        supply = self._games.supply
        bulk = self._play(supply.next(count), count)
        if self.room:
            self.room.fix_guess(self._guess)
        with self.changing() as games:
            # A click may have used some of those deals meanwhile. Later ones take their place.
            if used := min(games.supply.taken - supply.taken, count):
                bulk = bulk[used:] + self._play(games.supply.after(count - used).next(used), used)
            if for_a_program:
                games.go_on_from_given()
            yield games, bulk

    def close(self) -> None:
        """Warn of any games that even a last try can't write to the history."""
        with self._lock:
            if logbook := self._games.logbook:
                logbook.close()
                if deals := ", ".join(map(str, logbook.unsaved())):
                    lost = f"These deals are not in the history: {deals}. Why: {logbook.trouble}."
                    warnings.warn(lost, stacklevel=3)

    @contextmanager
    def for_screen(self, source: ErrorSource) -> Iterator[None]:
        """Mark work that a click asked for. No cell would show its errors, so they go on screen."""
        token = _IS_FOR_SCREEN.set(True)
        try:
            with self._showing_errors(source):
                yield
        finally:
            _IS_FOR_SCREEN.reset(token)

    def attributing_errors(self, source: ErrorSource) -> AbstractContextManager[None]:
        """Show an error in this block as coming from `source`. In a cell, it is raised as usual."""
        return self._showing_errors(source) if _IS_FOR_SCREEN.get() else nullcontext()

    def entry_to_come(self) -> Entry | None:
        """What the history will keep of the game on the clock, once its first card is turned."""
        return self._games.entry_for(self._games.current)

    def can_be_taken_up(self) -> bool:
        return self._games.can_be_taken_up()

    def resend(self) -> None:
        with self._lock:
            self.send({"state": dict(self.state)})

    @contextmanager
    def _showing_errors(self, source: ErrorSource) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            with self._lock:
                cause = f"{type(error).__name__}: {error}".removesuffix(": ")
                self._faults[source] = Notice(about=source, cause=cause)
                self._publish()

    def _play(self, deals: Deals | None, count: int) -> Tally:
        if isinstance(deals, DealList):
            return self.play_many(deals=deals, **self._played_by)
        return self._play_from(count, None if deals is None else deals.start)

    def _play_one(self, deal: Deal) -> Tally:
        if self._games.supply.own is None:
            return self._play_from(1, deal.number)
        stored = StoredDeal.of(deal)
        return self._play(DealList.of([stored.key], stored.size, simulated=True), 1)

    def _play_from(self, games: int, first: int | None) -> Tally:
        return self.play_many(games, first=first, **self._played_by)

    @property
    def _played_by(self) -> dict[str, object]:
        rules = self._games.rules
        return {"rules": rules.name, "ranks": rules.size.ranks, "suits": rules.size.suits}

    @property
    def _guess(self) -> int | None:
        return self.settings["guess"]

    def _publish(self) -> None:
        self._games.write_down()
        notices = list(self._faults.values())
        if self.room and self.room.trouble:
            notices.append(Notice(about="room", cause=self.room.trouble))
        room = self.room.state if self.room else None
        if room and room["round"] and room["round"]["number"] != self._round:
            if self._round:  # A new round asks for a new guess.
                guess = None if room["guess"] is None else round(room["guess"])
                self._games.settings = self.settings | {"guess": guess}
            self._round = room["round"]["number"]
        state: State = {**self.screen.state(room, notices), **self.settings}
        game_state, tally, played, _ = self._games.now
        self.snapshot = {
            **state,
            "game": game_state.game,
            "deal": game_state.deal,
            "deal_number": game_state.deal.number or 0,
            "tally": tally,
            "shown": self._games.run.shown if self._games.run else tally,
            "played": played,
        }
        if news := {name: new for name, new in state.items() if new != self.state.get(name)}:
            self.send({"state": news})
        self.state = state
