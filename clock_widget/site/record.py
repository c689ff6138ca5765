"""A copy of the browser's record. The page keeps the real one, since Python may be busy."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

from ..storage.history import Entry, Row


class BrowserRecord:
    """A game is in play for as long as it is `resumable`, which every tab can see."""

    resumes_any_game = True

    def __init__(self, post: Callable[[object], None]) -> None:
        self._post = post
        self._rows: list[Row] = []
        self._resumable: dict[int, bool] = {}

    def rows_from(self, first_id: int, timeout: float) -> list[Row]:
        return self._rows[first_id:]

    def has_ended(self, deal: int, timeout: float) -> bool:
        return self._resumable.get(deal) is False

    def marks(self) -> "BrowserRecord":
        return self

    def hold(self, deal: int) -> None:
        """Do nothing, since the page itself locks a deal at its first card."""

    def release(self, deal: int) -> None:
        """Do nothing, since the page itself releases the lock."""

    def held(self, deals: Collection[int]) -> set[int]:
        return {deal for deal in deals if self._resumable.get(deal)}

    def add(self, entries: Iterable[Entry], timeout: float = 0) -> None:
        games = [entry._asdict() for entry in entries]
        self.take(games)
        self._post({"record": games})

    def take(self, games: list[dict[str, Any]]) -> None:
        for game in games:
            deal = game["deal"]
            if deal not in self._resumable:
                self._rows.append(Row(len(self._rows), deal, game["turned"]))
            self._resumable[deal] = self._resumable.get(deal, True) and game["resumable"]

    def end_all_but(self, alive: Collection[int | None]) -> int:
        """Count the other unfinished games, which were walked away from, and return how many."""
        left = [row for row in self._rows if self._resumable[row.deal] and row.deal not in alive]
        if left:
            self.add(Entry(row.deal, row.turned, resumable=False) for row in left)
        return len(left)
