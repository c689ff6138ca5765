"""Deal and play consecutive deals in compiled code, on every core."""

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
"""Games played side by side, so that the processor never waits on one game's next card."""

_u64 = np.uint64


def play_into(turned: NDArray[np.uint8], first: int, size: Size) -> Generator[int, None, None]:
    """Fill `turned` from deal number `first` on, yielding the length of each finished chunk."""

    def play_chunk(start: int) -> int:
        chunk = turned[start : start + _CHUNK]
        _play(chunk, first + start, size.ranks, size.suits)
        return len(chunk)

    play_chunk(len(turned))  # No games: this compiles here, where an interrupt can reach it.
    # Numba's own default pool aborts the process when two threads use it, as two clocks may.
    cores = numba.config.NUMBA_NUM_THREADS  # type: ignore[attr-defined]
    with ThreadPoolExecutor(cores) as pool:
        yield from pool.map(play_chunk, range(0, len(turned), _CHUNK))


@numba.njit(inline="always")
def _mix(z: np.uint64) -> np.uint64:
    z = (z ^ (z >> _u64(30))) * _u64(MIX_1)
    z = (z ^ (z >> _u64(27))) * _u64(MIX_2)
    return z ^ (z >> _u64(31))


@numba.njit(nogil=True, cache=True)
def _play(turned: NDArray[np.uint8], first: int, ranks: int, suits: int) -> None:
    """The NumPy kernel's method, with a column for each lane."""
    state = np.empty(_LANES, dtype=np.uint64)
    picks = np.empty(_LANES, dtype=np.uint64)
    cards = np.empty((52, _LANES), dtype=np.uint8)
    piles = np.empty((14, _LANES), dtype=np.uint16)
    hours = np.empty(_LANES, dtype=np.uint8)
    counts = np.empty(_LANES, dtype=np.uint8)

    for start in range(0, len(turned), _LANES):
        for lane in range(_LANES):
            state[lane] = _mix(_u64(first + start + lane))
            cards[0, lane] = 1
        for i in range(1, ranks * suits):
            card = i // suits + 1
            for lane in range(_LANES):
                state[lane] += _u64(GOLDEN)
                picks[lane] = ((_mix(state[lane]) >> _u64(8)) * _u64(i + 1)) >> _u64(56)
            for lane in range(_LANES):
                pick = picks[lane]
                cards[i, lane] = cards[pick, lane]
                cards[pick, lane] = card

        piles[:] = 0
        for position in range(ranks * suits):
            pile, shift = position // suits + 1, 4 * (position % suits)
            for lane in range(_LANES):
                piles[pile, lane] |= cards[position, lane] << shift

        hours[:] = ranks
        counts[:] = 0
        for _ in range(ranks * suits):
            for lane in range(_LANES):
                hour = hours[lane]
                left = piles[hour, lane]
                piles[hour, lane] = left >> 4
                hours[lane] = left & 15
            for lane in range(_LANES):
                counts[lane] += hours[lane] != 0

        for lane in range(min(_LANES, len(turned) - start)):
            turned[start + lane] = counts[lane]
