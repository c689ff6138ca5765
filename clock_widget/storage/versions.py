"""Where the user's data lives, and how a versioned SQLite file is opened."""

import os
import sqlite3
from dataclasses import dataclass
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    chosen = os.environ.get("CLOCK_WIDGET_HOME")
    return (
        Path(chosen).expanduser() if chosen else platformdirs.user_data_path("clock-widget", False)
    )


@dataclass(frozen=True)
class Format:
    """A kind of SQLite file. Its header carries `application_id`, and `version` as user_version."""

    name: str
    application_id: int
    version: int
    schema: tuple[str, ...]

    def is_set_up(self, db: sqlite3.Connection) -> bool:
        """Whether `db` has its tables yet. Raises if it is not a file that we may write to."""
        application, version, tables = db.execute(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if not (application or version or tables):
            return False
        if application != self.application_id:
            raise sqlite3.DatabaseError(f"it is not a clock-widget {self.name}")
        if version > self.version:
            raise sqlite3.DatabaseError("it was written by a newer release of clock-widget")
        return True

    def set_up(self, db: sqlite3.Connection) -> None:
        """Give a new file its tables. Call this inside a write transaction."""
        if not self.is_set_up(db):
            for statement in self.schema:
                db.execute(statement)
            db.execute(f"PRAGMA application_id = {self.application_id}")
            db.execute(f"PRAGMA user_version = {self.version}")
