"""Games played, in order."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from numbers import Integral
from pathlib import Path
from reprlib import repr as briefly
from typing import TYPE_CHECKING, Any, NoReturn, overload

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ..engine.checks import whole_number
from ..engine.deal import Deal
from ..engine.game import Outcome
from ..engine.not_a_number import not_a_number
from ..engine.rules import CLOCK, Rules
from . import dealing, export, selection, turning
from .checks import checked_dtype
from .deal_list import MOST_PACKS
from .dealing import Bytes
from .ledger import Ledger
from .luck import Luck
from .sentences import HOW_TO_GET_GAMES, PickedSentences, Sentences
from .whole_file import whole_file

if TYPE_CHECKING:
    import pandas as pd

_MOST_OUTCOMES = 1_000_000
"""The most that NumPy or pandas is handed, since each takes some hundreds of bytes."""


@not_a_number(
    "a Tally is not a number: use tally.wins, tally.games or tally.rate, or for each game, "
    "the arrays tally.won, tally.turned and tally.scores"
)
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

    __slots__ = ("__weakref__", "_ledger")
    _ledger: Ledger

    def __init__(self, outcomes: Iterable[Outcome] = ()) -> None:
        self._ledger = outcomes._ledger if isinstance(outcomes, Tally) else _counted(outcomes)

    @property
    def games(self) -> int:
        return self._ledger.games

    @property
    def wins(self) -> int:
        return int(self._ledger.counts[self._rules.turned_to_win])

    @property
    def luck(self) -> Luck:
        return Luck.of(self._rules, self.wins, self.games)

    @property
    def rate(self) -> float:
        """Wins divided by games, or NaN with no games."""
        return self.luck.rate

    @property
    def won(self) -> NDArray[np.bool_]:
        """Whether each game was won."""
        return self._ledger.for_each_game(self._rules.won, np.bool_)

    @property
    def turned(self) -> NDArray[np.int64]:
        """The cards turned in each game."""
        return self._ledger.for_each_game(int, np.int64)

    @property
    def scores(self) -> NDArray[np.int64]:
        """The score of each game."""
        return self._ledger.for_each_game(self._rules.score, np.int64)

    def deal(self, i: int) -> Deal:
        """The deal of game `i`. As in a list, the first is 0 and the last is -1."""
        if not self.games:
            raise ValueError("this tally has no games yet, so it has no deals")
        index = whole_number(i, "a game's index", -self.games, self.games - 1)
        return self._ledger.deal(index % self.games)

    def packs(self, *, dtype: DTypeLike = np.int32) -> NDArray[Any]:
        """A row for each game: the ranks of its pack, in the order that `Deal.from_pack` takes."""
        size = self._rules.size
        return self._card_by_card("packs", lambda layout, _: dealing.packs_of(layout, size), dtype)

    def rows(self, *, complete: bool = False, dtype: DTypeLike = np.int32) -> NDArray[Any]:
        """A row for each game: the ranks in the order in which they were turned, and then 0s.

        In Watch, the King that is swapped is listed once, where it came up again. A `complete` row
        is the proof's: in place of the 0s, it has the cards that were left, pile by pile.

        >>> from clock_widget import simulate
        >>> simulate(deals=[2, 74461]).rows()[:, :6].tolist()
        [[5, 10, 11, 12, 3, 2], [13, 13, 13, 13, 0, 0]]
        >>> simulate(deals=[25]).rows(complete=True)[0, -2:].tolist()
        [13, 12]
        """
        if not isinstance(complete, bool | np.bool_):
            raise TypeError(f"complete must be True or False, not {complete!r}")
        return self._card_by_card("rows", turning.row_reader(self._rules, complete), dtype)

    def count(self, value: Outcome) -> int:
        """How many of the games are this one, as in a list."""
        return super().count(_require_outcome(value))

    def index(self, value: Outcome, start: int = 0, stop: int | None = None) -> int:
        """Where this game first comes, as in a list."""
        return super().index(_require_outcome(value), start, len(self) if stop is None else stop)

    def to_frame(self) -> "pd.DataFrame":
        """A pandas table with a row for each game, and the columns of `to_csv`."""
        results = (self.won, self.turned, self.scores)
        return export.to_frame(self._rules, self._ledger.blocks, results)

    def to_csv(self, path: str | os.PathLike[str]) -> None:
        """Save a row for each game, for a spreadsheet or for `read_results`.

        If this is interrupted or fails, a file that was already there stays as it was.
        """
        with whole_file(Path(path).expanduser()) as file:
            export.write_csv(self._rules, self._ledger.blocks, file)

    def __len__(self) -> int:
        return self.games

    def __iter__(self) -> Iterator[Outcome]:
        return self._ledger.outcomes()

    def __contains__(self, value: object) -> bool:
        return super().__contains__(_require_outcome(value))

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
        if len(self) > _MOST_OUTCOMES:
            raise ValueError(
                f"this tally has {len(self):,} games, which is too many to list one by one: use "
                "the arrays tally.won, tally.turned and tally.scores, or tally.to_frame(), or "
                f"take a slice, as in tally[:{_MOST_OUTCOMES:_}]"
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
            _refuse_to_add(other)
        if not (self and other):
            return other or self
        return tally_of(self._ledger.then(other._ledger))

    def __radd__(self, zero: int) -> "Tally":
        """Let `sum` add these up."""
        if not isinstance(zero, int) or zero != 0:
            _refuse_to_add(zero)
        return self

    def __repr__(self) -> str:
        return f"{words_of(self).as_text()} {self._advice}".rstrip()

    def _repr_html_(self) -> str:
        if self._advice:
            return f"<p>{self!r}</p>"
        return words_of(self).as_html()

    if not TYPE_CHECKING:  # A type checker would take any name at all for an attribute.

        def __getattr__(self, name: str) -> NoReturn:
            names = ", ".join(known for known in dir(Tally) if not known.startswith("_"))
            raise AttributeError(
                f"a Tally has no {name!r}. To draw one, use plots.win_rate(tally). For the "
                f"methods of NumPy or pandas, use tally.won or tally.to_frame(). It has: {names}"
            )

    @property
    def _advice(self) -> str:
        return "" if self or self._ledger.is_picked else HOW_TO_GET_GAMES

    @property
    def _rules(self) -> Rules:
        return self._ledger.rules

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


def are_picked(games: object) -> bool:
    """Whether these were chosen from among a tally's games, as a tally or as a list of outcomes."""
    if isinstance(games, Tally):
        return games._ledger.is_picked
    first = next(iter(games), None) if isinstance(games, Collection) else None
    return isinstance(first, Outcome) and first._is_recalled


