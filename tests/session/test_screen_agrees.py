"""Whatever is asked, the screen has been sent just what would be worked out afresh."""

import json
import random
from typing import get_args

import pytest

from clock_widget import History
from clock_widget.engine import numbering
from clock_widget.engine.rules import Rules
from clock_widget.session.lesson import STEPS
from clock_widget.session.requests import Requests
from clock_widget.session.screen import Screen
from clock_widget.session.session import Session
from clock_widget.session.state import ScreenRequest
from clock_widget.stats.own_deals import read_deals
from clock_widget.storage.history import file_of

KINDS = [*get_args(ScreenRequest.__annotations__["type"]), "move", "move", "new", "bulk", "set"]
CLOCKS = {
    "fresh": {},
    "seeded": {"seed": 1},
    "own deals": {"deals": read_deals(range(1, 16), None, None)[0]},
    "Watch": {"rules": Rules("watch")},
    "lesson": {"settings": {"lesson": "show"}},
}
SETTINGS = {
    "lesson": list(STEPS),
    "show_odds": [True, False],
    "guess": [None, 30, 300],
    "class_total": [None, [21, 280]],
    "class_spread": [None, [13, 11, 4, 1]],
}


class Watched:
    """A session, and the screen that hears it."""

    def __init__(self, history, keywords, saved=None):
        self.session = Session(history=file_of(history), **keywords)
        if saved:
            assert self.session.restore(json.loads(json.dumps(saved)))
        self.shown, self.reply = {}, None
        self.session.send = self.hear
        self.session.resend()

    def hear(self, message):
        self.shown |= message.get("state", {})
        self.reply = message.get("reply", self.reply)

    def afresh(self):
        screen = Screen(self.session._games)
        screen.scope = self.session.screen.scope
        return screen.state(None, []) | self.session.settings

    def ask(self, kind, chance):
        setting = chance.choice(list(SETTINGS))
        swaps = self.shown["_script"]["swaps"]
        request = {
            **self.shown["_place"],
            "type": kind,
            "ticket": "1",
            "position": chance.choice([0, 0, 3, self.shown["_script"]["line"]["end"]]),
            "number": chance.choice(["2", "13", "x"]),
            "turned": [0, 52],
            "games": 10,
            "scope": chance.choice(["all", "clock"]),
            "part": 0,
            "settings": {setting: chance.choice(SETTINGS[setting])},
        }
        if swaps and chance.random() < 0.5:
            swap = chance.choice(swaps)
            request |= {"swap": swap["hour"], "position": swap["line"]["end"]}
        Requests(self.session).answer(request)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("kind", CLOCKS)
def test_the_screen_says_what_python_holds(kind, seed, set_date, monkeypatch):
    chance, history = random.Random(seed), History()
    monkeypatch.setattr(numbering, "fresh_number", lambda: chance.randrange(10**8, 10**9))
    monkeypatch.setattr(numbering.secrets, "randbits", chance.getrandbits)
    monkeypatch.setattr(numbering.secrets, "randbelow", chance.randrange)
    clock = Watched(history, CLOCKS[kind])
    for _ in range(60):
        event = chance.choice([*KINDS, "restore", "new clock"])
        before = clock.session.snapshot
        if event == "restore" and kind != "own deals":  # Those are never saved.
            saved = clock.session.saved()
            clock.session.close()
            clock = Watched(history, CLOCKS[kind], saved)
            after = clock.session.snapshot
            assert all(after[it] == before[it] for it in ("tally", "deal", "turned", *SETTINGS))
        elif event in ("restore", "new clock"):
            clock.session.close()
            clock = Watched(history, CLOCKS[kind])
        else:
            clock.ask(event, chance)
        after = clock.session.snapshot
        if event == "bulk":
            bulk_before, bulk_after = (
                len(it["tally"]) - len(it["played"]) for it in (before, after)
            )
            assert clock.reply["played"] == bulk_after - bulk_before
        assert clock.shown == clock.afresh()
        if kind == "fresh":
            daily = numbering.todays_daily()
            unfinished = {clock.session._games.open_number(), daily}
            begun = (game.deal.number for game in history.tally)
            counted = [it for it in begun if it not in unfinished]
            assert clock.shown["_record"]["games"] == len(counted) + file_of(history).has_ended(
                daily
            )
