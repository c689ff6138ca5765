"""What stands for many deals: a Tally, or a list or an array of what stands for one."""

from collections.abc import Iterable, Iterator, Sized
from dataclasses import replace
from itertools import chain, islice
from numbers import Integral
from reprlib import repr as briefly
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..engine.cards import KING, Card
from ..engine.deal import Deal
from ..engine.given import as_deal, is_list, size_for
from ..engine.numbering import LAST_NUMBER
from ..engine.size import Size
from .deal_list import MOST_PACKS, DealList, as_byte, end_to_end
from .dealing import chunks
from .tally import Tally, ledger_of

_READ_AT_ONCE = 10_000

ManyDeals = Iterable[Any] | DealList


def read_deals(given: ManyDeals, ranks: int | None, suits: int | None) -> tuple[DealList, Size]:
    """A checked copy of the deals, and their size: the one asked for, or else the first one's."""
    if isinstance(given, DealList):
        return given, size_for(None, ranks, suits)
    _check_kind(given)
    if isinstance(given, Tally):
        return _read_tally(given, ranks, suits)
    if hasattr(given, "ndim"):  # An array, or a pandas table or column.
        given = np.asarray(given)
        size = size_for(given[0] if len(given) else None, ranks, suits)
        deals = _read_array(given, size, 0)
    else:
        items = iter(given)
        first = list(islice(items, 1))
        size = size_for(first[0] if first else None, ranks, suits)
        deals = end_to_end([range(0), *_read_in_parts(chain(first, items), size)])
    _refuse_a_lone_pack(deals, size)
    return deals, size


def _check_kind(given: object) -> None:
    if not is_list(given):
        raise TypeError(
            "deals must be a Tally, a list of Deals or of deal numbers, or an array with a pack "
            f"in each row, not {briefly(given)}"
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


def _read_tally(tally: Tally, ranks: int | None, suits: int | None) -> tuple[DealList, Size]:
    ledger = ledger_of(tally)
    size = ledger.rules.size
    if ranks not in (None, size.ranks) or suits not in (None, size.suits):
        raise ValueError(f"this tally's deals are {size}, so give no other ranks or suits")
    deals = end_to_end([range(0), *(block.deals for block in ledger.blocks)])
    return replace(deals, simulated=np.broadcast_to(True, len(deals))), size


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
    """Check numbers and Cards all at once. Anything else is read by rows, which words the fault."""
    are_numbers = array.dtype.kind in "iu"
    are_packs = array.shape[1:] == (size.cards,)
    if are_numbers and array.ndim == 1:
        for row in np.flatnonzero((array < 1) | (array > LAST_NUMBER)).tolist():
            _read_one(int(array[row]), size, start + row)
        return DealList.of_numbers(array.astype(np.int64))
    if are_numbers and are_packs:
        return _read_ranks(array, size, start)
    if are_packs and set(map(type, array.flat)) == {Card}:
        return _read_cards(array, size, start)
    return _read_each(array, size, start)


def _read_ranks(array: NDArray[Any], size: Size, start: int) -> DealList:
    packs = array.astype(np.uint8, order="C")
    for chunk in chunks(len(array)):
        for row in chunk.start + np.flatnonzero(~_are_whole(array[chunk], packs[chunk], size)):
            _read_one(array[row].tolist(), size, start + row)
    return DealList.of_packs(packs)


def _are_whole(given: NDArray[Any], packs: NDArray[np.uint8], size: Size) -> NDArray[np.bool_]:
    """`packs` are the `given` ranks as bytes, in which 257 would pass for an Ace."""
    whole = np.ones(len(packs), dtype=np.bool_)
    if given.min() < 1 or given.max() > KING:
        whole &= ((given >= 1) & (given <= KING)).all(axis=1)
    by_position = np.ascontiguousarray(packs.T)
    for rank in size.hours:
        held = (by_position == rank).view(np.uint8).sum(axis=0, dtype=np.uint8)
        whole &= held == size.suits
    return whole


def _read_cards(array: NDArray[Any], size: Size, start: int) -> DealList:
    packs = np.fromiter(map(as_byte, array.flat), np.uint8).reshape(array.shape)
    in_order = sorted(map(as_byte, size.pack))
    for row in np.flatnonzero((np.sort(packs) != in_order).any(axis=1)).tolist():
        _read_one(array[row], size, start + row)
    return DealList.of_packs(packs)


def _read_each(items: Iterable[Any], size: Size, start: int) -> DealList:
    deals = [_read_one(item, size, row) for row, item in enumerate(items, start)]
    return DealList.of(deals, size, simulated=True)


def _read_one(item: Any, size: Size, row: int) -> Deal:
    try:
        return as_deal(item.tolist() if isinstance(item, np.ndarray) else item, size)
    except (TypeError, ValueError) as error:
        raise type(error)(f"row {row} of deals: {error}") from None


def _refuse_a_lone_pack(deals: DealList, size: Size) -> None:
    """Its ranks would pass for deal numbers. With one suit, they are as likely to be meant so."""
    may_be_a_pack = size.suits > 1 and len(deals) == size.cards
    if may_be_a_pack and sorted(deals.numbers.tolist()) == [card.rank for card in size.pack]:
        raise ValueError("deals is one pack, and not a list of them: write deals=[pack]")