def words_of(tally: Tally) -> Sentences | PickedSentences:
    if tally._ledger.is_picked:
        return PickedSentences(tally.wins, tally.games)
    return tally.luck.words


def _counted(outcomes: Iterable[Outcome]) -> Ledger:
    if not isinstance(outcomes, Iterable):
        raise TypeError(f"outcomes must be a list of what play() returns, not {outcomes!r}")
    rules = None
    deals: list[int | Deal] = []
    turned = []
    swaps = []
    is_picked = False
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
        is_picked = is_picked or outcome._is_recalled
        if played_by.has_choice:
            swaps.append(outcome._swap or 0)
    return replace(Ledger.of(rules or CLOCK, deals, turned, swaps), is_picked=is_picked)


def _require_outcome(value: object) -> Outcome:
    if not isinstance(value, Outcome):
        raise TypeError(
            f"a tally holds Outcomes, so {briefly(value)} is never in it. For the wins, use "
            "tally.wins or tally.won, and for others, a line such as (tally.turned == 51).sum()"
        )
    return value


def _refuse_to_add(other: object) -> NoReturn:
    raise TypeError(
        f"only a tally can be added to a tally, not {briefly(other)}. Tally([outcome]) makes one, "
        "and tally.wins and tally.luck can be added to their own kind"
    )
