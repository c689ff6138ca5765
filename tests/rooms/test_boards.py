"""The boards and the limits, with no HTTP, so that a test can pick the deals and the time."""

import time
from contextlib import closing

import pytest

from clock_widget.rooms.server import limits
from clock_widget.rooms.server.model import Round
from clock_widget.rooms.server.players import Players
from clock_widget.rooms.server.refusals import RefusedError
from clock_widget.rooms.server.store import Store
from clock_widget.rooms.server.views import Views
from tests.rooms.players import LOSS, NEAR_MISS, WIN


class School:
    def __init__(self, store):
        self.store, self.players, self.views = store, Players(store), Views(store)

    def play(self, name, deals=(), room="7b"):
        self.players.join(room, name, name)
        for deal in deals:
            self.store.update_player(self.players.seat(room, name)[1].id, open_deal=deal)
            self.finish(name, deal, room)

    def finish(self, name, deal, room="7b"):
        report = {"finished": deal, "stamp": {"round": 0, "step": None}}
        self.players.report(*self.players.seat(room, name), report)

    def standings(self):
        return self.views.standings("7b")

    def boards(self):
        return [board["rows"] for board in self.standings()["boards"]]


@pytest.fixture
def store(tmp_path, set_date):
    with closing(Store(tmp_path / "store.sqlite")) as store:
        yield store


@pytest.fixture
def now(monkeypatch):
    now = [0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])
    return now


def test_the_boards_rank_as_their_titles_say(store, set_date):
    school = School(store)
    school.play("Ada", [LOSS] * 20 + [WIN] * 7)
    school.play("Bo", [LOSS, WIN, WIN] + [LOSS] * 10)
    school.play("Cy", [NEAR_MISS])
    school.play("Di", [WIN])
    school.play("Elsewhere", [WIN], room="8a")
    for name, daily in [("Cy", 20261225), ("Di", 20261213), ("Di", 20261226)]:
        school.finish(name, daily)
    assert school.boards() == [
        [
            ("Di", "1,020 points in game 1"),
            ("Bo", "1,020 points in game 2"),
            ("Ada", "1,020 points in game 21"),
            ("Cy", "510 points in game 1"),
        ],
        [("Ada", "7 wins in 27 games"), ("Bo", "2 wins in 13 games"), ("Di", "1 win in 1 game")],
        [
            ("Ada", "7 wins in 27 games. 1 player in 280 does this well."),
            ("Bo", "2 wins in 13 games. 26 players in 100 do this well."),
        ],
        [("Ada", "20 games"), ("Bo", "10 games"), ("Cy", "1 game")],
        [("Cy", "")],
    ]
    assert store.wins_after("7b", [20, 27, 42]) == [0, 7, 10]
    set_date(2026, 12, 26)
    school.play("Ada", [LOSS])
    assert (school.boards()[0], school.boards()[4]) == ([("Ada", "230 points in game 1")], [])


def test_a_board_says_how_many_more_players_would_be_on_it(store):
    school = School(store)
    for number in range(8):
        school.play(f"Player {number}", [WIN if number else LOSS])
    assert [board["more"] for board in school.standings()["boards"]] == [3, 2, 0, 0, 0]


def test_a_round_has_a_luckiest_board_only_after_reveal_and_with_someone_on_it(store):
    school = School(store)

    def has_luckiest(revealed):
        store.save_round("7b", Round(1, 10, True, "play", 0, revealed))
        return "Luckiest" in [board["title"] for board in school.standings()["boards"]]

    school.play("Ada", [WIN] * 10)
    assert not has_luckiest(revealed=True)
    school.play("Ada", [LOSS] * 3)
    assert not has_luckiest(revealed=False)
    assert has_luckiest(revealed=True)


def test_a_crowds_totals_are_exact_and_its_boards_follow_in_half_a_second(store, now):
    school = School(store)
    for number in range(101):
        school.play(str(number))
    assert school.boards()[1] == []
    school.play("7", [WIN])
    now[0] = 0.49
    assert (school.standings()["wins"], school.boards()[1]) == (1, [])
    now[0] = 0.5
    assert school.boards()[1] == [("7", "1 win in 1 game")]


def test_joining_takes_as_many_queries_however_many_have_the_name(store):
    players, queries = Players(store), []
    store.db.set_trace_callback(queries.append)
    counts = []
    for number in range(30):
        queries.clear()
        players.join("7b", str(number), "Ada")
        counts.append(len(queries))
    assert players.seat("7b", "29")[1].name == "Ada 30"
    assert counts[1] == counts[-1]


def test_past_a_limit_the_server_refuses_and_keeps_the_deal_open(store, monkeypatch, now):
    for limit in ("MOST_ROOMS", "MOST_PLAYERS", "PLAYER_GAMES_A_MINUTE"):
        monkeypatch.setattr(limits, limit, 2)
    monkeypatch.setattr(limits, "ROOM_GAMES_A_MINUTE", 3)
    school = School(store)
    for room, name, games in [("7b", "Ada", 2), ("7b", "Bo", 1), ("8a", "Cy", 1)]:
        school.play(name, [LOSS] * games, room)
    for room, name, words in [
        ("7b", "Ada", "one player may finish 2"),
        ("7b", "Bo", "one room may finish 3"),
        ("7b", "Di", "room is full"),
        ("9c", "Di", "server is full"),
    ]:
        with pytest.raises(RefusedError, match=words):
            school.play(name, [WIN], room)
    now[0] = 60
    school.finish("Ada", WIN)
    assert school.standings()["wins"] == 1
