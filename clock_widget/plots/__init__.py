"""Plots of games against the exact odds. Each takes `ax=None` and returns its matplotlib Axes.

Games may be a `Tally`, a list, an array or a pandas column, or a dict from label to any of these.
`chance=` compares them with a chance of your own, and `show_odds=False` with nothing at all.
Each follows matplotlib's style, and on Axes that you give it, keeps to the room that they have.
`live` makes a widget of any of them, which follows a clock.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .beliefs import belief
    from .card_by_card import chance
    from .confidence import intervals
    from .following import live
    from .groups import win_rate_by
    from .histograms import cards_turned, wins_per_player
    from .players import class_results
    from .rate import win_rate

__all__ = [
    "belief",
    "cards_turned",
    "chance",
    "class_results",
    "intervals",
    "live",
    "win_rate",
    "win_rate_by",
    "wins_per_player",
]
_MODULES = {
    "belief": "beliefs",
    "cards_turned": "histograms",
    "chance": "card_by_card",
    "class_results": "players",
    "intervals": "confidence",
    "live": "following",
    "win_rate": "rate",
    "win_rate_by": "groups",
    "wins_per_player": "histograms",
}


if not TYPE_CHECKING:  # A type checker would take any name at all for a plot.

    def __getattr__(name: str) -> object:
        """matplotlib loads with the first plot, and not with a notebook's first cell."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f".{_MODULES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
