"""The Beta distribution, whose tails are the binomial's too.

SciPy's can't serve the counts that we accept: its quantiles fail at a billion games, and before
1.17 its tails lose digits from there on. So this integrates the density over the logarithm of the
odds, where it is one smooth hump for any `a` and `b`. An `offset` is a distance from that peak.
"""

import math
from fractions import Fraction
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# Takahasi and Mori's double-exponential rule, for an integral from 0 to infinity.
_STEP = 1 / 32
_GRID = np.arange(-4, 2.5, _STEP)
_NODES = np.exp(math.pi / 2 * np.sinh(_GRID))
_WEIGHTS = _STEP * math.pi / 2 * np.cosh(_GRID) * _NODES


_FURTHEST = 600.0
"""An offset that no quantile passes, and whose exponential is still a float."""


@lru_cache(maxsize=128)
def tails(a: float, b: float, chance: Fraction | float) -> tuple[float, float]:
    """The probabilities below and above `chance`, each worked out so that a tiny one isn't lost."""
    odds = float(chance) * b / (float(1 - chance) * a) if float(1 - chance) else math.inf
    return _tails(a, b, math.log(odds) if odds else -math.inf)


@lru_cache(maxsize=128)
def quantile(a: float, b: float, tail: float, *, from_above: bool = False) -> float:
    """The chance that has a probability of `tail` below it, or above it."""
    low, high = -_FURTHEST, _FURTHEST
    for _ in range(64):
        offset = (low + high) / 2
        below, above = _tails(a, b, offset)
        too_low = above > tail if from_above else below < tail
        low, high = (offset, high) if too_low else (low, offset)
    return a / (a + b * math.exp(-offset))


def density(a: float, b: float, chances: Floats) -> Floats:
    offsets = np.log(chances * b / ((1 - chances) * a))
    return _height(a, b, offsets) / (_whole_area(a, b) * chances * (1 - chances))


def _tails(a: float, b: float, offset: float) -> tuple[float, float]:
    if offset < 0:
        return _tails(b, a, -offset)[::-1]
    above = _area_past(a, b, offset) / _whole_area(a, b)
    return 1 - above, above


@lru_cache(maxsize=128)
def _whole_area(a: float, b: float) -> float:
    return _area_past(a, b, 0) + _area_past(b, a, 0)


def _area_past(a: float, b: float, offset: float) -> float:
    slope = a * (b * -math.expm1(-offset) / (a + b * math.exp(-offset)))
    width = 1 / (slope + math.sqrt(a * (b / (a + b))))
    return width * float((_WEIGHTS * _height(a, b, offset + width * _NODES)).sum())


def _height(a: float, b: float, offsets: Floats) -> Floats:
    """The density at an offset, scaled to a peak of 1. Its terms are positive, so none cancel."""
    p, q = a / (a + b), b / (a + b)
    return np.exp(-(a + b) * np.log1p(q * _bend(-p * offsets) + p * _bend(q * offsets)))


def _bend(x: Floats) -> Floats:
    """exp(x) - 1 - x, from its series where the subtraction would leave only rounding."""
    x = np.clip(x, -1e30, 700)
    return np.where(abs(x) < 1e-4, x * x * (1 / 2 + x * (1 / 6 + x / 24)), np.expm1(x) - x)
