"""Which deals some games were played on, kept in arrays."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..engine.cards import SUITS, Card
from ..engine.deal import Deal
from ..engine.size import Size
from . import dealing
from .dealing import Bytes

NO_NUMBER = 0
"""Stands for the number of a typed-in deal, which has none."""

MOST_PACKS = 10**7
"""The most deals that are ever held card by card."""

_RANK_BITS = 4
RANK = 2**_RANK_BITS - 1

Indexes = NDArray[np.intp]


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
    def of(cls, deals: Sequence[int | Deal], size: Size, *, simulated: bool) -> "DealList":
        given = (deal.number if isinstance(deal, Deal) else deal for deal in deals)
        numbers = np.array([number or NO_NUMBER for number in given], dtype=np.int64)
        kinds = np.full(len(deals), simulated)
        if numbers.all():
            return cls(numbers, kinds)
        packs = np.zeros((len(deals), size.cards), dtype=np.uint8)
        for pack, deal in zip(packs, deals, strict=True):
            if isinstance(deal, Deal) and deal.number is None:
                cards = [as_byte(card) for pile in deal.piles for card in pile]
                pack[dealing.dealt_from(size)] = cards
        return cls(numbers, kinds, packs)

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, which: slice | Indexes) -> "DealList":
        packs = None if self.packs is None else self.packs[which]
        return DealList(self.numbers[which], self.simulated[which], packs)

    def deal(self, index: int, size: Size) -> Deal:
        number = int(self.numbers[index])
        if number or self.packs is None:
            return Deal.numbered(number, ranks=size.ranks, suits=size.suits)
        cards = map(from_byte, self.packs[index].tolist())
        return Deal.from_pack(cards, ranks=size.ranks, suits=size.suits)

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
        faces = [as_byte(card) for card in size.pack]
        numbered = np.flatnonzero(self.numbers)
        for chunk in dealing.chunks(len(numbered)):
            layout = dealing.shuffled_faces(self.numbers[numbered[chunk]], faces)
            packs[numbered[chunk]] = dealing.packs_of(layout, size)
        return packs

    def has_same_deals(self, other: "DealList", size: Size) -> bool:
        """As `Deal` has it: the same cards in the same places, with a number or without."""
        unsure = np.flatnonzero((self.numbers != other.numbers) | (self.numbers == NO_NUMBER))
        differ = (self[unsure].cards(size) != other[unsure].cards(size)).any(axis=1)
        # Ranks alone differ from the same cards with suits, until their suits are filled in.
        return all(self.deal(at, size) == other.deal(at, size) for at in unsure[differ])


Deals = range | DealList
"""A range is the numbers of simulated games, which then take no room."""


def as_list(deals: Deals) -> DealList:
    if isinstance(deals, DealList):
        return deals
    return picked(deals, np.arange(len(deals)))


def picked(deals: Deals, indexes: Indexes) -> DealList:
    if isinstance(deals, DealList):
        return deals[indexes]
    step = deals.step if len(deals) > 1 else 1  # A lone game's step may be too big for NumPy.
    return DealList.of_numbers(deals.start + step * indexes.astype(np.int64))


def deal_at(deals: Deals, index: int, size: Size) -> Deal:
    if isinstance(deals, DealList):
        return deals.deal(index, size)
    return Deal.numbered(deals[index], ranks=size.ranks, suits=size.suits)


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


def as_byte(card: Card) -> int:
    suit = SUITS.index(card.suit) + 1
    return suit << _RANK_BITS | card.rank


def from_byte(byte: int) -> Card | int:
    suit, rank = byte >> _RANK_BITS, byte & RANK
    return Card(rank, SUITS[suit - 1]) if suit else rank
