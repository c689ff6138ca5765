"""The clock on a room's projector: a session that the server keeps for the teacher."""

import os
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any

from ...session.lesson import FIRST_STEP, LessonStep, turned
from ...session.requests import Requests
from ...session.session import Session
from ...session.state import Message
from ...stats.simulation import simulate
from ...stats.tally import Tally


class Projector:
    def __init__(self, round_number: int) -> None:
        self.round_number = round_number
        # A screen outlives its session, and must not take a new game for one that it knows.
        self._session = Session(
            settings={"lesson": FIRST_STEP}, first_game_id=int(1000 * time.time())
        )
        self._session.play_many = _play_apart
        self._requests = Requests(self._session)
        self._one_at_a_time = threading.Lock()

    def answer(self, request: Any, settings: dict[str, Any]) -> dict[str, object]:
        """The whole state goes back, so that a second screen or a lost answer misses nothing."""
        with self._one_at_a_time:
            sent: list[Message] = [{}]
            self._session.send = sent.append
            if request is not None:
                self._requests.answer(request)
            reply = sent[-1].get("reply")
            self._session.change(settings)
            return {"state": self._session.state, "reply": reply}

    def turn(self, step: LessonStep, by: int) -> LessonStep:
        """Next or Back on the teacher's remote. Returns the step that it leads to."""
        with self._one_at_a_time:
            self._session.change({"lesson": step})
            step, page = turned(step, self._session.settings["_page"], by)
            self._session.change({"lesson": step, "_page": page})
            return step


class Projectors(dict[str, Projector]):
    """One for each room, until its next round."""

    def of(self, room: str, round_number: int) -> Projector:
        if room not in self or self[room].round_number != round_number:
            self[room] = Projector(round_number)
        return self[room]


def _play_apart(games: int, **keywords: Any) -> Tally:
    """In a thread, a million games would take turns with every phone, and keep them all waiting."""
    if games < 100_000:
        return simulate(games, **keywords)
    give_way = getattr(os, "nice", abs)  # Windows has no such call.
    with ProcessPoolExecutor(1, get_context("spawn"), give_way, (19,)) as helper:
        return helper.submit(simulate, games, **keywords).result()
