"""Reading and writing the server's SQLite file. Players and rooms carry their totals, so no
answer scans the games. The SQL is all older than SQLite 3.34, which some schools still run.
"""

import secrets
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

from ...engine.rules import CLOCK
from ...storage.versions import explained
from .model import Part, Player, Result, Room, Round
from .schema import FORMAT

Ranking = Literal["score", "wins", "luck", "losses", "daily"]

# Who is in each ranking, and in what order.
_RANKINGS: dict[Ranking, tuple[str, str]] = {
    "score": ("day = :today", "best_score DESC, best_after, id"),
    "wins": ("wins > 0", "wins DESC, games, id"),
    "luck": ("luck < 1", "luck, id"),
    "losses": ("longest_run > 0", "longest_run DESC, id"),
    "daily": ("daily = :today", "id"),
}
_SELECT_PLAYERS = f"SELECT {', '.join(Player._fields)} FROM players"
_SELECT_ROOMS = f"""
    SELECT name, closed, locked, players, games, wins, {", ".join(Round._fields)}
    FROM rooms LEFT JOIN rounds
    ON room = name AND number = (SELECT max(number) FROM rounds WHERE room = name)"""


class Store:
    """The server's database, for use by one thread. Make every change inside `writing`."""

    def __init__(self, path: Path) -> None:
        with explained(f"the database {path}"):
            path.parent.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                path.touch(0o600)  # It holds the teacher's secret.
            self.db = sqlite3.connect(path, isolation_level=None)
            with FORMAT.writing(self.db):
                self.db.execute(
                    "INSERT INTO teacher (secret) "
                    "SELECT ? WHERE NOT EXISTS (SELECT * FROM teacher)",
                    (_new_secret(),),
                )
            # A commit then survives the process being killed, without waiting for the disk.
            self.db.execute("PRAGMA journal_mode = WAL")
            self.db.execute("PRAGMA synchronous = NORMAL")
            # The class waits while the log is copied to the file, so that is done every 16 MB.
            self.db.execute("PRAGMA wal_autocheckpoint = 4000")
            # While one request waits for another program's lock, the whole class waits.
            self.db.execute("PRAGMA busy_timeout = 50")
            self.secret: str = self._value("SELECT secret FROM teacher")

    def close(self) -> None:
        """Move SQLite's log into the main file and close it, even if a reader has it open."""
        try:
            self._empty_log()
        finally:
            self.db.close()

    @contextmanager
    def writing(self) -> Iterator[None]:
        """One transaction: all of its changes are kept, or none."""
        with self.db:
            self.db.execute("BEGIN IMMEDIATE")
            yield

    def replace_secret(self) -> None:
        self.secret = _new_secret()
        with self.writing():
            self.db.execute("UPDATE teacher SET secret = ?", (self.secret,))

    def erase_deleted(self) -> None:
        """Rewrite the file and its log, in which deleted rows would otherwise stay readable."""
        self.db.execute("VACUUM")
        self._empty_log()

    # Rooms and rounds

    def room(self, name: str) -> Room | None:
        row = self.db.execute(f"{_SELECT_ROOMS} WHERE name = ?", (name,)).fetchone()
        return _room(*row) if row else None

    def rooms(self) -> list[Room]:
        return [_room(*row) for row in self.db.execute(f"{_SELECT_ROOMS} ORDER BY name")]

    def add_room(self, name: str) -> None:
        self.db.execute("INSERT OR IGNORE INTO rooms (name) VALUES (?)", (name,))

    def set_entrance(self, room: str, closed: bool, locked: bool) -> None:
        query = "UPDATE rooms SET closed = ?, locked = ? WHERE name = ?"
        self.db.execute(query, (closed, locked, room))

    def delete_room(self, name: str) -> None:
        self.db.execute(
            "DELETE FROM entries WHERE player IN (SELECT id FROM players WHERE room = ?)", (name,)
        )
        for table in ("games", "players", "rounds", "projectors"):
            self.db.execute(f"DELETE FROM {table} WHERE room = ?", (name,))
        self.db.execute("DELETE FROM rooms WHERE name = ?", (name,))

    def round(self, room: str, number: int) -> Round | None:
        query = f"SELECT {', '.join(Round._fields)} FROM rounds WHERE room = ? AND number = ?"
        row = self.db.execute(query, (room, number)).fetchone()
        return _round(*row) if row else None

    def save_round(self, room: str, round_: Round) -> None:
        columns, places = ", ".join(Round._fields), ", ?" * len(round_)
        self.db.execute(
            f"REPLACE INTO rounds (room, {columns}) VALUES (?{places})", (room, *round_)
        )

    def projector(self, room: str, round_: int) -> str | None:
        query = "SELECT max(saved) FROM projectors WHERE room = ? AND round = ?"
        saved: str | None = self._value(query, room, round_)
        return saved

    def save_projector(self, room: str, round_: int, saved: str) -> None:
        self.db.execute("REPLACE INTO projectors VALUES (?, ?, ?)", (room, round_, saved))

    # Players

    def player(self, room: str, token_hash: bytes) -> Player | None:
        query = f"{_SELECT_PLAYERS} WHERE room = ? AND token_hash = ?"
        row = self.db.execute(query, (room, token_hash)).fetchone()
        return Player(*row) if row else None

    def add_player(self, room: str, **columns: object) -> None:
        self.db.execute("UPDATE teacher SET last_player = last_player + 1")
        columns["id"] = self._value("SELECT last_player FROM teacher")
        self.db.execute(
            f"INSERT INTO players (room, {', '.join(columns)}) VALUES (?{', ?' * len(columns)})",
            (room, *columns.values()),
        )
        self.db.execute("UPDATE rooms SET players = players + 1 WHERE name = ?", (room,))

    def update_player(self, player: int, **columns: object) -> bool:
        """Change some of a player's columns, and return whether there is such a player."""
        changes = ", ".join(f"{column} = ?" for column in columns)
        query = f"UPDATE players SET {changes} WHERE id = ?"
        return self.db.execute(query, (*columns.values(), player)).rowcount > 0

    def hide_namesakes(self, player: int) -> None:
        """Hide everyone in the room who typed the same name as this player."""
        self.db.execute(
            "UPDATE players SET hidden = 1 "
            "WHERE (room, typed_key) = (SELECT room, typed_key FROM players WHERE id = ?)",
            (player,),
        )

    def delete_players(self, room: str, players: Collection[int]) -> None:
        """Delete those of these players who are in the room, and take their games out of it."""
        leaving = {result.id for result in self.results(room)}.intersection(players)
        games = self.db.execute(
            "SELECT player, deal, turned, day, round FROM games WHERE room = ? ORDER BY nth",
            (room,),
        ).fetchall()
        self.db.executemany("DELETE FROM entries WHERE player = ?", zip(leaving))
        self.db.executemany("DELETE FROM players WHERE id = ?", zip(leaving))
        self.db.execute("DELETE FROM games WHERE room = ?", (room,))
        nth = wins = 0
        kept = []
        for player, deal, turned, *rest in games:
            if player not in leaving:
                nth, wins = nth + 1, wins + CLOCK.won(turned)
                kept.append((room, nth, wins, player, deal, turned, *rest))
        self.db.executemany("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)", kept)
        self.db.execute(
            "UPDATE rooms SET players = players - ?, games = ?, wins = ? WHERE name = ?",
            (len(leaving), nth, wins, room),
        )

    def is_taken(self, room: str, name_key: str) -> bool:
        query = "SELECT EXISTS (SELECT * FROM players WHERE room = ? AND name_key = ?)"
        return bool(self._value(query, room, name_key))

    def is_hidden(self, room: str, typed_key: str) -> bool:
        query = "SELECT max(hidden) FROM players WHERE room = ? AND typed_key = ?"
        return bool(self._value(query, room, typed_key))

    def last_name_number(self, room: str, typed_key: str) -> int:
        query = "SELECT max(name_number) FROM players WHERE room = ? AND typed_key = ?"
        return int(self._value(query, room, typed_key) or 1)

    def ranking(self, room: str, by: Ranking, today: int, most: int) -> tuple[list[Player], int]:
        """The first players whose names may be shown, and how many there are in all."""
        who, order = _RANKINGS[by]
        where = f"WHERE room = :room AND NOT hidden AND {who}"
        terms = {"room": room, "today": today, "most": most}
        rows = self.db.execute(f"{_SELECT_PLAYERS} {where} ORDER BY {order} LIMIT :most", terms)
        first = [Player(*row) for row in rows]
        return first, self.db.execute(f"SELECT count(*) FROM players {where}", terms).fetchone()[0]

    # Games and results

    def add_game(self, room: Room, player: Player, turned: int, day: int, round_: int) -> None:
        """Record the player's open deal as a finished game. `room`'s totals already include it."""
        self.db.execute(
            "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            (room.name, room.games, room.wins, player.id, player.open_deal, turned, day, round_),
        )
        query = "UPDATE rooms SET games = ?, wins = ? WHERE name = ?"
        self.db.execute(query, (room.games, room.wins, room.name))

    def latest_games(self, player: int, round_: int, most: int) -> list[int]:
        """The cards turned in a player's latest games of a round, oldest first."""
        query = "SELECT turned FROM games WHERE player = ? AND round = ? ORDER BY nth DESC LIMIT ?"
        return [turned for (turned,) in self.db.execute(query, (player, round_, most))][::-1]

    def wins_after(self, room: str, games: list[int]) -> list[int]:
        query = "SELECT room_wins FROM games WHERE room = ? AND nth = ?"
        return [self._value(query, room, nth) for nth in games]

    def part(self, player: int, round_: int) -> Part:
        query = f"SELECT {', '.join(Part._fields)} FROM entries WHERE player = ? AND round = ?"
        return Part(*self.db.execute(query, (player, round_)).fetchone() or ())

    def save_part(self, player: int, round_: int, part: Part) -> None:
        query = f"REPLACE INTO entries VALUES (?, ?{', ?' * len(part)})"
        self.db.execute(query, (player, round_, *part))

    def results(self, room: str) -> list[Result]:
        """Every player's totals, in the order that they joined."""
        query = "SELECT id, name, hidden, games, wins FROM players WHERE room = ? ORDER BY id"
        return [Result(*row) for row in self.db.execute(query, (room,))]

    def round_results(self, room: str, round_: int) -> list[Result]:
        """Each player's totals and guess in one round, for those who had joined by then."""
        query = """
            SELECT id, name, hidden, ifnull(entries.games, 0), ifnull(entries.wins, 0), guess
            FROM players LEFT JOIN entries ON player = id AND round = ?
            WHERE room = ? AND first_round <= ? ORDER BY id"""
        return [Result(*row) for row in self.db.execute(query, (round_, room, round_))]

    def _value(self, query: str, *terms: object) -> Any:
        return self.db.execute(query, terms).fetchone()[0]

    def _empty_log(self) -> None:
        self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _new_secret() -> str:
    return secrets.token_urlsafe(24)


def _room(name: str, closed: int, locked: int, *rest: Any) -> Room:
    players, games, wins, *round_ = rest
    latest = _round(*round_) if round_[0] else None
    return Room(name, bool(closed), bool(locked), players, games, wins, latest)


def _round(*row: Any) -> Round:
    number, games_each, guess_first, step, names_until, revealed, page, play_has_ended = row
    return Round(
        number,
        games_each,
        bool(guess_first),
        step,
        names_until,
        bool(revealed),
        page,
        bool(play_has_ended),
    )
