"""Telling other kernels which games are still in play.

A game in play has an empty file, which its clock keeps locked. The system lets go of the lock
however that kernel ends, so a game that was walked away from is never held back for good. The lock
is SQLite's, since that works alike on every system and between two clocks in one kernel.
"""

import sqlite3
from collections.abc import Collection
from contextlib import closing, suppress
from pathlib import Path

_PATIENCE = 0.05
"""Seconds. Another kernel that is only looking at a file has it for a moment."""


class LockFiles:
    """The lock files that mark one clock's games as in play. Each call is safe to repeat."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._locks: dict[int, sqlite3.Connection] = {}

    def hold(self, deal: int) -> None:
        """Mark a deal as in play, unless another clock has marked it or nothing can be written."""
        with suppress(OSError, sqlite3.Error):
            self._lock(deal)
            if not self._file(deal).exists():  # Another kernel took it for a leftover.
                self.release(deal)
                self._lock(deal)

    def release(self, deal: int) -> None:
        if lock := self._locks.get(deal):
            lock.close()
            _clear_unless_locked(self._file(deal))
            del self._locks[deal]

    def held(self, deals: Collection[int]) -> set[int]:
        """Which of these deals are in play. It also deletes the files that ended kernels left."""
        found = set()
        with suppress(OSError):
            files = (file for file in self._folder.glob("*") if file.name.isdecimal())
            found = {int(file.name) for file in files if not _clear_unless_locked(file)}
        return {deal for deal in found if deal in deals}

    def _file(self, deal: int) -> Path:
        return self._folder / str(deal)

    def _lock(self, deal: int) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        if deal not in self._locks:
            self._locks[deal] = sqlite3.connect(
                self._file(deal), timeout=_PATIENCE, isolation_level=None, check_same_thread=False
            )
        lock = self._locks[deal]
        if not lock.in_transaction:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")


def _clear_unless_locked(file: Path) -> bool:
    """Delete a lock file unless a clock holds it, and return whether it was free."""
    try:
        with closing(sqlite3.connect(file, timeout=0)) as db:
            db.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return False
    with suppress(OSError):  # Another kernel may have got there first.
        file.unlink()
    return True
