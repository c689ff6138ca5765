"""The clock on a room's projector: a session that the server keeps for the teacher."""

import json
import os
import threading
import time
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from functools import cached_property
from multiprocessing import get_context
from typing import Any, cast

from ...session.lesson import FIRST_STEP
from ...session.requests import Requests
from ...session.session import Session
from ...session.state import Message, Reply, ScreenRequest, State
from ...stats.simulation import simulate
from ...stats.tally import Tally
from ..protocol import ProjectorClock
from .store import Store

_REMEMBERED_REPLIES = 50
"""The projector and the remote both send, and either may be waiting to try again."""


class Projector:
    """`answer` may take seconds, so it is called in a thread."""

    def __init__(self, round_number: int, saved: str | None) -> None:
        self.round_number = round_number
        self.saved = saved
        """The session as JSON, for the store."""
        self._one_at_a_time = threading.Lock()
        self._replies: deque[Reply] = deque(maxlen=_REMEMBERED_REPLIES)

    def has_answered(self, request: ScreenRequest) -> bool:
        """A screen sends its request again until it gets an answer, which may have been lost."""
        return self._reply_to(request) is not None

    def answer(self, request: ScreenRequest | None, settings: dict[str, object]) -> ProjectorClock:
        """The whole state goes back, so that a second screen or a lost answer misses nothing."""
        with self._one_at_a_time:
            session = self._session
            sent: list[Message] = []
            session.send = sent.append
            if request and not self.has_answered(request):
                Requests(session).answer(request)
                self._replies.append(sent[-1]["reply"])
                self.saved = json.dumps(session.saved())
            session.change(settings)
            reply = self._reply_to(request) if request else None
            return ProjectorClock(state=cast(State, session.state), reply=reply)

    def _reply_to(self, request: ScreenRequest) -> Reply | None:
        replies = tuple(self._replies)  # Another thread may be adding one.
        return next((reply for reply in replies if reply["ticket"] == request["ticket"]), None)

    @cached_property
    def _session(self) -> Session:
        # A screen outlives its session, and must not take a new game for one that it knows.
        session = Session(settings={"lesson": FIRST_STEP}, first_game_id=int(1000 * time.time()))
        session.play_many = _play_apart
        if self.saved:
            session.restore(json.loads(self.saved))
        return session


class Projectors:
    """One for each room, until its next round."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._rooms: dict[str, Projector] = {}

    def of(self, room: str, round_number: int) -> Projector:
        if room not in self._rooms or self._rooms[room].round_number != round_number:
            self._rooms[room] = Projector(round_number, self._store.projector(room, round_number))
        return self._rooms[room]

    def keep(self, room: str, projector: Projector) -> None:
        """Store its games, unless its room or its round has gone while it was playing them."""
        if self._rooms.get(room) is projector and projector.saved:
            with self._store.writing():
                self._store.save_projector(room, projector.round_number, projector.saved)

    def forget(self, room: str) -> None:
        self._rooms.pop(room, None)


def _play_apart(games: int, **keywords: Any) -> Tally:
    """In a thread, a million games would take turns with every phone, and keep them all waiting."""
    if games < 100_000:
        return simulate(games, **keywords)
    give_way = getattr(os, "nice", abs)  # Windows has no such call.
    with ProcessPoolExecutor(1, get_context("spawn"), give_way, (19,)) as helper:
        return helper.submit(simulate, games, **keywords).result()
