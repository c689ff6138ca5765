"""A notebook's seat in a room."""

import hmac
import secrets
import threading
import time
import unicodedata
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from ..session.room_state import RoomState
from ..storage.folder import data_folder
from .connection import GIVE_UP_SECONDS, Connection, RoomError, in_background
from .link import Link
from .names import player_name
from .replies import Seat, from_first_release, from_seat

WAIT_SECONDS = 3.0
"""The longest that play waits. On Windows, `localhost` takes 2 s to reach its second address."""

_MOST_AT_ONCE = 100  # Deals in one report, which keeps it within the server's limit on size.


class _Report(NamedTuple):
    """What the player has done, in this order, since the room last answered."""

    guess: int | None = None
    started: bool = False
    finished: tuple[int, ...] = ()


class _Call(NamedTuple):
    report: _Report
    began: float
    answer: Future[Seat]


class Room:
    """Reports what the player does, and leaves the server to say what counts.

    Trouble is kept in `trouble`, and never raised. Nothing is dropped until the room has it.
    """

    def __init__(self, link: str, name: str) -> None:
        self._link = Link.parse(link)
        self._name = player_name(name)
        self._clock = secrets.token_hex(8)
        headers = {"Authorization": f"Bearer {_token(self._link, self._name)}"}
        self._connection = Connection(self._link, headers)
        self._lock = threading.Lock()
        self._unsent = _Report()
        self._call: _Call | None = None
        self._seat: Seat | None = None
        self.trouble: str | None = None
        self.similar: str | None = None

    @property
    def state(self) -> RoomState | None:
        return self._seat.state if self._seat else None

    @property
    def open_deal(self) -> int | None:
        """The deal to play next, unless the room has yet to say."""
        state = self.state
        if not state or self.trouble or state["deal"] in self._unsent.finished:
            return None
        return state["deal"]

    def report(
        self,
        guess: int | None,
        *,
        started: bool = False,
        finished: tuple[int, ...] = (),
        seconds: float | None = None,
    ) -> None:
        """Tell the room, and wait for its answer. One that comes late is used by the next call."""
        with self._lock:
            now, unsent = time.monotonic(), self._unsent
            deadline = now + (seconds or WAIT_SECONDS)
            self._unsent = _Report(
                # A guess made after a card that the room hasn't heard of must not get there first.
                unsent.guess if unsent.started else guess,
                unsent.started or started,
                tuple(dict.fromkeys(unsent.finished + finished)),
            )
            self._take_answer(deadline)
            if not self._call:
                report = self._unsent._replace(finished=self._unsent.finished[:_MOST_AT_ONCE])
                answer = in_background(lambda: self._ask(report))
                self._call = _Call(report, now, answer)
                self._take_answer(deadline)

    def _take_answer(self, deadline: float) -> None:
        """One call holds play up for WAIT_SECONDS in all, however often it is looked at."""
        if not (call := self._call):
            return
        overdue = call.began + WAIT_SECONDS
        wait([call.answer], max(0, min(deadline, overdue) - time.monotonic()))
        if call.answer.done():
            self._call = None
            try:
                self._take(call.answer.result(), call.report)
            except RoomError as error:
                self.trouble = _unranked(str(error))
        elif deadline >= overdue:
            self.trouble = _unranked("the room can't be reached")
            self._call = call if time.monotonic() < call.began + GIVE_UP_SECONDS else None

    def _take(self, seat: Seat, sent: _Report) -> None:
        self._seat, self.similar = seat, self.similar or seat.similar
        guess, started, finished = self._unsent
        # A closed room takes no games, so they are kept until it reopens.
        taken = () if seat.state["closed"] else sent.finished
        left = tuple(number for number in finished if number not in taken)
        self._unsent = _Report(guess, started and not sent.started, left)
        if seat.state["closed"]:
            raise RoomError("the teacher has closed this room")
        self.trouble = None

    def _ask(self, report: _Report) -> Seat:
        path = f"/api/rooms/{self._link.room}"
        joined = self._seat is not None and not self._seat.first_release
        body = report._asdict() | {"clock": self._clock, "name": None if joined else self._name}
        try:
            return from_seat(self._connection.post(f"{path}/seat", body))
        except RoomError as error:
            if error.status != HTTPStatus.NOT_FOUND:
                raise
            if joined:
                raise RoomError(f"{error}, so run the cell again to join") from error
        body = {"name": self._name, "finished": report.finished}
        return from_first_release(self._connection.post(f"{path}/play", body))


def _unranked(reason: str) -> str:
    return f"Play goes on unranked for now: {reason}."


def _token(link: Link, name: str) -> str:
    """A token for each room and name, so that no server learns one that works elsewhere.

    This is a permanent format: any change to it would take every notebook's seat away.
    """
    letters = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    key = " ".join(unicodedata.normalize("NFKC", letters).split()).casefold()
    seat = f"{link.server}/api/rooms/{link.room}/play {key}"
    return hmac.new(_secret(data_folder()), seat.encode(), "sha256").hexdigest()


@cache
def _secret(folder: Path) -> bytes:
    """This user's secret. If it can't be kept, it lasts as long as the kernel."""
    path = folder / "player.key"
    secret = secrets.token_hex(32).encode()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        path.touch(0o600, exist_ok=False)
        path.write_bytes(secret)
    with suppress(OSError):
        secret = path.read_bytes() or secret
    return secret
