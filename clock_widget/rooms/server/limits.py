"""How much a server takes."""

import time
from collections import Counter
from collections.abc import Hashable

from .. import words
from .refusals import TOO_FAST, RefusedError

MOST_ROOMS = 1_000
MOST_PLAYERS = 2_000
MOST_REQUEST_BYTES = 2_048
PLAYER_GAMES_A_MINUTE = 20_000
ROOM_GAMES_A_MINUTE = 120_000
NAMES_SHOW_SECONDS = 12 * 60 * 60


class RateLimit:
    """A limit on the games a minute for each player or room. The counts restart every minute."""

    def __init__(self, most: int, who: str) -> None:
        self._most = most
        self._who = who
        self._started = time.monotonic()
        self._spent: Counter[Hashable] = Counter()

    def spend(self, key: Hashable) -> None:
        if time.monotonic() - self._started >= 60:
            self._started = time.monotonic()
            self._spent.clear()
        if self._spent[key] >= self._most:
            raise RefusedError(TOO_FAST, words.TOO_FAST.format(self._who, self._most))
        self._spent[key] += 1
