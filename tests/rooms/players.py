"""Players and a teacher who use a server's routes."""

import hashlib
import itertools
import sqlite3
from contextlib import closing

from clock_widget import Deal, play
from clock_widget.rooms.protocol import PROTOCOL

WIN, LOSS, NEAR_MISS = 2, 13, 25
GUESS_IDS = itertools.count(1000)


class Pupil:
    """Sends what a phone sends, stamped with what it last heard."""

    def __init__(self, server, name, token=None, room="7b", guess=None):
        self.server, self.name, self.room = server, name, room
        self.token = token or name.encode().hex().ljust(32, "-")[:99]
        self.outcomes = []
        self.ask(name=name)
        if guess is not None:
            self.report(guess=guess)

    def ask(self, **fields):
        """Returns the player's state, or None if the room refuses."""
        body = {"protocol": PROTOCOL, "clock": "one", **fields}
        self.status, self.reply = self.server.call(f"/api/rooms/{self.room}/seat", body, self.token)
        if state := self.reply.get("state"):
            round_ = state["round"] or {"number": 0, "step": None}
            self.stamp = {"round": round_["number"], "step": round_["step"]}
            self.deal = state["deal"]
        return state

    def report(self, **actions):
        if "guess" in actions:
            actions.setdefault("guess_id", next(GUESS_IDS))
        return self.ask(report={**actions, "stamp": self.stamp})

    def finish(self, games=1):
        for _ in range(games):
            deal = self.deal
            state = self.report(finished=deal)
            self.outcomes.append(play(Deal.numbered(deal)))
        return state

    def finish_these(self, *deals):
        """Finish these deals, in place of the server's own picks."""
        for deal in deals:
            with closing(sqlite3.connect(self.server.database)) as db, db:
                query = "UPDATE players SET open_deal = ? WHERE token_hash = ?"
                db.execute(query, (deal, hashlib.sha256(self.token.encode()).digest()))
            self.deal = deal
            state = self.finish()
        return state


class Teacher:
    def __init__(self, server, room="7b"):
        self.server, self.room = server, room

    def call(self, method, path="", body=None):
        return self.server.call(
            f"/api/teacher/rooms/{self.room}{path}", body, self.server.secret, method
        )

    def do(self, method, path="", body=None):
        status, reply = self.call(method, path, body)
        assert status == 200, reply
        return reply

    def start_round(self, games_each=10, guess_first=True, **more):
        self.do("POST", "/rounds", {"games_each": games_each, "guess_first": guess_first, **more})

    def move_to(self, step, **page):
        self.do("POST", "/step", {"step": step, **page})

    def open_deal(self):
        """That of the room's only player."""
        with closing(sqlite3.connect(self.server.database)) as db:
            return db.execute("SELECT open_deal FROM players").fetchone()[0]

    def finished_deals(self):
        with closing(sqlite3.connect(self.server.database)) as db:
            return [deal for (deal,) in db.execute("SELECT deal FROM games")]

    def reveal(self):
        self.do("POST", "/reveal")

    def set(self, **flags):
        self.do("PUT", "", flags)

    def ids(self, *names):
        return [player["id"] for player in self.do("GET") if player["name"] in names]

    def hide(self, name):
        path = f"/api/teacher/players/{self.ids(name)[0]}"
        assert self.server.call(path, {"hidden": True}, self.server.secret, "PUT")[0] == 200

    def remove(self, *names):
        self.do("DELETE", "/players", self.ids(*names))
