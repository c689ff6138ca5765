"""The server's file: its versions, and what a kill, a signal or a full disk does to it."""

import os
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException
from pathlib import Path
from types import SimpleNamespace

import pytest

from clock_widget import ClockWidget, Tally
from clock_widget.rooms import server as server_package
from clock_widget.rooms.server import model
from tests.rooms.players import Pupil, Teacher
from tests.rooms.stored import database
from tests.servers import RealServer, ServerInProcess, eventually


def on_disk(server):
    return b"".join(path.read_bytes() for path in server.database.parent.glob("*.sqlite*"))


def test_a_version_1_database_opens_whole(tmp_path):
    look_alike = """
        INSERT INTO players (room, token_hash, name, name_key, open_deal, hidden)
        VALUES ('7b', x'01', 'Ada\ufe0f', 'ada\ufe0f', 2, 0), ('7b', x'02', 'Rude', 'rude', 2, 1);
        UPDATE rooms SET players = 3;"""
    with ServerInProcess(database(tmp_path, 1, look_alike)) as server:
        ada = Pupil(server, "Whoever", token="a" * 32)
        assert (server.secret, ada.deal) == ("example", 828595407)
        assert ada.ask()["latest"] == [[51, False], [44, False], [49, False]]
        assert (ada.finish()["player"], server.standings("7b")["games"]) == ("Ada", 4)
        assert len(Teacher(server).do("GET")) == 3
        assert Pupil(server, "Rude").reply["state"]["hidden"]


def test_a_version_2_database_opens_whole(tmp_path):
    with ServerInProcess(database(tmp_path, 2)) as server:
        ada = Pupil(server, "Whoever", token="a" * 32).ask()
        room = server.standings("7b")
        assert (server.secret, ada["player"], room["wins"], room["games"]) == (
            "example",
            "Ada",
            1,
            3,
        )
        assert (ada["round"]["number"], ada["guess"], ada["withholds_odds"]) == (2, 20, True)
        assert server.standings("7b")["locked"]
        first = Teacher(server).do("GET", "/rounds/1.csv").decode("utf-8-sig")
        assert first.splitlines() == ["name,wins,games,guess", "Ada,1,2,", "hidden 1,0,0,"]


def test_a_version_3_database_opens_whole_and_every_round_has_a_step(tmp_path):
    with ServerInProcess(database(tmp_path, 3)) as server:
        steps = [server.standings(room)["round"]["step"] for room in ("7b", "8a", "9c")]
        assert steps == ["play", "play", "reveal"]
        files = [Teacher(server).do("GET", f"/rounds/{number}.csv") for number in (1, 2, 3)]
        assert [file.split()[1] for file in files] == [b"Ada,1,2,20", b"Ada,0,1,9", b"Ada,0,1,30"]
        assert Pupil(server, "Cy", room="8a").reply["odds"]["one_in"] == 13

        ada = Pupil(server, "Whoever", token="a" * 32)
        assert (server.secret, ada.deal, ada.reply["odds"]) == ("example", 965062687, None)
        assert ada.finish()["games"] == 2, "the game that was in play still counts for its round"


def test_a_version_4_database_opens_whole(tmp_path):
    with ServerInProcess(database(tmp_path, 4)) as server:
        teacher = Teacher(server)
        lines = teacher.do("GET", "/rounds/1.csv").decode("utf-8-sig").splitlines()
        assert lines[1:] == ["Ada,2,2,20", "Ada 2,0,1,9", "hidden 1,0,0,"]
        shown = teacher.do("POST", "/projector", {})
        chart = shown["clock"]["state"]["_chart"]
        assert (chart["wins"], chart["games"], shown["locked"]) == (10, 100, True)
        assert (shown["round"]["step"], shown["round"]["shows_names"]) == ("play", False)
        second = Pupil(server, "Whoever", token="b" * 32)
        assert (second.ask()["player"], second.finish()["games"]) == ("Ada", 2)


