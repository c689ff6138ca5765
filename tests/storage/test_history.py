import re
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from clock_widget import ClockWidget, Deal, History, play
from clock_widget.engine import numbering
from clock_widget.storage import logbook
from clock_widget.storage.history import HistoryFile
from tests.wire import ask, notices

FORMATS = Path(__file__).parents[1] / "formats"


def play_games(clock, games):
    for _ in range(games):
        clock.play_to_end()
        clock.new_game()


def all_time(clock):
    ask(clock, "scope", scope="all")
    return {"games": clock._chart["games"], **clock._chart["records"]}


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


def test_the_charts_do_not_give_away_the_game_on_the_clock():
    clock = ClockWidget()
    clock.step()
    assert (History().tally.games, all_time(clock)["games"]) == (1, 0)
    clock.play_to_end()
    assert clock._chart["games"] == 1


def test_a_daily_played_in_another_notebook_is_practice(set_date):
    clock = ClockWidget()
    ClockWidget(Deal.daily()).play_to_end()
    clock.daily()
    clock.play_to_end()
    assert (clock.tally.games, History().tally.games) == (0, 1)
    assert clock._label["counts"] == "played"


def test_an_unfinished_daily_can_be_played_out_unspoiled_and_counts_once(set_date):
    ClockWidget(Deal.daily()).step()
    clock = ClockWidget()
    assert (History().tally.games, all_time(clock)["games"]) == (1, 0)
    clock.daily()
    clock.step()
    assert (clock._label["counts"], clock._chart["games"]) == ("yes", 0)
    clock.play_to_end()
    assert (clock.games, clock._chart["games"], History().tally.games) == (1, 1, 1)
    assert ClockWidget(Deal.daily())._label["counts"] == "played"


def test_a_daily_that_is_dropped_or_left_overnight_shows_its_result(set_date):
    left = ClockWidget(Deal.daily())
    left.step()
    left.close()
    set_date(2026, 12, 26)
    clock = ClockWidget(Deal.daily())
    clock.step()
    assert all_time(clock)["games"] == 1
    clock.new_game()
    assert all_time(ClockWidget())["games"] == 2


def test_a_clock_carries_nothing_of_an_unfinished_daily_that_is_not_on_it(set_date):
    before = ClockWidget(2).get_state()
    ClockWidget(Deal.daily()).step()
    after = ClockWidget(2).get_state()
    assert [key for key in before if before[key] != after[key]] == ["layout"]


def test_a_new_clock_shows_the_record_before_any_game_of_its_own():
    assert ClockWidget()._chart["scope"] is None
    ClockWidget().play_to_end()
    assert ClockWidget()._record["games"] == 1
    assert ClockWidget(seed=1)._chart["scope"] == "clock"


def test_all_time_follows_other_clocks_and_reads_only_what_is_new(monkeypatch):
    clock, other = ClockWidget(), ClockWidget()
    play_games(other, 20)
    assert all_time(clock)["games"] == 20
    read, rows_from = [], HistoryFile.rows_from
    monkeypatch.setattr(
        HistoryFile, "rows_from", lambda *given: read.append(rows_from(*given)) or read[-1]
    )
    play_games(other, 1)
    assert all_time(clock)["games"] == 21
    play_games(clock, 1)
    assert (clock._chart["games"], max(map(len, read))) == (22, 2)
    History().clear()
    play_games(other, 23)
    assert all_time(clock)["games"] == 23


def test_the_records_are_right(monkeypatch):
    deals = [1, 13, 25, 2, 74461, 3]
    monkeypatch.setattr(numbering, "fresh_number", iter(deals).__next__)
    clock = ClockWidget()
    play_games(clock, 5)
    assert all_time(clock) == {
        "games": 5,
        "best_score": 1020,
        "mean_score": 442,
        "losses_in_a_row": 1,
        "most_losses_in_a_row": 3,
        "dailies_in_a_row": 0,
        "daily_unfinished": False,
    }


def test_the_daily_streak_lasts_until_a_day_is_missed(set_date):
    for date in [(2026, 12, 28), (2026, 12, 30), (2026, 12, 31), (2027, 1, 1)]:
        set_date(*date)
        ClockWidget(Deal.daily()).play_to_end()
    for day, streak in [(1, 3), (2, 3), (3, 0)]:
        set_date(2027, 1, day)
        assert all_time(ClockWidget())["dailies_in_a_row"] == streak


def test_several_kernels_write_at_once():
    code = (
        "import sys, clock_widget as c; first = int(sys.argv[1]);"
        "c.engine.numbering.fresh_number = iter(range(first, first + 99)).__next__;"
        "clock = c.ClockWidget(); input('ready');"
        "[(clock.step(), clock.new_game()) for _ in range(40)]"
    )
    commands = ([sys.executable, "-c", code, str(first)] for first in (100, 200, 300))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    kernels = [subprocess.Popen(command, **pipes) for command in commands]
    assert [kernel.stdout.read(5) for kernel in kernels] == [b"ready"] * 3
    for kernel in kernels:
        kernel.stdin.write(b"\n")
        kernel.stdin.flush()
    for kernel in kernels:
        kernel.communicate()
    assert [kernel.returncode for kernel in kernels] == [0, 0, 0]
    assert History().tally.games == 120


