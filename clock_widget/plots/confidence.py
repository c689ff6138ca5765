"""Many confidence intervals for one chance, and which of them miss it."""

from collections import Counter
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..engine.words import counted
from ..stats import binomial
from ..stats.baseline import Baseline
from ..stats.checks import checked_level
from . import style
from .comparison import Chance, shown_baseline
from .fonts import drawable_names
from .runs import Games, Wins, read_wins, share_size, wins_in_shares

_MOST_INTERVALS = 100
_Look = tuple[dict[str, Any], dict[str, Any]]
_CATCHES: _Look = {"color": style.BAR, "linewidth": 2.5}, {"color": style.GREEN, "s": 20}
_MISSES: _Look = (
    {"color": style.RARE, "linewidth": 3.5},
    {"color": style.RARE, "s": 110, "marker": "X"},
)


def intervals(
    tally: Games,
    games_each: int | float = 100,
    level: float = binomial.LEVEL,
    ax: Axes | None = None,
    *,
    chance: Chance = None,
    show_odds: bool = True,
) -> Axes:
    """Share the games out in order among players, and draw each one's confidence interval.

    The first hundred are drawn, and the caption counts them all.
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

    ax = style.axes(ax)
    wins_at = _line_up(ax, runs, each)
    for misses in (False, True):
        if some := {x: wins for x, wins in wins_at.items() if (wins in missing) == misses}:
            bars, dots = _MISSES if misses else _CATCHES
            label = f"{'Misses' if misses else 'Catches'} it: {len(some)}"
            low, high = np.transpose([ends[wins] for wins in some.values()])
            ax.vlines(list(some), low, high, **bars)
            rates = np.divide(list(some.values()), each)
            ax.scatter(list(some), rates, label=label if baseline else "Win rate", zorder=3, **dots)
    if baseline:
        ax.axhline(float(baseline.chance), **style.baseline_line(baseline))
    if not runs:
        style.no_games(ax)
        ax.set(xlim=(0, _MOST_INTERVALS), ylim=(0, 1))
    style.percentages(ax.yaxis)
    these = f"{100 * level:g}% intervals"
    title = f"Which {these} catch the chance?" if baseline else f"Do the {these} agree?"
    across = f"Players, with {counted(each, 'game')} each"
    caption = _share_caught(everyone, missing, len(wins_at), baseline)
    return style.finish(ax, title, across, "Chance of a win", caption=caption)


def _line_up(ax: Axes, runs: list[Wins], each: int) -> dict[int, int]:
    """Give the first players of each run a place across the plot, and return the wins at each."""
    wins_at: dict[int, int] = {}
    middles: list[float] = []
    for run in runs:
        players = min(run.luck.games // each, max(1, _MOST_INTERVALS // len(runs)))
        totals = run.after(range(each, players * each + 1, each))
        start = max(wins_at, default=-1) + 2
        if middles:
            ax.axvline(start - 1, color=style.GREY, linewidth=1)
        wins_at |= dict(enumerate(np.diff(totals, prepend=0).tolist(), start))
        middles.append(start + (players - 1) / 2)
    if len(runs) > 1 or any(run.label for run in runs):
        names = drawable_names(run.label or f"Run {n}" for n, run in enumerate(runs, start=1))
        ax.set_xticks(middles, names, **style.literal(" ".join(names)))
    else:
        style.whole_numbers(ax.xaxis)
    return wins_at


def _share_caught(
    everyone: Counter[int], missing: set[int], drawn: int, baseline: Baseline | None
) -> str:
    players = everyone.total()
    if drawn == players:
        return ""
    shown = f"{drawn} of {players:,} intervals are drawn."
    if not baseline:
        return shown
    caught = players - sum(everyone[wins] for wins in missing)
    return f"{shown} In all, {caught:,} catch it: {caught / players:.1%}."
