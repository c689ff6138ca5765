"""A notebook's seat in a room."""

import hmac
import json
import secrets
import threading
import time
import unicodedata
from collections import deque
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import cache, partial
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

from ..session.room_state import RoomState
from ..storage.folder import data_folder
from . import words
from .connection import GIVE_UP_SECONDS, Connection, RoomError, in_background
from .link import Link
from .names import player_name
from .replies import Seat, from_first_release, from_seat
from .report import Report

WAIT_SECONDS = 3.0
"""The longest that play waits. On Windows, `localhost` takes 2 s to reach its second address."""


class _Call(NamedTuple):
    report: Report | None
    began: float
    answer: Future[Seat]


class RoomClient:
    """Reports what the player does, in order, and leaves the server to say what counts.

    Trouble is kept in `trouble`, and never raised. Nothing is dropped until the room has it.
    """

    def __init__(self, link: str, name: str) -> None:
        self._link = Link.parse(link)
        self._name = player_name(name)
        self._clock = secrets.token_hex(8)
        headers = {"Authorization": f"Bearer {_token(self._link, self._name)}"}
        self._connection = Connection(self._link, headers)
        self._lock = threading.Lock()
        self._unsent: deque[Report] = deque()
        self._taken: dict[int, Report] = {}
        self._call: _Call | None = None
        self._seat: Seat | None = None
        self.trouble: str | None = None
        self.similar: str | None = None
        self.too_late = False

    @property
    def state(self) -> RoomState | None:
        return self._seat.state if self._seat else None

    @property
    def open_deal(self) -> int | None:
        """The deal to play next, unless the room has yet to say."""
        state = self.state
        if not state or self.trouble or any(state["deal"] in r.finished for r in self._unsent):
            return None
        return state["deal"]

    def tell(self, report: Report | None = None, seconds: float | None = None) -> None:
        """Tell the room, and wait for its answer. One that comes late is used by the next call."""
        with self._lock:
            now = time.monotonic()
            deadline = now + (seconds or WAIT_SECONDS)
            stamped = report and report.stamped(self.state)
            if stamped and not (self._unsent and stamped == self._unsent[-1]):
                self._unsent.append(stamped)
            self._take_answer(deadline)
            while not self._call:
                first = self._unsent[0] if self._unsent else None
                # A clock that isn't showing hears no news, so its first try is stamped by the room.
                answer = in_background(partial(self._ask, report if first is stamped else first))
                self._call = _Call(first, now, answer)
                self._take_answer(deadline)
                if self.trouble or not self._unsent:
                    break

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
                self.trouble = words.UNRANKED.format(error)
        elif deadline >= overdue:
            self.trouble = words.UNRANKED.format(words.UNREACHABLE)
            self._call = call if time.monotonic() < call.began + GIVE_UP_SECONDS else None

    def _take(self, seat: Seat, sent: Report | None) -> None:
        same_round = self.state and self.state["round"] == seat.state["round"]
        self.too_late = seat.too_late or (self.too_late and bool(same_round))
        self._seat, self.similar = seat, self.similar or seat.similar
        if seat.state["closed"]:  # It takes nothing, so all is kept until it reopens.
            raise RoomError(words.CLOSED)
        self.trouble = None
        # After a power cut, the room may offer a deal that it had taken.
        forgotten = self._taken.pop(seat.state["deal"], None)
        if sent:
            self._taken |= dict.fromkeys(sent.finished, self._unsent.popleft())
        if forgotten and forgotten is not sent:
            self._unsent.appendleft(forgotten)

    def _ask(self, report: Report | None) -> Seat:
        path = f"/api/rooms/{self._link.room}"
        joined = self._seat is not None and not self._seat.first_release
        guess, started, finished, deal, round_, step = report or Report()
        body = {"guess": guess, "started": started, "finished": finished, "clock": self._clock}
        body["name"] = None if joined else self._name
        # A header, since an older server refuses what it doesn't know in a body.
        stamp = {"Clock-Stamp": json.dumps({"deal": deal, "round": round_, "step": step})}
        try:
            return from_seat(self._connection.post(f"{path}/seat", body, stamp))
        except RoomError as error:
            if error.status != HTTPStatus.NOT_FOUND:
                raise
            if joined:
                raise RoomError(words.JOIN_AGAIN.format(error)) from error
        body = {"name": self._name, "finished": finished}
        return from_first_release(self._connection.post(f"{path}/play", body))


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
