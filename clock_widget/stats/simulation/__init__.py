"""Many games at once. Every one is really dealt and played."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import cache
from typing import Any, assert_never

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
from ..own_deals import read_deals
from ..tally import Tally, ledger_of, tally_of
from . import numpy_kernel

MOST_GAMES = 10**8

_LONG_RUN = 2_000_000
"""From here on, a run is worth a progress bar and the wait for Numba to compile."""

Kernel = Callable[[Bytes, Bytes, range, Size, Bytes | None], Generator[int, None, None]]


def simulate(
    games: int | float | None = None,
    *,
    seed: "int | np.random.Generator | np.random.SeedSequence | None" = None,
    first: int | None = None,
    deals: Iterable[Any] | None = None,
    ranks: int = 13,
    suits: int = 4,
    rules: RulesName = "clock",
    choose: StrategyName = "biggest",
) -> Tally:
    """Deal and play many games at once.

    From 2 million games it shows a progress bar, and uses Numba on all cores if that is installed.

    Parameters
    ----------
    games : int, optional
        How many consecutive deals to play, up to 100,000,000. It may be written ``1e6``.
    seed : int, numpy.random.Generator or numpy.random.SeedSequence, optional
        The same seed gives the same games. By default they differ each time.
    first : int, optional
        The number of the first deal, in place of a seed.
    deals : Tally, list or array, optional
        Up to 10,000,000 deals of your own, in place of `games`, `seed` and `first`. Each may be a
        `Deal`, a deal's number, an `Outcome` or a pack of cards.
    ranks, suits : int, default 13 and 4
        The size of the clock: 2 to 13 piles, with 1 to 4 cards in each. A tally, a `Deal` or an
        `Outcome` in `deals` brings its own size.
    rules : {"clock", "watch"}, default "clock"
        Which game to play. Watch is Clock with one choice.
    choose : {"biggest", "first", "smallest"}, default "biggest"
        Which pile to choose in Watch. Ties go to the lowest hour, and "biggest" is best play.

    Returns
    -------
    Tally
        The games, in the order played.

    Examples
    --------
    >>> simulate(130_000, seed=1).wins
    9966
    >>> simulate(100_000, first=1, rules="watch", choose="smallest").wins
    28653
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
    is_picked = isinstance(deals, Tally) and ledger_of(deals).is_picked
    return tally_of(Ledger(played_by, _play(to_play, played_by, choose), is_picked))


def _consecutive(games: int | float | None, seed: object, first: int | None) -> range:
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
