"""Telling other kernels which games are still in play.

A game in play has an empty file, which its clock keeps locked. The system lets go of the lock
however that kernel ends, so a game that was walked away from is never held back for good. The lock
is SQLite's, since that works alike on every system and between two clocks in one kernel.
"""

import sqlite3
from collections.abc import Callable, Collection
from contextlib import closing, suppress
from pathlib import Path

Release = Callable[[], None]


def hold(folder: Path, deal: int) -> Release:
    """Mark a deal as in play, and return what ends that. Raises if it can't be marked."""
    folder.mkdir(parents=True, exist_ok=True)
    file = folder / str(deal)
    lock = _lock(file)

    def release() -> None:
        lock.close()
        _remove(file)

    return release


def held(folder: Path, deals: Collection[int]) -> set[int]:
    """Those of the deals that are in play. The files that ended kernels left are cleared away."""
    found = set()
    for file in folder.glob("*"):
        if file.name.isdecimal() and int(file.name) in deals:
            if _is_locked(file):
                found.add(int(file.name))
            else:
                _remove(file)
    return found


def _lock(file: Path) -> sqlite3.Connection:
    db = sqlite3.connect(file, timeout=0, isolation_level=None, check_same_thread=False)
    try:
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error:
        db.close()
        raise
    return db


def _is_locked(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file, timeout=0)) as db:
            db.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _remove(file: Path) -> None:
    with suppress(OSError):  # Another kernel may have got there first.
        file.unlink()
