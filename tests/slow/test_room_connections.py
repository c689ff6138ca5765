"""Phones that drop or stall, and more phones than the computer has open files."""

import socket
import sys
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from unittest.mock import Mock

import pytest

from clock_widget.rooms.server import serve
from tests.servers import RealServer, eventually

HALF_A_REQUEST = b'POST /api/rooms/7b/seat HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{"na'


def test_a_phone_that_drops_mid_request_prints_nothing(real_server):
    teachers = HALF_A_REQUEST.replace(b"rooms/7b/seat", b"teacher/rooms/7b/rounds")
    for start in (HALF_A_REQUEST, teachers, b"\x16\x03\x01 a browser that tries HTTPS first"):
        with socket.create_connection(("127.0.0.1", real_server.port)) as phone:
            phone.sendall(start)
            real_server.standings("7b")
    assert real_server.standings("7b")["players"] == 0
    assert real_server.log.read_text() == ""


def test_a_stalled_connection_is_closed(tmp_path):
    hasty = "from clock_widget.rooms.server import connections; connections.STALL_SECONDS = 2"
    with RealServer(tmp_path / "db.sqlite", hasty) as server, ExitStack() as stack:
        phones = []
        for start in (b"", HALF_A_REQUEST[:20], HALF_A_REQUEST):
            phones.append(socket.create_connection(("127.0.0.1", server.port), timeout=60))
            stack.enter_context(phones[-1]).sendall(start)
        for phone in phones:
            with suppress(ConnectionResetError):
                assert phone.recv(100) == b""
    assert server.log.read_text() == ""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
@pytest.mark.parametrize(("hard", "all_stay_open"), [(1024, True), (128, False)])
def test_more_players_than_the_limit_on_open_files_all_get_in(tmp_path, hard, all_stay_open):
    few = f"import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (128, {hard}))"
    with RealServer(tmp_path / "db.sqlite", few) as server, ExitStack() as stack:
        phones = [HTTPConnection("127.0.0.1", server.port, timeout=10) for _ in range(160)]
        for phone in phones:
            stack.enter_context(closing(phone)).request("GET", "/api/rooms/7b")
            assert b"boards" in phone.getresponse().read()
        assert all(phone.sock for phone in phones) == all_stay_open
    assert server.log.read_text() == ""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit")
def test_running_out_of_open_files_prints_one_line(tmp_path):
    few = "import resource; resource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))"
    with RealServer(tmp_path / "db.sqlite", few) as server:
        with ExitStack() as stack:
            for _ in range(80):
                stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            eventually(server.log.read_text)
        assert server.standings("7b")["players"] == 0
    [line] = server.log.read_text().splitlines()
    assert "Too many open files" in line


def test_every_ipv6_address_means_every_ipv4_one_too(monkeypatch):
    """The links that it prints are IPv4's. Nothing is opened here: it would leave loopback."""
    create_server = Mock()
    monkeypatch.setattr(socket, "create_server", create_server)
    for host in ("::", "::1", "0.0.0.0"):
        serve._listen(host, 8013)
    both = [call.kwargs["dualstack_ipv6"] for call in create_server.call_args_list]
    assert both == [True, False, False]
