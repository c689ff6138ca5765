"""A room with no round, and what its routes refuse."""

import base64
import hashlib
import json
import re
from http.client import HTTPConnection
from urllib.request import urlopen

import pytest

from clock_widget import Tally, read_results
from clock_widget.rooms.server import limits
from tests.rooms.players import WIN, Player, Pupil, Teacher
from tests.servers import RealServer, ServerInProcess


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
        ((path, {"name": "\ufe0f\u2065"}, token), 400, "invisible"),
        ((path, {"name": "\ud800"}, token), 400, "name"),
        ((path, b"{", token), 400, "JSON"),
        ((path, b"[" * 2000, token), 400, "body"),
        (("/api/rooms/7b/seat", {"clock": "", "guess": 101}, token), 400, "guess"),
        (("/api/rooms/7b/seat", {"clock": "", "guess": float("nan")}, token), 400, "guess"),
        (("/api/rooms/7b/seat", {"clock": ""}, token), 404, "no longer in this room"),
        (("/api/rooms/7b/deals/0",), 400, "number"),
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


@pytest.mark.parametrize("kind", [None, "text/plain;charset=UTF-8", "application/json"])
def test_a_body_is_json_whatever_it_is_called_and_is_limited_even_in_chunks(server, kind):
    headers = {"Authorization": "Bearer " + "t" * 32} | ({"Content-Type": kind} if kind else {})
    for chunks, status in [([json.dumps({"name": "Ada"}).encode()], 200), ([b" " * 1500] * 2, 413)]:
        connection = HTTPConnection("127.0.0.1", server.port)
        connection.request("POST", "/api/rooms/7b/play", iter(chunks), headers)
        assert connection.getresponse().status == status
        connection.close()


def test_every_teachers_route_needs_the_secret(server):
    Teacher(server).start_round()
    ada = Pupil(server, "Ada")
    before = server.standings("7b")
    for method, path, body in [
        ("GET", "", None),
        ("DELETE", "", ["7b"]),
        ("GET", "/7b", None),
        ("POST", "/8a", None),
        ("PUT", "/7b", {"locked": True}),
        ("DELETE", "/7b", None),
        ("POST", "/7b/rounds", {}),
        ("POST", "/7b/reveal", None),
        ("GET", "/7b/rounds/1.csv", None),
        ("DELETE", "/7b/players", [1]),
    ]:
        assert server.call(f"/api/teacher/rooms{path}", body, ada.token, method)[0] == 403
    assert server.standings("7b") == before


def test_a_typed_room_is_found_in_any_script_and_a_near_miss_is_pointed_out(server):
    def find(typed):
        return tuple(server.call(f"/api/find?typed={typed}")[1].values())

    assert find("Année 7") == ("année-7", True, None)
    assert Pupil(server, "Zoë", room="Année-7").reply["state"]["name"] == "année-7"
    assert list(read_results(f"{server.url}/rooms/ann%C3%A9e-7")) == ["Zoë"]
    Pupil(server, "Ada")
    assert find("7B.") == ("7b", False, None)
    assert find("7 b") == ("7-b", True, "7b")
    assert find("annee 7") == ("annee-7", True, "année-7")
    assert find("कक्षा 7") == ("कक्षा-7", True, None)


def test_an_address_that_is_no_route_gives_a_page_and_not_json(server):
    for path, status in [("/7b", 200), ("/rooms/", 200), ("/room/7b", 404), ("/rooms/7b/x", 404)]:
        assert server.call(path) == (status, server.call("/")[1])
    assert server.call("/api/nothing") == (404, {"detail": "there is no such route"})


def test_a_page_holds_its_own_script_and_its_policy_lets_no_other_run(server):
    with urlopen(f"{server.url}/rooms/7b") as reply:
        page, policy = reply.read().decode(), reply.headers["Content-Security-Policy"]
    script = re.search('<script type="module">(.*)</script>', page, re.S)[1]
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    rules = dict(rule.split(" ", 1) for rule in policy.split("; "))
    assert rules["script-src"] == f"'sha256-{digest}'"
    assert (rules["default-src"], rules["frame-ancestors"]) == ("'self'", "'none'")


def test_the_link_to_join_follows_a_change_of_network(tmp_path):
    """The server stays on loopback, and is told that its adapter has the address in a file."""
    address = tmp_path / "address"
    address.write_text("192.0.2.1")
    moving = f"""
import ifaddr, pathlib
from clock_widget.rooms.server import network, serve
ips = lambda: ["127.0.0.1", "169.254.0.1", pathlib.Path({str(address)!r}).read_text()]
ifaddr.get_adapters = lambda: [ifaddr.Adapter("", "", [ifaddr.IP(ip, 24, "") for ip in ips()])]
serve.network_links = lambda _, port: network.network_links("0.0.0.0", port)
"""
    with RealServer(tmp_path / "db.sqlite", moving) as server:
        [before] = server.call("/api/rooms/7b/links")[1]["links"]
        address.write_text("192.0.2.2")
        [after] = server.call("/api/rooms/7b/links")[1]["links"]
    assert before["link"] == f"http://192.0.2.1:{server.port}/rooms/7b"
    assert after["link"] == f"http://192.0.2.2:{server.port}/rooms/7b"
    assert after["code"] != before["code"]


def test_too_many_games_a_minute_is_status_429(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PLAYER_GAMES_A_MINUTE", 0)
    with ServerInProcess(tmp_path / "db.sqlite") as server:
        ada = Player(server, "Ada")
        assert ada.send([ada.reply["deal"]])[0] == 429
