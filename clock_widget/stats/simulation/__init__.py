"""Many games at once. Every one is a numbered deal, really dealt and played."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ...engine.checks import game_count, whole_number
from ...engine.numbering import LAST_NUMBER, first_of_seed
from ...engine.rules import Rules
from ...engine.size import Size
from ..tally import Tally
from . import numpy_kernel

MOST_GAMES = 10**8

_LONG_RUN = 2_000_000
"""From here on, a run is worth a progress bar and the wait for Numba to compile."""

Kernel = Callable[[NDArray[np.uint8], int, Size], Generator[int, None, None]]


def simulate(
    games: int | float,
    *,
    seed: int | None = None,
    first: int | None = None,
    ranks: int = 13,
    suits: int = 4,
) -> Tally:
    """Play `games` consecutive deals, from where `seed` leads or from deal number `first`.

    >>> simulate(130_000, seed=1).wins
    9966
    """
    size = Size(ranks, suits)
    count = game_count(games, high=MOST_GAMES)
    if first is None:
        first = first_of_seed(seed)
    elif seed is None:
        first = whole_number(first, "first", 1, LAST_NUMBER - max(count - 1, 0))
    else:
        raise ValueError("give seed or first, not both: each says which deal to start from")

    turned = np.empty(count, dtype=np.uint8)
    if count < _LONG_RUN:
        for _ in numpy_kernel.play_into(turned, first, size):
            pass
    else:
        with closing(_fastest_kernel()(turned, first, size)) as chunks:
            _show_progress(chunks, count)
    return Tally.of(Rules("clock", size), range(first, first + count), turned)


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
