"""The games that a plot is given. Whatever form they come in, each run becomes a Tally."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from numbers import Real
from reprlib import repr as briefly
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..engine.checks import game_count
from ..engine.game import Outcome
from ..engine.rules import CLOCK, Rules
from ..stats.luck import Luck
from ..stats.tally import Tally

Games = Tally | Iterable[Any]
"""One run of games, a list of runs, or a dict from label to run."""

Numbers = NDArray[Any]
Reader = Callable[[Numbers, Rules, str], Numbers]
"""Checks a list's numbers, and gives the cards turned in each game. The text says whose list."""


@dataclass(frozen=True)
class Run:
    label: str
    tally: Tally


def read_runs(given: Iterable[object], read: Reader) -> list[Run]:
    """At least one run. A list doesn't say which game it is of, so it follows any Tally given."""
    runs = [(label, _games(run, _whose(label))) for games in given for label, run in _split(games)]
    rules = next((run.rules for _, run in runs if isinstance(run, Tally) and run.games), CLOCK)
    return [
        Run(label, run)
        if isinstance(run, Tally)
        else Run(label, Tally.of(rules, range(len(run)), read(run, rules, _whose(label))))
        for label, run in runs
    ] or [Run("", Tally())]


def read_lucks(given: object) -> list[tuple[str, Luck]]:
    """Each run's label and totals. Where the order of games doesn't matter, a Luck will do."""
    if isinstance(given, Luck):
        return [("", given)]
    if not isinstance(given, Mapping):
        return [(run.label, run.tally.luck) for run in read_runs([given], as_wins)]
    for name, run in given.items():
        # (1, 1) could be wins and games, or the results of two games.
        if isinstance(run, Real) or (isinstance(run, tuple) and len(run) == 2):
            raise TypeError(f"the result for {name!r} must be a Luck(wins, games), not {run!r}")
    others = {name: run for name, run in given.items() if not isinstance(run, Luck)}
    read = iter(read_runs([others], as_wins))
    return [
        (str(name), next(read).tally.luck if name in others else run) for name, run in given.items()
    ]


def as_wins(results: Numbers, rules: Rules, whose: str) -> Numbers:
    """Read True or 1 as a win. How far a lost game got isn't known, and no plot of wins asks."""
    if len(strays := np.flatnonzero((results != 0) & (results != 1))):
        raise ValueError(
            f"game {strays[0] + 1:,}{whose} is {results[strays[0]]:g}, so the wins can't be told "
            "from the losses: give True or 1 for a win and False or 0 for a loss. For cards "
            f"turned, that is [turned == {rules.turned_to_win} for turned in results]"
        )
    return np.where(results, np.uint8(rules.turned_to_win), np.uint8(0))


def as_cards_turned(results: Numbers, rules: Rules, whose: str) -> Numbers:
    if len(results) and np.isin(results, (0, 1)).all():
        raise ValueError(
            f"the games{whose} look like wins and losses, which don't say how many cards were "
            "turned: give numbers such as [44, 52, 39], or use win_rate"
        )
    fewest, most = rules.size.suits, rules.size.cards
    if len(strays := np.flatnonzero(~np.isin(results, range(fewest, most + 1)))):
        raise ValueError(
            f"game {strays[0] + 1:,}{whose} is {results[strays[0]]:g}, but a clock of {rules.size} "
            f"turns a whole number of cards from {fewest} to {most}"
        )
    return results


def share_size(runs: list[Run], games_each: object) -> int:
    """Check that each run has enough games for one share of `games_each`."""
    shortest = min((run.tally.games for run in runs if run.tally.games), default=None)
    return game_count(games_each, "games_each", 1, shortest)


def wins_in_shares(tally: Tally, each: int) -> Counter[int]:
    """Cut the games into shares of `each`, and count the shares with each number of wins."""
    shares: Counter[int] = Counter()
    wins_so_far = wins_shared = start = 0
    for block in tally.blocks:
        running = wins_so_far + np.cumsum(block.turned == tally.rules.turned_to_win)
        at_last_games = running[(each - 1 - start) % each :: each]
        wins, times = np.unique(np.diff(at_last_games, prepend=wins_shared), return_counts=True)
        shares.update(dict(zip(wins.tolist(), times.tolist(), strict=True)))
        wins_so_far, start = int(running[-1]), start + len(block)
        wins_shared = int(at_last_games[-1]) if len(at_last_games) else wins_shared
    return shares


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
        return list(run)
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
        if not isinstance(item, Real | np.bool_):
            raise TypeError(
                f"game {number:,}{whose} is {briefly(item)}, but each result must be True, False "
                "or a number"
            )
    return np.array(items, dtype=float)


def _whose(label: str) -> str:
    return f" of {label!r}" if label else ""
