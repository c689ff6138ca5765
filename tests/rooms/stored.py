"""The files of each version that people may have kept."""

import sqlite3
from contextlib import closing
from pathlib import Path

FORMATS = Path(__file__).parents[1] / "formats"


def database(tmp_path, version, more=""):
    script = (FORMATS / f"leaderboard-{version}.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as db:
        db.executescript(script + more)
    return tmp_path / "old.sqlite"
