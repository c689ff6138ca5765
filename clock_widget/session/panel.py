"""What the Luck panel shows. Its size is the same for a thousand games as for a million."""

import datetime as dt
from collections.abc import Callable, Collection
from functools import cache
from itertools import count, takewhile

import numpy as np

from .. import odds
from ..engine import numbering
from ..engine.rules import Rules
from ..engine.size import Size
from ..engine.words import counted
from ..stats import curves
from ..stats.sentences import comparison, verdict
from ..stats.tally import Tally
from .script import Json

_POINTS = 120


def luck_panel(games: Tally) -> Json:
    luck = games.luck
    size = games.rules.size
    exact = odds.turned_chances(ranks=size.ranks, suits=size.suits)
    return {
        "games": games.games,
        "comparison": comparison(luck),
        "verdict": verdict(luck),
        "rate": rate_chart(games.games, size.ranks, games.wins_after),
        "bars": [
            {"turned": turned, "games": int(games.counts[turned]), "chance": round(float(p), 7)}
            for turned, p in exact.items()
        ],
    }


def rate_chart(games: int, ranks: int, wins_after: Callable[[list[int]], list[int]]) -> Json:
    """The running win rate, on a band that reaches the next power of ten."""
    counts = curves.checkpoints(1, games, _POINTS)
    rates = [round(wins / n, 5) for n, wins in zip(counts, wins_after(counts), strict=True)]
    reach = max(100, 10 ** len(str(games - 1)))
    return {
        "ranks": ranks,
        "reach": reach,
        "run": list(zip(counts, rates, strict=True)),
        # The band needs SciPy, and a new clock should not wait for that to load.
        "band": _band(reach, ranks) if games else [],
    }


@cache
def _band(reach: int, ranks: int) -> list[tuple[int, float, float]]:
    counts = curves.checkpoints(1, reach, _POINTS)
    low, high = curves.band(counts, 1 / ranks)
    return list(zip(counts, low.round(5).tolist(), high.round(5).tolist(), strict=True))


def records(games: Tally, dailies: Collection[int]) -> list[tuple[str, str]]:
    """A player's records, as labels and values."""
    scores = np.array([games.rules.score(n) for n in range(len(games.counts))])
    current, longest = _losing_runs(games)
    return [
        ("Best score", f"{scores[games.counts > 0].max(initial=0):,}"),
        ("Mean score", f"{scores @ games.counts / max(games.games, 1):,.0f}"),
        ("Losses in a row", f"{current:,}"),
        ("Longest run", f"{longest:,}"),
        ("Daily streak", counted(_streak(dailies), "day")),
    ]


def _losing_runs(games: Tally) -> tuple[int, int]:
    """The current run of losses, and the longest."""
    wins = [np.flatnonzero(games.won)]
    runs = np.diff(np.concatenate([[-1], *wins, [games.games]])) - 1
    return int(runs[-1]), int(runs.max())


def _streak(dailies: Collection[int]) -> int:
    """Days in a row with the daily played. Today's can still be played, so it breaks nothing."""

    def played(days_ago: int) -> bool:
        return numbering.daily_number(numbering.today() - dt.timedelta(days_ago)) in dailies

    return played(0) + sum(1 for _ in takewhile(played, count(1)))


def daily_line(date: dt.date, turned: int, size: Size) -> str:
    """A finished daily's result, to copy and share."""
    result = "won" if turned == size.cards else "lost"
    score = Rules("clock", size).score(turned)
    return f"Clock daily {date}: {result}, {turned} of {size.cards} cards, score {score:,}"
