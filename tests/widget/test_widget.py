"""Making a clock, and what it is to Python."""

import gc
import inspect
import subprocess
import sys
import weakref
from pathlib import Path

import ipywidgets
import numpy as np
import pytest
import traitlets
from IPython.core.oinspect import Inspector

import clock_widget
from clock_widget import ClockWidget, Deal
from tests.wire import ask, notices, receive


def test_a_small_clock_has_its_own_odds():
    clock = ClockWidget(Deal.numbered(1, ranks=4, suits=2))
    assert clock.simulate(100).luck.expected_wins == 25
    assert clock._odds["one_in"] == 4
    with pytest.raises(ValueError, match="4 ranks by 2 suits"):
        clock.deal = Deal.numbered(1)


def test_an_error_in_a_callback_is_shown_and_the_game_still_counts():
    clock, finished = ClockWidget(), []
    clock.on_finish(lambda outcome: 1 / 0)
    clock.on_finish(finished.append)
    clock.play_to_end()
    assert "on_finish: ZeroDivisionError" in notices(clock)
    assert clock.tally.games == len(finished) == 1


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({"controls": "tap"}, traitlets.TraitError, "anywhere"),
        ({"pace": 0}, traitlets.TraitError, "pace.*0.001"),
        ({"pace": float("nan")}, traitlets.TraitError, "seconds"),
        ({"pace": "1"}, traitlets.TraitError, "seconds"),
        ({"guess": 101}, traitlets.TraitError, "100"),
        ({"guess": 7.5}, traitlets.TraitError, "whole number"),
        ({"guess": True}, traitlets.TraitError, "whole number"),
        ({"view": "luck"}, traitlets.TraitError, "charts"),
        ({"show_odds": "no"}, traitlets.TraitError, "show_odds"),
        ({"rules": "sundial"}, ValueError, "'clock' or 'watch'"),
        ({"autoplaying": True}, TypeError, "autoplaying"),
        ({"wins": 3}, TypeError, "wins"),
        (
            {"room": "http://127.0.0.1:1/rooms/7b", "name": "A", "rules": "watch"},
            ValueError,
            "Clock",
        ),
        ({"speed": 1}, TypeError, "speed"),
        ({"deal": "two"}, TypeError, "'two'"),
        ({"seed": -1}, ValueError, "seed"),
        ({"history": "file"}, TypeError, r"History\(path\)"),
        ({"room": "7b", "name": "Ada"}, ValueError, "link"),
        ({"room": "http://127.0.0.1:1/rooms/7b"}, ValueError, "name"),
        ({"room": "http://127.0.0.1:1/rooms/7b", "name": "x" * 25}, ValueError, "24"),
        ({"room": "http://127.0.0.1:1/rooms/7b", "name": "Ada", "seed": 1}, ValueError, "seed"),
    ],
)
def test_a_bad_argument_is_named(arguments, error, words):
    with pytest.raises(error, match=words):
        ClockWidget(**arguments)


def test_where_widgets_cannot_show_there_is_a_text_clock():
    clock = ClockWidget(2)
    clock.step()
    text = clock._repr_mimebundle_()[0]["text/plain"]
    assert all(part in text for part in ("(12)", "5H ## ## ## ##", "Deal 2: 1 card turned"))
    assert "run this cell again" in text


def test_numpys_numbers_pass_for_settings():
    clock = ClockWidget(pace=np.int64(2), guess=np.int64(30))
    assert (clock.pace, clock.guess, type(clock.guess)) == (2, 30, int)


def test_it_takes_the_keywords_of_every_ipywidget():
    layout = ipywidgets.Layout(width="400px")
    assert ClockWidget(layout=layout).layout is layout
    assert ClockWidget(layout={"width": "50%"}).layout.width == "50%"


def test_a_subclasss_own_trait_is_a_keyword_and_is_synced_both_ways():
    class Noted(ClockWidget):
        note = traitlets.Unicode().tag(sync=True)

    clock = Noted(2, note="mine")
    assert clock.get_state()["note"] == "mine"
    receive(clock, {"method": "update", "state": {"note": "theirs", "wins": 9}})
    assert (clock.note, clock.wins) == ("theirs", 0)


