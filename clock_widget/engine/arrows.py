"""Why a deal wins: draw an arrow from each hour to the hour of its bottom card.

Clock is won exactly when every chain of arrows reaches the centre.
"""

from collections.abc import Mapping, Sequence

from .cards import Card
from .size import CENTRE


def arrows(piles: Sequence[Sequence[Card]]) -> dict[int, int]:
    return {hour: pile[-1].rank for hour, pile in enumerate(piles[:-1], start=1)}


def chain(targets: Mapping[int, int], start: int) -> list[int]:
    """The hours from `start` on, up to the centre or the first hour that comes round again."""
    hours = [start]
    while hours[-1] != CENTRE and hours[-1] not in hours[:-1]:
        hours.append(targets[hours[-1]])
    return hours


def loops(targets: Mapping[int, int]) -> list[tuple[int, ...]]:
    """Each loop once, from its lowest hour."""
    chains = (chain(targets, start) for start in targets)
    return [tuple(hours[:-1]) for hours in chains if hours[-1] == hours[0] == min(hours)]
