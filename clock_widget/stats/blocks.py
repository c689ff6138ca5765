"""How a tally keeps its games: one byte each, in batches that tallies share and never change."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from ..engine.deal import Deal
from ..engine.size import Size

_BLOCK = 1 << 16
"""Long batches are read this many games at a time, so that no working array grows with them."""

_SHORT = 256
"""Batches of played games are joined up to this length, since a clock adds them one by one."""


@dataclass(frozen=True, eq=False)
class Batch:
    """Games in a row. Their deals are a range if simulated, else numbers and typed-in deals."""

    deals: Sequence[int | Deal]
    turned: NDArray[np.uint8]

    @property
    def simulated(self) -> bool:
        return isinstance(self.deals, range)

    @cached_property
    def block_counts(self) -> NDArray[np.int64]:
        """For each block, how many of its games turned 0, 1, 2 ... 52 cards."""
        starts = range(0, len(self.turned), _BLOCK)
        return np.array([np.bincount(self.turned[at : at + _BLOCK], minlength=53) for at in starts])

    def count_before(self, stop: int, turned: int) -> int:
        """How many of the first `stop` games turned this many cards."""
        block = stop // _BLOCK
        rest = self.turned[block * _BLOCK : stop]
        return int(self.block_counts[:block, turned].sum() + np.count_nonzero(rest == turned))


@dataclass(frozen=True, eq=False)
class Games:
    """Games on one size of clock, in order."""

    size: Size
    batches: tuple[Batch, ...] = ()

    @classmethod
    def of(
        cls, size: Size, deals: Sequence[int | Deal], turned: Sequence[int] | NDArray[np.uint8]
    ) -> "Games":
        return cls(size, (Batch(deals, np.asarray(turned, dtype=np.uint8)),) if deals else ())

    def __len__(self) -> int:
        return self._starts[-1]

    def __add__(self, other: "Games") -> "Games":
        if not (self.batches and other.batches):
            return other if other.batches else self
        self.size.require_same(other.size)
        last, first = self.batches[-1], other.batches[0]
        if last.simulated or first.simulated or len(last.deals) + len(first.deals) > _SHORT:
            return Games(self.size, self.batches + other.batches)
        joined = Batch((*last.deals, *first.deals), np.concatenate([last.turned, first.turned]))
        return Games(self.size, (*self.batches[:-1], joined, *other.batches[1:]))

    @cached_property
    def counts(self) -> NDArray[np.int64]:
        """How many games turned 0, 1, 2 ... cards. The last count is the wins."""
        counts = np.zeros(self.size.cards + 1, dtype=np.int64)
        for batch in self.batches:
            counts += batch.block_counts.sum(axis=0)[: len(counts)]
        return counts

    @property
    def scores(self) -> NDArray[np.int64]:
        """The score for 0, 1, 2 ... cards turned."""
        return np.array([self.size.score(n) for n in range(self.size.cards + 1)], dtype=np.int64)

    def blocks(self) -> Iterator[tuple[int, NDArray[np.uint8]]]:
        """The cards turned in every game, a block at a time, with each block's first index."""
        for start, batch in zip(self._starts, self.batches, strict=False):
            for at in range(0, len(batch.turned), _BLOCK):
                yield start + at, batch.turned[at : at + _BLOCK]

    def deal(self, index: int) -> Deal:
        batch, offset = self._locate(index)
        deal = self.batches[batch].deals[offset]
        if isinstance(deal, Deal):
            return deal
        return Deal.numbered(deal, ranks=self.size.ranks, suits=self.size.suits)

    def wins_after(self, games: Sequence[int]) -> list[int]:
        """The wins so far, after each of these numbers of games."""
        cards = self.size.cards
        earlier = [0, *accumulate(int(b.block_counts[:, cards].sum()) for b in self.batches)]
        places = (self._locate(count - 1) for count in games)
        return [earlier[b] + self.batches[b].count_before(at + 1, cards) for b, at in places]

    def index_of(self, turned: int, nth: int) -> int:
        """The index of the nth game, counting from 0, that turned this many cards."""
        for start, block in self.blocks():
            found = np.flatnonzero(block == turned)
            if nth < len(found):
                return start + int(found[nth])
            nth -= len(found)
        raise IndexError(f"too few games turned {turned} cards")

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(len(batch.turned) for batch in self.batches)]

    def _locate(self, index: int) -> tuple[int, int]:
        batch = bisect_right(self._starts, index) - 1
        return batch, index - self._starts[batch]