def test_closing_frees_the_clock_and_its_tally():
    clock = ClockWidget()
    clock.simulate(1000)
    clock.play_to_end()
    ask(clock, "download", part=0)
    watched = [weakref.ref(clock), weakref.ref(clock.tally)]
    clock.close()
    del clock
    gc.collect()
    assert [each() for each in watched] == [None, None]


def test_a_game_does_not_wait_for_scipy():
    code = (
        "import sys, clock_widget as c; clock = c.ClockWidget(); clock.play_to_end();"
        "clock.simulate(1000); print(clock._chart['usual'], 'scipy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "(61, 94) False\n"


def test_a_game_leaves_little_behind_in_the_kernel():
    clock = ClockWidget(history=False, ranks=4, suits=2)

    def objects_after(games):
        for _ in range(games):
            ask(clock, position=1)
            ask(clock, "new")
        gc.collect()
        return len(gc.get_objects())

    before = objects_after(100)
    assert objects_after(300) - before < 100


def test_the_bundle_is_under_140_kb():
    static = Path(clock_widget.__file__).parent / "widget" / "static"
    assert 0 < sum(file.stat().st_size for file in static.iterdir()) < 140_000


def test_its_repr_is_one_line():
    clock = ClockWidget(2)
    clock.step()
    assert repr(clock) == "<ClockWidget on deal 2, 1 card turned, 0 wins in 0 games>"
    assert "\n" not in repr(ipywidgets.VBox([clock]))


@pytest.mark.parametrize(
    "name", ["rules", "ranks", "suits", "seed", "deals", "history", "room", "name"]
)
def test_what_a_clock_was_made_with_can_be_read_but_not_set(name):
    clock = ClockWidget(rules="watch", ranks=4, suits=2, seed=7)
    with pytest.raises(ValueError, match=f"make a new clock, with ClockWidget.{name}="):
        setattr(clock, name, {"history": False, "deals": [1]}.get(name, 3))
    assert (clock.rules, clock.ranks, clock.suits, clock.seed) == ("watch", 4, 2, 7)


@pytest.mark.parametrize(
    "keywords",
    [
        {"rules": "watch", "ranks": 4, "suits": 2, "seed": 7, "name": "Ada", "history": False},
        {"deals": np.array([2, 25]), "seed": None, "room": None, "history": True},
    ],
)
def test_setting_a_keyword_to_what_it_is_does_nothing(keywords):
    clock = ClockWidget(**keywords)
    clock.step()
    for name, value in keywords.items():
        setattr(clock, name, value)
    assert clock.turned == 1


def test_python_makes_watchs_choice_and_reads_the_outcome():
    clock = ClockWidget(3, rules="watch")
    with pytest.raises(ValueError, match="nothing to choose"):
        clock.swap(3)
    assert clock.turned == 0
    while clock.status != "choosing":
        clock.step()
    with pytest.raises(ValueError, match="3 or 8"):
        clock.swap(0)
    assert (clock.swap(3).source, clock._place["swap"], clock.outcome) == (3, 3, None)
    assert clock.play_to_end() == clock.outcome
    assert clock.outcome.turned == 50


def test_reset_empties_the_tally_and_keeps_the_history():
    clock = ClockWidget()
    clock.play_to_end()
    clock.simulate(10)
    clock.reset()
    assert (clock.games, len(clock.played), len(clock_widget.History().tally)) == (0, 0, 1)


def test_every_trait_has_help_and_a_question_mark_lists_the_keywords():
    assert [name for name, trait in ClockWidget.class_own_traits().items() if not trait.help] == []
    shown = Inspector(theme_name="nocolor").info(ClockWidget)
    keywords = inspect.signature(ClockWidget.__init__).parameters.keys() - {"self"}
    assert [name for name in keywords if name not in shown["init_definition"]] == []
