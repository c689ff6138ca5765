"""Reading one deal from any form that users give: a Deal, its number, an Outcome or a pack."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from itertools import islice
from reprlib import repr as briefly
from typing import Any, SupportsIndex

from .cards import SUITS, Card, Cards, card_words, read_cards
from .deal import Deal, size_of
from .outcome import Outcome
from .size import FULL, Size
from .words import counted

OneDeal = Deal | Outcome | SupportsIndex | Cards


def as_deal(given: Any, size: Size | None = None) -> Deal:
    """Read a deal from any form that users give. With no `size`, a full clock is assumed.

    >>> as_deal(2), as_deal("A K", Size(2, 1))
    (Deal.numbered(2), Deal.from_piles(['AC', 'KC'], ranks=2, suits=1))
    """
    deal = _read(given, size or FULL)
    if size and size_of(deal) != size:
        raise ValueError(f"this deal is {size_of(deal)}, and the clock is {size}")
    return deal


def size_for(given: object, ranks: int | None, suits: int | None) -> Size:
    """The size that is asked for, or else the one that a deal brings with it."""
    deal = given.deal if isinstance(given, Outcome) else given
    own = size_of(deal) if isinstance(deal, Deal) else FULL
    return Size(own.ranks if ranks is None else ranks, own.suits if suits is None else suits)


def is_list(given: object) -> bool:
    """Whether `given` holds items in an order. Text, sets and 0-dimensional arrays do not."""
    has_items = isinstance(given, Iterable) and getattr(given, "ndim", 1) > 0
    return has_items and not isinstance(given, str | bytes | Set | Mapping)


def is_more_than_a_card(given: object) -> bool:
    """Whether an item is a whole deal or a pile. The items of a pack are single cards."""
    if isinstance(given, str):
        return len(card_words(given)) > 1
    return isinstance(given, Deal | Outcome) or is_list(given)


def likely_size(cards: Sequence[Card | int]) -> Size:
    """The clock that these cards come nearest to filling."""
    held = Counter(card.rank if isinstance(card, Card) else card for card in cards)
    if len(held) < 2:
        return FULL
    [(usual, _)] = Counter(held.values()).most_common(1)
    return Size(len(held), min(usual, len(SUITS)))


def _read(given: Any, size: Size) -> Deal:
    if isinstance(given, Deal):
        return given
    if isinstance(given, Outcome):
        return given.deal
    if getattr(given, "shape", None) == (size.cards,):  # Python's numbers are quicker to read.
        return _read_list(given.tolist(), size)
    if is_list(given):
        return _read_list(given, size)
    if is_more_than_a_card(given):
        return _read_pack(card_words(given), size)
    if hasattr(given, "__index__"):
        return Deal.numbered(given, ranks=size.ranks, suits=size.suits)
    raise TypeError(
        "a deal must be a Deal, a deal's number such as 2, an Outcome, or a list of a pack's "
        f"cards, not {briefly(given)}"
    )


def _read_list(given: Iterable[Any], size: Size) -> Deal:
    items = list(islice(given, 10 * FULL.cards))  # A tally may have millions.
    if not any(map(is_more_than_a_card, items[:1])):
        return _read_pack(items, size)
    if len(items) == 1:  # As `riffle` returns one pack.
        return _read(items[0], size)
    raise TypeError(
        "this is many deals, and one is needed: pick one, as in deals[0], or give them all to "
        "simulate(deals=...) or ClockWidget(deals=...). For a deal's piles, use Deal.from_piles"
    )


def _read_pack(cards: list[Any], size: Size) -> Deal:
    """Deal a pack. A short one is refused: it might be a full pack that has lost its Queens."""
    if len(cards) != size.cards and len(cards) == (likely := likely_size(read_cards(cards))).cards:
        raise ValueError(
            f"this pack has {counted(len(cards), 'card')}, and a clock of {size} needs "
            f"{size.cards}. For a clock of {likely}, give ranks={likely.ranks}, "
            f"suits={likely.suits} to simulate, ClockWidget or Deal.from_pack"
        )
    return Deal.from_pack(cards, ranks=size.ranks, suits=size.suits)
