"""Deal and play with NumPy alone, as the site and every default install do."""

from collections.abc import Generator

from ...engine.size import CENTRE, Size
from ..deal_list import Deals, as_list
from ..dealing import Bytes, chunks
from ..turning import Clocks


def play_into(
    turned: Bytes, swaps: Bytes, deals: Deals, size: Size, likes: Bytes | None
) -> Generator[int, None, None]:
    """Fill `turned` by playing `deals`, yielding the length of each finished chunk.

    With `likes`, which ranks piles by how many cards they hold, the game is Watch, and `swaps`
    gets the hours that were chosen.
    """
    for chunk in chunks(len(deals)):
        # Each chunk's arrays outlive the making of the next. If all were freed at once, the system
        # would take their memory back, and getting it again would cost a seventh of the time.
        layout = as_list(deals[chunk]).layout(size)
        clocks = Clocks(layout, size)
        turned[chunk] = clocks.play_from(CENTRE)
        if likes is not None:
            swaps[chunk] = clocks.favourite_hours(likes)
            turned[chunk] += clocks.play_from(clocks.swap_king(swaps[chunk]))
        yield chunk.stop - chunk.start
