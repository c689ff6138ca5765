"""Which deals some games were played on, kept in arrays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..engine.cards import SUITS, Card
from ..engine.deal import Deal, dealt_in_rounds, size_of
from ..engine.outcome import Outcome, deal_maker
from ..engine.size import FULL, Size
from . import dealing
from .dealing import Bytes

NO_NUMBER = 0
"""Stands for the number of a typed-in deal, which has none."""

MOST_PACKS = 10**7
"""The most deals that are ever held card by card."""

_RANK_BITS = 4
RANK = 2**_RANK_BITS - 1

_SUIT_BITS = {suit: place << _RANK_BITS for place, suit in enumerate(SUITS, start=1)}

Indexes = NDArray[np.intp]

DealKey = int | bytes
"""A deal in little room: its number, or else its pack with a byte for each card."""


@dataclass(slots=True)
class StoredDeal:
    """A deal's key and size. Calling it makes the `Deal`, which is far slower than storing it."""

    key: DealKey
    size: Size

    @classmethod
    def of(cls, given: Deal | Outcome) -> "StoredDeal":
        if isinstance(given, Outcome):
            make_deal = deal_maker(given)
            return make_deal if isinstance(make_deal, StoredDeal) else cls.of(given.deal)
        if given.number:
            return cls(given.number, size_of(given))
        top_round_first = list(zip(*given.piles, strict=True))
        pack = [card for cards in reversed(top_round_first) for card in cards]
        return cls(as_bytes(pack), size_of(given))

    def __call__(self) -> Deal:
        key, size = self.key, self.size
        if isinstance(key, int):
            return Deal.numbered(key, ranks=size.ranks, suits=size.suits)
        if max(key) <= RANK:
            return Deal.from_pack(list(key), ranks=size.ranks, suits=size.suits)
        return Deal(piles=dealt_in_rounds([CARD_OF_BYTE[byte] for byte in key], size))


@dataclass(frozen=True, eq=False)
class DealList:
    """Any deals, and whether each was simulated or played.

    A deal with no number has its pack in a row of `packs`, which is None if there is no such deal.
    A card's low bits are its rank. Its high bits are its suit from 1, or 0 if none was given.
    """

    numbers: NDArray[np.int64]
    simulated: NDArray[np.bool_]
    packs: Bytes | None = None

    @classmethod
    def of_numbers(cls, numbers: NDArray[np.int64]) -> "DealList":
        return cls(numbers, np.broadcast_to(True, len(numbers)))

    @classmethod
    def of_packs(cls, packs: Bytes) -> "DealList":
        numbers = np.broadcast_to(np.int64(NO_NUMBER), len(packs))
        return cls(numbers, np.broadcast_to(True, len(packs)), packs)

    @classmethod
    def of(cls, keys: Sequence[DealKey], size: Size, *, simulated: bool) -> "DealList":
        numbers = np.array([NO_NUMBER if isinstance(key, bytes) else key for key in keys], np.int64)
        kinds = np.full(len(keys), simulated)
        if numbers.all():
            return cls(numbers, kinds)
        typed_in = b"".join(key for key in keys if isinstance(key, bytes))
        packs = np.zeros((len(keys), size.cards), dtype=np.uint8)
        packs[numbers == NO_NUMBER] = np.frombuffer(typed_in, np.uint8).reshape(-1, size.cards)
        return cls(numbers, kinds, packs)

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, which: slice | Indexes) -> "DealList":
        packs = None if self.packs is None else self.packs[which]
        return DealList(self.numbers[which], self.simulated[which], packs)

    def key(self, index: int) -> DealKey:
        number: int = self.numbers.item(index)
        return number if number or self.packs is None else self.packs[index].tobytes()

    def layout(self, size: Size) -> Bytes:
        if self.packs is None:
            return dealing.numbered_layout(self.numbers, size)
        layout = np.ascontiguousarray(dealing.layout_of(self.packs, size))
        layout &= RANK
        numbered = np.flatnonzero(self.numbers)
        if len(numbered):
            layout[:, numbered] = dealing.numbered_layout(self.numbers[numbered], size)
        return layout

    def cards(self, size: Size) -> Bytes:
        """A new array of each deal's pack, with whatever suits it has."""
        shape = len(self), size.cards
        packs = np.empty(shape, dtype=np.uint8) if self.packs is None else self.packs.copy()
        faces = list(as_bytes(size.pack))
        numbered = np.flatnonzero(self.numbers)
        for chunk in dealing.chunks(len(numbered)):
            layout = dealing.shuffled_faces(self.numbers[numbered[chunk]], faces)
            packs[numbered[chunk]] = dealing.packs_of(layout, size)
        return packs

    def suited_cards(self, size: Size) -> Bytes:
        """Like `cards`, but ranks alone are given their suits, as `Deal.from_pack` gives them."""
        packs = self.cards(size)
        unsuited = np.flatnonzero(packs[:, 0] <= RANK)
        places_by_rank = packs[unsuited].argsort(axis=1, kind="stable")
        packs[unsuited[:, np.newaxis], places_by_rank] = list(as_bytes(size.pack))
        return packs

    def has_same_deals(self, other: "DealList", size: Size) -> bool:
        """Whether each pair of deals has the same cards in the same places, numbered or not."""
        unsure = np.flatnonzero((self.numbers != other.numbers) | (self.numbers == NO_NUMBER))
        return np.array_equal(self[unsure].suited_cards(size), other[unsure].suited_cards(size))


Deals = range | DealList
"""Simulated games on consecutive deals are kept as a range of numbers, which takes no room."""


def as_list(deals: Deals) -> DealList:
    if isinstance(deals, DealList):
        return deals
    return picked(deals, np.arange(len(deals)))


def picked(deals: Deals, indexes: Indexes) -> DealList:
    if isinstance(deals, DealList):
        return deals[indexes]
    step = deals.step if len(deals) > 1 else 1  # A lone game's step may be too big for NumPy.
    return DealList.of_numbers(deals.start + step * indexes.astype(np.int64))


def key_at(deals: Deals, index: int) -> DealKey:
    return deals.key(index) if isinstance(deals, DealList) else deals[index]


def deal_at(deals: Deals, index: int, size: Size) -> Deal:
    return StoredDeal(key_at(deals, index), size)()


def end_to_end(parts: Sequence[Deals]) -> DealList:
    lists = [as_list(part) for part in parts]
    if len(lists) == 1:
        return lists[0]
    numbers = np.concatenate([part.numbers for part in lists])
    simulated = np.concatenate([part.simulated for part in lists])
    cards = next((part.packs.shape[1] for part in lists if part.packs is not None), None)
    if cards is None:
        return DealList(numbers, simulated)
    packs = [
        np.zeros((len(part), cards), dtype=np.uint8) if part.packs is None else part.packs
        for part in lists
    ]
    return DealList(numbers, simulated, np.concatenate(packs))


def as_bytes(cards: Iterable[Card | int]) -> bytes:
    """A byte for each card, or for each rank that has no suit."""
    return bytes(
        [card if isinstance(card, int) else _SUIT_BITS[card.suit] | card.rank for card in cards]
    )


CARD_OF_BYTE = dict(zip(as_bytes(FULL.pack), FULL.pack, strict=True))
