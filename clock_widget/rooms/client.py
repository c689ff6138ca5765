"""A notebook's seat in a room."""

import hmac
import secrets
import threading
import time
import unicodedata
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import cache, partial
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple, TypeGuard

from ..engine import numbering
from ..session.lesson import STEPS
from ..session.room_state import RoomState, RoundState
from ..storage.folder import data_folder
from . import words
from .connection import GIVE_UP_SECONDS, Connection, RoomError, in_background
from .link import Link
from .names import player_name
from .outbox import Outbox
from .protocol import PROTOCOL, Actions, News, PlayerReport, SeatRequest

WAIT_SECONDS = 3.0
"""The longest that play waits. On Windows, `localhost` takes 2 s to reach its second address."""


class _Call(NamedTuple):
    report: PlayerReport | None
    began: float
    answer: Future[News]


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
        self._outbox = Outbox()
        self._call: _Call | None = None
        self.state: RoomState | None = None
        self.trouble: str | None = None
        self.similar: str | None = None
        self.too_late = False

    @property
    def open_deal(self) -> int | None:
        """The number of the deal to play next, or None until the room has said which."""
        if not self.state or self.trouble or self._outbox.has_finished(self.state["deal"]):
            return None
        return self.state["deal"]

    def tell(self, actions: Actions | None = None, seconds: float | None = None) -> None:
        """Send the player's actions, and wait for the answer. The next call takes a late one."""
        with self._lock:
            now = time.monotonic()
            deadline = now + (seconds or WAIT_SECONDS)
            # A clock that isn't showing hears no news, and would stamp the wrong round.
            self._exchange(now, deadline)
            if actions:
                self._outbox.add(actions, self.state)
                if not self.trouble:
                    self._exchange(now, deadline)

    def _exchange(self, began: float, deadline: float) -> None:
        """Send all that is waiting, or else ask for the news."""
        self._take_answer(deadline)
        while not self._call:
            report = self._outbox.first
            self._call = _Call(report, began, in_background(partial(self._ask, report)))
            self._take_answer(deadline)
            if self.trouble or not self._outbox.first:
                break

    def _take_answer(self, deadline: float) -> None:
        """Wait for the answer to the request that is out, for WAIT_SECONDS in all at most."""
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

    def _take(self, news: News, sent: PlayerReport | None) -> None:
        state = news["state"]
        same_round = bool(self.state and self.state["round"] == state["round"])
        self.too_late = news["too_late"] or (self.too_late and same_round)
        self.similar = self.similar or news["similar"]
        self.state = state
        self._outbox.settle(sent, state)
        self.trouble = words.UNRANKED.format(words.CLOSED) if state["closed"] else None

    def _ask(self, report: PlayerReport | None) -> News:
        request = SeatRequest(protocol=PROTOCOL, clock=self._clock)
        if report:
            request["report"] = report
        if not self.state:
            request["name"] = self._name
        try:
            news = self._connection.post(f"/api/rooms/{self._link.room}/seat", request)
        except RoomError as error:
            if error.status == HTTPStatus.NOT_FOUND and self.state:
                raise RoomError(words.JOIN_AGAIN.format(error)) from error
            if error.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.NOT_FOUND):
                # A server of our own release takes this request.
                raise RoomError(words.OTHER_RELEASE) from error
            raise
        if not _is_news(news):
            raise RoomError(words.NOT_A_ROOM)
        return news


def _is_news(reply: object) -> TypeGuard[News]:
    """Whether a reply has all its fields, with usable values in those that Python works with."""
    match reply:
        case {"state": {"deal": int(deal), "guess": int() | float() | None} as state}:
            is_whole = _has_fields(reply, News) and _has_fields(state, RoomState)
            return is_whole and 1 <= deal <= numbering.LAST_NUMBER and _is_round(state["round"])
    return False


def _is_round(round_: object) -> bool:
    match round_:
        case {"number": int(), "step": str(step)}:
            return step in STEPS and _has_fields(round_, RoundState)
    return round_ is None


def _has_fields(value: object, shape: type) -> bool:
    return isinstance(value, dict) and value.keys() >= shape.__annotations__.keys()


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
