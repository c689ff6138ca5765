"""Watch's one choice: the ways to make it, and the exact chances that follow from each.

When the last King comes up early, m cards are left, and they are equally likely to be any m of the
cards that aren't Kings. If k of them lie at the chosen hour, the game is won k times in m.
"""

import operator
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache, partial
from math import comb
from typing import Any, Literal

from .words import listed

StrategyName = Literal["biggest", "first", "smallest"]
Strategy = Callable[[dict[int, int]], int]

BEST: StrategyName = "biggest"

_PREFERENCE: dict[str, Callable[[int], int]] = {
    "biggest": operator.pos,
    "first": partial(operator.mul, 0),
    "smallest": operator.neg,
}
"""How much each strategy likes a pile of so many cards. A tie goes to the lowest hour.

A lambda here would stop a Game from being pickled.
"""


def preference(name: object) -> Callable[[int], int]:
    if isinstance(name, str) and name in _PREFERENCE:
        return _PREFERENCE[name]
    complaint = f"choose must be 'biggest', 'first' or 'smallest', not {name!r}"
    if isinstance(name, str):
        raise ValueError(complaint)
    raise TypeError(f"{complaint}. Only Game and play also take a function.")


def strategy(choose: StrategyName | Strategy) -> Strategy:
    return choose if callable(choose) else partial(_favourite, preference(choose))


def _favourite(likes: Callable[[int], int], choices: dict[int, int]) -> int:
    return max(choices, key=lambda hour: likes(choices[hour]))


def chosen_hour(answer: Any, choices: Mapping[int, int], source: str) -> int:
    """Return `answer` as one of `choices`, or raise an error that says what would do."""
    hour = None
    with suppress(TypeError):
        hour = None if isinstance(answer, bool) else operator.index(answer)
    if hour is not None and hour in choices:
        return hour
    raise (TypeError if hour is None else ValueError)(
        f"{source} {answer!r}, but the King needs an hour that still has cards face down: "
        f"{listed(choices, 'or')}"
    )


def best_chance(kings: int, others: tuple[int, ...]) -> Fraction:
    chances = (p * Fraction(k, m) if m else p for m, k, p in leftovers(kings, others, BEST))
    return sum(chances, Fraction(0))


def leftovers(
    kings: int, others: tuple[int, ...], choose: StrategyName
) -> Iterator[tuple[int, int, Fraction]]:
    """Each m and k that the last King may leave, with its chance.

    `kings` are still face down, and `others` counts the face-down cards of each other rank.
    """
    cards = sum(others)
    for (m, k), ways in _ways(others, choose).items():
        if kings:
            m_left = Fraction(comb(cards - m + kings - 1, kings - 1), comb(cards + kings, kings))
            yield m, k, m_left * Fraction(ways, comb(cards, m))
        elif m == cards:
            yield m, k, Fraction(1)


@lru_cache(maxsize=256)
def _ways(counts: tuple[int, ...], choose: StrategyName) -> Counter[tuple[int, int]]:
    """In how many ways m of these cards can be left, with k of them at the chosen hour."""
    if not counts:
        return Counter({(0, 0): 1})
    likes = preference(choose)
    ways: Counter[tuple[int, int]] = Counter()
    for (m, k), so_far in _ways(counts[:-1], choose).items():
        for left in range(counts[-1] + 1):
            better = left and (not k or likes(left) > likes(k))
            ways[m + left, left if better else k] += so_far * comb(counts[-1], left)
    return ways
