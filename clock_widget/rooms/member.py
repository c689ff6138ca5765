"""A clock that plays in a room: what it tells the room, and what its screen is told."""

from ..engine.rules import CLOCK, Rules
from ..session.games import Ended
from ..session.room_state import RoomState
from ..session.state import Status
from .client import Room

_REFRESH_SECONDS = 0.5  # A refresh waits less than a game does, since taps queue behind it.
_TWO_CLOCKS = (
    "Another clock is playing under this name. Both get the same deals, and each deal counts once. "
    "To play apart, give one of them another name."
)


class Member:
    """Its methods may wait for the room, so they are never called with the clock's lock held."""

    def __init__(self, link: str, name: str | None, seed: int | None, rules: Rules) -> None:
        if name is None:
            raise ValueError("a room needs a name to play under, such as name='Table 4'")
        if seed is not None:
            raise ValueError("a room picks its own deals, so it can't be used with a seed")
        if rules.size != CLOCK.size:
            raise ValueError(f"a room plays the full clock, not one of {rules.size}")
        if rules != CLOCK:
            raise ValueError(f"a room plays Clock, so it can't be used with rules={rules.name!r}")
        self._room = Room(link, name)
        self._status: Status = "dealt"
        self._guess: int | None = None

    @property
    def state(self) -> RoomState | None:
        return self._room.state

    @property
    def trouble(self) -> str | None:
        room, state = self._room, self.state
        if room.trouble or not state:
            return room.trouble
        if room.similar:
            return f"This link leads to room {state['name']}. Did you mean room {room.similar}?"
        return _TWO_CLOCKS if state["two_clocks"] else None

    def next_deal(self, leaving: int | None, guess: int | None) -> int | None:
        """Hand in the started game that is being left, and return the room's next deal, if any."""
        self._guess = guess
        self._room.report(guess, finished=() if leaving is None else (leaving,))
        return self._room.open_deal

    def follow(self, ended: list[Ended], status: Status, guess: int | None) -> bool:
        """Called after every change to the clock. Returns whether the room was told anything."""
        first_card = self._status != "started" and (status == "started" or bool(ended))
        news = first_card or bool(ended) or guess != self._guess
        self._status, self._guess = status, guess
        if news:
            numbers = (outcome.deal.number for outcome, counted in ended if counted)
            self._room.report(guess, started=first_card, finished=tuple(filter(None, numbers)))
        return news

    def fix_guess(self, guess: int | None) -> None:
        """Bulk games don't count for the room, but they do show the player the answer."""
        if self.state and self.state["takes_guess"]:
            self._room.report(guess, started=True)

    def refresh(self, guess: int | None) -> None:
        """The browser asks for this every so often, while the clock is showing."""
        if self.state or self.trouble:
            self._room.report(guess, seconds=_REFRESH_SECONDS)
        else:  # Until the room first answers, the clock can't know to withhold the odds.
            self._room.report(guess)
