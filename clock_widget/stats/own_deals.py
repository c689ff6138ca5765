"""Reading `deals=`: a Tally, or a list or an array of deals in any form."""

from collections.abc import Iterable, Sized
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice
from numbers import Integral
from reprlib import repr as briefly
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..engine.cards import KING, Card, card_or_rank, card_words
from ..engine.deal import Deal
from ..engine.given import as_deal, is_list, size_for
from ..engine.numbering import LAST_NUMBER
from ..engine.outcome import Outcome
from ..engine.size import Size
from .deal_list import MOST_PACKS, DealKey, DealList, Deals, StoredDeal, as_bytes, end_to_end
from .dealing import Bytes, chunks
from .tally import Tally, ledger_of

_READ_AT_ONCE = 10_000
_NOT_A_CARD = 0


def read_deals(
    given: Iterable[Any] | DealList, ranks: int | None, suits: int | None
) -> tuple[DealList, Size]:
    """A checked copy of the deals, and their size: the one asked for, or else the first one's."""
    if isinstance(given, DealList):
        return given, size_for(None, ranks, suits)
    _check_kind(given)
    if isinstance(given, Tally):
        return _read_tally(given, ranks, suits)
    if hasattr(given, "ndim"):  # An array, or a pandas table or column.
        given = np.asarray(given)
        size = size_for(given[0] if len(given) else None, ranks, suits)
        deals = _read_array(given, size)
    else:
        items = iter(given)
        first = list(islice(items, 1))
        size = size_for(first[0] if first else None, ranks, suits)
        deals = _read_iterable(chain(first, items), size)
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


def _read_iterable(given: Iterable[Any], size: Size) -> DealList:
    """Read a part at a time, so that an endless iterator is refused before it fills the memory."""
    items, start = iter(given), 0
    parts: list[Deals] = [range(0)]
    while some := list(islice(items, _READ_AT_ONCE)):
        _check_count(start + len(some))
        parts.append(_read_list(some, size, start))
        start += len(some)
    return end_to_end(parts)


def _read_list(items: list[Any], size: Size, start: int) -> DealList:
    """Check numbers or packs of one kind all at once, and anything else row by row."""
    if _are_whole_numbers(set(map(type, items))):
        numbers = np.array(items)
        if numbers.dtype.kind in "iu":
            return _read_numbers(numbers, size, start)
    elif all(isinstance(item, str | list | tuple | np.ndarray) for item in items):
        packs = _as_packs(items, size)
        if packs is not None:
            for row in np.flatnonzero(~_are_whole_packs(packs, size)).tolist():
                _read_one(items[row], size, start + row)
            return DealList.of_packs(packs)
    keys = [_read_one(item, size, row) for row, item in enumerate(items, start)]
    return DealList.of(keys, size, simulated=True)


def _are_whole_numbers(kinds: set[type]) -> bool:
    """True is not one: NumPy would read it as 1, and so hide a mistake."""
    return bool not in kinds and all(issubclass(kind, Integral) for kind in kinds)


def _as_packs(items: list[Any], size: Size) -> Bytes | None:
    """A row of bytes for each item, or None unless each has a pack's length and all are alike."""
    rows = [card_words(item) if isinstance(item, str) else _as_python(item) for item in items]
    if not all(isinstance(row, list | tuple) and len(row) == size.cards for row in rows):
        return None
    cards: list[Any] = list(chain.from_iterable(rows))
    kinds = set(map(type, cards))
    if kinds == {Card}:
        packs = as_bytes(cards)
    elif all(issubclass(kind, str) for kind in kinds):
        packs = bytes(map(_byte_of_word, cards))
    elif _are_whole_numbers(kinds) and set(cards) <= set(size.hours):
        packs = bytes(cards)
    else:
        return None
    return np.frombuffer(packs, np.uint8).reshape(-1, size.cards)


def _as_python(item: Any) -> Any:
    return item.tolist() if isinstance(item, np.ndarray) else item


@lru_cache(maxsize=1024)
def _byte_of_word(word: str) -> int:
    try:
        return as_bytes([card_or_rank(word)])[0]
    except ValueError:
        return _NOT_A_CARD


def _are_whole_packs(packs: Bytes, size: Size) -> NDArray[np.bool_]:
    """Whether each row has every card of the pack once, either all with suits or all without."""
    in_order = np.sort(packs, kind="stable")
    with_suits = sorted(as_bytes(size.pack))
    ranks_alone = [card.rank for card in size.pack]
    are_whole: NDArray[np.bool_] = (in_order == with_suits).all(axis=1)
    are_whole |= (in_order == ranks_alone).all(axis=1)
    return are_whole


def _read_array(array: NDArray[Any], size: Size) -> DealList:
    are_numbers = array.dtype.kind in "iu"
    if are_numbers and array.ndim == 1:
        return _read_numbers(array, size, 0)
    if are_numbers and array.shape[1:] == (size.cards,):
        return _read_ranks(array, size)
    return _read_iterable(array, size)


def _read_numbers(numbers: NDArray[Any], size: Size, start: int) -> DealList:
    for row in np.flatnonzero((numbers < 1) | (numbers > LAST_NUMBER)).tolist():
        _read_one(int(numbers[row]), size, start + row)
    return DealList.of_numbers(numbers.astype(np.int64))


def _read_ranks(array: NDArray[Any], size: Size) -> DealList:
    packs = array.astype(np.uint8, order="C")
    for chunk in chunks(len(array)):
        for row in chunk.start + np.flatnonzero(
            ~_have_every_rank(array[chunk], packs[chunk], size)
        ):
            _read_one(array[row], size, row)
    return DealList.of_packs(packs)


def _have_every_rank(
    given: NDArray[Any], packs: NDArray[np.uint8], size: Size
) -> NDArray[np.bool_]:
    """Whether each row is a whole pack. `packs` is `given` as bytes, in which 257 is an Ace."""
    whole = np.ones(len(packs), dtype=np.bool_)
    if given.min() < 1 or given.max() > KING:
        whole &= ((given >= 1) & (given <= KING)).all(axis=1)
    by_position = np.ascontiguousarray(packs.T)
    for rank in size.hours:
        held = (by_position == rank).view(np.uint8).sum(axis=0, dtype=np.uint8)
        whole &= held == size.suits
    return whole


def _read_one(item: Any, size: Size, row: int) -> DealKey:
    """Read one deal. If it is a bad one, the error says which row it is and what is wrong."""
    if isinstance(item, Deal | Outcome) and (stored := StoredDeal.of(item)).size == size:
        return stored.key
    try:
        return StoredDeal.of(as_deal(_as_python(item), size)).key
    except (TypeError, ValueError) as error:
        raise type(error)(f"row {row} of deals: {error}") from None


def _refuse_a_lone_pack(deals: DealList, size: Size) -> None:
    """One pack's ranks would pass for deal numbers. With one suit, they may well be numbers."""
    may_be_a_pack = size.suits > 1 and len(deals) == size.cards
    if may_be_a_pack and sorted(deals.numbers.tolist()) == [card.rank for card in size.pack]:
        raise ValueError("deals is one pack, and not a list of them: write deals=[pack]")
