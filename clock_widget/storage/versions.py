"""Versioned SQLite files, and bringing an old one up to date."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

Change = str | Callable[[sqlite3.Connection], object]
"""One SQL statement, or a function for what SQL can't say. It must not commit."""


@dataclass(frozen=True)
class Format:
    """A kind of SQLite file. Its header carries `application_id`, and its version as user_version.

    `migrations[n]` turns version n into version n + 1, and an empty file is version 0. So new and
    old files are built by the same steps. Never edit a migration that has been released.
    """

    name: str
    application_id: int
    migrations: tuple[tuple[Change, ...], ...]

    def version_of(self, db: sqlite3.Connection) -> int:
        """The file's version. Raises if it is not a file that this release may use."""
        application, version, tables = db.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if (application or version or tables) and (
            application != self.application_id or version < 1
        ):
            raise sqlite3.DatabaseError(f"it is not a clock-widget {self.name}")
        if version > len(self.migrations):
            raise sqlite3.DatabaseError("it was written by a newer release of clock-widget")
        return int(version)

    @contextmanager
    def writing(self, db: sqlite3.Connection) -> Iterator[None]:
        """One write transaction, which first brings the file up to date.

        SQLite undoes an unfinished transaction, even after a kill. The version is read with the
        write lock held, so when two programs open an old file at once, only one migrates it.
        """
        with db:
            db.execute("BEGIN IMMEDIATE")
            if due := self.migrations[self.version_of(db) :]:
                for change in (change for migration in due for change in migration):
                    db.execute(change) if isinstance(change, str) else change(db)
                db.execute(f"PRAGMA application_id = {self.application_id}")
                db.execute(f"PRAGMA user_version = {len(self.migrations)}")
            yield


@contextmanager
def explained(what: str) -> Iterator[None]:
    """Turn whatever a bad file or disk raises into one OSError that names the file."""
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's own message quotes the damaged bytes.
        raise OSError(f"{what} can't be used: it is damaged") from error
    except (sqlite3.Error, OSError) as error:
        raise OSError(f"{what} can't be used: {error}") from error
