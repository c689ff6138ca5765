"""The lesson's rules, and a session with no widget."""

import json
import subprocess
import sys
from math import comb

import numpy as np
import pytest
from traitlets import TraitError

from clock_widget import ClockWidget, simulate
from clock_widget.session.requests import Requests
from clock_widget.session.session import Session
from tests.wire import ask


def test_a_lesson_hides_the_odds_until_reveal_and_going_back_keeps_them():
    clock = ClockWidget(lesson="show")
    shown = []
    for step in ("guess", "play", "more", "reveal", "guess"):
        clock.lesson = step
        shown.append((clock.show_odds, clock._odds is not None, clock._band is not None))
    assert shown == [(False,) * 3] * 3 + [(True,) * 3] * 2
    assert ClockWidget(lesson="why").show_odds


def test_games_at_show_are_practice_and_those_at_play_count():
    clock = ClockWidget(lesson="show")
    clock.play_to_end()
    clock.lesson = "play"
    assert (clock.games, clock.status) == (0, "dealt")
    clock.play_to_end()
    assert len(ask(clock, "examples")["examples"]) == 10
    assert clock.games == 1


def test_todays_daily_cannot_be_tried_out_as_practice(set_date):
    ClockWidget(20261225, lesson="show").play_to_end()
    assert ClockWidget(20261225)._label["counts"] == "played"


def test_the_classs_total_widens_the_chart_and_stays_out_of_the_tally():
    clock = ClockWidget(class_total=(21, 280))
    assert (clock.games, clock._chart["games"], clock._chart["curve"]["reach"]) == (0, 0, 300)


def test_start_again_clears_the_lesson():
    clock = ClockWidget(lesson="why", guess=30, class_total=(21, 280))
    clock.simulate(10)
    clock.step()
    ask(clock, "start again")
    now = (clock.lesson, clock.show_odds, clock.guess, clock.class_total, clock.games)
    assert now == ("show", False, None, None, 0)


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"lesson": "dance"}, "lesson must be 'show', "),
        ({"lesson": "show", "rules": "watch"}, "rules='watch'"),
        ({"lesson": "show", "suits": 2}, "13 ranks by 2 suits"),
        ({"lesson": "show", "room": "http://127.0.0.1:9/rooms/7b", "name": "Ada"}, "with room"),
        *(
            ({"class_total": bad}, "class_total must")
            for bad in [(3, 2), (0, 0), (1.5, 4), 7, "ab"]
        ),
    ],
)
def test_a_bad_lesson_or_total_is_refused(keywords, words):
    with pytest.raises(ValueError, match=words):
        ClockWidget(**keywords)


def test_a_refused_step_changes_nothing():
    clock = ClockWidget(rules="watch")
    with pytest.raises(TraitError):
        clock.lesson = "show"
    assert (clock.lesson, clock.show_odds) == (None, True)


@pytest.mark.parametrize("request_", [None, [], "new", {"type": "dance"}, {"type": "new"}])
def test_a_request_that_is_not_understood_is_refused(request_):
    session, sent = Session(), []
    session.send = sent.append
    Requests(session).answer(request_)
    assert "was not understood" in sent[-1]["reply"]["refused"]


def test_a_session_speaks_json():
    session, sent = Session(seed=1), []
    session.send = sent.append
    request = {"type": "bulk", "games": 1000, "ticket": "a", **session.state["_place"]}
    Requests(session).answer(request)
    messages = json.loads(json.dumps(sent))
    assert [m["state"]["wins"] for m in messages if "state" in m] == [
        simulate(1001, seed=1).won[1:].sum()
    ]
    assert messages[-1]["reply"]["ticket"] == "a"


def test_no_widget_library_loads_until_the_widget_is_used():
    code = """
import sys, clock_widget, clock_widget.site.worker
heavy = {"anywidget", "ipywidgets", "traitlets", "matplotlib", "openpyxl", "httpx"}
assert not heavy & sys.modules.keys()
clock_widget.ClockWidget
assert "anywidget" in sys.modules"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_classs_spread_sets_its_total_and_another_total_clears_it():
    clock = ClockWidget(class_spread=[13, 11, 4, 1])
    assert (clock.class_spread, clock.class_total) == ((13, 11, 4, 1), (22, 290))
    clock.class_total = (22, 290)
    assert clock.class_spread == (13, 11, 4, 1)
    clock.class_total = (23, 290)
    assert clock.class_spread is None
    clock.class_spread = np.bincount([0, 0, 2])
    assert clock.class_total == (2, 30)
    clock.class_spread = None
    assert clock.class_total is None


@pytest.mark.parametrize("bad", [(), (0, 0), (1, -1), (1.5,), (1,) * 12, "12", 3, (10**6, 1)])
def test_a_bad_spread_is_refused_and_changes_nothing(bad):
    clock = ClockWidget(class_spread=(3, 1))
    with pytest.raises(TraitError, match="class_spread must be how many pupils"):
        clock.class_spread = bad
    assert (clock.class_spread, clock.class_total) == ((3, 1), (1, 40))


def test_a_spread_and_a_total_that_disagree_are_refused():
    with pytest.raises(ValueError, match=r"comes to \(1, 40\)"):
        ClockWidget(class_spread=(3, 1), class_total=(2, 40))


def test_the_prediction_for_ten_games_is_the_exact_binomial():
    exact = [comb(10, wins) * 12 ** (10 - wins) / 13**10 for wins in range(11)]
    assert ClockWidget()._odds["wins_each"] == pytest.approx(exact, abs=1e-6)


def test_another_step_starts_at_its_first_page():
    clock = ClockWidget(lesson="why")
    clock._page = 2
    clock.lesson = "reveal"
    assert clock._page == 0
