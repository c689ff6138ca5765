"""Deal and play consecutive deals with NumPy: each array operation takes one step in every game."""

from collections.abc import Generator

import numpy as np
from numpy.typing import NDArray

from ...engine.numbering import GOLDEN, MIX_1, MIX_2
from ...engine.size import Size

_CHUNK = 15_000
"""Games at a time: few enough to stay in the cache. A power of two would make its rows collide."""

_u64 = np.uint64


def play_into(
    turned: NDArray[np.uint8], first: int, size: Size, likes: NDArray[np.uint8] | None
) -> Generator[int, None, None]:
    """Fill `turned` from deal number `first` on, yielding the length of each finished chunk.

    With `likes`, which ranks piles by how many cards they hold, the game is Watch.
    """
    for start in range(0, len(turned), _CHUNK):
        chunk = turned[start : start + _CHUNK]
        numbers = np.arange(len(chunk), dtype=_u64) + _u64(first + start)
        piles = _pack_piles(_deal(numbers, size), size)
        chunk[:] = _play(piles, np.full(len(chunk), size.ranks), size)
        if likes is not None:
            chunk += _play(piles, _swap_king(piles, likes, size), size)
        yield len(chunk)


def _mix(z: NDArray[np.uint64]) -> NDArray[np.uint64]:
    mixed = z >> _u64(30)
    mixed ^= z
    mixed *= _u64(MIX_1)
    mixed ^= mixed >> _u64(27)
    mixed *= _u64(MIX_2)
    mixed ^= mixed >> _u64(31)
    return mixed


def _deal(numbers: NDArray[np.uint64], size: Size) -> NDArray[np.uint8]:
    """A row for each position and a column for each game, holding the pile (from 1) of its card."""
    games = len(numbers)
    cards = np.ones((size.cards, games), dtype=np.uint8)
    flat = cards.reshape(-1)
    columns = np.arange(games, dtype=_u64)
    state = _mix(numbers)
    for i in range(1, size.cards):
        state += _u64(GOLDEN)
        pick = _mix(state)
        pick >>= _u64(8)
        pick *= _u64(i + 1)
        pick >>= _u64(56)
        pick *= _u64(games)
        pick += columns
        # Position i still holds card i, so half of the swap is a constant.
        places = pick.view(np.int64).astype(np.intp, copy=False)
        cards[i] = flat.take(places, mode="wrap")
        flat[places] = i // size.suits + 1
    return cards


def _pack_piles(cards: NDArray[np.uint8], size: Size) -> NDArray[np.uint16]:
    """Each pile as one integer, four bits a card, top card lowest. Row 0 is an empty pile."""
    piles = np.zeros((size.ranks + 1, cards.shape[1]), dtype=np.uint16)
    for depth in reversed(range(size.suits)):
        piles <<= 4
        piles[1:] |= cards[depth :: size.suits]
    return piles


def _play(piles: NDArray[np.uint16], hours: NDArray[np.intp], size: Size) -> NDArray[np.uint8]:
    """Turn cards from `hours` on, and count them.

    A finished game draws 0 from the empty centre, and rests on row 0.
    """
    games = piles.shape[1]
    flat = piles.reshape(-1)
    columns = np.arange(games, dtype=np.intp)
    drawn = np.empty((size.cards, games), dtype=np.uint16)
    places = columns + hours * games
    for card in drawn:
        pile = flat.take(places, mode="wrap")
        np.bitwise_and(pile, 15, out=card)
        pile >>= 4
        flat[places] = pile
        places[:] = card
        places *= games
        places += columns
    turned: NDArray[np.uint8] = (drawn != 0).view(np.uint8).sum(axis=0, dtype=np.uint8)
    return turned


def _swap_king(piles: NDArray[np.uint16], likes: NDArray[np.uint8], size: Size) -> NDArray[np.intp]:
    """Put the King in place of the chosen pile's bottom card, and return that card's hour.

    A game that is won already has only empty piles, so it chooses row 0 and leaves it empty.
    """
    held = np.zeros(piles.shape, dtype=np.uint8)
    for depth in range(size.suits):
        held += piles >= 16**depth
    chosen = likes.take(held).argmax(axis=0), np.arange(piles.shape[1])
    shift = 4 * (held[chosen].clip(1) - 1)
    bottom: NDArray[np.uint16] = piles[chosen] >> shift
    piles[chosen] ^= np.where(bottom, bottom ^ size.ranks, 0) << shift
    return bottom.astype(np.intp)
