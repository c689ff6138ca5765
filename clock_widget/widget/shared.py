"""A session that the cells and the browser share, perhaps from two threads at once."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, Literal

import anywidget
import traitlets

from ..engine.game import Outcome
from ..session.screen import Screen
from ..session.session import Session
from ..session.state import Notice, Published
from ..stats.simulation import simulate
from ..stats.tally import Tally
from .in_room import InRoom

PUBLIC = (
    "status",
    "deal",
    "turned",
    "score",
    "chance",
    "tally",
    "played",
    "games",
    "wins",
    "autoplaying",
)
"""The traits that follow the session, in the order in which their observers are told."""


class SharedSession:
    """Every change is made under one lock, and sent to the browser as one message.

    Observers, callbacks, simulations and calls to a room all run outside the lock.
    """

    snapshot: dict[str, Any]

    def __init__(self, widget: anywidget.AnyWidget, session: Session, room: InRoom | None) -> None:
        self.screen = Screen(session)
        self.room = room
        self.callbacks: list[Callable[[Outcome], object]] = []
        self._widget = widget
        self._session = session
        self._lock = threading.RLock()
        self._faults: dict[str, Notice] = {}
        self._sent: dict[str, Any] = {}
        self._told: dict[str, Any] = {}

    @contextmanager
    def changing(self) -> Iterator[Session]:
        with self._lock:
            try:
                yield self._session
            finally:
                self._publish()
            ended = self._session.take_ended()
        try:
            self._tell_observers()
        finally:
            if self.room and self.room.follow(ended, self.snapshot["status"], self._widget.guess):
                self.refresh()
            for outcome, _ in ended:
                for callback in self.callbacks:
                    with self.showing_errors("on_finish"):
                        callback(outcome)

    def refresh(self) -> None:
        with self.changing():
            pass

    def refresh_room(self) -> None:
        if self.room:
            self.room.refresh(self._widget.guess)
            self.refresh()

    def new_game(self) -> None:
        number = None
        if self.room:
            with self._lock:
                leaving = self._session.open_number()
            number = self.room.next_deal(leaving, self._widget.guess)
        with self.changing() as session:
            if number is None:
                session.deal_fresh()
            else:
                session.deal_ranked(number)

    def simulate(self, games: int) -> Tally:
        rules = self._session.rules
        with self._lock:
            first = self._session.reserve(games)
        bulk = simulate(
            games, first=first, rules=rules.name, ranks=rules.size.ranks, suits=rules.size.suits
        )
        if self.room:
            self.room.fix_guess(self._widget.guess)
        with self.changing() as session:
            session.add_bulk(bulk)
        return bulk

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

    def resend(self) -> None:
        with self._lock:
            self._widget.send_state(list(Published.__annotations__))

    def _publish(self) -> None:
        notices = list(self._faults.values())
        if self.room and self.room.trouble:
            notices.append(Notice(about="room", cause=self.room.trouble))
        room = self.room.state if self.room else None
        state: dict[str, Any] = {**self.screen.state(self._widget.show_odds, room, notices)}
        progress, tally, played = self._session.now
        in_python = {"game": progress.game, "deal": progress.deal, "tally": tally, "played": played}
        self.snapshot = state | in_python
        if not self._told:
            self._told = {name: self.snapshot[name] for name in PUBLIC}
        if self._widget.comm:
            self._widget.send_state([name for name in state if state[name] != self._sent[name]])
        self._sent = state

    def _tell_observers(self) -> None:
        """An observer may change the session again. The others then hear only of the latest."""
        for name in PUBLIC:
            with self._lock:
                old, new = self._told[name], self.snapshot[name]
                self._told[name] = new
            if old != new or (name == "deal" and old.number != new.number):
                change = traitlets.Bunch(
                    name=name, old=old, new=new, owner=self._widget, type="change"
                )
                # Not the widget's own method, which would send the trait a second time.
                traitlets.HasTraits.notify_change(self._widget, change)
