"""A session in a web worker. js/site/worker.js passes JSON in and out."""

import json
import re
from collections.abc import Callable
from typing import Any

from ..engine import numbering
from ..engine.given import size_for
from ..engine.rules import CLOCK, Rules
from ..session import words
from ..session.requests import Requests
from ..session.session import Session
from ..session.settings import DECLARED, usable
from . import visit
from .record import BrowserRecord

_IN_ADDRESS = [name for name, setting in DECLARED.items() if setting.in_address]
_AT_FIRST = {"view": "clock"}
_CHANGED_BY_EVERY_CARD = {"turned", "score", "chance", "_place"}


class Worker:
    def __init__(self, post: Callable[[str], None]) -> None:
        self._post: Callable[[object], None] = lambda message: post(json.dumps(message))
        self._record = BrowserRecord(self._post)
        self._session: Session | None = None

    def receive(self, text: str) -> None:
        """The page sends its record, then its address, and then requests and other tabs' games."""
        match json.loads(text):
            case {"record": games}:
                self._record.take(games)
                if self._session:
                    self._session.refresh()
            case {"address": address, "stored": stored}:
                self._open(_read(address), stored)
            case {"request": request}:
                self._requests.answer(request)

    def _open(self, address: visit.Address, stored: visit.Stored) -> None:
        saved = visit.to_carry_on(address, stored)
        if not address.keys() & {"lesson", "pupil"}:  # A class has no use for this news.
            self._count_games_left_behind(visit.still_alive(stored, saved))
        try:
            session = self._new_session(address, stored["liked"])
        except (TypeError, ValueError) as error:
            self._post({"refused": str(error)})
            return
        if saved and not session.restore(saved):
            self._post({"set_aside": saved})
        if session.snapshot["tally"].games > session.snapshot["played"].games:
            session.screen.scope = "clock"  # All time has no simulated games.
            session.refresh()
        self._session = session
        self._requests = Requests(session, advice=lambda: words.PLAY_FEWER)
        session.send = lambda message: self._send(session, address, message)
        session.resend()

    def _count_games_left_behind(self, alive: set[int | None]) -> None:
        if games := self._record.end_all_but(alive):
            self._post({"left_unfinished": games})

    def _new_session(self, given: visit.Address, liked: dict[str, object]) -> Session:
        if "pupil" in given:
            return Session(settings={"show_odds": False})
        size = size_for(None, given.get("ranks"), given.get("suits"))
        rules = Rules(given.get("rules", "clock"), size)
        asked = {name: given[name] for name in _IN_ADDRESS if name in given}
        settings = _AT_FIRST | usable(liked) | asked
        deal, seed = given.get("deal"), given.get("seed")
        if not isinstance(deal, int | None):
            raise ValueError(f"deal must be a deal's number or 'daily', not {deal!r}")
        session = Session(deal, rules=rules, seed=seed, history=self._record, settings=settings)
        # A teacher passes the front page on the way to the lesson, perhaps with the projector on.
        session.screen.odds_can_wait = not given.keys() & {"deal", "lesson", "show_odds"}
        if rules == CLOCK and not given.keys() & {"lesson", "seed"}:
            session.screen.scope = "all"
        with session.changing() as games:
            games.show_how_daily_ended()
        return session

    def _send(self, session: Session, address: visit.Address, message: Any) -> None:
        """The page is told what to store, so that it never has to wait for Python to store it."""
        changed = message.get("state", {}).keys()
        if "_script" in changed:
            entry = session.entry_to_come()
            message = message | {"at_first_card": entry and entry._asdict()}
        if changed - _CHANGED_BY_EVERY_CARD:
            message = message | {"saved": session.saved(), "in_play": _in_play(session, address)}
        self._post(message)


def _in_play(session: Session, address: visit.Address) -> visit.InPlay | None:
    """The game to store for a later visit. A pupil's or a lesson's never replaces the player's."""
    if "pupil" in address or not session.can_be_taken_up():
        return None
    is_daily = bool(session.snapshot["_label"]["daily"])
    kind = None if "lesson" in address else visit.kind_of(address, is_daily)
    return visit.InPlay(deal=session.snapshot["deal_number"], kind=kind)


def _read(address: dict[str, str]) -> visit.Address:
    given = {name: _value(text) for name, text in address.items()}
    if given.get("deal") == "daily":
        given["deal"] = numbering.todays_daily()
    return given


def _value(text: str) -> Any:
    """Read an address's value as a number, a bool or a word. The session refuses a bad one.

    >>> [_value(text) for text in ("25", "0.3", "False", "Watch")]
    [25, 0.3, False, 'watch']
    """
    if re.fullmatch(r"-?\d{1,30}", text):
        return int(text)
    if re.fullmatch(r"-?\d*\.\d+", text):
        return float(text)
    word = text.lower()
    return {"true": True, "false": False}.get(word, word)
