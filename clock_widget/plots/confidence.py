"""Many confidence intervals for one chance, and which of them miss it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..engine.words import counted
from ..stats import binomial
from ..stats.baseline import Baseline
from ..stats.checks import checked_level
from ..stats.tally import Tally
from . import ticks
from .colours import GREY, ORANGE
from .comparison import shown_baseline
from .fonts import drawable_names
from .measuring import axes_size
from .runs import Wins, read_wins, share_size, wins_in_shares
from .style import Plot

_MOST_INTERVALS = 100


def intervals(
    tally: Tally | Iterable[Any],
    games_each: int | float = 100,
    level: float = binomial.LEVEL,
    ax: Axes | None = None,
    *,
    chance: Fraction | float | None = None,
    show_odds: bool = True,
) -> Axes:
    """Share the games out in order among players, and plot each one's confidence interval.

    The intervals are Clopper-Pearson's. The first hundred are drawn, and all of them are counted.

    Parameters
    ----------
    tally : Tally, list, array, pandas column or dict
        The games, in the order played: True or 1 for a win, and False or 0 for a loss. A dict from
        label to games gives several runs.
    games_each : int, default 100
        How many games each player gets.
    level : float, default 0.95
        The confidence level, above 0 and below 1.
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
    >>> plots.intervals(simulate(2000, seed=1), games_each=50, level=0.8).get_title()
    'Which 80% intervals catch the chance?'
    """
    runs = read_wins([tally])
    baseline = shown_baseline(runs, chance, show_odds)
    each, level = share_size(runs, games_each), checked_level(level)
    runs = [run for run in runs if run.luck.games]
    everyone = sum((wins_in_shares(run, each) for run in runs), Counter())
    ends = {wins: binomial.clopper_pearson(wins, each, level) for wins in everyone}
    missing = {
        wins
        for wins, (low, high) in ends.items()
        if baseline and not low <= baseline.chance <= high
    }

    plot = Plot(ax)
    ax = plot.ax
    wins_at = _line_up(plot, runs, each)
    for misses in (False, True):
        if some := {x: wins for x, wins in wins_at.items() if (wins in missing) == misses}:
            bars, dots = _looks(plot, len(wins_at), misses)
            label = f"{'Misses' if misses else 'Catches'} it: {len(some)}"
            low, high = np.transpose([ends[wins] for wins in some.values()])
            ax.vlines(list(some), low, high, **bars)
            rates = np.divide(list(some.values()), each)
            ax.scatter(list(some), rates, label=label if baseline else "Win rate", zorder=3, **dots)
    if baseline:
        ax.axhline(float(baseline.chance), **plot.baseline_line(baseline))
    if runs:
        lowest, highest = ax.dataLim.intervaly
        margin = 0.05 * (highest - lowest)
        plot.limits.up(lowest - margin, highest + margin)
    else:
        plot.say_no_games()
        plot.limits.up(0, 1)
    ticks.percentages(ax.yaxis)
    these = f"{100 * level:g}% intervals"
    title = f"Which {these} catch the chance?" if baseline else f"Do the {these} agree?"
    across = f"Players, with {counted(each, 'game')} each"
    facts = _share_caught(everyone, missing, len(wins_at), baseline)
    return plot.finish(title, across, "Chance of a win", facts=facts)


def _looks(plot: Plot, drawn: int, misses: bool) -> tuple[dict[str, Any], dict[str, Any]]:
    """How to draw some intervals' bars, and their dots. Bars are thin enough to stand apart."""
    width = min(plot.scaled(2.5), 0.55 * axes_size(plot.ax)[0] / drawn)
    if misses:
        orange = plot.palette.line(ORANGE)
        cross = {"color": orange, "s": plot.scaled(10.5) ** 2, "marker": "X", "linewidths": 0}
        return {"color": orange, "linewidth": 1.4 * width}, cross
    dot = {"color": plot.colour, "s": (2.2 * width) ** 2, "linewidths": 0}
    return {"color": plot.palette.faint_line(plot.colour), "linewidth": width}, dot


def _line_up(plot: Plot, runs: list[Wins], each: int) -> dict[int, int]:
    """Give the first players of each run a place across the plot, and return the wins at each."""
    wins_at: dict[int, int] = {}
    middles: list[float] = []
    for run in runs:
        players = min(run.luck.games // each, max(1, _MOST_INTERVALS // len(runs)))
        totals = run.after(range(each, players * each + 1, each))
        start = max(wins_at, default=-1) + 2
        if middles:
            plot.ax.axvline(start - 1, color=plot.palette.line(GREY), linewidth=plot.scaled(1))
        wins_at |= dict(enumerate(np.diff(totals, prepend=0).tolist(), start))
        middles.append(start + (players - 1) / 2)
    last = max(wins_at, default=_MOST_INTERVALS)
    margin = max(0.5, 0.03 * last)
    plot.limits.across(1 - margin, last + margin)
    if len(runs) > 1 or any(run.label for run in runs):
        names = drawable_names(run.label or f"Run {n}" for n, run in enumerate(runs, start=1))
        ticks.names(plot.ax, middles, names)
    else:
        ticks.whole_numbers(plot.ax.xaxis)
    return wins_at


def _share_caught(
    everyone: Counter[int], missing: set[int], drawn: int, baseline: Baseline | None
) -> list[str]:
    """What to say about the intervals that are not drawn, if there are any."""
    players = everyone.total()
    if drawn == players:
        return []
    shown = f"{drawn} of {players:,} intervals are drawn."
    if not baseline:
        return [shown]
    caught = players - sum(everyone[wins] for wins in missing)
    return [f"{shown} In all, {caught:,} catch it ({caught / players:.1%})."]
