"""The leaderboard's SQLite file. Players and rooms carry their totals, so no answer scans games."""

import hashlib
import secrets
import sqlite3
from collections.abc import Iterable
from http import HTTPStatus
from itertools import count
from pathlib import Path

from ...engine import numbering
from ...engine.deal import Deal
from ...engine.game import play
from ...sheets.names import name_key
from ...stats import binomial
from ...storage.versions import Format
from .. import rules
from .limits import RateLimit, RefusedError

LUCK_FROM_GAMES = 13

_FORMAT = Format(
    "leaderboard",
    application_id=0x436C6B4C,  # "ClkL"
    migrations=(
        (
            "CREATE TABLE teacher (secret TEXT NOT NULL)",
            """CREATE TABLE rooms (
            name TEXT PRIMARY KEY,
            closed INTEGER NOT NULL DEFAULT 0,
            players INTEGER NOT NULL DEFAULT 0,
            games INTEGER NOT NULL DEFAULT 0,
            wins INTEGER NOT NULL DEFAULT 0
        )""",
            """CREATE TABLE players (
            id INTEGER PRIMARY KEY,
            room TEXT NOT NULL REFERENCES rooms,
            token_hash BLOB NOT NULL,
            name TEXT NOT NULL,
            name_key TEXT NOT NULL,
            hidden INTEGER NOT NULL DEFAULT 0,
            open_deal INTEGER NOT NULL,
            games INTEGER NOT NULL DEFAULT 0,
            wins INTEGER NOT NULL DEFAULT 0,
            luck REAL,  -- the chance of at least this many wins
            losing_run INTEGER NOT NULL DEFAULT 0,
            longest_run INTEGER NOT NULL DEFAULT 0,
            day INTEGER,  -- YYYYMMDD of the last game, which the next three are about
            day_games INTEGER NOT NULL DEFAULT 0,
            best_score INTEGER NOT NULL DEFAULT 0,
            best_after INTEGER NOT NULL DEFAULT 0,
            daily INTEGER NOT NULL DEFAULT 0,  -- the latest daily played
            UNIQUE (room, token_hash),
            UNIQUE (room, name_key)
        )""",
            """CREATE TABLE games (
            room TEXT NOT NULL REFERENCES rooms,
            nth INTEGER NOT NULL,  -- in the room, from 1
            room_wins INTEGER NOT NULL,  -- up to and including this game
            player INTEGER NOT NULL REFERENCES players,
            deal INTEGER NOT NULL,
            turned INTEGER NOT NULL,
            day INTEGER NOT NULL,
            PRIMARY KEY (room, nth)
        ) WITHOUT ROWID""",
            "CREATE INDEX by_score ON players (room, day, best_score DESC, best_after)",
            "CREATE INDEX by_wins ON players (room, wins DESC, games)",
            "CREATE INDEX by_luck ON players (room, luck)",
            "CREATE INDEX by_run ON players (room, longest_run DESC)",
            "CREATE INDEX by_daily ON players (room, daily)",
        ),
    ),
)


