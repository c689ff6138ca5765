"""A room with no round, and what its routes refuse."""

import base64
import hashlib
import json
import re
from http.client import HTTPConnection
from urllib.request import urlopen

import pytest

from clock_widget import Tally, read_results
from clock_widget.rooms.protocol import PROTOCOL
from clock_widget.rooms.server import limits
from tests.rooms.players import WIN, Pupil, Teacher
from tests.servers import RealServer, ServerInProcess


def test_the_server_deals_scores_and_takes_each_result_once(server):
    ada = Pupil(server, "Ada")
    first = ada.deal
    assert ada.report(finished=WIN)["deal"] == first
    assert (ada.report(finished=first, score=1020), ada.status) == (None, 400)
    assert server.standings("7b")["games"] == 0
    state = ada.finish(20)
    for deal in (first, ada.outcomes[-1].deal.number):
        assert ada.report(finished=deal) == state
    assert (state["games"], state["wins"]) == (20, Tally(ada.outcomes).wins)


def test_a_taken_name_gets_a_number_and_none_of_the_first_players_games(server):
    name = "Abcdefghijklmnopqrstuvwx"
    first = Pupil(server, name)
    second = Pupil(server, name.upper(), token="2" * 32).report(finished=first.deal)
    assert (second["player"], second["games"]) == (name.upper()[:22] + " 2", 0)


def test_names_stay_text_through_the_database_and_the_csv(server, tmp_path):
    names = [
        "=1+1",
        "a;=1+1",
        "Total",
        "'); DROP TABLE games;--",
        '李雷, "Lei"',
        "007",
        "name;wins;games;lost",
        "<b>",
        "'quoted",
    ]
    players = [Pupil(server, name) for name in names]
    for player in players:
        player.finish(2)
    (tmp_path / "room.csv").write_bytes(server.call("/rooms/7b/results.csv")[1])
    assert "\n'=1+1," in (tmp_path / "room.csv").read_text(encoding="utf-8")
    assert read_results(tmp_path / "room.csv") == {p.name: Tally(p.outcomes).luck for p in players}


def test_bad_requests_are_refused_with_a_reason(server):
    path, token, stamp = "/api/rooms/7b/seat", "t" * 32, {"round": 0, "step": None}

    def seat(**fields):
        return path, {"protocol": PROTOCOL, "clock": "", **fields}, token

    for arguments, status, words in [
        (seat(name=" "), 400, "1 to 24"),
        (seat(name="x" * 25), 400, "1 to 24"),
        (seat(name="a\u202eb"), 400, "invisible"),
        (seat(name="\u3164"), 400, "invisible"),
        (seat(name=5), 400, "name"),
        (seat(name="\ufe0f\u2065"), 400, "invisible"),
        (seat(name="\ud800"), 400, "JSON"),
        ((path, b"{", token), 400, "JSON"),
        ((path, b"[" * 2000, token), 400, "body"),
        ((path, b"[]", token), 400, "body: Input should be an object"),
        (seat(report={"guess": 101, "stamp": stamp}), 400, "guess"),
        (seat(report={"guess": float("nan"), "stamp": stamp}), 400, "JSON"),
        (seat(report={"finished": WIN}), 400, "stamp: Field required"),
        (
            seat(report={"stamp": {"round": 1, "step": "dance"}}),
            400,
            "step: Input should be",
        ),
        (seat(report={"stamp": stamp | {"round": "1"}}), 400, "round: "),
        (seat(report={"stamp": stamp | {"page": 1}}), 400, "page: Extra"),
        (("/api/teacher/rooms/7b/projector", {"request": {}}, server.secret), 400, "type: "),
        (("/api/teacher/rooms", ["7b", 8], server.secret, "DELETE"), 400, "body: "),
        (seat(), 410, "this room has gone"),
        (("/api/rooms/7b/deals/0",), 400, "number"),
        (seat(name="Ada")[:2], 401, "token"),
        ((path, b" " * 3000, token), 413, "2,048 bytes"),
        (("/api/rooms/a%20b",), 400, "room's name"),
    ]:
        answer = server.call(*arguments)
        assert answer[0] == status
        assert words in answer[1]["detail"]
    assert server.call("/api/teacher/rooms", token=server.secret) == (200, [])


