"""Plots of games against the exact odds. Each takes `ax=None` and returns its matplotlib Axes.

Games may be a `Tally`, a list, an array or a pandas column, or a dict from label to any of these.
`chance=` compares them with a chance of your own, and `show_odds=False` with nothing at all.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .beliefs import belief
    from .confidence import intervals
    from .histograms import cards_turned, wins_per_player
    from .players import class_results
    from .rate import win_rate

__all__ = ["belief", "cards_turned", "class_results", "intervals", "win_rate", "wins_per_player"]
_MODULES = ["beliefs", "histograms", "players", "confidence", "rate", "histograms"]


def __getattr__(name: str) -> object:
    """matplotlib loads with the first plot, and not with a notebook's first cell."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".{_MODULES[__all__.index(name)]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
