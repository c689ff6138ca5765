"""A deal: where every card lies before play."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING

from . import arrows, numbering
from .cards import KING, Card, Cards, read_cards
from .checks import whole_number
from .size import FULL, Size, pile_name
from .words import counted, listed

if TYPE_CHECKING:
    import numpy as np

Piles = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Deal:
    """Where every card lies before play.

    Make one with `numbered`, `daily`, `random`, `from_piles` or `from_pack`, which check the cards.
    Two deals are equal when the same cards lie in the same places.

    Parameters
    ----------
    piles : tuple of tuples of Card
        The face-down piles, from one o'clock round to the centre, each with its top card first.
    number : int, optional
        The deal's number. It is None for a deal that was made from cards.

    Examples
    --------
    >>> deal = Deal.numbered(2)
    >>> deal.number, deal.piles[-1][0]
    (2, Card(5, 'H'))
    """

    piles: Piles
    number: int | None = field(default=None, compare=False)

    @classmethod
    def numbered(cls, n: int, *, ranks: int = 13, suits: int = 4) -> "Deal":
        """Make the deal that has this number, which is the same on every machine and release.

        Parameters
        ----------
        n : int
            The deal's number, from 1 to 10**15 - 1.
        ranks, suits : int, default 13 and 4
            The size of the clock: 2 to 13 piles, with 1 to 4 cards in each.

        Returns
        -------
        Deal
            Deal number `n`.

        Examples
        --------
        >>> print(*Deal.numbered(74461).piles[-1])
        KH KS KD KC
        """
        size = Size(ranks, suits)
        number = whole_number(n, "a deal's number", 1, numbering.LAST_NUMBER)
        pack = size.pack
        cards = [pack[card] for card in numbering.shuffled(number, size.cards)]
        return cls(piles=cut_into_piles(cards, size), number=number)

    @classmethod
    def daily(cls, date: dt.date | None = None, *, ranks: int = 13, suits: int = 4) -> "Deal":
        """Make the deal that everyone gets on one day.

        Parameters
        ----------
        date : datetime.date, optional
            The day. By default it is today in UTC.
        ranks, suits : int, default 13 and 4
            The size of the clock: 2 to 13 piles, with 1 to 4 cards in each.

        Returns
        -------
        Deal
            The deal whose number is the date, as YYYYMMDD.

        Examples
        --------
        >>> import datetime
        >>> Deal.daily(datetime.date(2026, 12, 25))
        Deal.numbered(20261225)
        """
        if date is None:
            date = numbering.today()
        elif not isinstance(date, dt.date):
            raise TypeError(f"date must be like datetime.date(2026, 12, 25), not {date!r}")
        elif isinstance(date, dt.datetime) and date.tzinfo is not None:
            date = date.astimezone(dt.UTC)
        return cls.numbered(numbering.daily_number(date), ranks=ranks, suits=suits)

    @classmethod
    def random(
        cls,
        seed: "int | np.random.Generator | np.random.SeedSequence | None" = None,
        *,
        ranks: int = 13,
        suits: int = 4,
    ) -> "Deal":
        """Make a random deal.

        Parameters
        ----------
        seed : int, numpy.random.Generator or numpy.random.SeedSequence, optional
            The same seed gives the same deal, which is the first that `simulate` plays with it.
        ranks, suits : int, default 13 and 4
            The size of the clock: 2 to 13 piles, with 1 to 4 cards in each.

        Returns
        -------
        Deal
            A numbered deal. With no seed, its number has nine digits, and is easy to read out.

        Examples
        --------
        >>> Deal.random(seed=1)
        Deal.numbered(237282200822465)
        """
        size = Size(ranks, suits)
        number = numbering.fresh_number() if seed is None else numbering.first_of_seed(seed)
        return cls.numbered(number, ranks=size.ranks, suits=size.suits)

    @classmethod
    def from_piles(cls, piles: str | Iterable[Cards], *, ranks: int = 13, suits: int = 4) -> "Deal":
        """Make a deal from its piles, as they lie on the table.

        Parameters
        ----------
        piles : list of piles, or str
            The piles from one o'clock to the centre, each with its top card first. A pile's cards
            are written as for `from_pack`. One string of all the cards is cut into piles.
        ranks, suits : int, default 13 and 4
            The size of the clock: 2 to 13 piles, with 1 to 4 cards in each.

        Returns
        -------
        Deal
            A deal with no number.

        Examples
        --------
        >>> Deal.from_piles(["2c 2d", "kc ad", "ac kd"], ranks=3, suits=2).loops()
        [(1, 2)]
        """
        size = Size(ranks, suits)
        if isinstance(piles, str):
            return cls(piles=cut_into_piles(_whole_pack(piles, size), size))
        if not isinstance(piles, Iterable):
            raise TypeError(f"piles must be a list with the cards of each pile, not {piles!r}")
        laid = tuple(read_cards(pile) for pile in piles)
        if len(laid) != size.ranks:
            raise ValueError(f"a clock of {size} has {size.ranks} piles, not {len(laid)}")
        for hour, pile in zip(size.hours, laid, strict=True):
            if len(pile) != size.suits:
                held = counted(len(pile), "card")
                raise ValueError(f"the pile at {pile_name(hour)} has {held}, not {size.suits}")
        pack = _whole_pack([card for pile in laid for card in pile], size)
        return cls(piles=cut_into_piles(pack, size))

    @classmethod
    def from_pack(cls, cards: Cards, *, ranks: int = 13, suits: int = 4) -> "Deal":
        """Deal a pack as by hand: one card to each pile, in rounds.

        Parameters
        ----------
        cards : list, array or str
            A whole pack, top card first: `Card` objects, codes such as "QH", or one string with any
            separator. Ranks alone will do, and the suits are filled in. The Ace is 1, and the King
            is 13 on any size of clock.
        ranks, suits : int, default 13 and 4
            The size of the clock: 2 to 13 piles, with 1 to 4 cards in each.

        Returns
        -------
        Deal
            A deal with no number.

        Examples
        --------
        >>> Deal.from_pack([13, 1, 1, 13], ranks=2, suits=2)
        Deal.from_piles(['AD KC', 'KD AC'], ranks=2, suits=2)
        """
        size = Size(ranks, suits)
        return cls(piles=dealt_in_rounds(_whole_pack(cards, size), size))

    @property
    def ranks(self) -> int:
        """How many piles the deal has, counting the centre."""
        return len(self.piles)

    @property
    def suits(self) -> int:
        """How many cards each pile has."""
        return len(self.piles[0])

    def loops(self) -> list[tuple[int, ...]]:
        """Find the loops made by an arrow from each hour to the hour of its bottom card.

        Returns
        -------
        list of tuples of int
            The hours of each loop. A deal wins at Clock exactly when there are none.

        Examples
        --------
        >>> Deal.numbered(2).loops(), Deal.numbered(25).loops()
        ([], [(12,)])
        """
        return arrows.loops(arrows.arrows(self.piles))

    def __repr__(self) -> str:
        size = "" if size_of(self) == FULL else f", ranks={self.ranks}, suits={self.suits}"
        if self.number is not None:
            return f"Deal.numbered({self.number}{size})"
        return f"Deal.from_piles({[' '.join(map(str, pile)) for pile in self.piles]}{size})"


def size_of(deal: Deal) -> Size:
    return _size(len(deal.piles), len(deal.piles[0]))


_size = cache(Size)


def cut_into_piles(cards: Sequence[Card], size: Size) -> Piles:
    """The first cards make the first pile, the next cards the second, and so on."""
    by_depth = [cards[depth :: size.suits] for depth in range(size.suits)]
    return tuple(zip(*by_depth, strict=True))


def dealt_in_rounds(pack: Sequence[Card], size: Size) -> Piles:
    """Deal one card to each pile in turn, so that the last round lies on top."""
    rounds = [pack[start : start + size.ranks] for start in range(0, size.cards, size.ranks)]
    return tuple(zip(*reversed(rounds), strict=True))


def _whole_pack(cards: Cards, size: Size) -> list[Card]:
    """Read the cards, and insist on each card of the pack exactly once."""
    given = read_cards(cards)
    ranks = [card for card in given if isinstance(card, int)]
    if ranks and len(ranks) == len(given):
        return _with_suits(ranks, size)
    pack = [card for card in given if isinstance(card, Card)]
    if ranks:
        raise ValueError(
            f"give every card a suit, or none: {pack[0]} has one, and {ranks[0]} has not"
        )
    if len(pack) != size.cards or _ranks_and_suits(pack) != _ranks_and_suits(size.pack):
        raise ValueError(_fault_in_cards(pack, size))
    return pack


def _ranks_and_suits(cards: Iterable[Card]) -> set[tuple[int, str]]:
    """A set of these is made several times as quickly as a set of the Cards."""
    return {(card.rank, card.suit) for card in cards}


def _with_suits(ranks: list[int], size: Size) -> list[Card]:
    """Give each rank its suits in turn, once sure that the ranks make a whole pack."""
    if sorted(ranks) != [card.rank for card in size.pack]:
        raise ValueError(_fault_in_ranks(ranks, size))
    cards_of = {cards[0].rank: iter(cards) for cards in _cards_by_rank(size)}
    return [next(cards_of[rank]) for rank in ranks]


@cache
def _cards_by_rank(size: Size) -> Piles:
    return cut_into_piles(size.pack, size)


def _fault_in_cards(pack: list[Card], size: Size) -> str:
    seen, wanted = Counter(pack), set(size.pack)
    faults = [
        f"{card} appears {'twice' if times == 2 else f'{times} times'}"
        for card, times in seen.items()
        if times > 1
    ]
    if strays := [card for card in seen if card not in wanted]:
        faults.append(f"a clock of {size} has no place for {listed(strays)}")
    if missing := [card for card in size.pack if card not in seen]:
        faults.append(f"{listed(missing)} {'is' if len(missing) == 1 else 'are'} missing")
    return listed(faults)


def _fault_in_ranks(ranks: list[int], size: Size) -> str:
    seen = Counter(ranks)
    if strays := sorted(seen.keys() - size.hours):
        return (
            f"a clock of {size} has no place for rank {listed(strays, 'or')}: its ranks are "
            f"{listed(size.hours)}, because the King is {KING} on every clock"
        )
    wrong = [rank for rank in size.hours if seen[rank] != size.suits]
    found = listed(f"{seen[rank]} of rank {rank}" for rank in wrong)
    return (
        f"a clock of {size} needs {counted(size.suits, 'card')} of each rank, but this has {found}"
    )
