import socket
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException
from pathlib import Path

import pytest

from clock_widget import ClockWidget, Deal, History, Luck, Tally, play, read_results
from clock_widget.engine import numbering
from clock_widget.rooms import client, rules
from clock_widget.rooms.server import limits
from clock_widget.rooms.server.boards import standings
from clock_widget.rooms.server.limits import RefusedError
from clock_widget.rooms.server.store import Store
from tests.servers import Leaderboard, eventually
from tests.wire import notices

WIN, LOSS, NEAR_MISS = 2, 13, 25


class Player:
    def __init__(self, server, name, token=None):
        self.server, self.name, self.token = (
            server,
            name,
            token or name.encode().hex().ljust(32, "-")[:99],
        )
        self.outcomes = []
        self.status, self.reply = self.send([])

    def send(self, finished, **extra):
        body = {"name": self.name, "finished": finished, **extra}
        return self.server.call("/api/rooms/7b/play", body, self.token)

    def finish(self, games=1):
        for _ in range(games):
            deal = self.reply["deal"]
            self.status, self.reply = self.send([deal])
            self.outcomes.append(play(Deal.numbered(deal)))


def test_the_server_deals_scores_and_takes_each_result_once(server):
    ada = Player(server, "Ada")
    first = ada.reply["deal"]
    assert ada.send([WIN])[1]["deal"] == first
    assert ada.send([first], score=1020)[0] == 400
    assert server.standings("7b")["games"] == 0
    ada.finish(20)
    assert ada.send([first, ada.outcomes[-1].deal.number])[1] == ada.reply
    assert (ada.reply["games"], ada.reply["wins"]) == (20, Tally(ada.outcomes).wins)


def test_a_taken_name_gets_a_number_and_none_of_the_first_players_games(server):
    name = "Abcdefghijklmnopqrstuvwx"
    first = Player(server, name)
    second = Player(server, name.upper(), token="2" * 32)
    assert second.reply["name"] == name.upper()[:22] + " 2"
    assert second.send([first.reply["deal"]])[1]["games"] == 0


def test_names_stay_text_through_the_database_and_the_csv(server, tmp_path):
    names = [
        "=1+1",
        "Total",
        "'); DROP TABLE games;--",
        '李雷, "Lei"',
        "007",
        "name;wins;games;lost",
        "<b>",
        "'quoted",
    ]
    players = [Player(server, name) for name in names]
    for player in players:
        player.finish(2)
    (tmp_path / "room.csv").write_bytes(server.call("/rooms/7b/results.csv")[1])
    assert "\n'=1+1," in (tmp_path / "room.csv").read_text(encoding="utf-8")
    assert read_results(tmp_path / "room.csv") == {p.name: Tally(p.outcomes).luck for p in players}


def test_bad_requests_are_refused_with_a_reason(server):
    path, token = "/api/rooms/7b/play", "t" * 32
    for arguments, status, words in [
        ((path, {"name": " "}, token), 400, "1 to 24"),
        ((path, {"name": "x" * 25}, token), 400, "1 to 24"),
        ((path, {"name": "a\u202eb"}, token), 400, "invisible"),
        ((path, {"name": "\u3164"}, token), 400, "invisible"),
        ((path, {"name": 5}, token), 400, "name"),
        ((path, b"{", token), 400, "JSON"),
        ((path, {"name": "Ada"}), 401, "token"),
        ((path, b" " * 3000, token), 413, "2,048 bytes"),
        (("/api/rooms/a%20b",), 400, "room's name"),
    ]:
        answer = server.call(*arguments)
        assert answer[0] == status
        assert words in answer[1]["detail"]
    assert server.call("/api/teacher/rooms", token=server.secret) == (200, [])


def test_only_the_teacher_hides_a_name_or_closes_a_room(server):
    rude = Player(server, "Rude")
    rude.finish()
    changes = [
        ("/api/teacher/players/1", {"hidden": True}),
        ("/api/teacher/rooms/7b", {"closed": True}),
    ]
    for token, status in [(None, 403), (rude.token, 403), (server.secret, 200)]:
        assert "Rude" in str(server.standings("7b"))
        assert [server.call(*change, token, "PUT")[0] for change in changes] == [status, status]
    assert "Rude" not in f"{server.standings('7b')} {server.call('/rooms/7b/results.csv')}"
    assert rude.send([rude.reply["deal"]]) == (403, {"detail": "the teacher has closed this room"})
    assert server.standings("7b")["games"] == 1


