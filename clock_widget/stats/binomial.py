"""Exact binomial tails and bounds, for one count of games or an array of them.

SciPy takes half a second to load, so it is imported only where it is used. A clock asks for
`usual_wins` after every game, so that does without it.
"""

import math
from bisect import bisect_left
from typing import SupportsFloat

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .checks import checked_level

LEVEL = 0.95
"""The share of fair runs that count as usual, unless a caller says otherwise."""

_MOST_TO_SUM = 10**9
"""Past this many games, there are too many likely numbers of wins to add up their chances."""

_ROUNDING = 1e-12
"""A tail this close to its limit is equal to it, as happens with a chance such as 1/2."""


def at_least(wins: ArrayLike, games: ArrayLike, chance: SupportsFloat) -> NDArray[np.float64]:
    """The chance of `wins` or more."""
    from scipy.special import betainc

    k, n = np.asarray(wins, dtype=float), np.asarray(games, dtype=float)
    inside = betainc(np.maximum(k, 1), np.maximum(n - k + 1, 1), float(chance))
    return np.where(k <= 0, 1.0, np.where(k > n, 0.0, inside))


def at_most(wins: ArrayLike, games: ArrayLike, chance: SupportsFloat) -> NDArray[np.float64]:
    """The chance of `wins` or fewer. Taking `at_least` from 1 would round a tiny tail to 0."""
    from scipy.special import betaincc

    k, n = np.asarray(wins, dtype=float), np.asarray(games, dtype=float)
    inside = betaincc(np.maximum(k + 1, 1), np.maximum(n - k, 1), float(chance))
    return np.where(k < 0, 0.0, np.where(k >= n, 1.0, inside))


def tail_outside(level: float) -> float:
    """What the central `level` leaves out on each side."""
    return (1 - checked_level(level)) / 2


def usual_wins(
    games: ArrayLike, chance: SupportsFloat, level: float = LEVEL
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The fewest and the most wins in the central `level` of fair runs.

    >>> usual_wins([36, 1300], 1 / 13)
    (array([ 0, 82]), array([  6, 119]))
    """
    tail, counts = tail_outside(level), np.asarray(games, dtype=np.int64)
    fewest, most = np.empty_like(counts), np.empty_like(counts)
    for at, count in np.ndenumerate(counts):
        find = _usual_by_summing if count <= _MOST_TO_SUM else _usual_by_bisection
        fewest[at], most[at] = find(int(count), float(chance), tail)
    return fewest, most


def clopper_pearson(wins: int, games: int, level: float = LEVEL) -> tuple[float, float]:
    """The chances for which `wins` is within the usual range."""
    from scipy.special import betaincinv

    tail, losses = tail_outside(level), games - wins
    low = float(betaincinv(wins, losses + 1, tail)) if wins else 0.0
    high = float(betaincinv(wins + 1, losses, 1 - tail)) if losses else 1.0
    return low, high


def _usual_by_summing(games: int, chance: float, tail: float) -> tuple[int, int]:
    if chance in (0, 1):
        return int(games * chance), int(games * chance)
    # Further than this from the mean, all the chances together are under 1 in 10^20.
    mean, reach = games * chance, 10 * math.sqrt(games * chance * (1 - chance)) + 40
    first, last = max(0, int(mean - reach)), min(games, int(mean + reach))
    # The chance of k + 1 wins is that of k, times (games - k) / (k + 1), times the odds of a win.
    k = np.arange(first, last, dtype=float)
    logs = np.append(0, np.log((games - k) / (k + 1) * (chance / (1 - chance))).cumsum())
    chances = np.exp(logs - logs.max())
    chances /= chances.sum()
    too_few = np.searchsorted(chances.cumsum(), tail * (1 - _ROUNDING))
    too_many = np.searchsorted(chances[::-1].cumsum(), tail * (1 + _ROUNDING))
    return first + int(too_few), last - int(too_many)


def _usual_by_bisection(games: int, chance: float, tail: float) -> tuple[int, int]:
    wins = range(games + 1)
    return (
        bisect_left(wins, True, key=lambda k: bool(at_most(k, games, chance) >= tail)),
        bisect_left(wins, True, key=lambda k: bool(at_least(k + 1, games, chance) <= tail)),
    )
