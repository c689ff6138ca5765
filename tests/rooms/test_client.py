"""The notebook's client, against servers on loopback that misbehave."""

import json
import socket
import ssl
import sys
import threading
from contextlib import contextmanager, suppress
from copy import deepcopy
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
import truststore

from clock_widget import ClockWidget
from clock_widget.rooms import client, connection
from clock_widget.rooms.client import RoomClient
from clock_widget.rooms.connection import Connection
from clock_widget.rooms.words import OTHER_RELEASE
from tests.rooms.players import Pupil, Teacher
from tests.servers import eventually


@contextmanager
def fake_server(answer):
    """`answer(path, write)` writes the whole reply. Yields the server's host and port."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            with suppress(OSError):
                answer(self.path, self.wfile.write)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def reply(status, body=b"", headers=""):
    return f"HTTP/1.0 {status} X\r\n{headers}\r\n".encode() + body


def joined(link):
    room = RoomClient(link, "Ada")
    room.tell()
    return room


@pytest.fixture
def patient(monkeypatch):
    """For tests that are not about waiting, so that a slow computer can't fail them."""
    monkeypatch.setattr(client, "WAIT_SECONDS", 60)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (
            reply(308, headers="Location: https://clock.example/api/rooms/7b/seat\r\n"),
            "redirects to https://clock.example/rooms/7b",
        ),
        (reply(500, b"Internal Server Error"), "answered with error 500"),
        (reply(404, b"<h1>Not a room's server</h1>"), "answered with error 404"),
        (reply(503, b'{"detail": "the disk is full"}'), "the disk is full"),
        (reply(403, b"[" * 100_000), "answered with error 403"),
        (reply(200, b"[" * 100_000), "not a room's"),
        (reply(200, b"<html>Sign in to the Wi-Fi</html>"), "not a room's"),
        (reply(200, b'{"deal": 5, "state": {"name": [[]]}}'), "not a room's"),
        (reply(200, b" " * 600_000), "too long"),
        (b"not HTTP", "can't be reached"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_answer_is_named_and_never_raised(patient, answer, words):
    with fake_server(lambda _path, write: write(answer)) as host:
        room = joined(f"http://{host}/rooms/7b")
    assert words in room.trouble
    assert (room.open_deal, room.state) == (None, None)


def test_no_field_that_is_missing_or_of_the_wrong_kind_makes_a_clock_raise(
    server, patient, monkeypatch
):
    Teacher(server).start_round()
    news = Pupil(server, "Ada").reply
    monkeypatch.setattr(Connection, "post", lambda *_: deepcopy(news))
    clock = ClockWidget(room=f"{server.url}/rooms/7b", name="Ada", history=False)
    for part in (news, news["state"], news["state"]["round"]):
        for field, value in list(part.items()):
            del part[field]
            clock.new_game()
            assert "not a room's" in clock._notices[0]["cause"], field
            for wrong in (None, "text", -1, [[]]):
                part[field] = wrong
                clock._session.refresh_room()
            part[field] = value
    clock.new_game()
    assert clock.deal.number == news["state"]["deal"]


def test_a_certificate_that_is_not_trusted_is_named(patient, monkeypatch):
    def refuse(*_, **__):
        raise ssl.SSLCertVerificationError(1, "in any words")

    monkeypatch.setattr(ssl.SSLContext, "wrap_socket", refuse)
    with fake_server(lambda _path, write: write(reply(200))) as host:
        assert "certificate" in joined(f"https://{host}/rooms/7b").trouble


def test_dripped_headers_hold_play_up_once_and_a_late_answer_is_kept(monkeypatch):
    monkeypatch.setattr(client, "WAIT_SECONDS", 0.2)
    monkeypatch.setattr(client, "GIVE_UP_SECONDS", 600)
    enough, calls = threading.Event(), []

    def drip(path, write):
        calls.append(path)
        write(b"HTTP/1.0 403 X\r\nSlow: ")
        while not enough.wait(0.02):
            write(b"z")
        write(b'\r\n\r\n{"detail": "at last"}')

    with fake_server(drip) as host:
        room = joined(f"http://{host}/rooms/7b")
        assert "can't be reached" in room.trouble
        room.tell({"finished": 5})
        assert eventually(lambda: calls) == ["/api/rooms/7b/seat"]
        enough.set()
        eventually(lambda: room.tell() or "at last" in room.trouble)


def test_a_reply_is_used_when_the_first_address_took_two_seconds_to_fail(server, monkeypatch):
    """As on Windows. The wait is the real one, and only the passing of time is imitated."""
    answer_takes, real_wait = 2.5, client.wait
    asked, enough = Connection.post, threading.Event()

    def wait(answers, seconds):
        if seconds > answer_takes:
            enough.set()
            real_wait(answers)

    monkeypatch.setattr(Connection, "post", lambda *call: enough.wait(60) and asked(*call))
    monkeypatch.setattr(client, "time", SimpleNamespace(monotonic=lambda: 0))
    monkeypatch.setattr(client, "wait", wait)
    assert joined(f"{server.url}/rooms/7b").open_deal


def test_only_a_room_beyond_this_network_goes_through_the_proxy(server, patient, monkeypatch):
    look_up, proxied = socket.getaddrinfo, []

    def no_dns(host, *arguments, **options):
        if host.endswith(".example"):
            raise socket.gaierror
        return look_up("127.0.0.1", *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", no_dns)
    with fake_server(lambda path, write: (proxied.append(path), write(reply(502)))) as proxy:
        for name in ("no_proxy", "NO_PROXY", "all_proxy", "ALL_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", f"http://{proxy}")
        for host in ("127.0.0.1", "localhost", "teacher.school.test"):
            assert joined(f"http://{host}:{server.port}/rooms/7b").open_deal
        joined("http://clock.example/rooms/7b")
    assert proxied == ["http://clock.example/api/rooms/7b/seat"]


@pytest.mark.parametrize("status", [400, 404, 426])
def test_a_server_of_another_release_is_named_and_play_goes_on_unranked(patient, status):
    """An older server has no such route, or refuses a field that it doesn't know."""
    sentence = json.dumps({"detail": "protocol: unknown" if status < 426 else OTHER_RELEASE})
    with fake_server(lambda _path, write: write(reply(status, sentence.encode()))) as host:
        clock = ClockWidget(room=f"http://{host}/rooms/7b", name="Ada")
        clock.play_to_end()
    assert "upgrade clock-widget" in clock._notices[0]["cause"]
    assert (clock.games, clock._label["ranked"]) == (1, False)


@pytest.mark.parametrize(
    ("proxy", "words"), [("socks5", 'pip install "httpx[socks]"'), ("socks4", "proxy setting")]
)
def test_a_socks_proxy_that_cannot_be_used_is_named_and_play_goes_on(monkeypatch, proxy, words):
    monkeypatch.setattr(connection, "_is_local", lambda _: False)
    monkeypatch.setitem(sys.modules, "socksio", None)
    monkeypatch.setenv("all_proxy", f"{proxy}://127.0.0.1:9")
    monkeypatch.setattr(client, "WAIT_SECONDS", 60)
    clock = ClockWidget(room="http://127.0.0.1:9/rooms/7b", name="Ada")
    clock.play_to_end()
    assert (words in clock._notices[0]["cause"], clock.games) == (True, 1)


def test_a_room_is_trusted_by_the_systems_own_certificates(patient, monkeypatch):
    def refuse(*_, **__):
        raise ssl.SSLCertVerificationError("“clock.example” certificate is not trusted")

    monkeypatch.setattr(truststore.SSLContext, "wrap_socket", refuse)
    with fake_server(lambda _path, write: write(reply(200))) as host:
        assert "doesn't trust" in joined(f"https://{host}/rooms/7b").trouble