def test_killing_the_server_loses_no_acknowledged_game(server):
    players = [Player(server, name) for name in "ABCD"]

    def play_until_killed(player):
        with suppress(OSError, HTTPException, ValueError):
            player.finish(2000)

    with ThreadPoolExecutor(4) as pool:
        pool.map(play_until_killed, players)
        eventually(lambda: all(len(player.outcomes) > 10 for player in players))
        server.kill()
    secret = server.secret
    server.start()
    for player in players:
        player.finish()  # The request that the kill cut short, sent again.
    tally = Tally(outcome for player in players for outcome in player.outcomes)
    room = server.standings("7b")
    assert (room["games"], room["wins"], server.secret) == (tally.games, tally.wins, secret)


def test_a_version_1_database_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as db:
        db.executescript((Path(__file__).parents[1] / "formats" / "leaderboard-1.sql").read_text())
    server = Leaderboard(tmp_path / "old.sqlite")
    ada = Player(server, "Ada", token="a" * 32)
    ada.finish()
    server.kill()
    assert (ada.reply["name"], ada.reply["games"], server.secret) == ("Ada", 4, "example")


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


@pytest.fixture
def store(tmp_path, set_date):
    store = Store(tmp_path / "store.sqlite")
    yield store
    store.db.close()


def deal_to(store, name, deals, room="7b"):
    """Have a player finish these deals, in place of the server's own picks."""
    for deal in deals:
        player = store.play(room, name, name, [])
        with store.db:
            store.db.execute("UPDATE players SET open_deal = ? WHERE id = ?", (deal, player["id"]))
        store.play(room, name, name, [deal])


def boards(store):
    return [[tuple(row) for row in board["rows"]] for board in standings(store, "7b")["boards"]]


def test_the_boards_rank_as_their_titles_say(store, set_date):
    deal_to(store, "Ada", [LOSS] * 20 + [WIN] * 3)
    deal_to(store, "Bo", [LOSS, WIN, WIN] + [LOSS] * 10)
    deal_to(store, "Cy", [NEAR_MISS])
    deal_to(store, "Di", [WIN])
    deal_to(store, "Elsewhere", [WIN], room="8a")
    store.play("7b", "Cy", "Cy", [20261225])
    store.play("7b", "Di", "Di", [20261213, 20261226])
    assert boards(store) == [
        [
            ("Di", "1,020 in game 1"),
            ("Bo", "1,020 in game 2"),
            ("Ada", "1,020 in game 21"),
            ("Cy", "510 in game 1"),
        ],
        [("Ada", "3 in 23"), ("Bo", "2 in 13"), ("Di", "1 in 1")],
        [("Ada", f"3 in 23 ({Luck(3, 23).p_value / 2:.1%})"), ("Bo", "2 in 13 (26.4%)")],
        [("Ada", "20 games"), ("Bo", "10 games"), ("Cy", "1 game")],
        [("Cy", "")],
    ]
    assert (store.room("7b")["games"], store.wins_after("7b", [20, 23, 38])) == (38, [0, 3, 6])
    set_date(2026, 12, 26)
    deal_to(store, "Ada", [LOSS])
    assert (boards(store)[0], boards(store)[4]) == ([("Ada", "230 in game 1")], [])


def test_a_crowds_totals_are_exact_and_its_boards_follow_in_half_a_second(store, monkeypatch):
    now = [0]
    monkeypatch.setattr(limits.time, "monotonic", lambda: now[0])
    for name in map(str, range(101)):
        store.play("7b", name, name, [])
    assert boards(store)[1] == []
    deal_to(store, "7", [WIN])
    assert standings(store, "7b")["wins"] == 1
    now[0] = 0.5
    assert boards(store)[1] == [("7", "1 in 1")]


