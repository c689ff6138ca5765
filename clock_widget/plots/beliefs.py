"""A prior for a chance that isn't known, and the posterior that games move it to."""

import math
from numbers import Real
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..stats import beta
from ..stats.baseline import Baseline
from ..stats.luck import Luck
from . import style
from .comparison import Chance, shown_baseline
from .runs import Games, read_totals

_NARROW = 0.04
"""A posterior thinner than this would be a spike on the whole scale, so the plot zooms in."""


def belief(
    tally: Games | Luck,
    prior: tuple[float, float] = (1, 1),
    ax: Axes | None = None,
    *,
    chance: Chance = None,
    show_odds: bool = True,
) -> Axes:
    """A Beta prior for the chance of a win, and the posterior that the games move it to.

    The prior's two numbers count as imagined wins and losses. (1, 1) finds every chance alike.
    """
    totals = read_totals(tally)
    baseline = shown_baseline(totals, chance, show_odds)
    a, b = _checked_prior(prior)
    runs = [(run.label, run.luck) for run in totals if run.luck.games]
    after = [(a + luck.wins, b + luck.games - luck.wins) for _, luck in runs]
    bulks = [[beta.quantile(*shape, share) for share in (0.0001, 0.9999)] for shape in after]
    left, right = _chances_in_view(bulks, baseline)
    # Each curve gets points of its own, so that a thin one keeps its shape beside a wide one.
    chances = np.unique([np.linspace(start, end, 400) for start, end in [[left, right], *bulks]])
    edge = 0.001 * (right - left) if min(a, b) < 1 else 0  # Such a prior is infinite at an end.
    chances = chances[(edge < chances) & (chances < 1 - edge)]

    ax = style.axes(ax)
    before = f"Before: Beta({a:,.10g}, {b:,.10g})"
    ax.plot(chances, beta.density(a, b, chances), ":", color=style.GREY, linewidth=3, label=before)
    facts = [f"{'after' if label else 'After'} {luck.words.result}" for label, luck in runs]
    lines = style.run_lines([label for label, _ in runs], facts)
    for shape, line in zip(after, lines, strict=True):
        heights = beta.density(*shape, chances)
        ax.plot(chances, heights, markevery=[int(heights.argmax())], **line)
    if len(runs) == 1:
        low, high = (beta.quantile(*after[0], share) for share in (0.025, 0.975))
        places = max(1, -math.floor(math.log10(max(high - low, 1e-9))) - 1)
        label = f"95% of the belief: {low:.{places}%} to {high:.{places}%}"
        inside = (low <= chances) & (chances <= high)
        ax.fill_between(chances[inside], heights[inside], color=style.BAND, label=label)
    if baseline:
        ax.axvline(float(baseline.chance), **style.baseline_line(baseline))
    if not runs:
        style.no_games(ax)
    ax.set(xlim=(left, right), ylim=(0, ax.dataLim.ymax * 1.08 or 1), yticks=[])
    style.percentages(ax.xaxis)
    return style.finish(ax, "How do the games move a belief?", "Chance of a win", "How believable")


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
    return float(pair[0]), float(pair[1])


def _chances_in_view(bulks: list[list[float]], baseline: Baseline | None) -> tuple[float, float]:
    if not bulks or np.ptp(bulks, axis=1).max() > _NARROW:
        return 0, 1
    ends = np.append(bulks, [float(baseline.chance)] if baseline else [])
    margin = max(np.ptp(ends) / 2, 1e-6)
    return max(0, ends.min() - margin), min(1, ends.max() + margin)
