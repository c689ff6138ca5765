"""A room's leaderboards."""

from collections.abc import Callable

from ...engine import numbering
from ...engine.words import counted, wins_in_games
from ...session.room_state import Leaderboard
from .. import words
from .downloads import numbered
from .model import Player, Room
from .store import Ranking, Store

_ROWS, _DAILY_ROWS = 5, 40
_DESCRIBE: dict[Ranking, Callable[[Player], str]] = {
    "score": lambda p: words.best_score(p.best_score, p.best_after),
    "wins": lambda p: wins_in_games(p.wins, p.games),
    "luck": lambda p: words.how_lucky(p.wins, p.games, p.luck or 0),
    "losses": lambda p: counted(p.longest_run, "game"),
    # Only names: the daily's result is the same for everyone, and would spoil it for the rest.
    "daily": lambda _: "",
}


def boards(store: Store, room: Room) -> list[Leaderboard]:
    """The leaderboards that a room shows to anyone."""
    names = None if room.shows_names else numbered(store.results(room.name))
    shown: list[Leaderboard] = []
    for by, describe in _DESCRIBE.items():
        most = _DAILY_ROWS if by == "daily" else _ROWS
        first, total = store.ranking(room.name, by, numbering.todays_daily(), most)
        # Luck would give the odds away, and most rounds are too short to put anyone on its board.
        if by == "luck" and room.round and (room.withholds_odds or not total):
            continue
        rows = [(names[player.id] if names else player.name, describe(player)) for player in first]
        shown.append({"title": words.BOARD_TITLES[by], "rows": rows, "more": total - len(rows)})
    return shown
