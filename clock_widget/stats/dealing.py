"""Many deals at once, in NumPy: each array operation takes one step in every game.

A layout has a column for each game, and a row for each place on the clock: pile by pile from one
o'clock to the centre, top card first. It holds the ranks of the cards.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..engine.numbering import GOLDEN, MIX_1, MIX_2
from ..engine.size import Size

Bytes = NDArray[np.uint8]
Words = NDArray[np.uint64]

_CHUNK = 10_000
"""Games at a time: few enough to stay in the cache. A power of two would make its rows collide."""

_u64 = np.uint64


def chunks(games: int) -> Iterator[slice]:
    for start in range(0, games, _CHUNK):
        yield slice(start, min(start + _CHUNK, games))


def random_words(numbers: Words) -> Iterator[Words]:
    """Each number's SplitMix64 stream. Every step writes over the array of the step before."""
    state, word, spare = (np.empty_like(numbers) for _ in range(3))
    _mix(numbers, state, spare)
    while True:
        state += _u64(GOLDEN)
        _mix(state, word, spare)
        yield word


def _mix(z: Words, mixed: Words, spare: Words) -> None:
    np.right_shift(z, _u64(30), out=mixed)
    mixed ^= z
    mixed *= _u64(MIX_1)
    mixed ^= np.right_shift(mixed, _u64(27), out=spare)
    mixed *= _u64(MIX_2)
    mixed ^= np.right_shift(mixed, _u64(31), out=spare)


def numbered_layout(numbers: NDArray[np.int64], size: Size) -> Bytes:
    """Shuffle as `numbering.shuffled` does."""
    games = len(numbers)
    layout = np.ones((size.cards, games), dtype=np.uint8)
    flat = layout.reshape(-1)
    columns = np.arange(games, dtype=_u64)
    words = random_words(numbers.astype(_u64))
    for i, pick in zip(range(1, size.cards), words, strict=False):
        pick >>= _u64(8)
        pick *= _u64(i + 1)
        pick >>= _u64(56)
        pick *= _u64(games)
        pick += columns
        places = pick.view(np.int64).astype(np.intp, copy=False)
        # Position i still holds card i, so half of the swap is a constant.
        layout[i] = flat.take(places, mode="wrap")
        flat[places] = size.pack[i].rank
    return layout


def layout_of(packs: Bytes, size: Size) -> Bytes:
    """Deal each row of `packs` as `Deal.from_pack` does."""
    return packs.T[dealt_from(size)]


def packs_of(layout: Bytes, size: Size) -> Bytes:
    return layout[dealt_from(size).argsort()].T


@cache
def dealt_from(size: Size) -> NDArray[np.intp]:
    """For each place on the clock, the position in the pack of the card that is dealt there."""
    rounds = np.arange(size.cards).reshape(size.suits, size.ranks)
    return rounds[::-1].T.flatten()
