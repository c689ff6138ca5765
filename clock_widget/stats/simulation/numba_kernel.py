"""Deal and play consecutive deals in compiled code, on every core.

Games are played side by side, in lanes, so that the processor never waits on one game's next card.
A lane is a row of bytes, four to a pile, and each byte is the pile (from 1) that its card goes to.
Read as one 32-bit word, a pile has its top card in the lowest byte, and is 0 when it is empty.
Pile 0 is always empty: a finished game draws 0 from the empty centre, and rests there.
"""

from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor

import numba
import numpy as np
from numpy.typing import NDArray

from ...engine.numbering import GOLDEN, MIX_1, MIX_2
from ...engine.size import Size

_CHUNK = 1 << 17
"""Games in one call of the compiled code, which an interrupt has to wait for."""

_LANES = 64
_PILES = 16
"""More than a clock needs, so that a lane is 64 bytes and finding one takes only a shift."""

_PILE_BYTES = 4

_u64 = np.uint64
Bytes = NDArray[np.uint8]
Words = NDArray[np.uint32]


def play_into(
    turned: Bytes, swaps: Bytes, deals: range, size: Size, likes: Bytes | None
) -> Generator[int, None, None]:
    """Fill `turned` by playing consecutive `deals`, yielding the length of each finished chunk.

    With `likes`, which ranks piles by how many cards they hold, the game is Watch, and `swaps`
    gets the hours that were chosen.
    """

    def play_chunk(start: int) -> int:
        chunk = slice(start, start + _CHUNK)
        first = deals.start + start
        _deal_and_play(turned[chunk], swaps[chunk], first, size.ranks, size.suits, likes)
        return len(turned[chunk])

    play_chunk(len(turned))  # No games: this compiles here, where an interrupt can reach it.
    # Numba's own default pool aborts the process when two threads use it, as two clocks may.
    cores = numba.config.NUMBA_NUM_THREADS  # type: ignore[attr-defined]
    with ThreadPoolExecutor(cores) as pool:
        yield from pool.map(play_chunk, range(0, len(turned), _CHUNK))


@numba.njit(nogil=True, cache=True)
def _deal_and_play(
    turned: Bytes, swaps: Bytes, first: int, ranks: int, suits: int, likes: Bytes | None
) -> None:
    piles = np.empty((_LANES, _PILES), dtype=np.uint32)
    cards = piles.view(np.uint8)
    hours = np.empty(_LANES, dtype=np.uint32)
    counts = np.empty(_LANES, dtype=np.uint32)
    chosen = np.empty(_LANES, dtype=np.uint8)
    for start in range(0, len(turned), _LANES):
        games = min(_LANES, len(turned) - start)
        piles[:] = 0
        _deal(cards, first + start, ranks, suits)
        if suits < _PILE_BYTES:
            _spread_out(cards, ranks, suits)
        hours[:] = ranks
        counts[:] = 0
        _play(piles, hours, counts, ranks * suits)
        if likes is not None:
            _swap_king(piles, hours, chosen, likes, ranks)
            _play(piles, hours, counts, ranks * suits)
            for lane in range(games):
                swaps[start + lane] = chosen[lane]
        for lane in range(games):
            turned[start + lane] = counts[lane]


@numba.njit(inline="always")
def _mix(z: np.uint64) -> np.uint64:
    z = (z ^ (z >> _u64(30))) * _u64(MIX_1)
    z = (z ^ (z >> _u64(27))) * _u64(MIX_2)
    return z ^ (z >> _u64(31))


@numba.njit(inline="always")
def _deal(cards: Bytes, first: int, ranks: int, suits: int) -> None:
    """Shuffle as `numbering.shuffled` does. An unsigned index saves a check for a negative one."""
    top = _u64(_PILE_BYTES)  # The top card of pile 1.
    state = np.empty(_LANES, dtype=np.uint64)
    picks = np.empty(_LANES, dtype=np.uint64)
    for lane in range(_LANES):
        state[lane] = _mix(_u64(first + lane))
        cards[lane, top] = 1
    for i in range(1, ranks * suits):
        # The arithmetic has a loop of its own, so that it compiles to vector instructions.
        for lane in range(_LANES):
            state[lane] += _u64(GOLDEN)
            picks[lane] = top + (((_mix(state[lane]) >> _u64(8)) * _u64(i + 1)) >> _u64(56))
        # Position i still holds card i, so half of the swap is a constant.
        card = i // suits + 1
        for lane in range(_LANES):
            pick = picks[lane]
            cards[lane, top + _u64(i)] = cards[lane, pick]
            cards[lane, pick] = card


@numba.njit(inline="always")
def _spread_out(cards: Bytes, ranks: int, suits: int) -> None:
    """With under four suits, move each pile to its own word, last card first so none is lost."""
    for i in range(ranks * suits - 1, -1, -1):
        dealt, place = _PILE_BYTES + i, _PILE_BYTES * (i // suits + 1) + i % suits
        for lane in range(_LANES):
            card = cards[lane, dealt]
            cards[lane, dealt] = 0
            cards[lane, place] = card


@numba.njit(inline="always")
def _play(piles: Words, hours: Words, counts: Words, most_turns: int) -> None:
    """Turn cards from `hours` on, and add them to `counts`."""
    for _ in range(most_turns):
        for lane in range(_LANES):
            hour = hours[lane]
            pile = piles[lane, hour]
            piles[lane, hour] = pile >> 8
            hours[lane] = pile & 255
        for lane in range(_LANES):
            counts[lane] += hours[lane] != 0


@numba.njit(inline="always")
def _swap_king(piles: Words, hours: Words, chosen: Bytes, likes: Bytes, ranks: int) -> None:
    """Put the King in place of the chosen pile's bottom card, and go to that card's hour.

    A game that is won already has only empty piles, so it stays on pile 0.
    """
    cards = piles.view(np.uint8)
    for lane in range(_LANES):
        best, bottom = 0, 0
        for hour in range(1, ranks):
            pile = piles[lane, hour]
            held = (pile > 0) + (pile > 0xFF) + (pile > 0xFFFF) + (pile > 0xFFFFFF)
            if likes[held] > best:
                best, bottom = likes[held], _PILE_BYTES * hour + held - 1
        hours[lane] = cards[lane, bottom]
        chosen[lane] = bottom // _PILE_BYTES
        if best:
            cards[lane, bottom] = ranks
