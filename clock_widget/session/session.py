"""One clock, whatever carries it: a notebook's widget, a web worker, or a room's server."""

import threading
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Literal, Protocol, cast

from ..engine.deal import Deal
from ..engine.game import Outcome
from ..engine.rules import CLOCK, Rules
from ..stats.deal_list import DealList
from ..stats.simulation import simulate
from ..stats.tally import Tally
from ..storage.history import Entry
from ..storage.logbook import HistoryStore, Logbook
from . import saving
from .autoplay import Autoplay
from .games import Ended, Games
from .lesson import FIRST_STEP, is_practice
from .progress import Progress
from .room_state import RoomState
from .screen import Screen
from .settings import DEFAULTS, all_checked, changed, check_lesson
from .state import Message, Notice, Settings
from .supply import Supply

FOLLOWING = (
    "status",
    "deal",
    "deal_number",
    "turned",
    "score",
    "chance",
    "tally",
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
    def follow(self, ended: list[Ended], progress: Progress, guess: int | None) -> bool: ...
    def fix_guess(self, guess: int | None) -> None: ...
    def refresh(self, guess: int | None) -> None: ...


class Session:
    """Every change is made under one lock, and given to `send` as one message.

    A notebook's cells and its browser may call from two threads at once. Observers, callbacks,
    simulations and calls to a room all run outside the lock.
    """

    state: dict[str, Any]
    """All that the screen draws from: a `State`."""
    snapshot: dict[str, Any]
    """The state and its Python objects. Each change replaces it, so its parts always agree."""

    def __init__(
        self,
        deal: Deal | int | None = None,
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
        self.on_finish: list[Callable[[Outcome], object]] = []
        self.play_many: Callable[..., Tally] = simulate
        self.room = room
        # The history holds only games on the full clock.
        logbook = Logbook(history) if history and rules.size == CLOCK.size else None
        self._games = Games(rules, Supply(seed, deals), logbook, first_game_id)
        self.screen = Screen(self._games)
        self.settings = changed(DEFAULTS, settings)
        self.check_lesson(self.settings["lesson"])
        self._games.practising = is_practice(self.settings["lesson"])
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

    @contextmanager
    def changing(self) -> Iterator[Games]:
        with self._lock:
            try:
                yield self._games
                self._publish()
            except BaseException:  # Ctrl+C too, even in the line above.
                self._publish()
                raise
            ended, progress = self._games.take_ended(), self._games.progress
        try:
            self.after_change()
        finally:
            if self.room and self.room.follow(ended, progress, self._guess):
                self.refresh()
            for game, _ in ended:
                for callback in self.on_finish:
                    with self.showing_errors("on_finish"):
                        callback(game.outcome)

    def check_lesson(self, step: object) -> None:
        check_lesson(step, self._games.rules, in_room=self.room is not None)

    def change(self, changes: Mapping[str, object]) -> None:
        """Change some settings. A bad one raises ValueError, and then none changes."""
        self.check_lesson(changes.get("lesson"))
        with self.changing() as games:
            old, self.settings = self.settings, changed(self.settings, changes)
            if self.settings["lesson"] != old["lesson"]:
                self.screen.scope = "clock"
                games.go_to_step(self.settings["lesson"])

    def start_again(self) -> None:
        """Make a lesson ready for the next class."""
        if self.settings["lesson"]:
            with self.changing() as games:
                start = {"lesson": FIRST_STEP, "show_odds": False}
                cleared = dict.fromkeys(("guess", "class_total", "class_spread"))
                self.settings = changed(self.settings, start | cleared)
                games.practising, games.autoplay = True, Autoplay()
                games.deal_fresh()
                games.reset()

    def saved(self) -> saving.Saved:
        with self._lock:
            return saving.save(self._games, dict(self.settings))

    def restore(self, saved: saving.Saved) -> None:
        """Carry on from what `saved` gave. A new session does this before anything else."""
        settings = cast(Settings, self.settings | all_checked(saved["settings"]))
        with self.changing() as games:
            saving.restore(games, saved, self._play_from)
            self.settings = settings
            games.practising = is_practice(settings["lesson"])

    def refresh(self) -> None:
        with self.changing():
            pass

    def refresh_room(self) -> None:
        if self.room:
            self.room.refresh(self._guess)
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

    def go_on_from_given(self) -> None:
        """A program wants more games. The next change tells the screen which deals they get."""
        with self._lock:
            self._games.go_on_from_given()

    def simulate(self, count: int) -> Tally:
        with self._lock:
            supplied = self._games.supply.take(count)
        if isinstance(supplied, DealList):
            bulk = self.play_many(deals=supplied, **self._played_by)
        else:
            bulk = self._play_from(count, None if supplied is None else supplied.start)
        if self.room:
            self.room.fix_guess(self._guess)
        with self.changing() as games:
            games.add_bulk(bulk)
        return bulk

    def close(self) -> None:
        """Warn of any games that even a last try can't write to the history."""
        with self._lock:
            if logbook := self._games.logbook:
                logbook.close()
                if deals := ", ".join(map(str, logbook.unsaved())):
                    lost = f"These deals are not in the history: {deals}. Why: {logbook.trouble}."
                    warnings.warn(lost, stacklevel=3)

    @contextmanager
    def showing_errors(self, about: Literal["on_finish", "observer"]) -> Iterator[None]:
        """Put an error from the user's code on screen, since during a click nobody would see it."""
        try:
            yield
        except Exception as error:
            with self._lock:
                cause = f"{type(error).__name__}: {error}"
                self._faults[about] = Notice(about=about, cause=cause)
                self._publish()

    def entry_to_come(self) -> Entry | None:
        """What the history will keep of the game on the clock, once its first card is turned."""
        return self._games.entry_for(self._games.progress)

    def resend(self) -> None:
        with self._lock:
            self.send({"state": self.state})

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
                self.settings = self.settings | {"guess": guess}
            self._round = room["round"]["number"]
        state: dict[str, Any] = {**self.screen.state(self.settings, room, notices), **self.settings}
        progress, tally, played, _ = self._games.now
        in_python = {
            "game": progress.game,
            "deal": progress.deal,
            "deal_number": progress.deal.number or 0,
            "tally": tally,
            "played": played,
        }
        self.snapshot = state | in_python
        if news := {name: new for name, new in state.items() if new != self.state.get(name)}:
            self.send({"state": news})
        self.state = state
