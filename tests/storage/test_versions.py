import multiprocessing
import os
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from clock_widget.storage.versions import Format

FIRST = ("CREATE TABLE notes (words TEXT)", "INSERT INTO notes VALUES ('old')")
SECOND = ("ALTER TABLE notes ADD seen INTEGER DEFAULT 0", "UPDATE notes SET seen = seen + 1")


def migrate(path, *later, trace=None, timeout=60):
    with closing(sqlite3.connect(path, timeout=timeout)) as db:
        db.set_trace_callback(trace)
        with Format("notebook", 7, (FIRST, *later)).writing(db):
            pass


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("SELECT * FROM pragma_user_version, notes").fetchall()


@pytest.fixture
def old(tmp_path):
    migrate(tmp_path / "old.sqlite")
    return tmp_path / "old.sqlite"


def test_an_old_file_and_a_new_one_end_up_alike(old, tmp_path):
    for path in (old, old, tmp_path / "new.sqlite"):
        migrate(path, SECOND)
        assert contents(path) == [(2, "old", 1)]


def test_a_migration_that_fails_changes_nothing(old):
    with pytest.raises(ZeroDivisionError):
        migrate(old, SECOND, (lambda db: 1 / 0,))
    assert contents(old) == [(1, "old")]


def die(db):
    db.execute("PRAGMA cache_size = 1")  # So that the half-made change reaches the file itself.
    db.execute("UPDATE notes SET words = zeroblob(1000000)")
    os._exit(9)


def test_a_kill_halfway_leaves_the_old_version_whole(old):
    killed = multiprocessing.get_context("spawn").Process(
        target=migrate, args=(old, (*SECOND, die))
    )
    killed.start()
    killed.join()
    assert killed.exitcode == 9
    assert old.stat().st_size > 500_000
    assert contents(old) == [(1, "old")]
    migrate(old, SECOND)
    assert contents(old) == [(2, "old", 1)]


def test_when_two_programs_open_an_old_file_at_once_it_is_migrated_once(old):
    knocking, others = threading.Event(), []

    def trace(statement):
        if statement.startswith("BEGIN"):
            knocking.set()

    with ThreadPoolExecutor() as pool:

        def let_the_other_start(db):
            tried = []
            with pytest.raises(sqlite3.OperationalError, match="locked"):
                migrate(old, SECOND, trace=tried.append, timeout=0)
            assert not any("user_version" in statement for statement in tried)
            others.append(pool.submit(migrate, old, SECOND, trace=trace))
            assert knocking.wait(60)

        migrate(old, (*SECOND, let_the_other_start))
    others[0].result()
    assert contents(old) == [(2, "old", 1)]
