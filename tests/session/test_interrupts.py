"""Ctrl+C, at each line of a call in turn, changes everything or nothing."""

import subprocess
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

import clock_widget
from clock_widget import ClockWidget, GameOverError, History, simulate

# Only these hold anything that changes.
STATEFUL = tuple(str(Path(clock_widget.__file__).parent / it) for it in ("session", "storage"))
PURE = ("game_state.py", "script.py", "chart.py", "versions.py")


def interrupted_at(nth, call):
    """Stop `call` as it first comes to its nth different line. False if it has fewer."""
    seen = set()

    def trace(frame, event, _):
        file = frame.f_code.co_filename
        if not file.startswith(STATEFUL) or file.endswith(PURE):
            return None
        # Python takes no signal between a `with` block's end and its clean-up.
        is_leaving = event == "line" and (file, frame.f_lineno) in seen
        if event == "line" and not is_leaving:
            seen.add((file, frame.f_lineno))
            if len(seen) == nth:
                raise KeyboardInterrupt
        return trace

    sys.settrace(trace)
    try:
        with suppress(KeyboardInterrupt):
            call()
    finally:
        sys.settrace(None)
    return len(seen) >= nth


SMALL = {"ranks": 3, "suits": 2}
CALLS = {
    "simulate": lambda clock: clock.simulate(5),
    "new_game": lambda clock: clock.new_game(),
    "play_to_end": lambda clock: clock.play_to_end(),
    "autoplay": lambda clock: clock.autoplay(3),
    "reset": lambda clock: clock.reset(),
}


@pytest.mark.parametrize("supply", [{"seed": 1}, {"deals": range(1, 20)}])
@pytest.mark.parametrize("name", CALLS)
def test_a_call_changes_everything_or_nothing(name, supply):
    def started():
        clock = ClockWidget(**supply, **SMALL)
        clock.simulate(2)
        clock.step()
        return clock

    def story(clock):
        now = clock.deal_number, clock.turned, clock.tally, clock.autoplaying
        later = clock.simulate(2)
        clock.close()
        return now, later

    finished = started()
    CALLS[name](finished)
    all_or_nothing = [story(finished), story(started())]
    for nth in count(1):
        clock = started()
        if not interrupted_at(nth, lambda: CALLS[name](clock)):  # noqa: B023 (it is called at once)
            break
        assert story(clock) in all_or_nothing, nth
    assert nth > 20


@pytest.mark.parametrize("name", ["play_to_end", "new_game"])
def test_each_callback_hears_of_each_counted_game_once(name):
    clock, first, second = ClockWidget(seed=1, **SMALL), [], []
    clock.on_finish(first.append)
    clock.on_finish(second.append)
    for nth in count(1):
        clock.new_game()
        clock.step()
        was_interrupted = interrupted_at(nth, getattr(clock, name))
        assert first == second == list(clock.tally), nth
        if not was_interrupted:
            break
    assert nth > 20


def test_no_interrupt_drops_a_game_from_all_time(tmp_path):
    history = History(tmp_path / "history.sqlite")
    clock = ClockWidget(history=history)
    for nth in count(1):
        was_interrupted = interrupted_at(nth, clock.play_to_end)
        with suppress(GameOverError):
            clock.play_to_end()
        clock._session.refresh()
        assert clock._record["games"] == clock.games == nth
        assert not list(tmp_path.glob("*-in-play/*"))
        clock.new_game()
        if not was_interrupted:
            break
    assert history.tally == clock.tally


def test_deals_that_a_click_uses_during_a_simulation_are_not_played_twice():
    clock = ClockWidget(seed=1)

    def with_clicks(*arguments, **keywords):
        clock._session.play_many = simulate
        clock.new_game()
        clock.new_game()
        return simulate(*arguments, **keywords)

    clock._session.play_many = with_clicks
    assert clock.simulate(5) == simulate(8, seed=1)[3:]
    assert clock.simulate(1) == simulate(9, seed=1)[8:]


def test_a_lock_file_that_a_killed_kernel_left_is_cleared(home):
    killed_before_writing = (
        "import os, clock_widget as c; c.History()._file.marks().hold(123); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", killed_before_writing], check=True)
    assert len(list(home.glob("*-in-play/*"))) == 1
    ClockWidget()
    assert list(home.glob("*-in-play/*")) == []
