"""Reading the `groups` of `win_rate_by`: which group each game is in, and the groups' order."""

from collections.abc import Collection, Mapping
from itertools import islice
from reprlib import repr as briefly
from typing import Any

import numpy as np

from ..engine.given import is_list
from ..engine.words import counted
from ..stats.selection import require_order_of_play
from .runs import Wins, is_missing

_MOST_GROUPS = 60


def read_groups(groups: Any, given: object, run: Wins) -> list[Any]:
    """The group of each game of `run`, which was read from `given`."""
    if not is_list(groups) or getattr(groups, "ndim", 1) != 1:
        raise TypeError(
            "groups must be a list with one value for each game, such as tally.rows()[:, 0], "
            f"not {briefly(groups)}"
        )
    games = run.luck.games
    paired = _paired(groups, given, run)
    items = paired.tolist() if hasattr(paired, "tolist") else list(islice(paired, games + 1))
    if len(items) != games:
        found = f"{len(items):,}" if len(items) < games else "more than that"
        raise ValueError(
            f"there are {counted(games, 'game')}, so groups needs a value for each of them, "
            f"not for {found}"
        )
    values = [item.item() if isinstance(item, np.generic) else item for item in items]
    if any(map(is_missing, values)):
        raise ValueError(
            "groups has a NaN or another missing value, so a game is in no group: give it a value "
            "of its own"
        )
    return values


def in_order(values: Collection[Any], groups: object) -> list[Any]:
    """Categories keep their order, and numbers and words are sorted. The rest stay as they came."""
    if len(values) > _MOST_GROUPS:
        raise ValueError(
            f"groups has {len(values):,} different values, and a plot has room for {_MOST_GROUPS}: "
            "put near ones together, as in groups // 10"
        )
    categories = getattr(getattr(groups, "dtype", None), "categories", None)
    if categories is not None:
        return [category for category in categories.tolist() if category in values]
    try:
        return sorted(values)
    except TypeError:
        return list(values)


def _paired(groups: Any, given: Any, run: Wins) -> Any:
    """The groups in the order of the games. Two pandas columns pair by their index."""
    if isinstance(given, Mapping | list | tuple) and len(given) == 1:
        [given] = given.values() if isinstance(given, Mapping) else given
    if _is_column(given) and _is_column(groups):
        return _by_index(groups, given.index)
    try:
        require_order_of_play(groups)
    except ValueError:
        if not run.is_listed:
            raise
        # Sorting the groups would be wrong if the results came from the same sorted table.
        raise ValueError(
            "groups is a column that has been reordered, and the games have no index to pair it "
            "by: give both as columns of one table, or groups.to_numpy() to pair them by position"
        ) from None
    return groups


def _by_index(groups: Any, index: Any) -> Any:
    if groups.index.equals(index):
        return groups
    if not groups.index.is_unique:
        raise ValueError(
            "the two columns pair by their index, but that of groups has repeats: take both from "
            "one table, in the same order"
        )
    if len(absent := index.difference(groups.index)):
        raise ValueError(
            f"the two columns pair by their index, but groups has no row {absent.tolist()[0]!r}: "
            "take both from one table, or give groups.to_numpy() to pair them by position"
        )
    return groups.reindex(index)


def _is_column(given: object) -> bool:
    return hasattr(given, "index") and hasattr(given, "reindex")
