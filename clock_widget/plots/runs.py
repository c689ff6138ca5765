"""The games that a plot is given, in whatever form they come."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import islice
from numbers import Real
from reprlib import repr as briefly
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..engine.checks import game_count
from ..engine.outcome import Outcome
from ..engine.rules import CLOCK, Rules
from ..stats.luck import Luck, luck_of
from ..stats.tally import MOST_OUTCOMES, Tally, ledger_of

Numbers = NDArray[Any]

_SHARES_AT_ONCE = 1 << 16
"""No working array grows with a tally."""

# The most that is taken from an iterator, which may never end.
_MOST_RESULTS, _MOST_RUNS = 10**7, 10**4


@dataclass(frozen=True)
class Totals:
    """A run's wins and games. `is_picked` is whether its games were selected, as by a mask."""

    label: str
    luck: Luck
    is_picked: bool


@dataclass(frozen=True)
class Wins(Totals):
    """A run of games in order. `after([10, 20])` gives the wins in its first 10 and first 20."""

    after: Callable[[ArrayLike], Numbers]
    is_listed: bool = False
    """Whether it came as a list, which doesn't say which game it is of."""


@dataclass(frozen=True)
class CardsTurned(Totals):
    """A run of games, of which `counts[n]` turned n cards."""

    counts: Numbers


def read_wins(given: Iterable[object]) -> list[Wins]:
    rules, runs = _read_runs(given)
    return [
        Wins(label, run.luck, ledger_of(run).is_picked, ledger_of(run).wins_after)
        if isinstance(run, Tally)
        else _listed_wins(label, run, rules)
        for label, run in runs
    ]


def read_cards_turned(given: object) -> list[CardsTurned]:
    rules, runs = _read_runs([given])
    return [
        CardsTurned(label, run.luck, ledger_of(run).is_picked, ledger_of(run).counts)
        if isinstance(run, Tally)
        else _listed_cards_turned(label, run, rules)
        for label, run in runs
    ]


def read_totals(given: object) -> Sequence[Totals]:
    """Each run's wins and games. Their order doesn't matter here, so a Luck is accepted too."""
    if isinstance(given, Luck):
        return [Totals("", given, is_picked=False)]
    if not isinstance(given, Mapping):
        return read_wins([given])
    for name, run in given.items():
        # (1, 1) could be wins and games, or the results of two games.
        if isinstance(run, Real) or (isinstance(run, tuple) and len(run) == 2):
            raise TypeError(f"the result for {name!r} must be a Luck(wins, games), not {run!r}")
    others = {name: run for name, run in given.items() if not isinstance(run, Luck)}
    read = iter(read_wins([others]))
    return [
        next(read) if name in others else Totals(str(name), run, is_picked=False)
        for name, run in given.items()
    ]


def share_size(runs: list[Wins], games_each: object) -> int:
    """Check that each run has enough games for one share of `games_each`."""
    shortest = min((run.luck.games for run in runs if run.luck.games), default=None)
    return game_count(games_each, "games_each", 1, shortest)


def wins_in_shares(run: Wins, each: int) -> Counter[int]:
    """Cut the games into shares of `each`, and count the shares with each number of wins."""
    shares: Counter[int] = Counter()
    for start in range(0, run.luck.games, each * _SHARES_AT_ONCE):
        ends = np.arange(start, min(start + each * _SHARES_AT_ONCE, run.luck.games) + 1, each)
        wins, times = np.unique(np.diff(run.after(ends)), return_counts=True)
        shares.update(dict(zip(wins.tolist(), times.tolist(), strict=True)))
    return shares


def as_list(given: Iterable[Any]) -> list[Any]:
    """The items as a list. An iterator is refused once it has given more than a plot can hold."""
    if isinstance(given, list | tuple):
        return list(given)
    iterator = iter(given)
    items = list(islice(iterator, 1))
    if items and isinstance(items[0], Outcome):
        most, things = MOST_OUTCOMES, "outcomes"
    elif items and _is_run(items[0]):
        most, things = _MOST_RUNS, "runs"
    else:
        most, things = _MOST_RESULTS, "results"
    items += islice(iterator, most)
    if len(items) > most:
        raise ValueError(
            f"a plot takes up to {most:,} {things} from an iterator, and this one has more or "
            "never ends: take some of them, as in itertools.islice(games, 1000)"
        )
    return items


