"""Deal and play with NumPy alone, as the site and every default install do."""

from collections.abc import Generator

from ...engine.size import Size
from .. import turning
from ..deal_list import Deals, as_list
from ..dealing import Bytes, chunks


def play_into(
    turned: Bytes, swaps: Bytes, deals: Deals, size: Size, likes: Bytes | None
) -> Generator[int, None, None]:
    """Fill `turned` by playing `deals`, yielding the length of each finished chunk.

    With `likes`, which ranks piles by how many cards they hold, the game is Watch, and `swaps`
    gets the hours that were chosen.
    """
    for chunk in chunks(len(deals)):
        some = as_list(deals[chunk])
        turning.play(some.layout(size), size, likes, turned[chunk], swaps[chunk])
        yield len(some)
