"""Rounds: which games and guesses they take, and what is shown before and after Reveal."""

import datetime as dt
import json
import re
import sqlite3
from contextlib import closing
from fractions import Fraction
from math import comb

import pytest

from clock_widget import Luck, read_results
from clock_widget.engine import numbering
from tests.rooms.players import LOSS, NEAR_MISS, WIN, Pupil, Teacher


@pytest.fixture
def teacher(server):
    return Teacher(server)


def projected(server):
    return server.call("/api/rooms/7b/projector")[1]["round"]


def test_a_round_counts_each_players_first_games_after_it_starts(server, teacher):
    ada = Pupil(server, "Ada")
    ada.finish_these(WIN)
    assert server.standings("7b")["round"] is None
    teacher.start_round(2, guess_first=False)
    assert ada.report(finished=ada.reply["daily"])["games"] == 0
    state = ada.finish_these(LOSS, WIN, WIN)
    assert (state["wins"], state["games"]) == (1, 2)
    assert state["latest"] == [[23, False], [52, True]]
    Pupil(server, "Latecomer").finish_these(NEAR_MISS)
    room = server.standings("7b")
    assert (room["games"], room["wins"]) == (5, 3)
    assert room["round"] == {
        **{"number": 1, "games_each": 2, "guess_first": False, "revealed": False},
        **{"step": "play", "games": 3, "wins": 1, "guesses": []},
    }
    pupils = [list(pupil.values()) for pupil in projected(server)["pupils"]]
    assert pupils == [["Ada", 2, 1, None], ["Latecomer", 1, 0, None]]


@pytest.mark.parametrize(
    ("body", "step", "shows_names", "shows_odds"),
    [
        ({"paced": True}, "show", False, False),
        ({}, "play", True, False),
        ({"guess_first": False}, "play", True, True),
    ],
)
def test_where_a_round_starts(server, teacher, body, step, shows_names, shows_odds):
    teacher.do("POST", "/rounds", body)
    shown = server.call("/api/rooms/7b/projector")[1]
    assert (shown["round"]["step"], shown["round"]["shows_names"]) == (step, shows_names)
    assert bool(shown["odds"]) == shows_odds
    teacher.reveal()
    assert projected(server)["step"] == "reveal"


def test_a_guess_is_fixed_by_the_first_card_and_none_is_taken_after_reveal(server, teacher):
    teacher.start_round()
    ada, bo, cy, di = (Pupil(server, name) for name in ("Ada", "Bo", "Cy", "Di"))
    assert ada.report(guess=60)["takes_guess"]
    assert not ada.report(guess=50, started=ada.deal)["takes_guess"]
    bo.finish(2)  # His clock never told of a first card.
    cy.report(guess=5)
    for pupil in (ada, bo):
        pupil.report(guess=8)
    teacher.reveal()
    for pupil in (cy, di):
        assert not pupil.report(guess=8)["takes_guess"]
    assert server.standings("7b")["round"]["guesses"] == [5, 50]


def test_nothing_gives_the_odds_until_reveal(server, teacher):
    teacher.start_round(13)
    ada = Pupil(server, "Ada", guess=30)
    ada.finish_these(WIN, *[LOSS] * 12)

    def found():
        ada.ask(script=True)
        paths = ["", "/projector", "/deals/2"]
        replies = [server.call(f"/api/rooms/7b{path}")[1] for path in paths]
        replies.append(ada.reply)
        odds = r"1 in 13|one_in|0\.0769|predicts|usual|this well|\"low\""
        return [bool(re.search(odds, json.dumps(reply))) for reply in replies]

    assert found() == [False] * 4
    assert projected(server)["answer"] is None
    teacher.reveal()
    assert found() == [True] * 4


def test_reveal_gives_the_exact_distribution_and_names_all_the_closest(server, teacher):
    teacher.start_round(10)
    for name, guess in [("Ada", 7), ("Bo", 8), ("Cy", 50), ("Rude", 8), ("Di", 8), ("Ed", None)]:
        Pupil(server, name, guess=guess)
    teacher.hide("Rude")
    teacher.reveal()
    answer = projected(server)["answer"]
    assert answer["closest"] == [["Bo", 8], [None, 8], ["Di", 8]]
    exact = [comb(10, k) * Fraction(12 ** (10 - k), 13**10) for k in range(11)]
    assert answer["chances"] == pytest.approx(exact, abs=1e-6)
    assert "Rude" not in json.dumps(server.call("/api/rooms/7b/projector")[1])


def test_with_no_round_a_place_is_among_those_who_have_played(server):
    games = {"Ada": (WIN, WIN), "Bo": (WIN, LOSS), "Cy": (WIN,)}
    pupils = [Pupil(server, name) for name in (*games, "Di")]
    for pupil, deals in zip(pupils, games.values(), strict=False):
        pupil.finish_these(*deals)
    first = {"rank": 1, "joint": False, "among": 3}
    second = {"rank": 2, "joint": True, "among": 3}
    assert [pupil.ask()["place"] for pupil in pupils] == [first, second, second, None]


def test_a_new_round_starts_afresh_and_earlier_ones_can_be_downloaded(server, teacher, tmp_path):
    teacher.start_round(1)
    ada = Pupil(server, "Ada", guess=25)
    ada.finish_these(WIN)
    teacher.reveal()
    teacher.start_round(3)
    state = ada.ask()
    assert (state["games"], state["guess"], state["takes_guess"]) == (0, None, True)
    ada.finish_these(LOSS, LOSS)
    for number, line, luck in [(1, "Ada,1,1,25", Luck(1, 1)), (2, "Ada,0,2,", Luck(0, 2))]:
        data = teacher.do("GET", f"/rounds/{number}.csv")
        assert data.decode("utf-8-sig").splitlines() == ["name,wins,games,guess", line]
        (tmp_path / "round.csv").write_bytes(data)
        assert read_results(tmp_path / "round.csv") == {"Ada": luck}
    assert teacher.call("GET", "/rounds/3.csv")[0] == 404


def test_a_bad_round_is_refused_and_makes_no_room(server, teacher):
    for body in [{"games_each": bad} for bad in (0, 1001, 2.5, "10", True)] + [{"guess_first": 1}]:
        status, reply = teacher.call("POST", "/rounds", body)
        assert (status, reply["detail"].split(":")[0]) == (400, *body)
    assert teacher.call("POST", "/reveal") == (404, {"detail": "there is no room 7b"})
    teacher.do("POST")
    assert "start one first" in teacher.call("POST", "/reveal")[1]["detail"]


def test_a_phone_can_tell_cheaply_that_the_teacher_has_changed_something(server, teacher):
    ada = Pupil(server, "Ada")
    for change in (teacher.start_round, teacher.reveal, lambda: teacher.set(closed=True)):
        ada.ask()
        assert server.call("/api/changes")[1] == ada.reply["changes"]
        change()
        assert server.call("/api/changes")[1] != ada.reply["changes"]


@pytest.mark.parametrize(("days_ago", "counts"), [(1, True), (2, False)])
def test_yesterdays_daily_may_still_be_handed_in(server, days_ago, counts):
    daily = numbering.daily_number(numbering.today() - dt.timedelta(days_ago))
    Pupil(server, "Ada").report(finished=daily)
    with closing(sqlite3.connect(server.database)) as db:
        assert db.execute("SELECT daily FROM players").fetchone() == (daily * counts,)