def is_missing(value: Any) -> bool:
    """Whether it is NaN or one of pandas' missing values, none of which equals itself."""
    try:
        return bool(value != value)
    except TypeError:  # pd.NA won't even say.
        return True


def _read_runs(given: Iterable[object]) -> tuple[Rules, list[tuple[str, Tally | Numbers]]]:
    """The rules, and at least one run with its label.

    A list doesn't say which game it is of, so it follows any Tally given.
    """
    runs = [(label, _games(run, _whose(label))) for games in given for label, run in _split(games)]
    tallies = (run for _, run in runs if isinstance(run, Tally) and run.games)
    rules = next((ledger_of(tally).rules for tally in tallies), CLOCK)
    return rules, runs or [("", Tally())]


def _listed_wins(label: str, won: Numbers, rules: Rules) -> Wins:
    if len(strays := np.flatnonzero((won != 0) & (won != 1))):
        raise ValueError(
            f"game {strays[0] + 1:,}{_whose(label)} is {won[strays[0]]:g}, so the wins can't be "
            "told from the losses: give True or 1 for a win and False or 0 for a loss. For cards "
            f"turned, that is [turned == {rules.turned_to_win} for turned in results]"
        )
    won_at = np.flatnonzero(won)
    luck = luck_of(rules, len(won_at), len(won))
    return Wins(label, luck, is_picked=False, after=won_at.searchsorted, is_listed=True)


def _listed_cards_turned(label: str, turned: Numbers, rules: Rules) -> CardsTurned:
    if len(turned) and np.isin(turned, (0, 1)).all():
        raise ValueError(
            f"the games{_whose(label)} look like wins and losses, which don't say how many cards "
            "were turned: give numbers such as [44, 52, 39], or use win_rate"
        )
    fewest, most = rules.size.suits, rules.size.cards
    if len(strays := np.flatnonzero(~np.isin(turned, range(fewest, most + 1)))):
        raise ValueError(
            f"game {strays[0] + 1:,}{_whose(label)} is {turned[strays[0]]:g}, but a clock of "
            f"{rules.size} turns a whole number of cards from {fewest} to {most}"
        )
    counts = np.bincount(turned.astype(np.uint8), minlength=most + 1)
    luck = luck_of(rules, counts[rules.turned_to_win], len(turned))
    return CardsTurned(label, luck, is_picked=False, counts=counts)


def _split(games: object) -> Iterator[tuple[str, object]]:
    """Each run with its label, which is empty if it has none."""
    if isinstance(games, Mapping):
        yield from ((str(label), run) for label, run in games.items())
        return
    if isinstance(games, Set) and all(isinstance(run, Tally) for run in games):
        games = list(games)
    items = _items(games, "")
    if isinstance(items, Tally) or not any(map(_is_run, items[:1])):
        yield "", items
    else:
        yield from (("", run) for run in items)


def _is_run(item: object) -> bool:
    return isinstance(item, Tally | Iterable) and not isinstance(item, str | bytes)


def _items(run: object, whose: str) -> Tally | Sequence[Any] | Numbers:
    if isinstance(run, Tally):
        return run
    if not isinstance(run, Iterable) or isinstance(run, str | bytes | Set | Mapping):
        raise TypeError(
            f"the games{whose} must be a Tally, such as clock.tally or simulate(1000), or a list "
            f"with a result for each game in order, not {type(run).__name__}"
        )
    if not hasattr(run, "ndim"):
        return as_list(run)
    if run.ndim != 1:
        raise ValueError(
            f"the games{whose} are a table, so runs can't be told from games: give one column, "
            "such as table['won'], or a dict from label to column"
        )
    return np.asarray(run)


def _games(run: object, whose: str) -> Tally | Numbers:
    items = _items(run, whose)
    if isinstance(items, Tally):
        return items
    if len(items) and isinstance(items[0], Outcome):
        return Tally(items)
    if isinstance(items, np.ndarray) and items.dtype.kind in "biuf":
        return items
    for number, item in enumerate(items, start=1):
        if not isinstance(item, Real | np.bool_) and (_is_run(item) or not is_missing(item)):
            raise TypeError(
                f"game {number:,}{whose} is {briefly(item)}, but each result must be True, False "
                "or a number"
            )
    return np.array([np.nan if is_missing(item) else item for item in items], dtype=float)


def _whose(label: str) -> str:
    return f" of {label!r}" if label else ""
