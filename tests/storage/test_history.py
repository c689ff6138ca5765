import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from clock_widget import ClockWidget, Deal, History, play
from clock_widget.engine import numbering
from tests.wire import ask, notices

FORMATS = Path(__file__).parents[1] / "formats"


def play_games(clock, games):
    for _ in range(games):
        clock.play_to_end()
        clock.new_game()


def all_time(clock):
    ask(clock, "scope", scope="all")
    return {"games": clock._luck["games"], **dict(clock._luck["records"])}


def test_games_outlive_their_clock_until_cleared():
    clock = ClockWidget()
    play_games(clock, 3)
    assert History().tally.to_frame().equals(clock.tally.to_frame())
    assert all_time(ClockWidget())["games"] == 3
    History().clear()
    assert History().tally.games == 0


def test_only_fair_games_on_the_full_clock_are_kept(home):
    for clock in (
        ClockWidget(2),
        ClockWidget(seed=1),
        ClockWidget(ranks=4),
        ClockWidget(history=False),
    ):
        clock.play_to_end()
    ClockWidget().simulate(10)
    assert History().tally.games == 0
    assert not home.exists()


def test_a_history_can_be_kept_elsewhere(tmp_path):
    history = History(tmp_path / "class" / "7b.sqlite")
    ClockWidget(history=history).play_to_end()
    assert (history.tally.games, History().tally.games) == (1, 0)


def test_a_kill_after_the_first_card_keeps_the_real_outcome():
    code = (
        "import os, clock_widget as c; c.engine.numbering.fresh_number = lambda: 2;"
        "c.ClockWidget().step(); os._exit(9)"
    )
    assert subprocess.call([sys.executable, "-c", code]) == 9
    assert History().tally.won.tolist() == [True]


def test_the_panel_does_not_give_away_the_game_on_the_clock(set_date):
    clock = ClockWidget(Deal.daily())
    clock.step()
    assert (History().tally.games, all_time(clock)["games"], clock._luck["daily"]) == (1, 0, None)
    clock.play_to_end()
    assert clock._luck["games"] == 1
    assert clock._luck["daily"] == "Clock daily 2026-12-25: lost, 42 of 52 cards, score 420"


def test_a_daily_played_in_another_notebook_is_practice(set_date):
    clock = ClockWidget()
    ClockWidget(Deal.daily()).play_to_end()
    clock.daily()
    assert "lost, 42 of 52" in clock._luck["daily"]
    clock.play_to_end()
    assert (clock.tally.games, History().tally.games) == (0, 1)
    assert "Played" in clock._script["note"]


def test_the_records_are_right(monkeypatch):
    deals = [1, 13, 25, 2, 74461, 3]
    monkeypatch.setattr(numbering, "fresh_number", iter(deals).__next__)
    clock = ClockWidget()
    play_games(clock, 5)
    assert all_time(clock) == {
        "games": 5,
        "Best score": "1,020",
        "Mean score": "442",
        "Losses in a row": "1",
        "Longest run": "3",
        "Daily streak": "0 days",
    }


def test_the_daily_streak_lasts_until_a_day_is_missed(set_date):
    for date in [(2026, 12, 28), (2026, 12, 30), (2026, 12, 31), (2027, 1, 1)]:
        set_date(*date)
        ClockWidget(Deal.daily()).play_to_end()
    for day, streak in [(1, "3 days"), (2, "3 days"), (3, "0 days")]:
        set_date(2027, 1, day)
        assert all_time(ClockWidget())["Daily streak"] == streak


def test_several_kernels_write_at_once():
    code = (
        "import sys, clock_widget as c; first = int(sys.argv[1]);"
        "c.engine.numbering.fresh_number = iter(range(first, first + 99)).__next__;"
        "clock = c.ClockWidget(); input(); [(clock.step(), clock.new_game()) for _ in range(40)]"
    )
    commands = ([sys.executable, "-c", code, str(first)] for first in (100, 200, 300))
    kernels = [subprocess.Popen(command, stdin=subprocess.PIPE) for command in commands]
    for kernel in kernels:
        kernel.stdin.write(b"\n")
        kernel.stdin.close()
    assert [kernel.wait() for kernel in kernels] == [0, 0, 0]
    assert History().tally.games == 120


def execute(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def tear(path):
    data = bytearray(path.read_bytes())
    data[-4096:] = b"\xff" * 4096
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.write_text("a diary, not a database" * 20), "not a database"),
        (tear, "damaged|malformed"),
        (lambda path: execute(path, "PRAGMA user_version = 2"), "newer release"),
        (lambda path: execute(path, "PRAGMA application_id = 7"), "not a clock-widget history"),
    ],
)
def test_a_file_that_cannot_be_used_is_left_alone_while_play_goes_on(home, spoil, cause):
    ClockWidget().play_to_end()
    path = home / "history.sqlite"
    spoil(path)
    before = path.read_bytes()
    clock, told = ClockWidget(), []
    assert "kept in memory" in notices(clock)
    clock.observe(told.append, "_notices")
    play_games(clock, 3)
    assert (clock.tally.games, all_time(clock)["games"], told) == (3, 3, [])
    with pytest.raises(OSError, match=cause):
        History().clear()
    assert path.read_bytes() == before


def test_a_folder_that_cannot_be_written_stops_no_game(home):
    home.write_text("a file is in the folder's place")
    clock = ClockWidget()
    play_games(clock, 2)
    assert clock.tally.games == 2
    assert str(home) in notices(clock)


def test_games_played_while_the_file_was_locked_are_written_later(home):
    clock = ClockWidget()
    play_games(clock, 1)
    with closing(sqlite3.connect(home / "history.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        play_games(clock, 2)
    assert "locked" in notices(clock)
    play_games(clock, 1)
    assert History().tally.games == 4


def test_a_version_1_file_opens_whole(tmp_path):
    execute(tmp_path / "old.sqlite", (FORMATS / "history-1.sql").read_text())
    tally = History(tmp_path / "old.sqlite").tally
    assert tally.games == 3
    assert tally.deal(2).number == 20261225
    assert tally.turned.tolist() == [play(tally.deal(i)).turned for i in range(3)]
