"""Plots of games against the exact odds. Each takes `ax=None` and returns its matplotlib Axes.

Games may be a `Tally`, a list, an array or a pandas column, or a dict from label to any of these.
`chance=` compares them with a chance of your own, and `show_odds=False` with nothing at all.
"""

from .beliefs import belief
from .confidence import intervals
from .histograms import cards_turned, wins_per_player
from .players import class_results
from .rate import win_rate

__all__ = ["belief", "cards_turned", "class_results", "intervals", "win_rate", "wins_per_player"]
