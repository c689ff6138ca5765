"""The baseline that a plot sets its games beside. With `show_odds=False` it has none to draw."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from ..stats.baseline import Baseline
from ..stats.checks import checked_chance
from ..stats.luck import Luck, baseline_of
from .runs import Totals


def shown_baseline(
    runs: Sequence[Totals], chance: Fraction | float | None, show_odds: bool
) -> Baseline | None:
    """The chance given, or else the one that all these games share."""
    if not isinstance(show_odds, bool):
        raise TypeError(f"show_odds must be True or False, not {show_odds!r}")
    own = None if chance is None else Baseline(checked_chance(chance), None)
    if not show_odds:
        return None
    if own:
        return own
    lucks = (run.luck for run in runs)
    first, *others = sorted(lucks, key=lambda luck: not luck.games) or [Luck(0, 0)]
    try:
        shared = baseline_of(sum((luck for luck in others if luck.games), first))
    except ValueError as error:
        raise ValueError(f"{error}. To plot them together, pass show_odds=False") from None
    return replace(shared, beside_picked_games=any(run.is_picked for run in runs))
