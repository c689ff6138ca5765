"""How a tally keeps its games: in blocks, which tallies share and never change."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from ..engine.size import FULL, Size
from .deal_list import (
    DealKey,
    DealList,
    Deals,
    Indexes,
    StoredDeal,
    as_list,
    end_to_end,
    key_at,
    picked,
)
from .dealing import Bytes

MOST_GAMES = 1 << 16
"""The most games in one block. Work goes block by block, so a long tally needs no big array."""


@dataclass(frozen=True, eq=False)
class Block:
    """Games in a row: their deals, the cards that each turned, and the hour that each chose.

    `swaps` has 0 for a game that had no choice to make, and is empty if the rules have none.
    """

    parts: tuple[Deals, ...]
    turned: Bytes
    swaps: Bytes

    def __post_init__(self) -> None:
        self.turned.flags.writeable = False
        self.swaps.flags.writeable = False

    def __len__(self) -> int:
        return len(self.turned)

    @cached_property
    def counts(self) -> NDArray[np.int64]:
        """How many games turned 0, 1, 2 ... 52 cards."""
        counts = np.bincount(self.turned, minlength=FULL.cards + 1)
        counts.flags.writeable = False
        return counts

    @property
    def deals(self) -> Deals:
        return self.parts[0] if len(self.parts) == 1 else end_to_end(self.parts)

    def deal_key(self, index: int) -> DealKey:
        at = bisect_right(self._starts, index) - 1
        return key_at(self.parts[at], index - self._starts[at])

    def swap(self, index: int) -> int | None:
        hour = self.swaps.item(index) if len(self.swaps) else 0
        return hour or None

    def sliced(self, which: slice) -> "Block":
        if which.indices(len(self)) == (0, len(self), 1):
            return self
        return Block((self._kept_deals[which],), self.turned[which], self.swaps[which])

    def picked(self, indexes: Indexes) -> "Block":
        swaps = self.swaps[indexes] if len(self.swaps) else self.swaps
        return Block((picked(self._kept_deals, indexes),), self.turned[indexes], swaps)

    def matches(self, deal: StoredDeal, turned: int, swap: int | None) -> Indexes:
        """The indexes of the games that had this deal, turned this many cards, and chose `swap`."""
        is_alike = self.turned == turned
        if len(self.swaps):
            is_alike &= self.swaps == (swap or 0)
        alike = np.flatnonzero(is_alike)
        packs = picked(self.deals, alike).suited_cards(deal.size)
        wanted = DealList.of([deal.key], deal.size, simulated=False).suited_cards(deal.size)
        found: Indexes = alike[(packs == wanted).all(axis=1)]
        return found

    def has_same_games(self, other: "Block", size: Size) -> bool:
        return (
            np.array_equal(self.turned, other.turned)
            and np.array_equal(self.swaps, other.swaps)
            and as_list(self.deals).has_same_deals(as_list(other.deals), size)
        )

    @cached_property
    def _kept_deals(self) -> Deals:
        """The deals, cached: a block that is sliced once is often sliced many times."""
        return self.deals

    @cached_property
    def _starts(self) -> list[int]:
        """The index of each part's first game."""
        return [0, *accumulate(map(len, self.parts))]


def cut_into_blocks(deals: Deals, turned: Bytes, swaps: Bytes) -> Iterator[Block]:
    """Cut games into blocks, which are views of these arrays and not copies."""
    for start in range(0, len(turned), MOST_GAMES):
        some = slice(start, start + MOST_GAMES)
        yield Block((deals[some],), turned[some], swaps[some])


def joined(earlier: tuple[Block, ...], later: tuple[Block, ...]) -> tuple[Block, ...]:
    """Put blocks end to end. Short neighbours of a like length merge, so that few are ever kept."""
    blocks = list(earlier)
    for block in later:
        while blocks and _should_merge(blocks[-1], block):
            block = merged([blocks.pop(), block])
        blocks.append(block)
    return tuple(blocks)


def merged(blocks: Sequence[Block]) -> Block:
    parts = list(blocks[0].parts)
    for block in blocks[1:]:
        first, *others = block.parts
        if isinstance(parts[-1], DealList) and isinstance(first, DealList):
            first = end_to_end([parts.pop(), first])
        parts += [first, *others]
    turned = np.concatenate([block.turned for block in blocks])
    swaps = np.concatenate([block.swaps for block in blocks])
    return Block(tuple(parts), turned, swaps)


def _should_merge(before: Block, after: Block) -> bool:
    return len(before) <= 2 * len(after) and len(before) + len(after) <= MOST_GAMES
