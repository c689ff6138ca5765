"""Exact binomial tails and bounds."""

import math
from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import beta
from .checks import checked_level

LEVEL = 0.95
"""The share of fair runs that count as usual, unless a caller says otherwise."""

_MOST_TO_SUM = 10**9
"""Past this many games, there are too many likely numbers of wins to add up their chances."""

_ROUNDING = 1e-12
"""A tail this close to its limit is equal to it, as happens with a chance such as 1/2."""


def at_least(wins: int, games: int, chance: Fraction | float) -> float:
    """The chance of `wins` or more."""
    return _split(wins, games, chance)[0]


def at_most(wins: int, games: int, chance: Fraction | float) -> float:
    """The chance of `wins` or fewer."""
    return _split(wins + 1, games, chance)[1]


def chances(games: int, chance: Fraction | float) -> list[float]:
    """The chance of 0, 1, 2 ... wins, to six places.

    >>> chances(2, Fraction(1, 2))
    [0.25, 0.5, 0.25]
    """
    so_far = [at_most(wins, games, chance) for wins in range(games + 1)]
    return [round(now - before, 6) for before, now in pairwise([0, *so_far])]


def p_value(wins: int, games: int, chance: Fraction | float) -> float:
    return min(1.0, 2 * at_least(wins, games, chance), 2 * at_most(wins, games, chance))


def tail_outside(level: float) -> float:
    """The probability in each tail outside a central interval of this `level`."""
    return (1 - checked_level(level)) / 2


def usual_wins(
    games: ArrayLike, chance: Fraction | float, level: float = LEVEL
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The fewest and the most wins in the central `level` of fair runs.

    >>> usual_wins([36, 1300], 1 / 13)
    (array([ 0, 82]), array([  6, 119]))
    """
    tail, counts = tail_outside(level), np.asarray(games, dtype=np.int64)
    fewest, most = np.empty_like(counts), np.empty_like(counts)
    for at, count in np.ndenumerate(counts):
        find = _usual_by_summing if count <= _MOST_TO_SUM else _usual_by_bisection
        fewest[at], most[at] = find(int(count), chance, tail)
    return fewest, most


def clopper_pearson(wins: int, games: int, level: float = LEVEL) -> tuple[float, float]:
    """The Clopper-Pearson interval: the chances for which `wins` is within the usual range."""
    tail, losses = tail_outside(level), games - wins
    low = beta.quantile(wins, losses + 1, tail) if wins else 0.0
    high = beta.quantile(wins + 1, losses, tail, from_above=True) if losses else 1.0
    return low, high


def _split(wins: int, games: int, chance: Fraction | float) -> tuple[float, ...]:
    """The chances of `wins` or more, and of fewer."""
    if not 0 < wins <= games:
        return float(wins <= 0), float(wins > games)
    # The last digits are only rounding, and would show 1/8 as 0.12500000000000003.
    return tuple(float(f"{tail:.13g}") for tail in beta.tails(wins, games - wins + 1, chance))


def _usual_by_summing(games: int, exact: Fraction | float, tail: float) -> tuple[int, int]:
    if (chance := float(exact)) in (0, 1):
        return int(games * chance), int(games * chance)
    # Further than this from the mean, all the chances together are under 1 in 10^20.
    mean, reach = games * chance, 10 * math.sqrt(games * chance * (1 - chance)) + 40
    first, last = max(0, int(mean - reach)), min(games, int(mean + reach))
    # The chance of k + 1 wins is that of k, times (games - k) / (k + 1), times the odds of a win.
    k = np.arange(first, last, dtype=float)
    logs = np.append(0, (np.log((games - k) / (k + 1)) + math.log(exact / (1 - exact))).cumsum())
    chances = np.exp(logs - logs.max())
    chances /= chances.sum()
    too_few = np.searchsorted(chances.cumsum(), tail * (1 - _ROUNDING))
    too_many = np.searchsorted(chances[::-1].cumsum(), tail * (1 + _ROUNDING))
    return first + int(too_few), last - int(too_many)


def _usual_by_bisection(games: int, chance: Fraction | float, tail: float) -> tuple[int, int]:
    return (
        _first(games, lambda wins: at_most(wins, games, chance) >= tail),
        _first(games, lambda wins: at_least(wins + 1, games, chance) <= tail),
    )


def _first(last: int, is_past: Callable[[int], bool]) -> int:
    """A binary search for the first number that passes. `bisect` is 32-bit in WebAssembly."""
    first = 0
    while first < last:
        middle = (first + last) // 2
        first, last = (first, middle) if is_past(middle) else (middle + 1, last)
    return first
