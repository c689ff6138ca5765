"""What a room shows: its pooled luck, its boards, and its results as a sheet."""

import csv
import io
import time
from collections.abc import Callable
from functools import lru_cache
from sqlite3 import Row

from ...engine import numbering
from ...engine.words import counted
from ...session.script import Json
from ...sheets.names import as_text, name_key
from ...stats.luck import Luck
from ...stats.sentences import summary
from .store import Store

_ROWS = 5
_CROWD = 100


def _odds_of(player: Row) -> str:
    chance = f"{player['luck']:.1%}" if player["luck"] >= 0.001 else "under 0.1%"
    return f"{player['wins']:,} in {player['games']:,} ({chance})"


# Each board's title, who is on it and in what order, and what it says of them.
_BOARDS: tuple[tuple[str, str, Callable[[Row], str]], ...] = (
    (
        "Best score today",
        "day = :today ORDER BY best_score DESC, best_after",
        lambda player: f"{player['best_score']:,} in game {player['best_after']:,}",
    ),
    (
        "Most wins",
        "wins > 0 ORDER BY wins DESC, games",
        lambda player: f"{player['wins']:,} in {player['games']:,}",
    ),
    ("Luckiest (chance of doing so well)", "luck < 1 ORDER BY luck", _odds_of),
    (
        "Longest run of losses",
        "longest_run > 0 ORDER BY longest_run DESC",
        lambda player: counted(player["longest_run"], "game"),
    ),
)
_SHOWN = "FROM players WHERE room = :room AND NOT hidden AND"


def standings(store: Store, room: str) -> Json:
    totals = store.room(room)
    crowded = totals["players"] > _CROWD
    boards = _boards_at(int(2 * time.monotonic()), store, room) if crowded else _boards(store, room)
    return {
        "room": room,
        "closed": bool(totals["closed"]),
        "players": totals["players"],
        "games": totals["games"],
        "wins": totals["wins"],
        "comparison": summary(Luck(totals["wins"], totals["games"])),
        "boards": boards,
    }


@lru_cache(maxsize=32)
def _boards_at(_half_second: int, store: Store, room: str) -> list[Json]:
    """A crowd asks hundreds of times a second, so it shares each half second's boards."""
    return _boards(store, room)


def _boards(store: Store, room: str) -> list[Json]:
    terms = {"room": room, "today": numbering.todays_daily()}
    boards = []
    for title, order, describe in _BOARDS:
        players = store.db.execute(f"SELECT * {_SHOWN} {order}, id LIMIT {_ROWS}", terms)
        rows = [(player["name"], describe(player)) for player in players]
        boards.append({"title": title, "rows": rows, "more": 0})
    # Only names: the daily's result is the same for everyone, and would spoil it for the rest.
    names = store.db.execute(f"SELECT name {_SHOWN} daily = :today ORDER BY id", terms)
    rows = [(name, "") for (name,) in names]
    boards.append({"title": "Played today's daily", "rows": rows[:40], "more": len(rows[40:])})
    return boards


def results_csv(store: Store, room: str) -> str:
    """A row for each player, as `read_results` reads. Hidden names keep their games."""
    players = store.players(room)
    taken = {name_key(player["name"]) for player in players}
    aliases = (name for n in range(1, 2 * len(players) + 1) if (name := f"hidden {n}") not in taken)
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow(("name", "wins", "games"))
    writer.writerows(
        (
            next(aliases) if player["hidden"] else as_text(player["name"]),
            player["wins"],
            player["games"],
        )
        for player in players
    )
    return "\ufeff" + text.getvalue()  # Without the mark, Excel garbles names in other scripts.
