"""The exact odds, as Fractions. They hold since the cards come up in a uniformly random order."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import comb, factorial
from typing import assert_never

from . import watch
from .cards import Card
from .deal import Deal, cut_into_piles
from .rules import Rules, RulesName
from .size import Size
from .watch import StrategyName

_MOST_DEALS = 10**7


def win_chance(
    *, ranks: int = 13, suits: int = 4, rules: RulesName = "clock", choose: StrategyName = "biggest"
) -> Fraction:
    """Work out the exact chance of a win.

    In Clock, that is the chance that the last card of a shuffled pack is a King.

    Parameters
    ----------
    ranks, suits : int, default 13 and 4
        The size of the clock: 2 to 13 piles, with 1 to 4 cards in each.
    rules : {"clock", "watch"}, default "clock"
        Which game is played.
    choose : {"biggest", "first", "smallest"}, default "biggest"
        Which pile is chosen in Watch. "biggest" is best play.

    Returns
    -------
    fractions.Fraction
        The chance. SciPy takes no Fractions, so give it ``float(chance)``.

    Examples
    --------
    >>> from clock_widget import odds
    >>> odds.win_chance(), odds.win_chance(rules="watch", choose="first")
    (Fraction(1, 13), Fraction(113741, 360360))
    """
    return _checked(Rules(rules, Size(ranks, suits)), choose).win


def turned_chances(
    *, ranks: int = 13, suits: int = 4, rules: RulesName = "clock", choose: StrategyName = "biggest"
) -> dict[int, Fraction]:
    """Work out the exact chance of each number of cards that a game may turn.

    Parameters
    ----------
    ranks, suits : int, default 13 and 4
        The size of the clock: 2 to 13 piles, with 1 to 4 cards in each.
    rules : {"clock", "watch"}, default "clock"
        Which game is played.
    choose : {"biggest", "first", "smallest"}, default "biggest"
        Which pile is chosen in Watch. "biggest" is best play.

    Returns
    -------
    dict of int to fractions.Fraction
        For each n, the chance that a game ends with exactly n cards face up.

    Examples
    --------
    >>> from clock_widget import odds
    >>> odds.turned_chances()[4]
    Fraction(1, 270725)
    """
    return dict(_checked(Rules(rules, Size(ranks, suits)), choose).turned)


@dataclass(frozen=True)
class Expectation:
    """What games are compared with: the chance of a win, and of each number of cards turned."""

    win: Fraction
    turned: Mapping[int, Fraction]


@cache
def expectation(rules: Rules, choose: StrategyName = watch.BEST) -> Expectation:
    match rules.name:
        case "clock":
            turned = _last_of(rules.size.suits, rules.size.cards)
        case "watch":
            turned = _turned_in_watch(rules.size, choose)
        case _:
            assert_never(rules.name)
    return Expectation(turned[rules.turned_to_win], dict(sorted(turned.items())))


def _turned_in_watch(size: Size, choose: StrategyName) -> dict[int, Fraction]:
    turned: dict[int, Fraction] = defaultdict(Fraction)
    for m, k, chance in watch.leftovers(size.suits, (size.suits,) * (size.ranks - 1), choose):
        for more, share in _last_of(k, m).items():
            turned[size.cards - m + more] += chance * share
    return turned


def _checked(rules: Rules, choose: StrategyName) -> Expectation:
    watch.preference(choose)
    rules.check_choose(choose)
    return expectation(rules, choose)


def _last_of(some: int, cards: int) -> dict[int, Fraction]:
    """For each n, the chance that the last of `some` cards comes nth among `cards`."""
    if not some:
        return {0: Fraction(1)}
    return {n: Fraction(comb(n - 1, some - 1), comb(cards, some)) for n in range(some, cards + 1)}


def all_deals(ranks: int = 13, suits: int = 4) -> Iterator[Deal]:
    """List every deal of a small clock, ignoring suits. All are equally likely.

    Parameters
    ----------
    ranks, suits : int, default 13 and 4
        The size of the clock: 2 to 13 piles, with 1 to 4 cards in each. A clock with more than
        10,000,000 deals is refused.

    Returns
    -------
    iterator of Deal
        The deals, one at a time.

    Examples
    --------
    >>> from clock_widget import odds
    >>> sum(1 for deal in odds.all_deals(3, 2))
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
