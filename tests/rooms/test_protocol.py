"""The player's side of a room, as one table that a notebook and a phone both play.

Each scenario is a list of moves. `room 2` says that the room then has two games, and `round 1 1 20`
that round 1 has one game, with a guess of 20.
"""

import csv
import json
import shutil
import subprocess
from pathlib import Path
from subprocess import PIPE
from unittest.mock import Mock

import pytest

from clock_widget import ClockWidget
from clock_widget.rooms import client
from clock_widget.rooms.connection import Connection, RoomError
from clock_widget.rooms.server.routes.seat import SeatRoutes
from tests.rooms.players import Teacher

SCENARIOS = {
    "a game counts once": "join, start, finish, reload, room 1",
    "a dropped game counts": "join, start, new, room 1",
    "an untouched game doesn't": "join, new, room 0",
    "a reload keeps the deal": "join, start, reload, same deal, finish, room 1",
    "a guess is entered": "open round, join, guess 20, guess 30, start, finish, round 1 1 30",
    "a late copy of a guess undoes nothing": (
        "open round, join, guess 20, guess 30, late copies, round 1 0 30, guess 20, round 1 0 20"
    ),
    "nor does a late copy of anything else": (
        "open round, join, guess 20, guess 30, finish, new, start, open round, guess 40, "
        "late copies, room 1, round 1 1 30, round 2 0 40"
    ),
    "a game begun before a round is not in it": (
        "join, start, open round, finish, room 1, round 1 0"
    ),
    "a game begun after Reveal is not in the round": (
        "open round, join, reveal, step why, finish, room 1, round 1 0"
    ),
    "games past the round's are the room's": (
        "open round, join, finish, new, finish, new, finish, room 3, round 1 2"
    ),
    "a game finished offline is sent": "join, offline, finish, room 0, online, room 1",
    "a game finished offline stays in its round": (
        "open round, join, offline, finish, open round, online, room 1, round 1 1, round 2 0"
    ),
    "a game finished offline before any round is in none": (
        "join, offline, finish, open round, online, room 1, round 1 0"
    ),
    "a guess made offline stays in its round": (
        "open round, join, offline, guess 20, open round, online, round 1 0 20, round 2 0"
    ),
    "a guess made offline outlasts a card": (
        "open round, join, offline, guess 20, start, online, round 1 0 20"
    ),
    "a guess that arrives after the answer is too late": (
        "open round, join, offline, guess 20, reveal, online, says too late, round 1 0"
    ),
    "a guess after Play is too late": (
        "paced round, step play, join, offline, guess 20, step more, online, says too late, "
        "round 1 0"
    ),
    "a new round asks for a new guess": (
        "open round, join, guess 20, open round, no guess, round 2 0, guess 20, round 2 0 20"
    ),
    "a guess that was too late for the last round is not mentioned in this one": (
        "open round, join, offline, guess 20, reveal, open round, online, says nothing"
    ),
    "each step": (
        "paced round, join, step guess, guess 20, step play, start, finish, new, step more, "
        "step reveal, step why, start, finish, room 2, round 1 1 20"
    ),
    "a game begun at Play counts whenever it ends": (
        "paced round, step play, join, start, step more, step why, same deal, finish, round 1 1"
    ),
    "a game begun at Why? doesn't, though it ends at Play": (
        "paced round, step why, join, start, step play, finish, room 1, round 1 0"
    ),
    "a game played offline at Play counts": (
        "paced round, step play, join, offline, finish, step more, online, round 1 1"
    ),
    "a game begun in one paced round stays in it": (
        "paced round, step play, join, start, paced round, step play, finish, round 1 1, round 2 0"
    ),
    "a latecomer can guess": "paced round, step play, join, guess 20, finish, round 1 1 20",
    "a closed room takes the game when it reopens": (
        "join, offline, finish, close, online, says closed, room 0, reopen, room 1"
    ),
    "a removed player is told": "join, finish, remove, says no longer in this room, room 0",
    "so is one whose room is deleted": "join, delete, finish, says room has gone, no room",
    "a game lost in a power cut is sent again": (
        "join, save, finish, room 1, power cut, room 1, room holds the first deal once, "
        "new, another deal, finish, room 2"
    ),
    "and it keeps its round": ("open round, join, save, finish, step more, power cut, round 1 1"),
}


