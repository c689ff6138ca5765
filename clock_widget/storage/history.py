"""A player's games, kept on disk."""

import os
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

from ..engine.rules import CLOCK
from ..stats.tally import Tally
from .folder import data_folder
from .versions import Format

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
    ),
)

PATIENCE = 2.0
"""Seconds to wait for another kernel to finish with the file."""

Results = dict[int, int]
"""Cards turned by deal number, oldest first."""


class History:
    """The games that this user has played on the full clock, in any notebook."""

    def __init__(self, path: str | os.PathLike[str] | None = None) -> None:
        if not isinstance(path, str | os.PathLike | None):
            raise TypeError(f"path must be a file's name, such as 'history.sqlite', not {path!r}")
        chosen = data_folder() / "history.sqlite" if path is None else Path(path).expanduser()
        self._file = HistoryFile(chosen.absolute())

    @property
    def tally(self) -> Tally:
        """Every game in the file as it is now, oldest first."""
        return as_games(self._file.read())

    def clear(self) -> None:
        """Forget every game. This can't be undone."""
        self._file.clear()

    def __repr__(self) -> str:
        return f"History({str(self._file.path)!r})"


class HistoryFile:
    """The file itself. Each call has its own connection, so any thread may make it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._sound = False

    def read(self, deals: range = range(2**62), patience: float = PATIENCE) -> Results:
        with self._explained():
            if not self.path.exists():
                return {}
            with self._connect(patience) as db:
                if not _FORMAT.version_of(db):
                    return {}
                query = "SELECT deal, turned FROM games WHERE deal >= ? AND deal < ? ORDER BY id"
                return dict(db.execute(query, (deals.start, deals.stop)))

    def add(self, results: Mapping[int, int], patience: float = PATIENCE) -> None:
        with self._writing(patience) as db:
            db.executemany(
                "INSERT OR IGNORE INTO games (deal, turned) VALUES (?, ?)", results.items()
            )

    def clear(self) -> None:
        if self.path.exists():
            with self._writing(PATIENCE) as db:
                db.execute("DELETE FROM games")

    @contextmanager
    def _writing(self, patience: float) -> Iterator[sqlite3.Connection]:
        with self._explained():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._connect(patience) as db, _FORMAT.writing(db):
                yield db

    @contextmanager
    def _connect(self, patience: float) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self.path, timeout=patience, isolation_level=None)) as db:
            # A file that is damaged in one place would still take writes in another.
            self._sound = self._sound or db.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
            if not self._sound:
                raise sqlite3.DatabaseError("it is damaged")
            yield db

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise OSError(f"the history in {self.path} can't be used: {error}") from error


def as_games(results: Results) -> Tally:
    return Tally.of(CLOCK, list(results), list(results.values()))


def file_of(history: History) -> HistoryFile:
    return history._file
