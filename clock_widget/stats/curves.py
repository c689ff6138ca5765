"""The points of a running win rate and its band, thinned so that any run is quick to draw."""

import numpy as np
from numpy.typing import NDArray

from . import binomial

Rates = NDArray[np.float64]

BAND_LABEL = "Usual range (95%) at each number of games"


def checkpoints(first: int, last: int, most: int) -> list[int]:
    """At most `most` numbers of games: all of them, or else evenly spread on a log scale."""
    if last - first < most:
        return list(range(first, last + 1))
    return sorted({round(games) for games in np.geomspace(first, last, most).tolist()})


def band(games: list[int], chance: float) -> tuple[Rates, Rates]:
    """The lowest and highest usual win rates, for each number of games taken alone."""
    low, high = binomial.usual_wins(games, chance)
    return np.divide(low, games), np.divide(high, games)
