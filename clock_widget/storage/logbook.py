"""A clock's way into the history, which never lets trouble with the file stop a game."""

from collections.abc import Iterator
from contextlib import contextmanager

from .history import TIMEOUT, Entry, History, Row

_SHORT_TIMEOUT = 0.02


class Logbook:
    """Keeps in memory what can't be written, and tries again with the next game."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.trouble: str | None = None
        self._unsaved: dict[int, Entry] = {}
        self._last: Entry | None = None
        self.has_ended(0)  # A file that can't be used should be known before the first card.

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    def write(self, deal: int, turned: int, resumable: bool) -> None:
        if (entry := Entry(deal, turned, resumable)) != self._last:
            self._unsaved[deal] = self._last = entry
        if self._unsaved:
            with self._trying() as timeout:
                self.history.file.add(self._unsaved.values(), timeout)
                self._unsaved.clear()

    def has_ended(self, deal: int) -> bool:
        with self._trying() as timeout:
            if self.history.file.has_ended(deal, timeout):
                return True
        return deal in self._unsaved and not self._unsaved[deal].resumable

    def rows_from(self, first_id: int) -> list[Row] | None:
        """None if the file can't be read."""
        with self._trying() as timeout:
            return self.history.file.rows_from(first_id, timeout)
        return None

    def unsaved(self) -> dict[int, int]:
        """The cards turned in each deal that is only in memory."""
        return {deal: entry.turned for deal, entry in self._unsaved.items()}

    @contextmanager
    def _trying(self) -> Iterator[float]:
        """Yield how long to wait for the file: having waited once, don't hold up every game."""
        try:
            yield _SHORT_TIMEOUT if self.trouble else TIMEOUT
        except OSError as error:
            self.trouble = self.trouble or str(error)
        else:
            if self.is_saved:
                self.trouble = None
