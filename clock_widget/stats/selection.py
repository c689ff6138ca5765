"""Picking some of a tally's games. `starts` is the index of each block's first game."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from reprlib import repr as briefly
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..engine.words import counted
from .blocks import MOST_GAMES, Block, merged
from .deal_list import Indexes


def sliced(blocks: Sequence[Block], starts: Sequence[int], games: range) -> Iterator[Block]:
    """The blocks of a slice of games. Each is a view of a given block, and copies nothing."""
    while games:
        at = bisect_right(starts, games[0]) - 1
        inside = slice(games[0] - starts[at], _stop_within(games, starts[at]), games.step)
        block = blocks[at].sliced(inside)
        yield block
        games = games[len(block) :]


def picked(blocks: Sequence[Block], starts: Sequence[int], games: Indexes) -> Iterator[Block]:
    for start in range(0, len(games), MOST_GAMES):
        wanted = games[start : start + MOST_GAMES]
        order = wanted.argsort(kind="stable")
        ascending = wanted[order]
        by_block = np.split(ascending, ascending.searchsorted(starts[1:-1]))
        parts = [
            block.picked(indexes - first)
            for block, first, indexes in zip(blocks, starts, by_block, strict=False)
            if len(indexes)
        ]
        yield merged(parts).picked(order.argsort())


def read_indexes(which: object, games: int) -> Indexes:
    """Turn a list of indexes, or a True or False for each game, into indexes from 0."""
    if isinstance(which, tuple) and len(which) == 1:  # As np.where(condition) gives it.
        [which] = which
    array = np.asarray(which)
    if (
        array.ndim != 1
        or isinstance(which, tuple)
        or (len(array) and array.dtype.kind not in "biu")
    ):
        raise TypeError(
            "games are picked by an index, a slice, a list of indexes, or a True or False for "
            f"each game such as tally.won, not {briefly(which)}"
        )
    if array.dtype.kind == "b":
        if len(array) != games:
            raise ValueError(
                f"this tally has {counted(games, 'game')}, so it needs a True or False for each "
                f"of them, not for {len(array):,}"
            )
        require_order_of_play(which)
        return np.flatnonzero(array)
    if _is_a_mask_in_disguise(array):
        raise ValueError(
            "these numbers would pick two games over and over. To use 0s and 1s as a mask, make "
            "them True and False, as in tally[mask == 1]"
        )
    if len(array):
        read_index(int(array.min()), games)
        read_index(int(array.max()), games)
    indexes = array.astype(np.intp)
    indexes[indexes < 0] += games
    return indexes


def require_order_of_play(values: object) -> None:
    """Refuse a pandas column that has been sorted or shuffled, and so no longer fits the games."""
    index = getattr(values, "index", None)
    is_numbered = getattr(getattr(index, "dtype", None), "kind", "") in ("i", "u")
    if is_numbered and not getattr(index, "is_monotonic_increasing", True):
        raise ValueError("this column is not in the order of the games: add .sort_index() to it")


def _is_a_mask_in_disguise(array: NDArray[Any]) -> bool:
    """Whether these indexes are probably meant as a mask: 0s and 1s, or `~` of those."""
    if len(array) <= 2:
        return False
    return {int(array.min()), int(array.max())} in ({0}, {1}, {0, 1}, {-1}, {-2}, {-2, -1})


def read_index(index: int, games: int) -> int:
    if not -games <= index < games:
        raise IndexError(f"this tally has {counted(games, 'game')}, so none has index {index:,}")
    return index % games


def _stop_within(games: range, start: int) -> int | None:
    """A range's stop within the block at `start`. It is None where it would be negative."""
    return games.stop - start if games.stop >= start else None
