"""Reading the `deals=` that a caller gives: Deals, deal numbers, or packs."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set, Sized
from itertools import chain, islice
from numbers import Integral
from reprlib import repr as briefly
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..engine.cards import KING, SUITS, Card, read_cards
from ..engine.checks import whole_number
from ..engine.deal import Deal
from ..engine.numbering import LAST_NUMBER
from ..engine.size import FULL, Size
from ..engine.words import counted
from .deal_list import DealList, end_to_end
from .dealing import chunks

MOST_PACKS = 10**7
"""The most deals that are ever held card by card."""

_READ_AT_ONCE = 10_000

OwnDeals = Iterable[Any] | DealList


def read_deals(given: OwnDeals, ranks: int | None, suits: int | None) -> tuple[DealList, Size]:
    """A checked copy of the deals, and their size: the one asked for, or else the first Deal's."""
    if isinstance(given, DealList):
        return given, _size(None, ranks, suits)
    _check_kind(given)
    if hasattr(given, "ndim"):  # An array, or a pandas table or column.
        given = np.asarray(given)
        size = _size(given[0] if len(given) else None, ranks, suits)
        deals = _read_array(given, size, 0)
    else:
        items = iter(given)
        first = list(islice(items, 1))
        size = _size(first[0] if first else None, ranks, suits)
        deals = end_to_end([range(0), *_read_in_parts(chain(first, items), size)])
    _refuse_a_lone_pack(deals, size)
    return deals, size


def likely_size(ranks: Sequence[int]) -> Size:
    """The clock that these ranks come nearest to filling."""
    held = Counter(ranks)
    if len(held) < 2:
        return FULL
    [(usual, _)] = Counter(held.values()).most_common(1)
    return Size(len(held), min(usual, len(SUITS)))


def ranks_of(cards: Iterable[Card | int]) -> list[int]:
    return [card.rank if isinstance(card, Card) else card for card in cards]


def _size(first: object, ranks: int | None, suits: int | None) -> Size:
    own = first.size if isinstance(first, Deal) else FULL
    return Size(own.ranks if ranks is None else ranks, own.suits if suits is None else suits)


def _check_kind(given: object) -> None:
    is_list = isinstance(given, Iterable) and getattr(given, "ndim", 1) > 0
    if not is_list or isinstance(given, str | bytes | Set | Mapping):
        raise TypeError(
            "deals must be a list of Deals or of deal numbers, or an array with a pack in each "
            f"row, not {briefly(given)}"
        )
    if isinstance(given, range):  # A long one has no len.
        given = given[: MOST_PACKS + 1]
    if isinstance(given, Sized):
        _check_count(len(given))


def _check_count(deals: int) -> None:
    if deals > MOST_PACKS:
        raise ValueError(
            f"deals can hold up to {MOST_PACKS:,} deals: play them in parts, and add the tallies"
        )


def _read_in_parts(items: Iterator[Any], size: Size) -> Iterator[DealList]:
    start = 0
    while some := list(islice(items, _READ_AT_ONCE)):
        _check_count(start + len(some))
        if _are_plain_numbers(some) or _are_plain_packs(some, size):
            yield _read_array(np.array(some), size, start)
        else:
            yield _read_each(some, size, start)
        start += len(some)


def _are_plain_numbers(items: Iterable[Any]) -> bool:
    """NumPy would read True as 1, and so hide a mistake."""
    kinds = set(map(type, items))
    return bool not in kinds and all(issubclass(kind, Integral) for kind in kinds)


def _are_plain_packs(items: list[Any], size: Size) -> bool:
    are_rows = all(isinstance(item, list | tuple | np.ndarray) for item in items)
    are_full = are_rows and all(len(item) == size.cards for item in items)
    return are_full and _are_plain_numbers(chain.from_iterable(items))


def _read_array(array: NDArray[Any], size: Size, start: int) -> DealList:
    """Check whole numbers all at once. Anything else is read row by row, which words the fault."""
    if array.dtype.kind in "iu" and array.ndim == 1:
        for row in np.flatnonzero((array < 1) | (array > LAST_NUMBER)).tolist():
            _read_one(int(array[row]), size, start + row)
        return DealList.of_numbers(array.astype(np.int64))
    if array.dtype.kind in "iu" and array.shape[1:] == (size.cards,):
        for chunk in chunks(len(array)):
            for row in chunk.start + np.flatnonzero(~_are_whole(array[chunk], size)):
                _read_one(array[row].tolist(), size, start + row)
        return DealList.of_packs(array.astype(np.uint8, order="C"))
    return _read_each(array, size, start)


def _are_whole(packs: NDArray[Any], size: Size) -> NDArray[np.bool_]:
    if packs.dtype != np.uint8:
        packs = np.where((packs < 1) | (packs > KING), 0, packs)
    by_position = packs.T.astype(np.uint8, order="C")
    whole = np.ones(len(packs), dtype=np.bool_)
    for rank in size.hours:
        held = (by_position == rank).view(np.uint8).sum(axis=0, dtype=np.uint8)
        whole &= held == size.suits
    return whole


def _read_each(items: Iterable[Any], size: Size, start: int) -> DealList:
    deals = [_read_one(item, size, row) for row, item in enumerate(items, start)]
    return DealList.of(deals, size, simulated=True)


def _read_one(item: Any, size: Size, row: int) -> int | Deal:
    try:
        if isinstance(item, Deal):
            if item.size != size:
                raise ValueError(f"this deal is {item.size}, and the clock is {size}")
            return item
        if isinstance(item, Iterable):
            return _read_pack(item, size)
        return whole_number(item, "a deal that is not a Deal or a pack", 1, LAST_NUMBER)
    except (TypeError, ValueError) as error:
        raise type(error)(f"row {row} of deals: {error}") from None


def _read_pack(pack: Any, size: Size) -> Deal:
    cards = read_cards(pack.tolist() if isinstance(pack, np.ndarray) else pack)
    likely = likely_size(ranks_of(cards))
    if len(cards) == likely.cards and len(cards) != size.cards:
        raise ValueError(
            f"this pack has {counted(len(cards), 'card')}, and a clock of {size} needs "
            f"{size.cards}. For a clock of {likely}, give ranks={likely.ranks}, "
            f"suits={likely.suits}"
        )
    return Deal.from_pack(cards, ranks=size.ranks, suits=size.suits)


def _refuse_a_lone_pack(deals: DealList, size: Size) -> None:
    """Its ranks would pass for deal numbers. With one suit, they are as likely to be meant so."""
    may_be_a_pack = size.suits > 1 and len(deals) == size.cards
    if may_be_a_pack and sorted(deals.numbers.tolist()) == ranks_of(size.pack):
        raise ValueError("deals is one pack, and not a list of them: write deals=[pack]")
