"""Exact answers, as Fractions. They hold because the cards come up in a uniformly random order."""

from collections.abc import Iterator
from fractions import Fraction
from math import comb, factorial

from .engine.cards import Card
from .engine.deal import Deal, cut_into_piles
from .engine.size import Size

__all__ = ["all_deals", "turned_chances", "win_chance"]

_MOST_DEALS = 10**7


def win_chance(*, ranks: int = 13, suits: int = 4) -> Fraction:
    """The chance of a win, which is the chance that the last card is a King.

    >>> win_chance()
    Fraction(1, 13)
    """
    size = Size(ranks, suits)
    return Fraction(size.suits, size.cards)


def turned_chances(*, ranks: int = 13, suits: int = 4) -> dict[int, Fraction]:
    """For each n, the chance that a game turns exactly n cards: that the last King comes nth.

    >>> turned_chances()[4]
    Fraction(1, 270725)
    """
    size = Size(ranks, suits)
    places = comb(size.cards, size.suits)
    return {
        n: Fraction(comb(n - 1, size.suits - 1), places) for n in range(size.suits, size.cards + 1)
    }


def all_deals(ranks: int = 13, suits: int = 4) -> Iterator[Deal]:
    """Every deal of a small clock, one at a time, ignoring suits. All are equally likely.

    >>> sum(1 for deal in all_deals(3, 2))
    90
    """
    size = Size(ranks, suits)
    deals = factorial(size.cards) // factorial(size.suits) ** size.ranks
    if deals > _MOST_DEALS:
        many = f"{deals:,}" if deals < 10**15 else f"about {deals:.0e}"
        raise ValueError(
            f"a clock of {size} has {many} deals, and all_deals stops at {_MOST_DEALS:,}: "
            "try a smaller one, such as ranks=4, suits=2"
        )
    by_rank = [list(cards[::-1]) for cards in cut_into_piles(size.pack, size)]
    return (Deal(piles=cut_into_piles(order, size)) for order in _orders(by_rank))


def _orders(by_rank: list[list[Card]], laid: tuple[Card, ...] = ()) -> Iterator[tuple[Card, ...]]:
    """Every order of the ranks. Each rank gives up its suits in one fixed order."""
    if not any(by_rank):
        yield laid
    for cards in by_rank:
        if cards:
            card = cards.pop()
            yield from _orders(by_rank, (*laid, card))
            cards.append(card)
