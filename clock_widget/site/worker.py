"""A session in a web worker. js/site/worker.js passes JSON in and out."""

import json
import re
from collections.abc import Callable, Iterable
from typing import Any

from ..engine import numbering
from ..session.requests import Requests
from ..session.session import Session
from ..session.settings import chosen_rules
from ..storage.history import Entry, Row

_SETTINGS = ("controls", "pace", "view", "show_odds", "lesson")
_ADVICE = "Press Reset tally, and play fewer."


class _Record:
    """A copy of the browser's record. The page keeps the real one, since Python may be busy."""

    def __init__(self, post: Callable[[object], None]) -> None:
        self._post = post
        self._rows: list[Row] = []
        self._resumable: dict[int, bool] = {}

    def rows_from(self, first_id: int, timeout: float) -> list[Row]:
        return self._rows[first_id:]

    def has_ended(self, deal: int, timeout: float) -> bool:
        return self._resumable.get(deal) is False

    def add(self, entries: Iterable[Entry], timeout: float) -> None:
        games = [entry._asdict() for entry in entries]
        self.take(games)
        self._post({"record": games})

    def take(self, games: list[dict[str, Any]]) -> None:
        for game in games:
            if (deal := game["deal"]) not in self._resumable:
                self._rows.append(Row(len(self._rows), deal, game["turned"]))
            self._resumable[deal] = self._resumable.get(deal, True) and game["resumable"]


class Worker:
    def __init__(self, post: Callable[[str], None]) -> None:
        self._post: Callable[[object], None] = lambda message: post(json.dumps(message))
        self._record = _Record(self._post)

    def receive(self, text: str) -> None:
        """The page sends its record, then its address, and then requests and other tabs' games."""
        match json.loads(text):
            case {"record": games}:
                self._record.take(games)
            case {"address": address, "kept": kept}:
                self._open(address, kept)
            case {"request": request}:
                self._requests.answer(request)

    def _open(self, address: dict[str, str], kept: dict[str, object]) -> None:
        """`kept` has the settings that a lesson had before the page was reloaded."""
        given = {name: _value(text) for name, text in address.items()}
        deal = numbering.todays_daily() if given.get("deal") == "daily" else given.get("deal")
        try:
            rules = given.get("rules", "clock")
            session = self._session = Session(
                deal,
                rules=chosen_rules(rules, None, given.get("ranks"), given.get("suits")),
                seed=given.get("seed"),
                history=self._record,
                settings={name: given[name] for name in _SETTINGS if name in given} | kept,
            )
            session.change(kept)  # Starting a lesson hid the odds, which it may have revealed.
        except (TypeError, ValueError) as error:
            self._post({"refused": str(error)})
            return
        self._requests = Requests(session, advice=lambda: _ADVICE)
        session.send = self._send
        session.resend()

    def _send(self, message: Any) -> None:
        """A new deal comes with what to record at its first card, so that a tap never waits."""
        if "_script" in message.get("state", ()):
            entry = self._session.entry_to_come()
            message = message | {"at_first_card": entry and entry._asdict()}
        self._post(message)


def _value(text: str) -> Any:
    """What the same text would be in Python. Anything else is left for the session to refuse.

    >>> [_value(text) for text in ("25", "0.3", "false", "watch")]
    [25, 0.3, False, 'watch']
    """
    if re.fullmatch(r"-?\d{1,30}", text):
        return int(text)
    if re.fullmatch(r"-?\d*\.\d+", text):
        return float(text)
    return {"true": True, "false": False}.get(text.lower(), text)
