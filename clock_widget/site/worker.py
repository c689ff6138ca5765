"""A session in a web worker. js/site/worker.js passes JSON in and out."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ..engine import numbering
from ..engine.rules import CLOCK
from ..session.requests import Requests
from ..session.saving import Saved
from ..session.session import Session
from ..session.settings import all_checked, chosen_rules
from .record import BrowserRecord

_SETTINGS = ("controls", "pace", "view", "show_odds", "lesson")
_AT_FIRST = {"view": "clock"}
_CHANGED_BY_EVERY_CARD = {"turned", "score", "chance", "_place"}
_ADVICE = "Press Reset tally, and play fewer."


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
            case {"address": address, "liked": liked, "saved": saved, "alive": alive}:
                self._record.end_all_but({*alive, numbering.todays_daily()})
                self._open(address, liked, saved)
            case {"request": request}:
                self._requests.answer(request)

    def _open(self, address: dict[str, str], liked: dict[str, object], saved: Saved | None) -> None:
        """`liked` has the player's own settings, and `saved` what there is to carry on from."""
        given = {name: _value(text) for name, text in address.items()}
        try:
            session = self._new_session(given, liked)
        except (TypeError, ValueError) as error:
            self._post({"refused": str(error)})
            return
        if saved:
            with suppress(LookupError, TypeError, ValueError):  # Then the visit starts afresh.
                session.restore(saved)
        if session.snapshot["tally"].games > session.snapshot["played"].games:
            session.screen.scope = "clock"  # All time has no simulated games.
            session.refresh()
        self._session = session
        self._requests = Requests(session, advice=lambda: _ADVICE)
        session.send = lambda message: self._send(session, message)
        session.resend()

    def _new_session(self, given: dict[str, Any], liked: dict[str, object]) -> Session:
        if "pupil" in given:
            return Session(settings={"show_odds": False})
        deal = numbering.todays_daily() if given.get("deal") == "daily" else given.get("deal")
        name = given.get("rules", "clock")
        rules = chosen_rules(name, None, given.get("ranks"), given.get("suits"))
        asked = {name: given[name] for name in _SETTINGS if name in given}
        settings = _AT_FIRST | _usable(liked) | asked
        seed = given.get("seed")
        session = Session(deal, rules=rules, seed=seed, history=self._record, settings=settings)
        # A teacher passes the front page on the way to the lesson, perhaps with the projector on.
        session.screen.odds_can_wait = not given.keys() & {"deal", "lesson", "show_odds"}
        if rules == CLOCK and not given.keys() & {"lesson", "seed"}:
            session.screen.scope = "all"
        session.refresh()
        return session

    def _send(self, session: Session, message: Any) -> None:
        """The page is told what to store, so that it never has to wait for Python to store it."""
        changed = message.get("state", {}).keys()
        if "_script" in changed:
            entry = session.entry_to_come()
            message = message | {"at_first_card": entry and entry._asdict()}
        if changed - _CHANGED_BY_EVERY_CARD:
            message = message | {"saved": session.saved()}
        self._post(message)


def _usable(liked: dict[str, object]) -> dict[str, Any]:
    """Settings that a browser has stored can't be mended by its user, so bad ones are let go."""
    with suppress(ValueError):
        return all_checked(liked)
    return {}


def _value(text: str) -> Any:
    """What the same text would be in Python. Anything else is left for the session to refuse.

    >>> [_value(text) for text in ("25", "0.3", "False", "Watch")]
    [25, 0.3, False, 'watch']
    """
    if re.fullmatch(r"-?\d{1,30}", text):
        return int(text)
    if re.fullmatch(r"-?\d*\.\d+", text):
        return float(text)
    word = text.lower()
    return {"true": True, "false": False}.get(word, word)
