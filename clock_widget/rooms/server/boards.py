"""A room's leaderboards."""

from collections.abc import Callable
from typing import NamedTuple

from ...engine import numbering
from ...engine.words import counted, wins_in_games
from ...session.room_state import Board
from .model import Player, Room
from .store import Ranking, Store


def _score(player: Player) -> str:
    return f"{player.best_score:,} points in game {player.best_after:,}"


def _luck(player: Player) -> str:
    """A count of players, since a percentage beside a record would read as its win rate."""
    chance = max(player.luck or 0, 1e-6)
    if chance >= 0.015:
        how_many = f"{min(99, round(100 * chance))} players in 100 do"
    else:
        how_many = f"1 player in {float(f'{1 / chance:.2g}'):,.0f} does"
    return f"{wins_in_games(player.wins, player.games)}. {how_many} this well."


class _Kind(NamedTuple):
    title: str
    ranking: Ranking
    describe: Callable[[Player], str]
    rows: int = 5


_KINDS = (
    _Kind("Best score today", "score", _score),
    _Kind("Most wins", "wins", lambda p: wins_in_games(p.wins, p.games)),
    _Kind("Luckiest", "luck", _luck),
    _Kind("Longest run of losses", "losses", lambda p: counted(p.longest_run, "game")),
    # Only names: the daily's result is the same for everyone, and would spoil it for the rest.
    _Kind("Played today's daily", "daily", lambda _: "", rows=40),
)


def boards(store: Store, room: Room) -> list[Board]:
    shown: list[Board] = []
    for kind in _KINDS:
        first, total = store.ranking(room.name, kind.ranking, numbering.todays_daily(), kind.rows)
        # Luck would give the odds away, and most rounds are too short to put anyone on its board.
        if kind.ranking == "luck" and room.round and (room.withholds_odds or not total):
            continue
        rows = [(player.name, kind.describe(player)) for player in first]
        shown.append({"title": kind.title, "rows": rows, "more": total - len(rows)})
    return shown
