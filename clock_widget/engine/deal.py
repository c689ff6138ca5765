"""A deal: where every card lies before play."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from . import arrows, numbering
from .cards import KING, SUITS, Card, Cards, read_cards
from .checks import whole_number
from .not_a_number import not_a_number
from .size import FULL, Size, pile_name
from .words import counted, listed

Piles = tuple[tuple[Card, ...], ...]


@not_a_number("a Deal is not a number: use deal.number, or Deal.numbered(n) for a number's deal")
@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Deal:
    """The face-down piles, from one o'clock round to the centre, each with its top card first.

    Make one with `numbered`, `daily`, `random`, `from_piles` or `from_pack`.
    Two deals are equal when the same cards lie in the same places.
    """

    piles: Piles
    number: int | None = field(default=None, compare=False)

    @classmethod
    def numbered(cls, n: int, *, ranks: int = 13, suits: int = 4) -> "Deal":
        """Deal number `n`, which is the same on every machine and in every release.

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
        """The deal that everyone gets on `date`, by default today in UTC."""
        if date is None:
            date = numbering.today()
        elif not isinstance(date, dt.date):
            raise TypeError(f"date must be like datetime.date(2026, 12, 25), not {date!r}")
        elif isinstance(date, dt.datetime) and date.tzinfo is not None:
            date = date.astimezone(dt.UTC)
        return cls.numbered(numbering.daily_number(date), ranks=ranks, suits=suits)

    @classmethod
    def random(cls, seed: int | None = None, *, ranks: int = 13, suits: int = 4) -> "Deal":
        """A fresh deal, with a number that is easy to read out, or else the first deal of `seed`.

        >>> Deal.random(seed=1)
        Deal.numbered(237282200822465)
        """
        number = numbering.fresh_number() if seed is None else numbering.first_of_seed(seed)
        return cls.numbered(number, ranks=ranks, suits=suits)

    @classmethod
    def from_piles(cls, piles: str | Iterable[Cards], *, ranks: int = 13, suits: int = 4) -> "Deal":
        """A deal typed in pile by pile, from one o'clock to the centre, top cards first."""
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
        """Deal a pack, listed top card first, as by hand: one card to each pile, in rounds.

        Here and in `from_piles`, ranks alone will do: the suits are filled in.

        >>> Deal.from_pack([13, 1, 1, 13], ranks=2, suits=2)
        Deal.from_piles(['AD KC', 'KD AC'], ranks=2, suits=2)
        """
        size = Size(ranks, suits)
        pack = _whole_pack(cards, size)
        return cls(piles=tuple(pack[pile :: size.ranks][::-1] for pile in range(size.ranks)))

    @property
    def ranks(self) -> int:
        return len(self.piles)

    @property
    def suits(self) -> int:
        return len(self.piles[0])

    @property
    def size(self) -> Size:
        return Size(self.ranks, self.suits)

    def loops(self) -> list[tuple[int, ...]]:
        """The loops made by an arrow from each hour to the hour of its bottom card.

        A deal wins exactly when there are none.

        >>> Deal.numbered(2).loops(), Deal.numbered(25).loops()
        ([], [(12,)])
        """
        return arrows.loops(arrows.arrows(self.piles))

    def __repr__(self) -> str:
        size = "" if self.size == FULL else f", ranks={self.ranks}, suits={self.suits}"
        if self.number is not None:
            return f"Deal.numbered({self.number}{size})"
        return f"Deal.from_piles({[' '.join(map(str, pile)) for pile in self.piles]}{size})"


def cut_into_piles(cards: Sequence[Card], size: Size) -> Piles:
    return tuple(tuple(cards[top : top + size.suits]) for top in range(0, size.cards, size.suits))


def _whole_pack(cards: Cards, size: Size) -> tuple[Card, ...]:
    """Read the cards, and insist on each card of the pack exactly once."""
    given = read_cards(cards)
    pack = tuple(card for card in given if isinstance(card, Card))
    if ranks := [card for card in given if isinstance(card, int)]:
        if pack:
            raise ValueError(
                f"give every card a suit, or none: {pack[0]} has one, and {ranks[0]} has not"
            )
        return _with_suits(ranks, size)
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
    if faults:
        raise ValueError(listed(faults))
    return pack


def _with_suits(ranks: list[int], size: Size) -> tuple[Card, ...]:
    """Give each rank its suits in turn, once sure that the ranks make a whole pack."""
    seen = Counter(ranks)
    if strays := sorted(seen.keys() - size.hours):
        raise ValueError(
            f"a clock of {size} has no place for rank {listed(strays, 'or')}: its ranks are "
            f"{listed(size.hours)}, because the King is {KING} on every clock"
        )
    if wrong := [rank for rank in size.hours if seen[rank] != size.suits]:
        found = listed(f"{seen[rank]} of rank {rank}" for rank in wrong)
        raise ValueError(
            f"a clock of {size} needs {counted(size.suits, 'card')} of each rank, "
            f"but this has {found}"
        )
    suits = {rank: iter(SUITS) for rank in seen}
    return tuple(Card(rank, next(suits[rank])) for rank in ranks)
