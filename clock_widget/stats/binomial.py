"""Exact binomial tails and bounds, for one count of games or an array of them.

These rest on `scipy.special`, which loads several times faster than `scipy.stats`.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

TAIL = 0.025
"""What the central 95% leaves out on each side."""


def at_least(wins: ArrayLike, games: ArrayLike, chance: float) -> NDArray[np.float64]:
    """The chance of `wins` or more."""
    from scipy.special import betainc

    k, n = np.asarray(wins, dtype=float), np.asarray(games, dtype=float)
    inside = betainc(np.maximum(k, 1), np.maximum(n - k + 1, 1), chance)
    return np.where(k <= 0, 1.0, np.where(k > n, 0.0, inside))


def at_most(wins: ArrayLike, games: ArrayLike, chance: float) -> NDArray[np.float64]:
    """The chance of `wins` or fewer, worked out from the losses so that a tiny tail stays exact."""
    return at_least(np.subtract(games, wins), games, 1 - chance)


def usual_wins(games: ArrayLike, chance: float) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The fewest and the most wins in the central 95%."""
    return quantile(TAIL, games, chance), quantile(1 - TAIL, games, chance)


def quantile(share: float, games: ArrayLike, chance: float) -> NDArray[np.int64]:
    """The fewest wins that at least this share of fair runs stay within, by bisection."""
    high = np.array(games, dtype=np.int64)
    low = np.zeros_like(high)
    while np.any(low < high):
        middle = (low + high) // 2
        enough = at_most(middle, games, chance) >= share
        low, high = np.where(enough, low, middle + 1), np.where(enough, middle, high)
    return high


def clopper_pearson(wins: int, games: int) -> tuple[float, float]:
    from scipy.special import betaincinv

    losses = games - wins
    low = float(betaincinv(wins, losses + 1, TAIL)) if wins else 0.0
    high = float(betaincinv(wins + 1, losses, 1 - TAIL)) if losses else 1.0
    return low, high
