"""A player's games, kept on disk."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.rules import CLOCK
from ..stats.ledger import Ledger
from ..stats.tally import Tally, tally_of
from .folder import data_folder
from .in_play import LockFiles
from .versions import Format, explained

_FORMAT = Format(
    "history",
    application_id=0x436C6B48,  # "ClkH"
    migrations=(
        (
            """CREATE TABLE games (
            id INTEGER PRIMARY KEY,
            deal INTEGER NOT NULL UNIQUE,
            turned INTEGER NOT NULL CHECK (turned BETWEEN 4 AND 52),
            started TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP
        )""",
        ),
        ("ALTER TABLE games ADD resumable INTEGER NOT NULL DEFAULT 0",),
    ),
)

TIMEOUT = 2.0
"""Seconds to wait for another kernel to finish with the file."""


class Row(NamedTuple):
    id: int
    deal: int
    turned: int


class Entry(NamedTuple):
    """A game to write to the history. It is `resumable` while its player could carry on with it."""

    deal: int
    turned: int
    resumable: bool


class History:
    """The games of Clock that this user has played on the full clock, in any notebook.

    Parameters
    ----------
    path : str or pathlib.Path, optional
        The SQLite file that keeps them. By default it is in the user's data folder.

    Examples
    --------
    >>> from clock_widget import ClockWidget
    >>> history = History("class.sqlite")
    >>> outcome = ClockWidget(history=history).play_to_end()
    >>> history.tally.games
    1
    """

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        if not isinstance(path, str | os.PathLike | None):
            raise TypeError(f"path must be a file's name, such as 'history.sqlite', not {path!r}")
        chosen = data_folder() / "history.sqlite" if path is None else Path(path).expanduser()
        self._file = HistoryFile(chosen.absolute())

    @property
    def tally(self) -> Tally:
        """Every game in the file as it is now, oldest first."""
        rows = self._file.rows_from(0)
        return tally_of(Ledger.of(CLOCK, [row.deal for row in rows], [row.turned for row in rows]))

    def clear(self) -> None:
        """Forget every game. This can't be undone.

        Examples
        --------
        >>> history = History("class.sqlite")
        >>> history.clear()
        >>> history.tally.games
        0
        """
        self._file.clear()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, History):
            return NotImplemented
        return self._file.path == other._file.path

    def __hash__(self) -> int:
        return hash(self._file.path)

    def __repr__(self) -> str:
        return f"History({str(self._file.path)!r})"


def file_of(history: History) -> "HistoryFile":
    return history._file


class HistoryFile:
    """The file itself. Each call has its own connection, so any thread may make it.

    Only writing migrates an old file, so one on a read-only disk still opens.
    """

    resumes_any_game = False
    """False, since the daily is the only unfinished game that a new kernel carries on with."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._checked = False

    def rows_from(self, first_id: int, timeout: float = TIMEOUT) -> list[Row]:
        query = "SELECT id, deal, turned FROM games WHERE id >= ? ORDER BY id"
        return list(map(Row._make, self._read(query, first_id, timeout)))

    def has_ended(self, deal: int, timeout: float = TIMEOUT) -> bool:
        found = self._read("SELECT * FROM games WHERE deal = ?", deal, timeout)
        return any(not any(resumable) for _id, _deal, _turned, _started, *resumable in found)

    def add(self, entries: Iterable[Entry], timeout: float = TIMEOUT) -> None:
        with self._writing(timeout) as db:
            db.executemany(
                "INSERT INTO games (deal, turned, resumable) VALUES (?, ?, ?) "
                "ON CONFLICT (deal) DO UPDATE SET resumable = resumable AND excluded.resumable",
                entries,
            )

    def marks(self) -> LockFiles:
        return LockFiles(self.path.with_name(f"{self.path.name}-in-play"))

    def clear(self) -> None:
        if self.path.exists():
            with self._writing(TIMEOUT) as db:
                db.execute("DELETE FROM games")

    def _read(self, query: str, value: int, timeout: float) -> list[Any]:
        with explained(f"the history in {self.path}"):
            if not self.path.exists():
                return []
            with self._connect(timeout) as db:
                return db.execute(query, (value,)).fetchall() if _FORMAT.version_of(db) else []

    @contextmanager
    def _writing(self, timeout: float) -> Iterator[sqlite3.Connection]:
        with explained(f"the history in {self.path}"):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._connect(timeout) as db, _FORMAT.writing(db):
                yield db

    @contextmanager
    def _connect(self, timeout: float) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self.path, timeout=timeout, isolation_level=None)) as db:
            # A file that is damaged in one place would still take writes in another.
            if not self._checked and db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise sqlite3.DatabaseError("it is damaged")
            self._checked = True
            yield db
