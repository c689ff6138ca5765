"""The axis of a running win rate, and its points, thinned so that any run is quick to draw."""

import numpy as np

_PLAIN_REACHES = (10, 20, 50, 100, 150, 200, 300, 400, 500)


def plain_reach(games: int) -> int | None:
    """Where a plain axis with room for these games ends, or None if they need a logarithmic one."""
    return next((reach for reach in _PLAIN_REACHES if games <= reach), None)


def checkpoints(first: int, last: int, most: int) -> list[int]:
    """At most `most` numbers of games: all of them, or else evenly spread on a log scale."""
    if last - first < most:
        return list(range(first, last + 1))
    return sorted({round(games) for games in np.geomspace(first, last, most).tolist()})
