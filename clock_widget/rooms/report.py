"""What a player tells a room. docs/rooms.md has the protocol."""

from collections.abc import Sequence
from typing import NamedTuple

from ..session.room_state import RoomState


class Report(NamedTuple):
    """They made the `guess`, then `started` a game or not, then `finished` or dropped these deals.

    What doesn't count is ignored, so a report can be sent twice.
    """

    guess: float | None = None
    started: bool = False
    finished: Sequence[int] = ()
    deal: int | None = None
    """The one that was started. A released notebook doesn't say, so None means the open deal."""
    round: int | None = None
    """With `step`, when it was done. 0 is before any round, and None is now."""
    step: str | None = None

    def stamped(self, state: RoomState | None) -> "Report":
        if not state:
            return self
        if not (round_ := state["round"]):
            return self._replace(round=0)
        return self._replace(round=round_["number"], step=round_["step"])
