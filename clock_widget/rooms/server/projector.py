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
"""How many replies are kept, for a projector or a remote that sends its request again."""


class Projector:
    """The session behind one room's projector. Call `answer` in a thread: it may take seconds."""

    def __init__(self, round_number: int, saved: str | None) -> None:
        self.round_number = round_number
        self.saved = saved
        """The session as JSON, for the store."""
        self._one_at_a_time = threading.Lock()
        self._replies: deque[Reply] = deque(maxlen=_REMEMBERED_REPLIES)

    def has_answered(self, request: ScreenRequest) -> bool:
        """Whether this request is a repeat. A screen sends one again if the answer is lost."""
        return self._reply_to(request) is not None

    def answer(self, request: ScreenRequest | None, settings: dict[str, object]) -> ProjectorClock:
        """Carry out a request. The reply has the whole state, so no screen misses a change."""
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
    """Each room's `Projector`, which lasts until the room's next round."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._rooms: dict[str, Projector] = {}

    def of(self, room: str, round_number: int) -> Projector:
        if room not in self._rooms or self._rooms[room].round_number != round_number:
            self._rooms[room] = Projector(round_number, self._store.projector(room, round_number))
        return self._rooms[room]

    def keep(self, room: str, projector: Projector) -> None:
        """Store a projector's games, unless its room or its round has gone in the meantime."""
        if self._rooms.get(room) is projector and projector.saved:
            with self._store.writing():
                self._store.save_projector(room, projector.round_number, projector.saved)

    def forget(self, room: str) -> None:
        self._rooms.pop(room, None)


def _play_apart(games: int, **keywords: Any) -> Tally:
    """Simulate a long run in another process. In a thread, it would keep every phone waiting."""
    if games < 100_000:
        return simulate(games, **keywords)
    give_way = getattr(os, "nice", abs)  # Windows has no such call.
    with ProcessPoolExecutor(1, get_context("spawn"), give_way, (19,)) as helper:
        return helper.submit(simulate, games, **keywords).result()
