"""Refusing what goes past a limit."""

import time
from collections import Counter
from collections.abc import Hashable
from http import HTTPStatus


class RefusedError(Exception):
    """A request that the server won't carry out, with a reason that a player can read."""

    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class RateLimit:
    """So many games a minute for each key. The counts start again every minute."""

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
            reason = f"{self._who} may finish {self._most:,} games a minute, so wait a moment"
            raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS, reason)
        self._spent[key] += 1