class NotebookPlayer:
    def __init__(self, server, monkeypatch):
        self.server, self.monkeypatch = server, monkeypatch
        monkeypatch.setattr(client, "WAIT_SECONDS", 60)

    def join(self):
        self.clock = ClockWidget(room=f"{self.server.url}/rooms/7b", name="Ada")

    reload = join

    def guess(self, number):
        self.clock.guess = int(number)

    def start(self):
        self.clock.step()

    def finish(self):
        self.clock.play_to_end()

    def new(self):
        self.clock.new_game()

    def set_offline(self, offline):
        post = Mock(side_effect=RoomError("no network")) if offline else self.real_post
        self.monkeypatch.setattr(Connection, "post", post)

    real_post = staticmethod(Connection.post)

    def catch_up(self):
        self.clock._session.room._room.tell()
        self.clock._session.refresh()

    def deal(self):
        return self.clock.deal.number

    def has_no_guess(self):
        assert self.clock.guess is None

    def says(self):
        return " ".join(notice["cause"] for notice in self.clock._notices)


class PhonePlayer:
    """A phone's own model and outbox, in Node. See phone.mjs."""

    def __init__(self, server, node):
        command = [node, Path(__file__).with_name("phone.mjs"), server.url]
        self.process = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, text=True)

    def do(self, move, *arguments):
        """Returns what the phone then shows."""
        print(json.dumps([move, *arguments]), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def join(self):
        self.do("open", "Ada")

    def reload(self):
        self.do("open")

    def guess(self, number):
        self.do("guess", int(number))

    def start(self):
        self.do("start")

    def finish(self):
        self.do("finish")

    def new(self):
        self.do("new")

    def set_offline(self, offline):
        self.do("offline", offline)

    def catch_up(self):
        self.do("look")

    def deal(self):
        return self.do("look")["deal"]

    def has_no_guess(self):
        assert self.do("look")["guess"] is None

    def says(self):
        return self.do("look")["says"].strip()


def round_holds(teacher, number):
    text = teacher.do("GET", f"/rounds/{number}.csv").decode("utf-8-sig")
    (ada,) = csv.DictReader(text.splitlines())
    return [ada["games"], *filter(None, [ada["guess"]])]


@pytest.fixture
def reports(monkeypatch):
    """Every report that the server has had, with its token."""
    heard, answer = [], SeatRoutes._news

    def noting(routes, room, token, request):
        if "report" in request:
            heard.append((request, token))
        return answer(routes, room, token, request)

    monkeypatch.setattr(SeatRoutes, "_news", noting)
    return heard


@pytest.mark.parametrize("moves", SCENARIOS.values(), ids=SCENARIOS)
def test_a_notebook(server, reports, monkeypatch, moves):
    play(server, reports, NotebookPlayer(server, monkeypatch), moves)


@pytest.mark.parametrize("moves", SCENARIOS.values(), ids=SCENARIOS)
def test_a_phone(server, reports, node, moves):
    phone = PhonePlayer(server, node)
    with phone.process:
        play(server, reports, phone, moves)


def play(server, reports, player, moves):
    teacher, first_deal, offline = Teacher(server), None, False
    for move in moves.split(", "):
        match move.split():
            case ["join"]:
                player.join()
                first_deal = Teacher(server).open_deal()
            case ["guess" | "start" | "finish" | "new" | "reload" as action, *number]:
                getattr(player, action)(*number)
            case ["offline" | "online" as network]:
                player.set_offline(offline := network == "offline")
            case ["open" | "paced" as kind, "round"]:
                teacher.start_round(2, paced=kind == "paced")
            case ["step", step]:
                teacher.move_to(step)
            case ["reveal"]:
                teacher.reveal()
            case ["close" | "reopen" as door]:
                teacher.set(closed=door == "close")
            case ["late", "copies"]:
                for request, token in reports[::-1]:
                    server.call("/api/rooms/7b/seat", request, token)
            case ["remove"]:
                teacher.remove("Ada")
            case ["delete"]:
                teacher.do("DELETE")
            case ["no", "room"]:
                assert not server.standings("7b")["exists"]
            case ["save" | "power" as what, *_]:
                server.stop()
                copies = [server.database, server.database.with_suffix(".saved")]
                shutil.copy(*(copies if what == "save" else copies[::-1]))
                server.start()
            case ["room", games]:
                assert server.standings("7b")["games"] == int(games)
            case ["room", "holds", "the", "first", "deal", "once"]:
                assert teacher.finished_deals().count(first_deal) == 1
            case ["round", number, *held]:
                assert round_holds(teacher, number) == held
            case ["same" | "another" as which, "deal"]:
                assert (player.deal() == first_deal) == (which == "same")
            case ["no", "guess"]:
                player.has_no_guess()
            case ["says", "nothing"]:
                assert player.says() == ""
            case ["says", *words]:
                assert " ".join(words) in player.says()
            case _:
                raise AssertionError(move)
        if first_deal and not offline:
            player.catch_up()
