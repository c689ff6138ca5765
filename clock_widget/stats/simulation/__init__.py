"""Many games at once. Every one is a numbered deal, really dealt and played."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ...engine import watch
from ...engine.checks import game_count, whole_number
from ...engine.numbering import LAST_NUMBER, first_of_seed
from ...engine.rules import Rules, RulesName
from ...engine.size import Size
from ...engine.watch import StrategyName
from ..blocks import cut_into_blocks
from ..tally import Tally
from . import numpy_kernel

MOST_GAMES = 10**8

_LONG_RUN = 2_000_000
"""From here on, a run is worth a progress bar and the wait for Numba to compile."""

Kernel = Callable[
    [NDArray[np.uint8], int, Size, NDArray[np.uint8] | None], Generator[int, None, None]
]


def simulate(
    games: int | float,
    *,
    seed: int | None = None,
    first: int | None = None,
    ranks: int = 13,
    suits: int = 4,
    rules: RulesName = "clock",
    choose: StrategyName = "biggest",
) -> Tally:
    """Play `games` consecutive deals, from where `seed` leads or from deal number `first`.

    >>> simulate(130_000, seed=1).wins
    9966
    >>> simulate(100_000, first=1, rules="watch", choose="smallest").wins
    28653
    """
    size = Size(ranks, suits)
    played_by = Rules(rules, size)
    likes = _likes(played_by, choose)
    count = game_count(games, high=MOST_GAMES)
    if first is None:
        first = first_of_seed(seed)
    elif seed is None:
        first = whole_number(first, "first", 1, LAST_NUMBER - max(count - 1, 0))
    else:
        raise ValueError("give seed or first, not both: each says which deal to start from")

    turned = np.empty(count, dtype=np.uint8)
    if count < _LONG_RUN:
        for _ in numpy_kernel.play_into(turned, first, size, likes):
            pass
    else:
        with closing(_fastest_kernel()(turned, first, size, likes)) as chunks:
            _show_progress(chunks, count)
    return Tally.from_blocks(played_by, cut_into_blocks(range(first, first + count), turned))


def _likes(rules: Rules, choose: StrategyName) -> NDArray[np.uint8] | None:
    """How much `choose` likes a pile of 0, 1, 2 ... cards, or None if there is no choice to make.

    An empty pile gets 0, and every other pile more.
    """
    preference = watch.preference(choose)
    rules.check_choose(choose)
    if not rules.has_choice:
        return None
    likes = [preference(cards) for cards in range(1, rules.size.suits + 1)]
    return np.array([0, *(like - min(likes) + 1 for like in likes)], dtype=np.uint8)


@cache
def _fastest_kernel() -> Kernel:
    try:
        from . import numba_kernel
    except (ImportError, RuntimeError):  # RuntimeError: Numba has nowhere to cache its code.
        return numpy_kernel.play_into
    return numba_kernel.play_into


def _show_progress(chunks: Iterator[int], games: int) -> None:
    from tqdm.auto import tqdm

    with tqdm(total=games, desc="Playing", unit=" games", unit_scale=True, leave=False) as bar:
        for played in chunks:
            bar.update(played)