def test_a_version_5_database_opens_whole(tmp_path, monkeypatch):
    with ServerInProcess(database(tmp_path, 5)) as server:
        teacher = Teacher(server)
        lines = teacher.do("GET", "/rounds/1.csv").decode("utf-8-sig").splitlines()
        assert lines[1:] == ["Ada,1,2,20", "ADA 2,0,0,9", "hidden 1,0,0,", "hidden 2,0,0,"]
        shown = teacher.do("POST", "/projector", {})
        chart = shown["clock"]["state"]["_chart"]
        assert (chart["wins"], chart["games"], shown["locked"]) == (5, 100, True)
        assert (server.secret, shown["round"]["step"]) == ("example", "play")
        assert server.standings("club")["boards"][1]["rows"] == [["रोमा", "1 win in 1 game"]]

        second = Pupil(server, "ADA", token="b" * 32)
        assert (second.deal, second.ask()["player"]) == (843718902, "ADA 2")
        assert second.report(guess=30, guess_id=21)["guess"] == 9, "a late copy is still known"
        Teacher(server, "club").hide("रोमा")
        joiners = [Pupil(server, name, room="club") for name in ("रोमा", "रम")]
        assert [it.reply["state"]["hidden"] for it in joiners] == [True, False]

        for hours, name in [(11, b"Ada"), (13, b"player 1")]:
            later = SimpleNamespace(time=lambda hours=hours: time.time() + 3600 * hours)
            monkeypatch.setattr(model, "time", later)
            assert name + b",1,2" in server.call("/rooms/7b/results.csv")[1]


def test_a_new_secret_replaces_the_teachers_link_and_nothing_else(tmp_path):
    def all_but_the_secret(server):
        with closing(sqlite3.connect(server.database)) as db:
            return "".join(db.iterdump()).replace(server.secret, "")

    with ServerInProcess(database(tmp_path, 5)) as old:
        before = all_but_the_secret(old)
    with RealServer(old.database, "import sys; sys.argv.append('--new-secret')") as new:
        statuses = [new.call("/api/teacher/rooms", token=it.secret)[0] for it in (old, new)]
        assert (statuses, all_but_the_secret(new)) == ([403, 200], before)
    with ServerInProcess(old.database) as later:
        assert later.secret == new.secret


def test_the_keys_that_are_stored_for_names_never_change(server):
    """A different key would let a newcomer take a name that an older file already holds."""
    keys = {
        "  Ada   LOVELACE ": "ada lovelace",
        "O'Neil-2": "o'neil-2",
        "Zoe\u0308": "zo\u00eb",
        "Strau\u00df": "strauss",
        "\uff22\uff4f": "bo",
        "C\u200dy\ufe0f": "cy",
        "\u0130pek": "i\u0307pek",
        "रोमा": "रोमा",
        "🙂": "🙂",
    }
    for name in keys:
        Pupil(server, name)
    with closing(sqlite3.connect(server.database)) as db:
        stored = db.execute("SELECT name_key, typed_key FROM players ORDER BY id").fetchall()
    assert stored == [(key, key) for key in keys.values()]


def test_no_sql_is_newer_than_sqlite_3_34():
    newer = (
        r"RETURNING|DROP COLUMN|MATERIALIZED|\bSTRICT\b|->>|(RIGHT|FULL)( OUTER)? JOIN|unixepoch"
    )
    for path in Path(server_package.__file__).parent.rglob("*.py"):
        assert not re.search(newer, path.read_text(encoding="utf-8")), path


def test_killing_the_server_loses_no_acknowledged_game(real_server):
    players = [Pupil(real_server, name) for name in "ABCD"]

    def play_until_killed(player):
        with suppress(OSError, HTTPException, ValueError):
            player.finish(2000)

    with ThreadPoolExecutor(4) as pool:
        pool.map(play_until_killed, players)
        eventually(lambda: all(len(player.outcomes) > 10 for player in players))
        real_server.kill()
    secret = real_server.secret
    real_server.start()
    for player in players:
        player.finish()  # The request that the kill cut short, sent again.
    tally = Tally(outcome for player in players for outcome in player.outcomes)
    room = real_server.standings("7b")
    assert (room["games"], room["wins"], real_server.secret) == (tally.games, tally.wins, secret)


