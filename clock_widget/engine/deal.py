"""A deal: where every card lies before play."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from . import arrows, numbering
from .cards import Card, Cards, read_cards
from .checks import whole_number
from .size import FULL, Size, pile_name
from .words import counted, listed

Piles = tuple[tuple[Card, ...], ...]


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
    def random(cls, *, ranks: int = 13, suits: int = 4) -> "Deal":
        """A fresh deal, with a number that is easy to read out."""
        return cls.numbered(numbering.fresh_number(), ranks=ranks, suits=suits)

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
        _whole_pack([card for pile in laid for card in pile], size)
        return cls(piles=laid)

    @classmethod
    def from_pack(cls, cards: Cards, *, ranks: int = 13, suits: int = 4) -> "Deal":
        """Deal a pack, listed top card first, as by hand: one card to each pile, in rounds."""
        size = Size(ranks, suits)
        pack = _whole_pack(cards, size)
        return cls(piles=tuple(pack[pile :: size.ranks][::-1] for pile in range(size.ranks)))

    @property
    def ranks(self) -> int:
        return len(self.piles)

    @property
    def suits(self) -> int:
        return len(self.piles[0])

    def loops(self) -> list[tuple[int, ...]]:
        """The loops made by an arrow from each hour to the hour of its bottom card.

        A deal wins exactly when there are none.

        >>> Deal.numbered(2).loops(), Deal.numbered(25).loops()
        ([], [(12,)])
        """
        return arrows.loops(arrows.arrows(self.piles))

    def __repr__(self) -> str:
        size = "" if Size.of(self) == FULL else f", ranks={self.ranks}, suits={self.suits}"
        if self.number is not None:
            return f"Deal.numbered({self.number}{size})"
        return f"Deal.from_piles({[' '.join(map(str, pile)) for pile in self.piles]}{size})"


def cut_into_piles(cards: Sequence[Card], size: Size) -> Piles:
    return tuple(tuple(cards[top : top + size.suits]) for top in range(0, size.cards, size.suits))


def _whole_pack(cards: Cards, size: Size) -> tuple[Card, ...]:
    """Read the cards, and insist on each card of the pack exactly once."""
    pack = read_cards(cards)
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
