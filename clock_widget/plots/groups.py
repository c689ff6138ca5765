"""The win rate in each group of games: conditional probability, with its uncertainty."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from numbers import Real
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import FixedLocator

from ..engine.words import counted
from ..stats import binomial
from ..stats.tally import Tally
from . import ticks
from .comparison import shown_baseline
from .fonts import drawable_names, literal
from .grouping import in_order, read_groups
from .runs import read_wins
from .style import Plot

_MOST_WITH_COUNTS = 6
_MOST_NAMED_NUMBERS = 13


def win_rate_by(
    tally: Tally | Iterable[Any],
    groups: Iterable[Any],
    ax: Axes | None = None,
    *,
    chance: Fraction | float | None = None,
    show_odds: bool = True,
) -> Axes:
    """Plot each group's win rate with its 95% interval, beside the chance of all games.

    Parameters
    ----------
    tally : Tally, list, array or pandas column
        One run of games: True or 1 for a win, and False or 0 for a loss.
    groups : list, array or pandas column
        A value for each game, with up to 60 different ones. Two pandas columns are paired by their
        index, and anything else by position. Categories keep their order.
    ax : matplotlib Axes, optional
        Where to draw. By default, on a new figure that is sized for a classroom.
    chance : float or Fraction, optional
        The chance to compare with, from 0 to 1. By default it is the game's exact chance, and for
        plain results it is Clock's 1 in 13.
    show_odds : bool, default True
        False leaves out the exact odds, and all that is worked out from them.

    Returns
    -------
    matplotlib.axes.Axes
        The Axes that were drawn on.

    Examples
    --------
    >>> from clock_widget import plots, simulate
    >>> tally = simulate(1000, seed=1)
    >>> starts_with_king = tally.rows()[:, 0] == 13
    >>> plots.win_rate_by(tally, starts_with_king).get_title()
    'Do some groups win more often?'
    """
    run, *others = read_wins([tally])
    if others:
        raise ValueError("win_rate_by splits one run of games into groups: give it one tally")
    baseline = shown_baseline([run], chance, show_odds)
    values = read_groups(groups, tally, run)
    won = np.diff(run.after(np.arange(run.luck.games + 1))).tolist()
    games = Counter(values)
    wins = Counter(value for value, is_won in zip(values, won, strict=True) if is_won)
    ordered = in_order(games, groups)

    plot = Plot(ax)
    ax = plot.ax
    if ordered:
        places = _lay_out(plot, ordered, games)
        rates = [wins[value] / games[value] for value in ordered]
        ends = [binomial.clopper_pearson(wins[value], games[value]) for value in ordered]
        low, high = np.transpose(ends)
        dots: dict[str, Any] = {"marker": plot.looks[0].marker, "markersize": plot.scaled(8)}
        ax.plot(places, rates, ls="none", color=plot.colour, zorder=3, label="Win rate", **dots)
        faint, label = plot.palette.faint_line(plot.colour), plot.once("95% interval")
        ax.vlines(places, low, high, color=faint, linewidth=plot.scaled(4), label=label or "")
    else:
        plot.say_no_games()
    if baseline:
        of_all = replace(baseline, beside_picked_games=baseline.rules is not None)
        ax.axhline(float(baseline.chance), **plot.baseline_line(of_all))
    highest = max(0, ax.dataLim.y1) or 1
    plot.limits.up(-0.05 * highest, 1.05 * highest)
    ticks.percentages(ax.yaxis)
    name = getattr(groups, "name", None)
    across = name if isinstance(name, str) else "Group"
    if not ax.get_xlabel():
        ax.xaxis.label.set(**literal(across))
    advice = "The fewer games a group has, the longer its interval."
    title = "Do some groups win more often?"
    return plot.finish(title, across, "Win rate", advice=advice)


def _lay_out(plot: Plot, values: list[Any], games: Counter[Any]) -> list[Any]:
    """Mark the groups across the plot, and return the place of each."""
    are_numbers = all(isinstance(value, Real) for value in values)
    if are_numbers and len(values) > _MOST_NAMED_NUMBERS and values == sorted(values):
        margin = 0.04 * (values[-1] - values[0])
        plot.limits.across(values[0] - margin, values[-1] + margin)
        if all(isinstance(value, int) for value in values):
            ticks.whole_numbers(plot.ax.xaxis, 12)
        return values
    names = drawable_names(map(str, values))
    earlier = _names_across(plot.ax)
    # A group that an earlier plot has named keeps its place, and the others follow.
    everyone = earlier + [name for name in names if name not in earlier]
    places = [everyone.index(name) for name in names] if earlier else list(range(len(names)))
    wordings = [everyone]
    if not earlier and len(values) <= _MOST_WITH_COUNTS:
        counts = (counted(games[value], "game") for value in values)
        wordings.insert(0, [f"{name}\n{count}" for name, count in zip(names, counts, strict=True)])
    plot.limits.across(-0.5, len(everyone) - 0.5)
    ticks.names(plot.ax, range(len(everyone)), *wordings)
    return places


def _names_across(ax: Axes) -> list[str]:
    """The names of the groups that are on this axis already, without their counts of games."""
    places = ax.get_xticks().tolist()
    is_fixed = isinstance(ax.xaxis.get_major_locator(), FixedLocator)
    if not is_fixed or places != list(range(len(places))):
        return []
    labels = ax.xaxis.get_major_formatter().format_ticks(places)
    return [label.partition("\n")[0] for label in labels]