def test_a_file_of_another_kind_is_left_alone(home):
    ClockWidget().play_to_end()
    path = home / "history.sqlite"
    before = path.read_bytes()
    command = [sys.executable, "-m", "clock_widget", "serve", "--port=0", f"--db={path}"]
    assert (
        "not a clock-widget leaderboard"
        in subprocess.run(command, capture_output=True, text=True).stderr
    )
    assert path.read_bytes() == before


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't send these to one process")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_once_the_server_is_stopped_the_one_file_holds_everything(tmp_path, name):
    as_in_a_terminal = f"import signal; signal.signal(signal.{name}, signal.SIG_DFL)" * (
        name != "SIGINT"
    )
    with RealServer(tmp_path / "db.sqlite", as_in_a_terminal) as server:
        Pupil(server, "Ada").finish(3)
        server.process.send_signal(getattr(signal, name))
        server.process.wait(60)
    assert [path.name for path in tmp_path.glob("db.sqlite*")] == ["db.sqlite"]
    assert server.log.read_text() == ""
    with ServerInProcess(Path(shutil.copy(server.database, tmp_path / "copy.sqlite"))) as copy:
        assert copy.standings("7b")["games"] == 3


def test_deleted_names_leave_the_disk_at_once(server):
    Teacher(server).start_round()
    for room, name in [("7b", "Quentin"), ("7b", "Xanthe"), ("zebras", "Yevgenia")]:
        Pupil(server, name, room=room).finish(2)
    Teacher(server).remove("Quentin")
    assert b"uentin" not in on_disk(server)
    Teacher(server, "zebras").do("DELETE")
    assert not re.search(b"evgenia|zebras", on_disk(server))
    assert b"Xanthe" in on_disk(server)


def test_a_locked_database_is_named_once_and_loses_nothing(real_server):
    ada = Pupil(real_server, "Ada")
    deal = ada.deal
    with closing(sqlite3.connect(real_server.database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        for _ in range(3):
            ada.report(finished=deal)
            assert ada.status == 503
            assert "database is locked" in ada.reply["detail"]
        assert ada.ask()["games"] == 0
    assert ada.report(finished=deal)["games"] == 1
    assert real_server.log.read_text() == "The database can't be used: database is locked\n"


def test_a_full_disk_is_named_and_keeps_the_totals_true(tmp_path):
    full = """
from clock_widget.rooms.server import serve
class Full(serve.Store):
    def __init__(self, path):
        super().__init__(path)
        self.db.execute("PRAGMA max_page_count = 1")
serve.Store = Full
"""
    with RealServer(tmp_path / "db.sqlite", full) as server:
        ada = Pupil(server, "Ada")
        games = next(n for n in range(2000) if not ada.finish())
        assert ada.status == 503
        assert "disk is full" in ada.reply["detail"]
        assert ada.ask()["games"] == server.standings("7b")["games"] == games


def test_a_deleted_room_leaves_the_disk_at_once(server):
    Pupil(server, "Zebedee Quux", room="secret-room").finish(3)
    assert b"Zebedee" in on_disk(server)
    Teacher(server, "secret-room").do("DELETE")
    assert not re.search(b"Zebedee|secret-room", on_disk(server))


def test_the_files_that_hold_secrets_are_their_owners_alone(server, home):
    ClockWidget(room=f"{server.url}/rooms/7b", name="Ada")
    modes = [path.stat().st_mode & 0o777 for path in (server.database, home / "player.key")]
    assert modes == [0o666 if os.name == "nt" else 0o600] * 2  # Windows has no such modes.


def test_the_server_runs_on_a_loop_that_survives_a_dropped_connection_on_windows(tmp_path):
    """Linux would pick a selector loop anyway, so this asks for the one that we name."""
    note = """
import asyncio, sys, uvicorn
class Named(asyncio.SelectorEventLoop): pass
asyncio.SelectorEventLoop, startup = Named, uvicorn.Server.startup
def noting(*given, **options):
    print(isinstance(asyncio.get_running_loop(), Named), file=sys.stderr)
    return startup(*given, **options)
uvicorn.Server.startup = noting
"""
    with RealServer(tmp_path / "db.sqlite", note) as server:
        assert server.log.read_text() == "True\n"
