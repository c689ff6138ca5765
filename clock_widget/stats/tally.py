"""Games played, in order."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from numbers import Integral
from pathlib import Path
from reprlib import repr as briefly
from types import CodeType
from typing import TYPE_CHECKING, Any, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ..engine.checks import whole_number
from ..engine.comparing import warn_if_number_or_text
from ..engine.deal import Deal
from ..engine.outcome import NOT_A_NUMBER, Outcome
from ..engine.rules import CLOCK, Rules
from . import dealing, export, selection, turning
from .checks import checked_dtype
from .deal_list import MOST_PACKS, DealKey, Indexes, StoredDeal
from .dealing import Bytes
from .ledger import Ledger
from .luck import Luck, luck_of, sentences_of
from .sentences import HOW_TO_GET_GAMES, PickedSentences, Sentences
from .whole_file import whole_file

if TYPE_CHECKING:
    import pandas as pd

MOST_OUTCOMES = 1_000_000
"""The most outcomes that are handed to NumPy or taken from an iterator. Each is slow and large."""


class Tally(Sequence[Outcome]):
    """The outcomes of some games, in the order played.

    A tally is a sequence that never changes: ``+`` and `sum` make a new one. An index gives one
    `Outcome`. A slice, a list of indexes, or a True or False for each game gives a tally. Two
    tallies are equal if they hold the same games in the same order.

    Parameters
    ----------
    outcomes : iterable of Outcome, optional
        What `play` returns, all by the same rules and on the same size of clock. An iterator may
        give up to 1,000,000.

    Examples
    --------
    >>> from clock_widget import play
    >>> tally = Tally(play(n) for n in (1, 2, 13))
    >>> tally.wins, tally.turned.tolist()
    (1, [41, 52, 23])
    >>> tally[-1].score, tally[~tally.won].turned.tolist()
    (230, [41, 23])
    """

    __slots__ = ("__weakref__", "_ledger")
    _ledger: Ledger
    __array_ufunc__ = None  # So that `tally == np.int64(1)` is one False, as `tally == 1` is.

    def __init__(self, outcomes: Iterable[Outcome] = ()) -> None:
        self._ledger = outcomes._ledger if isinstance(outcomes, Tally) else _counted(outcomes)

    @property
    def games(self) -> int:
        """How many games the tally holds."""
        return self._ledger.games

    @property
    def wins(self) -> int:
        """How many of the games were won."""
        return int(self._ledger.counts[self._rules.turned_to_win])

    @property
    def luck(self) -> Luck:
        """The wins beside the game's exact chance, as a `Luck`."""
        return luck_of(self._rules, self.wins, self.games)

    @property
    def rate(self) -> float:
        """Wins divided by games, or NaN with no games."""
        return self.luck.rate

    @property
    def won(self) -> "NDArray[np.bool_]":
        """An array with True for each game that was won, and False for each that was lost."""
        return self._ledger.for_each_game(self._rules.won, np.bool_)

    @property
    def turned(self) -> "NDArray[np.int64]":
        """An array with the number of cards that each game turned."""
        return self._ledger.for_each_game(int, np.int64)

    @property
    def scores(self) -> "NDArray[np.int64]":
        """An array with the score of each game."""
        return self._ledger.for_each_game(self._rules.score, np.int64)

    def deal(self, i: int) -> Deal:
        """Give the deal of one game.

        Parameters
        ----------
        i : int
            The game's index. As in a list, the first is 0 and the last is -1.

        Returns
        -------
        Deal
            The deal, with its number if it has one.

        Examples
        --------
        >>> from clock_widget import simulate
        >>> simulate(3, first=10).deal(-1)
        Deal.numbered(12)
        """
        if not self.games:
            raise ValueError("this tally has no games yet, so it has no deals")
        index = whole_number(i, "a game's index", -self.games, self.games - 1)
        return self._ledger.deal(index % self.games)

    def packs(self, *, dtype: "DTypeLike" = np.int32) -> "NDArray[Any]":
        """List the ranks of each game's pack, for up to 10,000,000 games.

        Parameters
        ----------
        dtype : NumPy data type, default int32
            The type of the ranks. "int8" takes a quarter of the memory, but its sums overflow.

        Returns
        -------
        numpy.ndarray
            A row for each game, in the order that `Deal.from_pack` takes.

        Examples
        --------
        >>> from clock_widget import simulate
        >>> simulate(deals=[74461]).packs()[0, 12::13].tolist()
        [13, 13, 13, 13]
        """
        size = self._rules.size
        return self._card_by_card("packs", lambda layout, _: dealing.packs_of(layout, size), dtype)

    def rows(self, *, complete: bool = False, dtype: "DTypeLike" = np.int32) -> "NDArray[Any]":
        """List the ranks in the order in which each game turned them, for up to 10,000,000 games.

        In Watch, the King that is swapped is listed once, where it came up again.

        Parameters
        ----------
        complete : bool, default False
            For Clock, True gives the rows of the proof: after a game's last card come the cards
            that were left, pile by pile from one o'clock.
        dtype : NumPy data type, default int32
            The type of the ranks. "int8" takes a quarter of the memory, but its sums overflow.

        Returns
        -------
        numpy.ndarray
            A row for each game. Unless it is `complete`, it has 0s after the game's end.

        Examples
        --------
        >>> from clock_widget import simulate
        >>> simulate(deals=[2, 74461]).rows()[:, :6].tolist()
        [[5, 10, 11, 12, 3, 2], [13, 13, 13, 13, 0, 0]]
        >>> simulate(deals=[25]).rows(complete=True)[0, -2:].tolist()
        [13, 12]
        """
        if not isinstance(complete, bool | np.bool_):
            raise TypeError(f"complete must be True or False, not {complete!r}")
        return self._card_by_card("rows", turning.row_reader(self._rules, complete), dtype)

    def count(self, value: object) -> int:
        """Count the games that equal an outcome, as in a list.

        Parameters
        ----------
        value : Outcome
            The game to look for.

        Returns
        -------
        int
            How many times the tally holds it.

        Examples
        --------
        >>> from clock_widget import play, simulate
        >>> simulate(deals=[2, 25, 2]).count(play(2))
        2
        """
        return sum(map(len, self._indexes_of(value)))

    def index(self, value: object, start: int = 0, stop: int | None = None) -> int:
        """Find the first game that equals an outcome, as in a list.

        Parameters
        ----------
        value : Outcome
            The game to look for.
        start, stop : int, optional
            Look only in this slice of the tally.

        Returns
        -------
        int
            The game's index.

        Raises
        ------
        ValueError
            If the tally doesn't hold it.

        Examples
        --------
        >>> from clock_widget import play, simulate
        >>> simulate(30, first=1).index(play(25))
        24
        """
        searched = slice(start, stop)
        for found in self[searched]._indexes_of(value):
            return range(len(self))[searched][int(found[0])]
        raise ValueError(f"{briefly(value)} is not in this tally")

    def to_frame(self) -> "pd.DataFrame":
        """Make a pandas table of the games. pandas must be installed.

        Returns
        -------
        pandas.DataFrame
            A row for each game, with the columns that `to_csv` writes.

        Examples
        --------
        >>> from clock_widget import simulate
        >>> simulate(2, first=1).to_frame()
           deal       kind  ranks  suits    won  turned  score
        0     1  simulated     13      4  False      41    410
        1     2  simulated     13      4   True      52   1020
        """
        results = (self.won, self.turned, self.scores)
        return export.to_frame(self._rules, self._ledger.blocks, results)

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Save a row for each game, for a spreadsheet or for `read_results`.

        If this is interrupted or fails, a file that was already there stays as it was.

        Parameters
        ----------
        path : str or pathlib.Path
            The file to write.

        Examples
        --------
        >>> from clock_widget import simulate
        >>> simulate(1000, seed=1).to_csv("games.csv")
        """
        with whole_file(Path(path).expanduser()) as file:
            export.write_csv(self._rules, self._ledger.blocks, file)

    def __len__(self) -> int:
        _refuse_data_frame(caller=sys._getframe(1).f_code)
        return self.games

    def __iter__(self) -> Iterator[Outcome]:
        return self._ledger.outcomes()

    def __contains__(self, value: object) -> bool:
        return any(map(len, self._indexes_of(value)))

    @overload
    def __getitem__(self, which: int | np.integer[Any]) -> Outcome: ...
    @overload
    def __getitem__(
        self, which: slice | list[int] | NDArray[Any] | tuple[NDArray[Any], ...]
    ) -> "Tally": ...
    def __getitem__(self, which: Any) -> "Outcome | Tally":
        if isinstance(which, Integral) and not isinstance(which, bool):
            return self._ledger.outcome(selection.read_index(int(which), len(self)))
        if isinstance(which, slice):
            return tally_of(self._ledger.sliced(which))
        return tally_of(self._ledger.picked(selection.read_indexes(which, len(self))))

    def __array__(self, dtype: DTypeLike | None = None, copy: object = None) -> NDArray[Any]:
        """To NumPy and pandas, a tally is its outcomes, as a list of them would be."""
        if len(self) > MOST_OUTCOMES:
            raise ValueError(
                f"this tally has {len(self):,} games, which is too many to list one by one: use "
                "the arrays tally.won, tally.turned and tally.scores, or tally.to_frame(), or "
                f"take a slice, as in tally[:{MOST_OUTCOMES:_}]"
            )
        return np.asarray(np.fromiter(self, dtype=object, count=len(self)), dtype)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Tally):
            return NotImplemented
        return self._ledger.has_same_games(other._ledger)

    def __hash__(self) -> int:
        return hash((self.games, self.wins))

    def __add__(self, other: "Tally") -> "Tally":
        if not isinstance(other, Tally):
            return NotImplemented
        if not (self and other):
            return other or self
        return tally_of(self._ledger.then(other._ledger))

    def __radd__(self, zero: int) -> "Tally":
        """Let `sum` add these up."""
        return self if isinstance(zero, int) and zero == 0 else NotImplemented

    def __repr__(self) -> str:
        return f"{words_of(self).as_text()} {self._advice}".rstrip()

    def _repr_html_(self) -> str:
        if self._advice:
            return f"<p>{self!r}</p>"
        return words_of(self).as_html()

    @property
    def _advice(self) -> str:
        return "" if self or self._ledger.is_picked else HOW_TO_GET_GAMES

    @property
    def _rules(self) -> Rules:
        return self._ledger.rules

    def _indexes_of(self, value: object) -> Iterable[Indexes]:
        if isinstance(value, Outcome):
            return self._ledger.indexes_of(value)
        warn_if_number_or_text(value, NOT_A_NUMBER, stacklevel=4)
        return ()

    def _card_by_card(
        self, name: str, read: Callable[[Bytes, Bytes], Bytes], dtype: DTypeLike
    ) -> NDArray[Any]:
        if len(self) > MOST_PACKS:
            raise ValueError(
                f"{name}() holds up to {MOST_PACKS:,} games, and this tally has {len(self):,}: "
                f"take a slice, as in tally[:{MOST_PACKS:_}].{name}()"
            )
        return self._ledger.card_by_card(read, checked_dtype(dtype))


def tally_of(ledger: Ledger) -> Tally:
    tally = Tally.__new__(Tally)
    tally._ledger = ledger
    return tally


def ledger_of(tally: Tally) -> Ledger:
    return tally._ledger


def words_of(tally: Tally) -> Sentences | PickedSentences:
    if tally._ledger.is_picked:
        return PickedSentences(tally.wins, tally.games)
    return sentences_of(tally.luck)


def _counted(outcomes: Iterable[Outcome]) -> Ledger:
    if not isinstance(outcomes, Iterable):
        raise TypeError(f"outcomes must be a list of what play() returns, not {outcomes!r}")
    rules = CLOCK
    deals: list[DealKey] = []
    turned = []
    swaps = []
    for outcome in outcomes if isinstance(outcomes, Sized) else _up_to_the_limit(outcomes):
        if not isinstance(outcome, Outcome):
            raise TypeError(
                f"a Tally counts Outcomes, which play() returns, not {outcome!r}. For a list "
                "of your own wins and losses, use Luck(sum(results), len(results)), or pass "
                "it straight to a plot, as in plots.win_rate(results)"
            )
        deal = StoredDeal.of(outcome)
        if not deals:
            rules = Rules(outcome.rules, deal.size)
        elif (outcome.rules, deal.size) != (rules.name, rules.size):
            rules.require_same(Rules(outcome.rules, deal.size))
        deals.append(deal.key)
        turned.append(outcome.turned)
        swaps.append(outcome.swap or 0)
    return Ledger.of(rules, deals, turned, swaps if rules.has_choice else ())


def _up_to_the_limit(outcomes: Iterable[Outcome]) -> Iterator[Outcome]:
    """The outcomes of an iterator, which may never end, and then an error if it has too many."""
    for count, outcome in enumerate(outcomes, start=1):
        if count > MOST_OUTCOMES:
            raise ValueError(
                f"a Tally takes up to {MOST_OUTCOMES:,} outcomes from an iterator, and this one "
                "has more or never ends: take some of them, as in itertools.islice(games, 1000), "
                "or use simulate"
            )
        yield outcome


def _refuse_data_frame(caller: CodeType) -> None:
    """pandas would copy every card of every game into its table, and has no hook to prevent it."""
    if caller.co_qualname == "DataFrame.__init__":
        raise TypeError("for a pandas table with a row for each game, use tally.to_frame()")
