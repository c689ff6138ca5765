"""The win rate in each group of games: conditional probability, with its uncertainty."""

from collections import Counter
from dataclasses import replace
from numbers import Real
from reprlib import repr as briefly
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..engine.given import is_list
from ..engine.words import counted
from ..stats import binomial
from ..stats.selection import require_order_of_play
from . import style
from .comparison import Chance, shown_baseline
from .fonts import drawable_names
from .runs import Games, read_wins

_MOST_GROUPS = 60
_MOST_WITH_COUNTS = 6
_MOST_UPRIGHT = 13
_EXAMPLE = "tally.rows()[:, 0]"


def win_rate_by(
    tally: Games,
    groups: Any,
    ax: Axes | None = None,
    *,
    chance: Chance = None,
    show_odds: bool = True,
) -> Axes:
    """Each group's win rate with its 95% interval. `groups` has a value for each game.

    >>> from clock_widget import simulate
    >>> tally = simulate(1000, seed=1)
    >>> win_rate_by(tally, tally.rows()[:, 0] == 13).get_title()
    'Do some groups win more often?'
    """
    run, *others = read_wins([tally])
    if others:
        raise ValueError("win_rate_by splits one run of games into groups: give it one tally")
    baseline = shown_baseline([run], chance, show_odds)
    values = _read_groups(groups, run.luck.games)
    won = np.diff(run.after(np.arange(run.luck.games + 1))).tolist()
    games = Counter(values)
    wins = Counter(value for value, is_won in zip(values, won, strict=True) if is_won)
    in_order = _in_order(games)

    ax = style.axes(ax)
    if in_order:
        places = _lay_out(ax, in_order, games)
        rates = [wins[value] / games[value] for value in in_order]
        ends = [binomial.clopper_pearson(wins[value], games[value]) for value in in_order]
        low, high = np.transpose(ends)
        ax.plot(places, rates, "o", color=style.GREEN, ms=8, zorder=3, label="Win rate")
        ax.vlines(places, low, high, color=style.BAR, linewidth=4, label="95% interval")
    else:
        style.no_games(ax)
    if baseline:
        of_all = replace(baseline, beside_picked_games=baseline.rules is not None)
        ax.axhline(float(baseline.chance), **style.baseline_line(of_all))
    ax.update_datalim([(0, 0)], updatex=False)
    ax.autoscale_view()
    style.percentages(ax.yaxis)
    name = getattr(groups, "name", None)
    across = name if isinstance(name, str) else "Group"
    caption = "The fewer games a group has, the longer its interval."
    style.finish(ax, "Do some groups win more often?", across, "Win rate", caption=caption)
    ax.xaxis.label.set(**style.literal(across))
    return ax


def _read_groups(groups: Any, games: int) -> list[Any]:
    if not is_list(groups) or getattr(groups, "ndim", 1) != 1:
        raise TypeError(
            f"groups must be a list with one value for each game, such as {_EXAMPLE}, "
            f"not {briefly(groups)}"
        )
    require_order_of_play(groups)
    given = groups.tolist() if hasattr(groups, "tolist") else groups
    values = [value.item() if isinstance(value, np.generic) else value for value in given]
    if len(values) != games:
        raise ValueError(
            f"there are {counted(games, 'game')}, so groups needs a value for each of them, "
            f"not for {len(values):,}"
        )
    return values


def _in_order(games: Counter[Any]) -> list[Any]:
    """Numbers and words are sorted. Anything else comes as it was first met."""
    if any(isinstance(value, float) and np.isnan(value) for value in games):
        raise ValueError("groups has a NaN, so a game is in no group: give it a value of its own")
    if len(games) > _MOST_GROUPS:
        raise ValueError(
            f"groups has {len(games):,} different values, and a plot has room for {_MOST_GROUPS}: "
            "put near ones together, as in groups // 10"
        )
    try:
        return sorted(games)
    except TypeError:
        return list(games)


def _lay_out(ax: Axes, values: list[Any], games: Counter[Any]) -> list[Any]:
    """Mark the groups across the plot, and return the place of each."""
    are_numbers = all(isinstance(value, Real) for value in values)
    if are_numbers and len(values) > _MOST_UPRIGHT:
        if all(isinstance(value, int) for value in values):
            style.whole_numbers(ax.xaxis, 12)
        return values
    names = drawable_names(map(str, values))
    if len(values) <= _MOST_WITH_COUNTS:
        counts = (counted(games[value], "game") for value in values)
        names = [f"{name}\n{count}" for name, count in zip(names, counts, strict=True)]
    places = list(range(len(values)))
    is_crowded = len(values) > _MOST_WITH_COUNTS and len("".join(names)) > 60
    ax.set_xticks(places, names, rotation=90 * is_crowded, **style.literal(" ".join(names)))
    ax.set_xlim(-0.5, len(values) - 0.5)
    return places