def test_past_a_limit_the_store_refuses_and_keeps_the_deal_open(tmp_path, monkeypatch):
    for limit in ("MOST_ROOMS", "MOST_PLAYERS", "PLAYER_GAMES_A_MINUTE"):
        monkeypatch.setattr(rules, limit, 2)
    monkeypatch.setattr(rules, "ROOM_GAMES_A_MINUTE", 3)
    now = [0]
    monkeypatch.setattr(limits.time, "monotonic", lambda: now[0])
    store = Store(tmp_path / "store.sqlite")
    for room, name, games in [("7b", "Ada", 2), ("7b", "Bo", 1), ("8a", "Cy", 1)]:
        deal_to(store, name, [LOSS] * games, room)
    for room, name, words in [
        ("7b", "Ada", "one player may finish 2"),
        ("7b", "Bo", "one room may finish 3"),
        ("7b", "Di", "room is full"),
        ("9c", "Di", "server is full"),
    ]:
        with pytest.raises(RefusedError, match=words):
            deal_to(store, name, [WIN], room)
    now[0] = 60
    assert store.play("7b", "Ada", "Ada", [WIN])["wins"] == 1
    store.db.close()


def join(server, name="Table 4"):
    return ClockWidget(room=f"{server.url}/rooms/7B/", name=name)


def test_a_widget_plays_the_rooms_deals_and_cannot_skip_one(server, home):
    clock = join(server)
    first = clock.deal
    clock.new_game()
    assert clock.deal == first == join(server).deal != join(server, "Table 5").deal
    clock.step()
    clock.new_game()
    for _ in range(30):
        clock.play_to_end()
        clock.new_game()
    room = server.standings("7b")
    assert (room["games"], room["wins"]) == (31, clock.tally.wins)
    assert clock.tally.games == History().tally.games == 31
    assert clock._boards["boards"] == room["boards"]
    state = str(clock.get_state())
    assert clock._room._token not in state
    assert (home / "player.key").read_text() not in state


def test_two_clocks_of_one_player_each_get_the_open_deal(server):
    one, other = join(server), join(server)
    for clock in (one, other, one):
        clock.new_game()
        clock.play_to_end()
    assert server.standings("7b")["games"] == 3


def test_practice_bulk_and_daily_games_stay_out_of_the_pool(server):
    clock = join(server)
    clock.simulate(10)
    clock.deal = WIN
    clock.play_to_end()
    clock.daily()
    clock.play_to_end()
    assert server.standings("7b")["games"] == 0
    with closing(sqlite3.connect(server.database)) as db:
        assert db.execute("SELECT daily FROM players").fetchall() == [(clock.deal.number,)]


def test_without_the_server_play_goes_on_unranked_and_a_later_game_tries_again(server):
    clock = join(server)
    server.kill()
    for _ in range(2):
        clock.play_to_end()
        clock.new_game()
    assert "unranked" in notices(clock)
    assert clock._script["note"] == "Unranked"
    server.start()
    clock.new_game()
    clock.play_to_end()
    assert (clock.tally.games, server.standings("7b")["games"], notices(clock)) == (3, 2, "")


def test_a_server_that_never_answers_is_given_up_on():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        clock = ClockWidget(room=f"http://127.0.0.1:{silent.getsockname()[1]}/rooms/7b", name="Ada")
    assert "can't be reached" in notices(clock)


def test_the_widget_is_never_locked_while_it_waits_for_the_room(server, monkeypatch):
    clock, free, post = join(server), [], client.Room._post

    def look_from_another_thread():
        free.append(clock._lock.acquire(blocking=False))
        clock._lock.release()

    def checking(room, body):
        (thread := threading.Thread(target=look_from_another_thread)).start()
        thread.join()
        return post(room, body)

    monkeypatch.setattr(client.Room, "_post", checking)
    clock.play_to_end()
    clock.new_game()
    clock.step()
    clock.new_game()
    assert free == [True, True, True]


def test_without_a_room_nothing_is_sent(monkeypatch):
    opened = []
    monkeypatch.setattr(socket.socket, "connect", lambda *arguments: opened.append(arguments))
    clock = ClockWidget(name="Ada")
    clock.play_to_end()
    clock.deal = numbering.daily_number(numbering.today())
    clock.play_to_end()
    assert opened == []
