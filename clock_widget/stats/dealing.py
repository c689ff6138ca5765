"""Many deals at once, in NumPy: each array operation takes one step in every game.

A layout has a column for each game, and a row for each place on the clock: pile by pile from one
o'clock to the centre, top card first. It holds the ranks of the cards.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..engine.numbering import GOLDEN, MIX_1, MIX_2, shuffled
from ..engine.size import Size

Bytes = NDArray[np.uint8]
Words = NDArray[np.uint64]

_CHUNK = 17_000
"""Games at a time: few enough for the CPU's cache, in which a power of two would collide."""

# NumPy would otherwise convert each of these at every step.
_GOLDEN, _MIX_1, _MIX_2 = (np.array(n, dtype=np.uint64) for n in (GOLDEN, MIX_1, MIX_2))

_LEADING_BITS = 26
"""How much of a random word is used: times 52 it fits 32 bits, where NumPy is twice as quick."""


def chunks(games: int) -> Iterator[slice]:
    for start in range(0, games, _CHUNK):
        yield slice(start, min(start + _CHUNK, games))


def random_words(numbers: Words) -> Iterator[Words]:
    """Each number's SplitMix64 stream. Every step writes over the array of the step before."""
    for word in _nearly_mixed_words(numbers, skip=0):
        word ^= word >> 31
        yield word


def _nearly_mixed_words(numbers: Words, skip: int) -> Iterator[Words]:
    """Each number's random words, without `mix`'s last step, which changes no leading bit."""
    state, word, spare = (np.empty_like(numbers) for _ in range(3))
    _nearly_mix(numbers, state, spare)
    state ^= state >> 31
    state += np.uint64(skip * GOLDEN % 2**64)
    while True:
        state += _GOLDEN
        _nearly_mix(state, word, spare)
        yield word


def _nearly_mix(z: Words, mixed: Words, spare: Words) -> None:
    np.right_shift(z, 30, out=mixed)
    mixed ^= z
    mixed *= _MIX_1
    mixed ^= np.right_shift(mixed, 27, out=spare)
    mixed *= _MIX_2


def numbered_layout(numbers: NDArray[np.int64], size: Size) -> Bytes:
    return shuffled_faces(numbers, [card.rank for card in size.pack])


def shuffled_faces(numbers: NDArray[np.int64], faces: list[int]) -> Bytes:
    """The deals that `numbering.shuffled` makes. `faces` has a byte for each card of the pack.

    The leading bits of a random word settle which card it picks, unless the rest could carry into
    them. That may be so in about one deal in 25,000, which the engine then shuffles instead.
    """
    layout, in_doubt = _shuffled_by_leading_bits(numbers, faces)
    for game in np.flatnonzero(in_doubt):
        layout[:, game] = [faces[card] for card in shuffled(int(numbers[game]), len(faces))]
    return layout


def _shuffled_by_leading_bits(
    numbers: NDArray[np.int64], faces: list[int]
) -> tuple[Bytes, NDArray[np.bool_]]:
    games, cards = len(numbers), len(faces)
    aces = faces.count(faces[0])
    layout = np.full((cards, games), faces[0], dtype=np.uint8)
    flat = layout.reshape(-1)
    columns = np.arange(games, dtype=np.uint32)
    pick, fraction, largest_fraction = (np.zeros_like(columns) for _ in range(3))
    places = np.empty(games, dtype=np.intp)
    # The first swaps are of Ace with Ace, and change nothing if those look alike.
    words = _nearly_mixed_words(numbers.astype(np.uint64), skip=aces - 1)
    for i, word in zip(range(aces, cards), words, strict=False):
        word >>= 64 - _LEADING_BITS
        pick[:] = word
        pick *= i + 1
        np.bitwise_and(pick, 2**_LEADING_BITS - 1, out=fraction)
        np.maximum(largest_fraction, fraction, out=largest_fraction)
        pick >>= _LEADING_BITS
        pick *= games
        pick += columns
        places[:] = pick
        # Position i still holds card i, so half of the swap is a constant.
        layout[i] = flat.take(places, mode="wrap")
        flat[places] = faces[i]
    return layout, largest_fraction >= 2**_LEADING_BITS - cards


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
