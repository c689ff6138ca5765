"""Which games count, seen through a clock."""

import contextlib
import itertools
import sys

import numpy as np
import pytest

from clock_widget import ClockWidget, Deal, GameOverError, History, play, simulate
from tests.wire import ask


def numbers(tally):
    return [tally.deal(i).number for i in range(tally.games)]


def test_python_plays_a_game_with_no_browser():
    clock = ClockWidget(seed=1)
    move = clock.step()
    assert (move.source, move.card, clock.game.turned) == (13, clock.deal.piles[-1][0], 1)
    assert clock.tally.games == 0
    assert clock.play_to_end() == clock.outcome == play(clock.deal)
    assert clock.tally.games == clock.played.games == 1
    with pytest.raises(GameOverError):
        clock.step()


def test_a_second_play_to_end_of_one_game_is_refused_and_names_the_ways_on():
    clock = ClockWidget(74461)
    for _ in range(4):
        clock.step()
    assert clock.play_to_end().turned == 4
    with pytest.raises(GameOverError, match=r"new_game.*run.*outcome"):
        clock.play_to_end()
    clock.deal = 74461
    assert clock.play_to_end().turned == 4


def test_a_dropped_game_counts_with_its_real_outcome_and_an_untouched_one_does_not():
    clock, finished = ClockWidget(), []
    clock.on_finish(finished.append)
    clock.new_game()
    dropped = clock.deal
    clock.step()
    clock.new_game()
    assert finished == [play(dropped)]
    assert clock.tally.turned.tolist() == [play(dropped).turned]


def test_a_deal_handed_over_is_practice():
    clock, finished = ClockWidget(np.int64(2)), []
    clock.on_finish(finished.append)
    assert clock.play_to_end().won
    clock.deal = Deal.from_piles(Deal.numbered(2).piles)
    clock.play_to_end()
    assert (clock.tally.games, len(finished)) == (0, 2)
    assert clock._label["counts"] == "practice"


def test_todays_daily_counts_once_however_it_is_reached(set_date):
    clock = ClockWidget(Deal.daily(), history=False)
    clock.step()
    clock.daily()
    assert clock.game.turned == 1
    clock.play_to_end()
    ask(clock, "reset")
    clock.daily()
    clock.play_to_end()
    assert clock.tally.games == 0
    set_date(2026, 12, 26)
    clock.daily()
    clock.play_to_end()
    assert numbers(clock.tally) == [20261226]


def test_a_seed_gives_consecutive_deals_to_played_and_bulk_games_alike():
    clock, finished = ClockWidget(seed=7), []
    clock.on_finish(finished.append)
    clock.play_to_end()
    assert clock.simulate(3.0).games == 3
    clock.new_game()
    clock.play_to_end()
    assert numbers(clock.tally) == numbers(simulate(5, seed=7))
    assert clock.played.games == len(finished) == 2


def test_snapshots_stay_as_they_were_and_move_nothing():
    clock = ClockWidget()
    game, tally = clock.game, clock.tally
    game.step()
    clock.simulate(10)
    assert (clock.game.turned, tally.games) == (0, 0)


def test_a_position_may_jump_but_never_goes_back():
    clock = ClockWidget(2)
    for position in (21, 5, 105, -1):
        ask(clock, position=position)
    assert clock.game.turned == 11


def test_a_game_started_while_python_was_dealing_the_next_counts_once():
    clock = ClockWidget()
    late, deal = clock._place["game"], clock.deal
    clock.new_game()
    for position in (1, 3):
        ask(clock, "new", game=late, position=position)
    assert (numbers(clock.tally), clock.game.turned) == ([deal.number], 0)
    assert clock._place["game"] == late + 1


def test_a_late_game_on_the_deal_in_play_does_not_count_beside_it(set_date):
    clock = ClockWidget(Deal.daily(), history=False)
    late = clock._place["game"]
    clock.new_game()
    clock.daily()
    clock.step()
    ask(clock, game=late, position=1)
    clock.play_to_end()
    assert numbers(clock.tally) == [20261225]


@pytest.mark.parametrize("leave", [ClockWidget.new_game, ClockWidget.play_to_end])
def test_a_game_begun_before_a_reset_stays_out_of_the_new_tally(leave):
    clock = ClockWidget()
    clock.step()
    ask(clock, "reset")
    assert clock._label["counts"] == "before reset"
    leave(clock)
    assert (clock.games, clock.played.games, History().tally.games) == (0, 0, 1)


def test_a_deal_that_is_untouched_at_a_reset_counts_in_the_new_tally():
    clock = ClockWidget()
    ask(clock, "reset")
    clock.play_to_end()
    assert clock.games == 1


@contextlib.contextmanager
def interrupted_at(line):
    """Press Ctrl+C just before the nth line of ours is run."""
    lines = itertools.count()

    def trace(frame, event, _):
        if not frame.f_globals["__name__"].startswith(("clock_widget.s", "clock_widget.widget")):
            return None
        if event == "line" and next(lines) == line:
            raise KeyboardInterrupt
        return trace

    sys.settrace(trace)
    try:
        yield
    finally:
        sys.settrace(None)


@pytest.mark.filterwarnings("ignore::pytest.PytestUnraisableExceptionWarning")
def test_ctrl_c_at_any_line_leaves_the_tallies_agreeing_and_the_game_counts_once():
    clock, finished = ClockWidget(seed=1, ranks=2, suits=1), []
    clock.on_finish(finished.append)
    for line in itertools.count():
        with contextlib.suppress(KeyboardInterrupt), interrupted_at(line):
            clock.play_to_end()
            if sys.gettrace():  # It ran to its end.
                break
        ended = clock.status in ("won", "lost")
        assert clock.tally.games == clock.played.games == clock.games == line + ended
        assert len(finished) == clock.games
        if not ended:
            clock.play_to_end()
        clock.new_game()
        assert clock.tally.games == clock.played.games == line + 1
    assert line > 100
