"""Games played, in order."""

import os
from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..engine.checks import whole_number
from ..engine.deal import Deal
from ..engine.game import Outcome
from ..engine.rules import CLOCK, Rules
from . import export
from .blocks import Block, cut_into_blocks, joined
from .luck import Luck
from .whole_file import whole_file

if TYPE_CHECKING:
    import pandas as pd

_Value = TypeVar("_Value", bound=np.generic)


class Tally:
    """The outcomes of some games, in order. A tally never changes: `+` makes a new one.

    >>> from clock_widget import play
    >>> tally = Tally(play(Deal.numbered(n)) for n in (1, 2, 13))
    >>> tally.wins, tally.turned.tolist()
    (1, [41, 52, 23])
    """

    def __init__(self, outcomes: Iterable[Outcome] = ()) -> None:
        if not isinstance(outcomes, Iterable):
            raise TypeError(f"outcomes must be a list of what play() returns, not {outcomes!r}")
        rules = None
        deals: list[int | Deal] = []
        turned = []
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
        self._rules = rules or CLOCK
        self._blocks = tuple(cut_into_blocks(deals, np.array(turned, dtype=np.uint8)))

    @classmethod
    def of(cls, rules: Rules, deals: Sequence[int | Deal] = (), turned: ArrayLike = ()) -> "Tally":
        """Games whose results are known already. `deals` is a range if they were simulated."""
        return cls.from_blocks(rules, cut_into_blocks(deals, np.array(turned, dtype=np.uint8)))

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
        at = bisect_right(self._starts, index) - 1
        deal = self.blocks[at].deal(index - self._starts[at])
        if isinstance(deal, Deal):
            return deal
        return Deal.numbered(deal, ranks=self.rules.size.ranks, suits=self.rules.size.suits)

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

    def _for_each_game(self, value: Callable[[int], int], kind: type[_Value]) -> NDArray[_Value]:
        by_turned = np.array([value(n) for n in range(self.rules.size.cards + 1)], dtype=kind)
        values = np.empty(self.games, dtype=kind)
        for start, block in zip(self._starts, self.blocks, strict=False):
            values[start : start + len(block)] = by_turned[block.turned]
        return values
