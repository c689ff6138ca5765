"""Writing a clock's games to the history, so that trouble with the file never stops a game."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import Protocol

from .history import TIMEOUT, Entry, Row

_SHORT_TIMEOUT = 0.02


class InPlayMarks(Protocol):
    """How one clock tells the others which games it has in play, and learns of theirs."""

    def hold(self, deal: int) -> None: ...
    def release(self, deal: int) -> None: ...
    def held(self, deals: Collection[int]) -> set[int]: ...


class HistoryStore(Protocol):
    """Where a history is kept: a file, or a browser. Each method may raise OSError."""

    resumes_any_game: bool

    def marks(self) -> InPlayMarks: ...
    def rows_from(self, first_id: int, timeout: float) -> list[Row]: ...
    def has_ended(self, deal: int, timeout: float) -> bool: ...
    def add(self, entries: Iterable[Entry], timeout: float) -> None: ...


class Logbook:
    """One clock's writer to the history. What can't be written waits, to go with the next game."""

    def __init__(self, store: HistoryStore) -> None:
        self.trouble: str | None = None
        self.resumes_any_game = store.resumes_any_game
        self._store = store
        self._marks = store.marks()
        self._holding: set[int] = set()
        self._unsaved: dict[int, Entry] = {}
        self._last: Entry | None = None
        self.has_ended(0)  # A file that can't be used should be known before the first card.

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    def write(self, entry: Entry, ended: bool) -> None:
        if not ended:
            self._holding.add(entry.deal)
            self._marks.hold(entry.deal)  # First, so that no other clock reads it unmarked.
        if entry != self._last:
            self._unsaved[entry.deal] = self._last = entry
        self._save()
        if ended:
            self._release(entry.deal)

    def in_play(self, deals: Collection[int]) -> set[int]:
        """Those of the deals that are still being played, on this clock or on any other."""
        return {deal for deal in self._holding if deal in deals} | self._marks.held(deals)

    def close(self) -> None:
        """Give up the game in play, and try the file once more, with the full wait."""
        for deal in list(self._holding):
            self._release(deal)
        self.trouble = None
        self._save()

    def has_ended(self, deal: int) -> bool:
        with self._trying() as timeout:
            if self._store.has_ended(deal, timeout):
                return True
        return deal in self._unsaved and not self._unsaved[deal].resumable

    def rows_from(self, first_id: int) -> list[Row] | None:
        """The history's rows from this id on, or None if the file can't be read."""
        with self._trying() as timeout:
            return self._store.rows_from(first_id, timeout)
        return None

    def unsaved(self) -> dict[int, int]:
        """The games that have not been written yet, as a dict from deal number to cards turned."""
        return {deal: entry.turned for deal, entry in self._unsaved.items()}

    def _release(self, deal: int) -> None:
        self._marks.release(deal)
        self._holding.discard(deal)

    def _save(self) -> None:
        if self._unsaved:
            with self._trying() as timeout:
                self._store.add(self._unsaved.values(), timeout)
                self._unsaved.clear()

    @contextmanager
    def _trying(self) -> Iterator[float]:
        """Keep a file's error in `trouble`. Yields the timeout, which is short after an error."""
        try:
            yield _SHORT_TIMEOUT if self.trouble else TIMEOUT
        except OSError as error:
            self.trouble = self.trouble or str(error)
        else:
            if self.is_saved:
                self.trouble = None
