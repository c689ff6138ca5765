"""Many games at once. Every one is really dealt and played."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import cache
from typing import assert_never

import numpy as np

from ...engine import watch
from ...engine.checks import game_count, whole_number
from ...engine.given import is_list
from ...engine.numbering import LAST_NUMBER, first_of_seed
from ...engine.rules import Rules, RulesName
from ...engine.size import FULL, Size
from ...engine.watch import StrategyName
from ..blocks import Block, cut_into_blocks
from ..deal_list import Deals
from ..dealing import Bytes
from ..ledger import Ledger
from ..own_deals import ManyDeals, read_deals
from ..tally import Tally, are_picked, tally_of
from . import numpy_kernel

MOST_GAMES = 10**8

_LONG_RUN = 2_000_000
"""From here on, a run is worth a progress bar and the wait for Numba to compile."""

Kernel = Callable[[Bytes, Bytes, range, Size, Bytes | None], Generator[int, None, None]]


def simulate(
    games: int | float | None = None,
    *,
    seed: int | None = None,
    first: int | None = None,
    deals: ManyDeals | None = None,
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

    Or play `deals` of your own: a tally's, or a list of Deals, deal numbers, Outcomes or packs.

    >>> simulate(deals=[2, 25]).turned.tolist()
    [52, 51]
    """
    size = Size(ranks, suits)
    _likes(Rules(rules, size), choose)  # Bad rules are refused before any deal is read.
    to_play: Deals
    if deals is None:
        to_play = _consecutive(games, seed, first)
    elif games is None and seed is None and first is None:
        asked = (None, None) if size == FULL else (size.ranks, size.suits)
        to_play, size = read_deals(deals, *asked)
    else:
        raise ValueError("deals says which games to play, so give no games, seed or first with it")
    played_by = Rules(rules, size)
    return tally_of(Ledger(played_by, _play(to_play, played_by, choose), are_picked(deals)))


def _consecutive(games: int | float | None, seed: int | None, first: int | None) -> range:
    if games is None:
        raise TypeError("simulate needs a number of games, as in simulate(1000), or else deals=")
    if is_list(games):
        raise TypeError("games is how many to play. To play these, write simulate(deals=...)")
    count = game_count(games, high=MOST_GAMES)
    if first is None:
        first = first_of_seed(seed)
    elif seed is None:
        first = whole_number(first, "first", 1, LAST_NUMBER - max(count - 1, 0))
    else:
        raise ValueError("give seed or first, not both: each says which deal to start from")
    return range(first, first + count)


def _play(deals: Deals, rules: Rules, choose: StrategyName) -> tuple[Block, ...]:
    count, size, likes = len(deals), rules.size, _likes(rules, choose)
    turned = np.empty(count, dtype=np.uint8)
    swaps = np.empty(count if rules.has_choice else 0, dtype=np.uint8)
    if count >= _LONG_RUN and isinstance(deals, range):
        chunks = _fastest_kernel()(turned, swaps, deals, size, likes)
    else:
        chunks = numpy_kernel.play_into(turned, swaps, deals, size, likes)
    with closing(chunks):
        if count >= _LONG_RUN:
            _show_progress(chunks, count)
        else:
            for _ in chunks:
                pass
    return tuple(cut_into_blocks(deals, turned, swaps))


def _likes(rules: Rules, choose: StrategyName) -> Bytes | None:
    """How much `choose` likes a pile of 0, 1, 2 ... cards, or None if there is no choice to make.

    An empty pile gets 0, and every other pile more. This is all that tells a kernel which game to
    play, so a third game needs more than a case here.
    """
    preference = watch.preference(choose)
    rules.check_choose(choose)
    match rules.name:
        case "clock":
            return None
        case "watch":
            likes = [preference(cards) for cards in range(1, rules.size.suits + 1)]
            return np.array([0, *(like - min(likes) + 1 for like in likes)], dtype=np.uint8)
        case _:
            assert_never(rules.name)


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
