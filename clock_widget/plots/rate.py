"""The running win rate, and the band of usual rates around the odds."""

import numpy as np
from matplotlib.axes import Axes

from ..stats import binomial, curves
from ..stats.baseline import Baseline
from . import style
from .comparison import Chance, shown_baseline
from .runs import Games, read_wins

_POINTS = 400


def win_rate(
    *tallies: Games, ax: Axes | None = None, chance: Chance = None, show_odds: bool = True
) -> Axes:
    """The win rate after each game of one run or several, against the odds and their 95% band.

    >>> win_rate({"Ada": [True, False, False], "Bo": [0, 0, 1]}, chance=0.25).get_title()
    'Does the win rate settle at 1 in 4?'
    """
    if not tallies:
        raise TypeError("win_rate needs games, such as clock.tally or [True, False, False]")
    runs = read_wins(tallies)
    baseline = shown_baseline((run.luck for run in runs), chance, show_odds)
    runs = [run for run in runs if run.luck.games]
    lengths = [run.luck.games for run in runs] or [100]
    # Past four powers of ten, the early swings would flatten everything after them.
    first, last = max(1, min(lengths) // 10_000), max(10, *lengths)

    ax = style.axes(ax)
    in_view = draw_band(ax, first, last, baseline) if baseline else [0]
    lines = style.run_lines([run.label for run in runs], [run.luck.words.result for run in runs])
    for run, line in zip(runs, lines, strict=True):
        games = curves.checkpoints(first, run.luck.games, _POINTS)
        rates = np.divide(run.after(games), games)
        ax.plot(games, rates, markevery=[-1], **line)
        in_view += [rates[_settled(games) :].min(), rates[_settled(games) :].max()]
    if not runs:
        style.no_games(ax)
    low, high = min(in_view), max(in_view)
    margin = 0.06 * (high - low or 1)
    ax.set_ylim(low - margin, high + margin if high else 1)
    style.games_axis(ax, first, last)
    style.percentages(ax.yaxis)
    title = (
        f"Does the win rate settle at {baseline.name}?"
        if baseline
        else "Where does the rate settle?"
    )
    caption = "By luck alone, a run often leaves the band for a while." if baseline else ""
    return style.finish(ax, title, "Games played", "Win rate so far", caption=caption)


def draw_band(ax: Axes, first: int, last: int, baseline: Baseline) -> list[float]:
    """Draw the odds and their band, and return the lowest and highest rates to keep in view."""
    games = curves.checkpoints(first, last, _POINTS)
    low, high = np.divide(binomial.usual_wins(games, baseline.chance), games)
    label = "Usual range (95%) at each number of games"
    ax.fill_between(games, low, high, color=style.BAND, linewidth=0, label=label)
    ax.axhline(float(baseline.chance), **style.baseline_line(baseline))
    return [low[_settled(games) :].min(), high[_settled(games) :].max()]


def _settled(games: list[int]) -> int:
    """Where to start fitting the rates in view: a long run's first swings may leave the picture."""
    return int(np.searchsorted(games, 10)) if games[-1] > 30 else 0
