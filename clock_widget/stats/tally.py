"""Games played, in order."""

import os
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..engine.checks import whole_number
from ..engine.deal import Deal
from ..engine.game import Outcome, finish, replay
from ..engine.rules import CLOCK, Rules
from . import dealing, export, selection, turning
from .blocks import Block, cut_into_blocks, joined
from .deal_list import DealList, as_list
from .dealing import Bytes
from .luck import Luck
from .own_deals import MOST_PACKS
from .whole_file import whole_file

if TYPE_CHECKING:
    import pandas as pd

_Value = TypeVar("_Value", bound=np.generic)


class Tally(Sequence[Outcome]):
    """The outcomes of some games, in order. A tally never changes: `+` makes a new one.

    >>> from clock_widget import play
    >>> tally = Tally(play(n) for n in (1, 2, 13))
    >>> tally.wins, tally.turned.tolist()
    (1, [41, 52, 23])

    An index gives one `Outcome`. A slice, a list of indexes or a condition gives a tally.

    >>> tally[-1].score, tally[~tally.won].turned.tolist()
    (230, [41, 23])
    """

    def __init__(self, outcomes: Iterable[Outcome] = ()) -> None:
        if not isinstance(outcomes, Iterable):
            raise TypeError(f"outcomes must be a list of what play() returns, not {outcomes!r}")
        rules = None
        deals: list[int | Deal] = []
        turned = []
        swaps = []
        for outcome in outcomes:
            if not isinstance(outcome, Outcome):
                raise TypeError(
                    f"a Tally counts Outcomes, which play() returns, not {outcome!r}. For a list "
                    "of your own wins and losses, use Luck(sum(results), len(results)), or pass "
                    "it straight to a plot, as in plots.win_rate(results)"
                )
            played_by = Rules(outcome.rules, outcome.deal.size)
            rules = rules or played_by
            rules.require_same(played_by)
            deals.append(outcome.deal.number or outcome.deal)
            turned.append(outcome.turned)
            if played_by.has_choice:
                swaps.append(outcome._swap or 0)
        self._rules = rules or CLOCK
        self._blocks = _played_blocks(self._rules, deals, turned, swaps)

    @classmethod
    def of(cls, rules: Rules, deals: Sequence[int | Deal] = (), turned: ArrayLike = ()) -> "Tally":
        """Games that were played with no choice to make, and whose results are known already."""
        return cls.from_blocks(rules, _played_blocks(rules, deals, turned, ()))

    @classmethod
    def from_blocks(cls, rules: Rules, blocks: Iterable[Block]) -> "Tally":
        tally = cls.__new__(cls)
        tally._rules, tally._blocks = rules, tuple(blocks)
        return tally

    @property
    def rules(self) -> Rules:
        return self._rules

    @property
    def blocks(self) -> tuple[Block, ...]:
        return self._blocks

    @property
    def games(self) -> int:
        return int(self._counts.sum())

    @property
    def wins(self) -> int:
        return int(self._counts[self.rules.turned_to_win])

    @property
    def luck(self) -> Luck:
        return Luck.of(self.rules, self.wins, self.games)

    @property
    def rate(self) -> float:
        """Wins divided by games, or NaN with no games."""
        return self.luck.rate

    @property
    def won(self) -> NDArray[np.bool_]:
        """Whether each game was won."""
        return self._for_each_game(self.rules.won, np.bool_)

    @property
    def turned(self) -> NDArray[np.int64]:
        """The cards turned in each game."""
        return self._for_each_game(int, np.int64)

    @property
    def scores(self) -> NDArray[np.int64]:
        """The score of each game."""
        return self._for_each_game(self.rules.score, np.int64)

    @property
    def counts(self) -> NDArray[np.int64]:
        """How many games turned 0, 1, 2 ... cards."""
        return self._counts.copy()

    def deal(self, i: int) -> Deal:
        """The deal of game `i`. As in a list, the first is 0 and the last is -1."""
        if not self.games:
            raise ValueError("this tally has no games yet, so it has no deals")
        index = whole_number(i, "a game's index", -self.games, self.games - 1) % self.games
        block, within = self._find(index)
        return block.deal(within, self.rules.size)

    def packs(self) -> Bytes:
        """A row for each game: the ranks of its pack, in the order that `Deal.from_pack` takes."""
        size = self.rules.size
        return self._card_by_card("packs", lambda layout, _: dealing.packs_of(layout, size))

    def rows(self) -> Bytes:
        """A row for each game: the ranks in the order in which they were turned, and then 0s.

        In Watch, the King that is swapped is listed once, where it came up again.

        >>> from clock_widget import simulate
        >>> simulate(deals=[2, 74461]).rows()[:, :6].tolist()
        [[5, 10, 11, 12, 3, 2], [13, 13, 13, 13, 0, 0]]
        """
        size = self.rules.size
        return self._card_by_card("rows", lambda layout, swaps: turning.rows(layout, size, swaps))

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

    def to_frame(self) -> "pd.DataFrame":
        """A pandas table with a row for each game, and the columns of `to_csv`."""
        return export.to_frame(self.rules, self.blocks, (self.won, self.turned, self.scores))

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Save a row for each game, for a spreadsheet or for `read_results`.

        If this is interrupted or fails, a file that was already there stays as it was.
        """
        with whole_file(Path(path).expanduser()) as file:
            export.write_csv(self.rules, self.blocks, file)

    def __len__(self) -> int:
        return self._starts[-1]

    def __iter__(self) -> Iterator[Outcome]:
        for block in self.blocks:
            for index in range(len(block)):
                yield self._outcome(block, index)

    @overload
    def __getitem__(self, which: int | np.integer[Any]) -> Outcome: ...
    @overload
    def __getitem__(self, which: slice | list[int] | NDArray[Any]) -> "Tally": ...
    def __getitem__(self, which: Any) -> "Outcome | Tally":
        if isinstance(which, Integral) and not isinstance(which, bool):
            index = selection.read_index(int(which), len(self))
            return self._outcome(*self._find(index))
        if isinstance(which, slice):
            blocks = selection.sliced(self.blocks, self._starts, range(len(self))[which])
        else:
            indexes = selection.read_indexes(which, len(self))
            blocks = selection.picked(self.blocks, self._starts, indexes)
        return Tally.from_blocks(self.rules, blocks)

    def __array__(self, dtype: object = None, copy: object = None) -> NDArray[np.object_]:
        """To NumPy a tally is one value. As a sequence, it would replay every game one by one."""
        holder = np.empty((), dtype=object)
        holder[()] = self
        return holder

    def __add__(self, other: "Tally") -> "Tally":
        if not isinstance(other, Tally):
            return NotImplemented
        if not (self.blocks and other.blocks):
            return other if other.blocks else self
        self.rules.require_same(other.rules)
        total = Tally.from_blocks(self.rules, joined(self.blocks, other.blocks))
        total._counts = self._counts + other._counts  # So that a growing tally is never recounted.
        return total

    def __radd__(self, zero: int) -> "Tally":
        """Let `sum` add these up."""
        return self if zero == 0 else NotImplemented

    def __repr__(self) -> str:
        return str(self.luck)

    def _repr_html_(self) -> str:
        return self.luck._repr_html_()

    @cached_property
    def _counts(self) -> NDArray[np.int64]:
        counts = np.zeros(self.rules.size.cards + 1, dtype=np.int64)
        for block in self.blocks:
            counts += block.counts[: len(counts)]
        return counts

    @cached_property
    def _starts(self) -> list[int]:
        """The index of each block's first game, and then the number of games."""
        return [0, *accumulate(map(len, self.blocks))]

    def _find(self, index: int) -> tuple[Block, int]:
        """A game's block, and its index there."""
        at = bisect_right(self._starts, index) - 1
        return self.blocks[at], index - self._starts[at]

    def _outcome(self, block: Block, index: int) -> Outcome:
        deal = block.deal(index, self.rules.size)
        return finish(replay(deal, self.rules.name, block.swap(index)))

    def _card_by_card(self, name: str, read: Callable[[Bytes, Bytes], Bytes]) -> Bytes:
        """`read` turns some games' layout and swaps into a row for each game."""
        if len(self) > MOST_PACKS:
            raise ValueError(
                f"{name}() holds up to {MOST_PACKS:,} games, and this tally has {len(self):,}: "
                f"take a slice, as in tally[:{MOST_PACKS:_}].{name}()"
            )
        size = self.rules.size
        cards = np.empty((len(self), size.cards), dtype=np.uint8)
        for start, block in zip(self._starts, self.blocks, strict=False):
            deals, rows = block.deals, cards[start : start + len(block)]
            for chunk in dealing.chunks(len(block)):
                rows[chunk] = read(as_list(deals[chunk]).layout(size), block.swaps[chunk])
        return cards

    def _for_each_game(self, value: Callable[[int], int], kind: type[_Value]) -> NDArray[_Value]:
        by_turned = np.array([value(n) for n in range(self.rules.size.cards + 1)], dtype=kind)
        values = np.empty(self.games, dtype=kind)
        for start, block in zip(self._starts, self.blocks, strict=False):
            values[start : start + len(block)] = by_turned[block.turned]
        return values


def _played_blocks(
    rules: Rules, deals: Sequence[int | Deal], turned: ArrayLike, swaps: ArrayLike
) -> tuple[Block, ...]:
    played = DealList.of(deals, rules.size, simulated=False)
    blocks = cut_into_blocks(played, np.array(turned, np.uint8), np.array(swaps, np.uint8))
    return tuple(blocks)