def test_a_guess_with_no_id_is_refused(server):
    Teacher(server).start_round()
    ada = Pupil(server, "Ada")
    assert (ada.ask(report={"guess": 20, "stamp": ada.stamp}), ada.status) == (None, 400)
    assert "guess_id" in ada.reply["detail"]
    assert ada.ask()["guess"] is None


def test_only_the_teacher_hides_a_name_or_closes_a_room(server):
    rude = Pupil(server, "Rude")
    rude.finish()
    changes = [
        ("/api/teacher/players/1", {"hidden": True}),
        ("/api/teacher/rooms/7b", {"closed": True}),
    ]
    for token, status in [(None, 403), (rude.token, 403), (server.secret, 200)]:
        assert "Rude" in str(server.standings("7b"))
        assert [server.call(*change, token, "PUT")[0] for change in changes] == [status, status]
    assert "Rude" not in f"{server.standings('7b')} {server.call('/rooms/7b/results.csv')}"
    assert rude.finish()["closed"]
    assert server.standings("7b")["games"] == 1


@pytest.mark.parametrize("kind", [None, "text/plain;charset=UTF-8", "application/json"])
def test_a_body_is_json_whatever_it_is_called_and_is_limited_even_in_chunks(server, kind):
    headers = {"Authorization": "Bearer " + "t" * 32} | ({"Content-Type": kind} if kind else {})
    joining = json.dumps({"protocol": PROTOCOL, "clock": "", "name": "Ada"}).encode()
    for chunks, status in [([joining], 200), ([b" " * 1500] * 2, 413)]:
        connection = HTTPConnection("127.0.0.1", server.port)
        connection.request("POST", "/api/rooms/7b/seat", iter(chunks), headers)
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
        ("POST", "/7b/step", {"step": "why"}),
        ("PUT", "/7b/names", {"shown": False}),
        ("POST", "/7b/projector", {}),
        ("GET", "/7b/rounds/1.csv", None),
        ("DELETE", "/7b/players", [1]),
    ]:
        assert server.call(f"/api/teacher/rooms{path}", body, ada.token, method)[0] == 403
    assert server.call("/api/teacher/links")[0] == 403
    assert server.standings("7b") == before


def test_a_typed_room_is_found_in_any_script_and_a_near_miss_is_pointed_out(server):
    def find(typed):
        found = server.call(f"/api/find?typed={typed}")[1]
        return found["room"], found["new"], found["similar"]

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
    assert "there is no such route" in server.call("/api/nothing")[1]["detail"]


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("play", {"name": "Ada", "finished": []}),
        ("seat", {"clock": "1", "name": "Ada", "guess": None, "started": False, "finished": []}),
        ("seat", {"protocol": PROTOCOL + 1, "clock": "1", "name": "Ada"}),
    ],
)
def test_a_notebook_of_another_release_is_told_to_upgrade(server, route, body):
    status, reply = server.call(f"/api/rooms/7b/{route}", body, "a" * 64)
    assert status >= 400
    assert "upgrade clock-widget" in reply["detail"]
    assert not server.standings("7b")["exists"]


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
        [before] = server.call("/api/rooms/7b/projector")[1]["invitation"]["links"]
        address.write_text("192.0.2.2")
        [after] = server.call("/api/rooms/7b/projector")[1]["invitation"]["links"]
    assert before["link"] == f"http://192.0.2.1:{server.port}/rooms/7b"
    assert after["link"] == f"http://192.0.2.2:{server.port}/rooms/7b"
    assert after["code"] != before["code"]


def test_too_many_games_a_minute_is_status_429(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PLAYER_GAMES_A_MINUTE", 0)
    with ServerInProcess(tmp_path / "db.sqlite") as server:
        ada = Pupil(server, "Ada")
        assert (ada.finish(), ada.status) == (None, 429)
