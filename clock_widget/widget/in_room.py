"""A clock that plays in a room: what it tells the room, and what its screen is told."""

from ..engine.rules import CLOCK, Rules
from ..rooms.client import Room
from ..session.room_state import RoomState
from ..session.session import Ended
from ..session.state import Status


class InRoom:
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

    @property
    def state(self) -> RoomState | None:
        boards = self._room.boards
        if not boards:
            return None
        return RoomState(
            name=boards["room"], player=boards["name"], withholds_odds=False, takes_guess=False
        )

    @property
    def trouble(self) -> str | None:
        return self._room.trouble

    def next_deal(self, leaving: int | None, guess: int | None) -> int | None:
        """Hand in the started game that is being left, and return the room's next deal, if any."""
        return self._room.next_deal(leaving)

    def follow(self, ended: list[Ended], status: Status, guess: int | None) -> bool:
        """Called after every change to the clock. Returns whether the room has any news."""
        reported = [self._room.report(outcome.deal.number) for outcome, counted in ended if counted]
        return any(reported)

    def refresh(self, guess: int | None) -> None:
        """The browser asks for this every so often, while the clock is showing."""
