"""Noticing that one player has two clocks open, which then get the same deals."""

import time

_REMEMBERED_CLOCKS = 4
_NOTICE_SECONDS = 10


class TwoClocks:
    """Running a cell again also makes a new clock, but then the old one is never heard again.

    So two are in use only when one comes back after another has been heard.
    """

    def __init__(self) -> None:
        self._seen: dict[int, tuple[tuple[str, ...], float]] = {}

    def heard(self, player: int, clock: str) -> bool:
        """Note a request from this clock, and say whether the player is using another too."""
        clocks, shared_until = self._seen.get(player, ((), 0))
        if clock in clocks[1:]:
            shared_until = time.monotonic() + _NOTICE_SECONDS
        latest_first = tuple(dict.fromkeys((clock, *clocks)))
        self._seen[player] = latest_first[:_REMEMBERED_CLOCKS], shared_until
        return time.monotonic() < shared_until
