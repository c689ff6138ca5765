"""A prior for a chance that isn't known, and the posterior that games move it to."""

from __future__ import annotations

import math
from collections.abc import Iterable
from fractions import Fraction
from numbers import Real
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..stats import beta
from ..stats.baseline import Baseline
from ..stats.luck import Luck, sentences_of
from ..stats.tally import Tally
from . import ticks
from .colours import GREY
from .comparison import shown_baseline
from .runs import read_totals
from .style import Plot

_LEAST_PRIOR, _MOST_PRIOR = 1e-12, 1e12
"""Beyond these, a curve is too thin for floating point to find."""

_NARROW = 0.04
"""A posterior thinner than this would be a spike on the whole scale, so the plot zooms in."""


def belief(
    tally: Tally | Iterable[Any] | Luck,
    prior: tuple[float, float] = (1, 1),
    ax: Axes | None = None,
    *,
    chance: Fraction | float | None = None,
    show_odds: bool = True,
) -> Axes:
    """Plot a Beta prior for the chance of a win, and the posterior that the games move it to.

    Parameters
    ----------
    tally : Tally, Luck, list, array, pandas column or dict
        The games: True or 1 for a win, and False or 0 for a loss. A dict from label to games gives
        several posteriors.
    prior : pair of numbers, default (1, 1)
        Imagined wins and losses, each from 1e-12 to 1e12. (1, 1) finds every chance alike.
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
    >>> from clock_widget import Luck, plots
    >>> plots.belief(Luck(3, 30), prior=(5, 20)).get_title()
    'How do the games move a belief?'
    """
    totals = read_totals(tally)
    baseline = shown_baseline(totals, chance, show_odds)
    a, b = _checked_prior(prior)
    runs = [(run.label, run.luck) for run in totals if run.luck.games]
    after = [(a + luck.wins, b + (luck.games - luck.wins)) for _, luck in runs]
    bulks = [[beta.quantile(*shape, share) for share in (0.0001, 0.9999)] for shape in after]
    left, right = _chances_in_view(bulks, baseline)
    # Each curve gets points of its own, so that a thin one keeps its shape beside a wide one.
    chances = np.unique([np.linspace(start, end, 400) for start, end in [[left, right], *bulks]])
    edge = 0.001 * (right - left) if min(a, b) < 1 else 0  # Such a prior is infinite at an end.
    chances = chances[(edge < chances) & (chances < 1 - edge)]

    plot = Plot(ax)
    ax = plot.ax
    ax.plot(
        chances,
        beta.density(a, b, chances),
        linestyle=":",
        color=plot.palette.line(GREY),
        linewidth=plot.scaled(3),
        label=plot.once(f"Before: Beta({a:,.10g}, {b:,.10g})"),
    )
    facts = [f"{'after' if label else 'After'} {sentences_of(luck).result}" for label, luck in runs]
    lines = plot.run_lines([label for label, _ in runs], facts)
    for shape, line in zip(after, lines, strict=True):
        heights = beta.density(*shape, chances)
        ax.plot(chances, heights, markevery=[int(heights.argmax())], **line)
    if len(runs) == 1:
        low, high = (beta.quantile(*after[0], share) for share in (0.025, 0.975))
        places = max(1, -math.floor(math.log10(max(high - low, 1e-9))) - 1)
        label = f"95% of the belief: {low:.{places}%} to {high:.{places}%}"
        inside = (low <= chances) & (chances <= high)
        wash = plot.palette.band(plot.looks[0].colour)
        ax.fill_between(chances[inside], heights[inside], color=wash, label=label)
    if baseline:
        ax.axvline(float(baseline.chance), **plot.baseline_line(baseline))
    if not runs:
        plot.say_no_games()
    plot.limits.across(left, right)
    plot.limits.up(0, ax.dataLim.ymax * 1.08 or 1)
    ax.set_yticks([])
    ticks.percentages(ax.xaxis)
    title = "How do the games move a belief?"
    return plot.finish(title, "Chance of a win", "How believable")


def _checked_prior(prior: Any) -> tuple[float, float]:
    complaint = (
        "prior must be two numbers above 0, which count as imagined wins and losses, "
        f"such as (1, 1) or (5, 20), not {prior!r}"
    )
    pair = list(prior) if isinstance(prior, tuple | list | np.ndarray) else []
    if len(pair) != 2 or not all(isinstance(n, Real) and not isinstance(n, bool) for n in pair):
        raise TypeError(complaint)
    if not all(0 < n < math.inf for n in pair):
        raise ValueError(complaint)
    if not all(_LEAST_PRIOR <= n <= _MOST_PRIOR for n in pair):
        raise ValueError(
            f"prior's numbers must be from {_LEAST_PRIOR:g} to {_MOST_PRIOR:g} for its curve to be "
            f"drawn, not {prior!r}"
        )
    return float(pair[0]), float(pair[1])


def _chances_in_view(bulks: list[list[float]], baseline: Baseline | None) -> tuple[float, float]:
    if not bulks or np.ptp(bulks, axis=1).max() > _NARROW:
        return 0, 1
    ends = np.append(bulks, [float(baseline.chance)] if baseline else [])
    margin = max(np.ptp(ends) / 2, 1e-6)
    return max(0, ends.min() - margin), min(1, ends.max() + margin)
