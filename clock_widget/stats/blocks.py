"""How a tally keeps its games: a byte each, in blocks that tallies share and never change."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from ..engine.deal import Deal
from ..engine.size import FULL

_MOST_GAMES = 1 << 16
"""No block is longer, so no working array grows with a tally."""

Deals = range | int | Deal
"""The numbers of some simulated games, or one played game's number, or one typed-in deal."""


@dataclass(frozen=True, eq=False)
class Block:
    """Games in a row: their deals, and the cards that each turned."""

    deals: tuple[Deals, ...]
    turned: NDArray[np.uint8]

    def __post_init__(self) -> None:
        self.turned.flags.writeable = False

    def __len__(self) -> int:
        return len(self.turned)

    @cached_property
    def counts(self) -> NDArray[np.int64]:
        """How many games turned 0, 1, 2 ... 52 cards."""
        counts = np.bincount(self.turned, minlength=FULL.cards + 1)
        counts.flags.writeable = False
        return counts

    def deal(self, index: int) -> int | Deal:
        at = bisect_right(self._starts, index) - 1
        deals = self.deals[at]
        return deals[index - self._starts[at]] if isinstance(deals, range) else deals

    @cached_property
    def _starts(self) -> Sequence[int]:
        """The index of the first game of each item in `deals`."""
        if len(self.deals) == len(self):
            return range(len(self))
        return [0, *accumulate(len(item) if isinstance(item, range) else 1 for item in self.deals)]


def cut_into_blocks(deals: Sequence[int | Deal], turned: NDArray[np.uint8]) -> Iterator[Block]:
    """`deals` is a range if the games were simulated. The blocks keep `turned`, without a copy."""
    for start in range(0, len(turned), _MOST_GAMES):
        some = deals[start : start + _MOST_GAMES]
        yield Block(
            (some,) if isinstance(some, range) else tuple(some), turned[start : start + len(some)]
        )


def joined(earlier: tuple[Block, ...], later: tuple[Block, ...]) -> tuple[Block, ...]:
    """Put blocks end to end. Short neighbours of a like length merge, so that few are ever kept."""
    blocks = list(earlier)
    for block in later:
        while blocks and _should_merge(blocks[-1], block):
            before = blocks.pop()
            block = Block(before.deals + block.deals, np.concatenate([before.turned, block.turned]))
        blocks.append(block)
    return tuple(blocks)


def _should_merge(before: Block, after: Block) -> bool:
    return len(before) <= 2 * len(after) and len(before) + len(after) <= _MOST_GAMES