def test_a_write_waits_for_another_kernel_to_finish(home, monkeypatch):
    clock, connect = ClockWidget(), sqlite3.connect
    play_games(clock, 1)
    waits = []

    def let_go(statement):
        if statement.startswith("BEGIN") and not waits:
            waits.append(threading.Timer(0.05, other.commit))
            waits[-1].start()

    def watched(*arguments, timeout, **options):
        db = connect(*arguments, timeout=30 * timeout, **options)
        db.set_trace_callback(let_go)
        return db

    with closing(connect(home / "history.sqlite", check_same_thread=False)) as other:
        other.execute("INSERT INTO games (deal, turned) VALUES (2, 52)")
        monkeypatch.setattr(sqlite3, "connect", watched)
        clock.step()
        waits[0].join()
    assert (notices(clock), History().tally.games) == ("", 3)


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
        (
            lambda path: path.write_bytes(path.read_bytes().replace(b"TABLE", b"T\xffBLE")),
            "damaged",
        ),
        (lambda path: execute(path, "PRAGMA user_version = 3"), "newer release"),
        (lambda path: execute(path, "PRAGMA application_id = 7"), "not a clock-widget history"),
    ],
)
def test_a_file_that_cannot_be_used_is_left_alone_while_play_goes_on(home, spoil, cause):
    ClockWidget().play_to_end()
    path = home / "history.sqlite"
    spoil(path)
    before = path.read_bytes()
    clock = ClockWidget()
    told = notices(clock)
    assert re.search(cause, told)
    play_games(clock, 3)
    assert (clock.tally.games, all_time(clock)["games"], notices(clock)) == (3, 3, told)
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
        clock.step()
    assert ("locked" in notices(clock), clock._place["saved"]) == (True, False)
    clock.play_to_end()
    assert (History().tally.games, notices(clock), clock._place["saved"]) == (4, "", True)


@pytest.mark.parametrize(("version", "daily"), [(1, "played"), (2, "yes")])
def test_a_file_of_each_version_opens_whole_and_takes_more(tmp_path, set_date, version, daily):
    path = tmp_path / "old.sqlite"
    execute(path, (FORMATS / f"history-{version}.sql").read_text())
    before, history = path.read_bytes(), History(path)
    tally = history.tally
    assert (tally.games, tally.deal(2).number) == (3, 20261225)
    assert tally.turned.tolist() == [play(tally.deal(i)).turned for i in range(3)]
    clock = ClockWidget(Deal.daily(), history=history)
    assert (clock._label["counts"], path.read_bytes()) == (daily, before)
    clock.new_game()
    clock.play_to_end()
    assert history.tally.to_frame().equals((tally + clock.tally).to_frame())
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT user_version, started FROM pragma_user_version, games"
        assert db.execute(query).fetchone() == (2, "2026-12-25 12:29:17")


def test_a_daily_finished_after_a_restart_joins_all_time_and_is_said_to_be_missing_until_then(
    set_date,
):
    left = ClockWidget(Deal.daily())
    left.step()
    left.close()
    clock = ClockWidget()
    assert (all_time(clock)["games"], clock._chart["records"]["daily_unfinished"]) == (0, True)
    clock.daily()
    clock.play_to_end()
    assert (clock._chart["games"], clock._chart["records"]["daily_unfinished"]) == (1, False)


def test_a_second_clock_does_not_give_away_the_firsts_game():
    first, second = ClockWidget(), ClockWidget()
    first.step()
    assert all_time(second)["games"] == 0
    first.play_to_end()
    assert all_time(second)["games"] == 1


@pytest.mark.parametrize("unlocked", [True, False])
def test_closing_tries_the_history_once_more_and_warns_of_what_is_lost(home, monkeypatch, unlocked):
    monkeypatch.setattr(logbook, "TIMEOUT", 0.01)
    ClockWidget().play_to_end()
    clock = ClockWidget()
    with closing(sqlite3.connect(home / "history.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        clock.play_to_end()
        if not unlocked:
            with pytest.warns(UserWarning, match=f"not in the history: {clock.deal.number}"):
                clock.close()
    clock.close()
    assert History().tally.games == 1 + unlocked


@pytest.mark.parametrize("method", ["write", "_save"])
def test_ctrl_c_leaves_the_history_and_the_tally_agreeing(monkeypatch, method):
    real = getattr(logbook.Logbook, method)

    def interrupted(*arguments):
        monkeypatch.setattr(logbook.Logbook, method, real)
        real(*arguments)
        raise KeyboardInterrupt

    clock = ClockWidget()
    monkeypatch.setattr(logbook.Logbook, method, interrupted)
    with pytest.raises(KeyboardInterrupt):
        clock.play_to_end()
    assert History().tally.games == clock.games == 1


def test_a_game_in_another_kernel_waits_until_that_kernel_ends_and_then_counts_once(home):
    code = "import clock_widget as c; clock = c.ClockWidget(); clock.step(); input('playing')"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    clock = ClockWidget()
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as kernel:
        assert kernel.stdout.read(7) == b"playing"
        assert all_time(clock)["games"] == 0
        kernel.kill()
    assert [all_time(clock)["games"] for _ in range(2)] == [1, 1]
    assert list((home / "history.sqlite-in-play").iterdir()) == []


def test_watchs_daily_is_spent_by_its_choice_and_is_kept_as_the_game_of_clock(set_date):
    watch = ClockWidget(Deal.daily(), rules="watch")
    while watch.status != "choosing":
        watch.step()
    assert ClockWidget(Deal.daily(), rules="watch")._label["counts"] == "yes"
    watch.step()
    for rules in ("watch", "clock"):
        assert ClockWidget(Deal.daily(), rules=rules)._label["counts"] == "played"
    assert History().tally.turned.tolist() == [play(Deal.daily()).turned]


def test_under_voila_visitors_share_no_record_unless_a_history_is_given(monkeypatch, tmp_path):
    monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5.13")
    given = History(tmp_path / "shared.sqlite")
    for history in (True, given):
        ClockWidget(history=history).play_to_end()
    assert (History().tally.games, given.tally.games) == (0, 1)
