"""Games played, in order."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..engine.checks import whole_number
from ..engine.deal import Deal
from ..engine.game import Outcome
from ..engine.size import FULL, Size
from . import export
from .blocks import Games
from .luck import Luck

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
        size = None
        deals: list[int | Deal] = []
        turned = []
        for outcome in outcomes:
            if not isinstance(outcome, Outcome):
                raise TypeError(f"a Tally counts Outcomes, which play() returns, not {outcome!r}")
            size = size or Size.of(outcome.deal)
            size.require_same(Size.of(outcome.deal))
            deals.append(outcome.deal.number or outcome.deal)
            turned.append(outcome.turned)
        self._games = Games.of(size or FULL, deals, turned)

    @property
    def games(self) -> int:
        return len(self._games)

    @property
    def wins(self) -> int:
        return int(self._games.counts[-1])

    @property
    def luck(self) -> Luck:
        size = self._games.size
        return Luck(self.wins, self.games, ranks=size.ranks, suits=size.suits)

    @property
    def won(self) -> NDArray[np.bool_]:
        """Whether each game was won."""
        cards = self._games.size.cards
        return self._for_each_game(np.arange(cards + 1) == cards)

    @property
    def turned(self) -> NDArray[np.int64]:
        """The cards turned in each game."""
        return self._for_each_game(np.arange(self._games.size.cards + 1, dtype=np.int64))

    @property
    def scores(self) -> NDArray[np.int64]:
        """The score of each game."""
        return self._for_each_game(self._games.scores)

    def deal(self, i: int) -> Deal:
        """The deal of game `i`. As in a list, the first is 0 and the last is -1."""
        if not self.games:
            raise ValueError("this tally has no games yet, so it has no deals")
        index = whole_number(i, "a game's index", -self.games, self.games - 1)
        return self._games.deal(index % self.games)

    def to_frame(self) -> "pd.DataFrame":
        """A pandas table with a row for each game, and the columns of `to_csv`."""
        try:
            import pandas as pd
        except ImportError as error:
            raise ImportError("to_frame needs pandas: run `%pip install pandas`") from error
        frame = pd.DataFrame(export.numbers_and_kinds(self._games), columns=["deal", "kind"])
        return frame.astype({"deal": "Int64"}).assign(
            ranks=self._games.size.ranks,
            suits=self._games.size.suits,
            won=self.won,
            turned=self.turned,
            score=self.scores,
        )

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Save a row for each game, for a spreadsheet or for `read_results`."""
        with Path(path).expanduser().open("w", encoding="utf-8", newline="") as file:
            export.write_csv(self._games, file)

    def __add__(self, other: "Tally") -> "Tally":
        if not isinstance(other, Tally):
            return NotImplemented
        return tally_of(self._games + other._games)

    def __radd__(self, zero: int) -> "Tally":
        """Let `sum` add these up."""
        return self if zero == 0 else NotImplemented

    def __repr__(self) -> str:
        return str(self.luck)

    def _repr_html_(self) -> str:
        return self.luck._repr_html_()

    def _for_each_game(self, by_turned: NDArray[_Value]) -> NDArray[_Value]:
        values = np.empty(self.games, dtype=by_turned.dtype)
        for start, block in self._games.blocks():
            values[start : start + len(block)] = by_turned[block]
        return values


def tally_of(games: Games) -> Tally:
    tally = Tally()
    tally._games = games
    return tally


def games_of(tally: Any) -> Games:
    if not isinstance(tally, Tally):
        raise TypeError(
            f"expected a Tally, such as clock.tally or simulate(1000), not {type(tally).__name__}"
        )
    return tally._games