class Store:
    """One connection, for one thread. A change is committed before its method returns."""

    def __init__(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(0o600)  # It holds the teacher's secret.
            self.db = sqlite3.connect(path, isolation_level="IMMEDIATE")
            with _FORMAT.writing(self.db):
                self.db.execute(
                    "INSERT INTO teacher SELECT ? WHERE NOT EXISTS (SELECT * FROM teacher)",
                    (secrets.token_urlsafe(24),),
                )
            # A commit then survives the process being killed, without waiting for the disk.
            self.db.execute("PRAGMA journal_mode = WAL")
            self.db.execute("PRAGMA synchronous = NORMAL")
        except (sqlite3.Error, OSError) as error:
            raise OSError(f"the database {path} can't be used: {error}") from error
        self.db.row_factory = sqlite3.Row
        self.secret: str = self.db.execute("SELECT secret FROM teacher").fetchone()[0]
        self._player_rate = RateLimit(rules.PLAYER_GAMES_A_MINUTE, "one player")
        self._room_rate = RateLimit(rules.ROOM_GAMES_A_MINUTE, "one room")

    def play(self, room: str, token: str, name: str, finished: Iterable[int]) -> sqlite3.Row:
        """Seat the player if they are new, take in their finished deals, and return them.

        A deal that is not their open one is ignored, so repeating a request changes nothing.
        """
        token_hash = hashlib.sha256(token.encode()).digest()
        with self.db:
            self.db.execute("BEGIN IMMEDIATE")
            if self.room(room)["closed"]:
                raise RefusedError(HTTPStatus.FORBIDDEN, "the teacher has closed this room")
            player = self._player(room, token_hash) or self._seat(room, token_hash, name)
            for number in set(finished):
                if number == player["open_deal"]:
                    self._close_deal(player)
                elif number in rules.open_dailies():
                    query = "UPDATE players SET daily = max(daily, ?) WHERE id = ?"
                    self.db.execute(query, (number, player["id"]))
            return self._player(room, token_hash) or player

    def room(self, name: str) -> dict[str, int]:
        """A room's totals. One that nobody has joined is empty, and takes no space."""
        query = "SELECT closed, players, games, wins FROM rooms WHERE name = ?"
        row = self.db.execute(query, (name,)).fetchone()
        return dict(row) if row else {"closed": 0, "players": 0, "games": 0, "wins": 0}

    def rooms(self) -> list[sqlite3.Row]:
        return self.db.execute("SELECT * FROM rooms ORDER BY name").fetchall()

    def players(self, room: str) -> list[sqlite3.Row]:
        query = "SELECT id, name, hidden, games, wins FROM players WHERE room = ? ORDER BY id"
        return self.db.execute(query, (room,)).fetchall()

    def wins_after(self, room: str, games: list[int]) -> list[int]:
        query = "SELECT room_wins FROM games WHERE room = ? AND nth = ?"
        return [self.db.execute(query, (room, nth)).fetchone()[0] for nth in games]

    def set_closed(self, room: str, closed: bool) -> None:
        self._change_one("UPDATE rooms SET closed = ? WHERE name = ?", (closed, room), "room")

    def set_hidden(self, player: int, hidden: bool) -> None:
        self._change_one("UPDATE players SET hidden = ? WHERE id = ?", (hidden, player), "player")

    def _change_one(self, query: str, values: tuple[object, ...], what: str) -> None:
        with self.db:
            if not self.db.execute(query, values).rowcount:
                raise RefusedError(HTTPStatus.NOT_FOUND, f"there is no such {what}")

    def _player(self, room: str, token_hash: bytes) -> sqlite3.Row | None:
        query = "SELECT * FROM players WHERE room = ? AND token_hash = ?"
        player: sqlite3.Row | None = self.db.execute(query, (room, token_hash)).fetchone()
        return player

    def _seat(self, room: str, token_hash: bytes, wanted: str) -> sqlite3.Row:
        players = self.room(room)["players"]
        if players >= rules.MOST_PLAYERS:
            raise RefusedError(HTTPStatus.FORBIDDEN, f"this room is full, at {players:,} players")
        if not players and (rooms := len(self.rooms())) >= rules.MOST_ROOMS:
            raise RefusedError(HTTPStatus.FORBIDDEN, f"this server is full, at {rooms:,} rooms")
        self.db.execute(
            "INSERT INTO rooms (name, players) VALUES (?, 1) "
            "ON CONFLICT (name) DO UPDATE SET players = players + 1",
            (room,),
        )
        name = self._free_name(room, wanted)
        player: sqlite3.Row = self.db.execute(
            "INSERT INTO players (room, token_hash, name, name_key, open_deal) "
            "VALUES (?, ?, ?, ?, ?) RETURNING *",
            (room, token_hash, name, name_key(name), numbering.fresh_number()),
        ).fetchone()
        return player

    def _free_name(self, room: str, wanted: str) -> str:
        query = "SELECT 1 FROM players WHERE room = ? AND name_key = ?"
        name, numbers = wanted, count(2)
        while self.db.execute(query, (room, name_key(name))).fetchone():
            suffix = f" {next(numbers)}"
            name = wanted[: rules.LONGEST_NAME - len(suffix)].rstrip() + suffix
        return name

    def _close_deal(self, player: sqlite3.Row) -> None:
        self._player_rate.spend(player["id"])
        self._room_rate.spend(player["room"])
        outcome = play(Deal.numbered(player["open_deal"]))
        day = numbering.todays_daily()
        nth, room_wins = self.db.execute(
            "UPDATE rooms SET games = games + 1, wins = wins + ? WHERE name = ? "
            "RETURNING games, wins",
            (outcome.won, player["room"]),
        ).fetchone()
        self.db.execute(
            "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?)",
            (
                player["room"],
                nth,
                room_wins,
                player["id"],
                player["open_deal"],
                outcome.turned,
                day,
            ),
        )

        games, wins = player["games"] + 1, player["wins"] + outcome.won
        luck = float(binomial.at_least(wins, games, 1 / 13)) if games >= LUCK_FROM_GAMES else None
        run = 0 if outcome.won else player["losing_run"] + 1
        day_games = player["day_games"] + 1 if player["day"] == day else 1
        best = (player["best_score"], player["best_after"])
        if day_games == 1 or outcome.score > player["best_score"]:
            best = (outcome.score, day_games)
        self.db.execute(
            "UPDATE players SET open_deal = ?, games = ?, wins = ?, luck = ?, losing_run = ?, "
            "longest_run = max(longest_run, ?), day = ?, day_games = ?, best_score = ?, "
            "best_after = ? WHERE id = ?",
            (
                numbering.fresh_number(),
                games,
                wins,
                luck,
                run,
                run,
                day,
                day_games,
                *best,
                player["id"],
            ),
        )
