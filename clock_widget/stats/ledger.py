"""The games inside a tally. The package works on a `Ledger`, and `Tally` is its public face."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..engine.deal import Deal
from ..engine.outcome import Outcome, lazy_outcome
from ..engine.rules import Rules
from . import dealing, selection
from .blocks import MOST_GAMES, Block, cut_into_blocks, joined, merged
from .deal_list import DealKey, DealList, Indexes, StoredDeal, as_list
from .dealing import Bytes

_Value = TypeVar("_Value", bound=np.generic)


@dataclass(frozen=True, eq=False)
class Ledger:
    rules: Rules
    blocks: tuple[Block, ...] = ()
    is_picked: bool = False
    """Whether a mask, a list of indexes or `deals=` chose these games. They then get no verdict."""

    @classmethod
    def of(
        cls, rules: Rules, deals: Sequence[DealKey], turned: ArrayLike, swaps: ArrayLike = ()
    ) -> "Ledger":
        """Games that were played one by one, and whose results are known already."""
        played = DealList.of(deals, rules.size, simulated=False)
        blocks = cut_into_blocks(played, np.array(turned, np.uint8), np.array(swaps, np.uint8))
        return cls(rules, tuple(blocks))

    @property
    def games(self) -> int:
        return self._starts[-1]

    @cached_property
    def counts(self) -> NDArray[np.int64]:
        """How many games turned 0, 1, 2 ... cards."""
        counts = np.zeros(self.rules.size.cards + 1, dtype=np.int64)
        for block in self.blocks:
            counts += block.counts[: len(counts)]
        return counts

    def then(self, later: "Ledger") -> "Ledger":
        self.rules.require_same(later.rules)
        blocks = joined(self.blocks, later.blocks)
        total = Ledger(self.rules, blocks, self.is_picked or later.is_picked)
        vars(total)["counts"] = self.counts + later.counts  # A growing tally is never recounted.
        return total

    def sliced(self, which: slice) -> "Ledger":
        blocks = selection.sliced(self.blocks, self._starts, range(self.games)[which])
        return replace(self, blocks=tuple(blocks))

    def picked(self, indexes: Indexes) -> "Ledger":
        blocks = selection.picked(self.blocks, self._starts, indexes)
        return Ledger(self.rules, tuple(blocks), is_picked=True)

    def deal(self, index: int) -> Deal:
        block, within = self._find(index)
        return StoredDeal(block.deal_key(within), self.rules.size)()

    def outcome(self, index: int) -> Outcome:
        return self._outcome(*self._find(index))

    def outcomes(self) -> Iterator[Outcome]:
        for block in self.blocks:
            for index in range(len(block)):
                yield self._outcome(block, index)

    def indexes_of(self, outcome: Outcome) -> Iterator[Indexes]:
        """The indexes of the games that equal `outcome`, in an array for each block with any."""
        deal = StoredDeal.of(outcome)
        if (outcome.rules, deal.size) != (self.rules.name, self.rules.size):
            return
        for start, block in zip(self._starts, self.blocks, strict=False):
            found = block.matches(deal, outcome.turned, outcome.swap)
            # These games are all alike, but an outcome made by hand may have another score.
            if len(found) and self._outcome(block, int(found[0])) == outcome:
                yield start + found

    def wins_after(self, games: ArrayLike) -> NDArray[np.int64]:
        """The wins so far, after each of these numbers of games."""
        win, counts = self.rules.turned_to_win, np.asarray(games)
        earlier = [0, *accumulate(int(block.counts[win]) for block in self.blocks)]
        last_blocks = np.searchsorted(self._starts, counts) - 1
        wins = np.zeros(len(counts), dtype=np.int64)
        for at in set(last_blocks[counts > 0].tolist()):
            here, won_at = last_blocks == at, np.flatnonzero(self.blocks[at].turned == win)
            wins[here] = earlier[at] + won_at.searchsorted(counts[here] - self._starts[at])
        return wins

    def index_of(self, turned: int, nth: int) -> int:
        """The index of the nth game, counting from 0, that turned this many cards."""
        for start, block in zip(self._starts, self.blocks, strict=False):
            if nth < block.counts[turned]:
                return start + int(np.flatnonzero(block.turned == turned)[nth])
            nth -= int(block.counts[turned])
        raise IndexError(f"too few games turned {turned} cards")

    def for_each_game(self, value: Callable[[int], int], kind: type[_Value]) -> NDArray[_Value]:
        """An array with `value(turned)` for each game, where `turned` is its number of cards."""
        by_turned = np.array([value(n) for n in range(self.rules.size.cards + 1)], dtype=kind)
        values = np.empty(self.games, dtype=kind)
        for start, block in zip(self._starts, self.blocks, strict=False):
            values[start : start + len(block)] = by_turned[block.turned]
        return values

    def card_by_card(
        self, read: Callable[[Bytes, Bytes], Bytes], dtype: np.dtype[Any]
    ) -> NDArray[Any]:
        """An array with a row for each game, which `read` makes from a layout and its swaps."""
        size = self.rules.size
        cards = np.empty((self.games, size.cards), dtype=dtype)
        for start, block in zip(self._starts, self.blocks, strict=False):
            deals, rows = block.deals, cards[start : start + len(block)]
            for chunk in dealing.chunks(len(block)):
                rows[chunk] = read(as_list(deals[chunk]).layout(size), block.swaps[chunk])
        return cards

    def has_same_games(self, other: "Ledger") -> bool:
        if self is other or not (self.games or other.games):
            return True
        if self.rules != other.rules or not np.array_equal(self.counts, other.counts):
            return False
        pairs = zip(self._in_even_blocks(), other._in_even_blocks(), strict=True)
        return all(ours.has_same_games(theirs, self.rules.size) for ours, theirs in pairs)

    def _outcome(self, block: Block, index: int) -> Outcome:
        deal = StoredDeal(block.deal_key(index), self.rules.size)
        return lazy_outcome(deal, self.rules, block.turned.item(index), block.swap(index))

    def _in_even_blocks(self) -> Iterator[Block]:
        for start in range(0, self.games, MOST_GAMES):
            yield merged(self.sliced(slice(start, start + MOST_GAMES)).blocks)

    @cached_property
    def _starts(self) -> list[int]:
        """The index of each block's first game, and then the number of games."""
        return [0, *accumulate(map(len, self.blocks))]

    def _find(self, index: int) -> tuple[Block, int]:
        """A game's block, and its index there."""
        at = bisect_right(self._starts, index) - 1
        return self.blocks[at], index - self._starts[at]
