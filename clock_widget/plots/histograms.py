"""How results spread out: the cards that games turn, and the wins that players get."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Self

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from ..engine.exact import expectation
from ..engine.words import counted
from ..stats import binomial
from ..stats.baseline import Baseline
from ..stats.tally import Tally
from . import ticks
from .colours import GOLD, Palette
from .comparison import shown_baseline
from .runs import CardsTurned, read_cards_turned, read_wins, share_size, wins_in_shares
from .style import Plot

_MOST_BARS = 60
_LIKELY = 0.999


def cards_turned(
    tally: Tally | Iterable[Any], ax: Axes | None = None, *, show_odds: bool = True
) -> Axes:
    """Plot how many cards the games turned, against the exact distribution.

    Parameters
    ----------
    tally : Tally, list, array, pandas column or dict
        The games, or the number of cards that each turned. A dict from label to games gives several
        runs.
    ax : matplotlib Axes, optional
        Where to draw. By default, on a new figure that is sized for a classroom.
    show_odds : bool, default True
        False leaves out the exact odds, and all that is worked out from them.

    Returns
    -------
    matplotlib.axes.Axes
        The Axes that were drawn on.

    Examples
    --------
    >>> from clock_widget import plots
    >>> plots.cards_turned([44, 52, 39]).get_title()
    'How far does a game get?'
    """
    runs = read_cards_turned(tally)
    baseline = shown_baseline(runs, None, show_odds)
    played = [run for run in runs if run.luck.games]

    plot = Plot(ax)
    ax = plot.ax
    # Bars would hide whatever is there already, so a later run is a line.
    if plot.is_first and len(played) == 1 and not played[0].label:
        turned, shares = _shares(played[0])
        wins, losses = played[0].luck.wins, played[0].luck.games - played[0].luck.wins
        ax.bar(turned[:-1], shares[:-1], label=f"{losses:,} lost", **_bars(plot))
        # The hatching is on gold whatever the paper, so it is dark.
        hatched: dict[str, Any] = {"color": GOLD, "edgecolor": Palette(GOLD).ink, "hatch": "//"}
        ax.bar(turned[-1], shares[-1], label=f"{wins:,} won", lw=plot.scaled(1), **hatched)
    else:
        facts = [counted(run.luck.games, "game") for run in played]
        lines = plot.run_lines([run.label for run in played], facts)
        for run, line in zip(played, lines, strict=True):
            ax.plot(*_shares(run), markevery=[-1], **line)
    if not played:
        plot.say_no_games()
    if baseline and baseline.rules:
        exact = expectation(baseline.rules).turned
        _draw_exact(plot, list(exact), map(float, exact.values()), "Exact chance", baseline)
    fewest = min(run.luck.suits for run in played or runs)
    most = max(len(run.counts) - 1 for run in played or runs)
    margin = 0.5 + 0.03 * most
    plot.limits.across(fewest - margin, most + margin)
    _mark_axes(plot)
    return plot.finish("How far does a game get?", "Cards turned", "Share of games")


def wins_per_player(
    tally: Tally | Iterable[Any],
    games_each: int | float,
    ax: Axes | None = None,
    *,
    chance: Fraction | float | None = None,
    show_odds: bool = True,
) -> Axes:
    """Share the games out in order among players, and plot their wins against the binomial.

    Parameters
    ----------
    tally : Tally, list, array, pandas column or dict
        The games, in the order played: True or 1 for a win, and False or 0 for a loss. A dict from
        label to games gives several runs.
    games_each : int
        How many games each player gets. Any that are left over are not drawn.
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
    >>> plots.wins_per_player(simulate(300, seed=1), games_each=10).get_xlabel()
    'Wins in 10 games'
    """
    runs = read_wins([tally])
    baseline = shown_baseline(runs, chance, show_odds)
    each = share_size(runs, games_each)
    runs = [run for run in runs if run.luck.games]
    seen = [wins_in_shares(run, each) for run in runs]
    bins = Bins.around([wins for players in seen for wins in players], each, baseline, _MOST_BARS)

    plot = Plot(ax)
    ax = plot.ax
    lines = plot.run_lines(
        [run.label for run in runs], [counted(players.total(), "player") for players in seen]
    )
    for players, line in zip(seen, lines, strict=True):
        counts, _ = np.histogram(list(players), bins.edges, weights=list(players.values()))
        shares = counts / players.total()
        if plot.is_first and len(runs) == 1:
            width = 0.85 * bins.width
            ax.bar(bins.middles, shares, width, label=line["label"], **_bars(plot))
        else:
            ax.plot(bins.middles, shares, **line)
    if not runs:
        plot.say_no_games()
    if baseline:
        _draw_exact(plot, bins.middles, bins.chances(baseline), "Exact chance (binomial)", baseline)
    plot.limits.across(bins.sides[0], bins.sides[-1])
    _mark_axes(plot)
    left_over = sum(run.luck.games % each for run in runs)
    facts = [f"Left over, and not shown: {counted(left_over, 'game')}."] if left_over else []
    title = "How much does luck vary between players?"
    return plot.finish(title, bins.label, "Share of players", facts=facts)


@dataclass(frozen=True)
class Bins:
    """A bin for each number of wins in some games, or for each group if there are too many."""

    games: int
    edges: NDArray[np.int64]

    @classmethod
    def around(cls, wins: list[int], games: int, baseline: Baseline | None, most_bins: int) -> Self:
        """Bins that cover these wins, and any others that the odds make likely."""
        if baseline:
            wins = [*wins, *map(int, binomial.usual_wins(games, baseline.chance, _LIKELY))]
        fewest, most = min(wins, default=0), max(wins, default=games)
        width = (most - fewest) // most_bins + 1
        return cls(games, np.arange(fewest, most + width + 1, width))

    @property
    def width(self) -> int:
        return int(self.edges[1] - self.edges[0])

    @property
    def sides(self) -> NDArray[np.float64]:
        return self.edges.astype(np.float64) - 0.5

    @property
    def middles(self) -> NDArray[np.float64]:
        return self.sides[:-1] + self.width / 2

    @property
    def label(self) -> str:
        groups = f", in groups of {self.width:,}" if self.width > 1 else ""
        return f"Wins in {counted(self.games, 'game')}{groups}"

    def chances(self, baseline: Baseline) -> NDArray[np.float64]:
        tops = (self.edges - 1).tolist()
        return np.diff([binomial.at_most(wins, self.games, baseline.chance) for wins in tops])


def _shares(run: CardsTurned) -> tuple[NDArray[np.int_], NDArray[np.float64]]:
    turned = np.arange(run.luck.suits, len(run.counts))
    return turned, run.counts[turned] / run.luck.games


def _draw_exact(
    plot: Plot, across: Iterable[float], chances: Iterable[float], label: str, baseline: Baseline
) -> None:
    label += " for all games" if baseline.beside_picked_games else ""
    label += ", with best play" if baseline.best_play else ""
    plot.ax.plot(
        list(across),
        list(chances),
        "o-",
        color=plot.palette.ink,
        linewidth=plot.scaled(1.5),
        markersize=plot.scaled(4),
        zorder=3,
        label=plot.once(label),
    )


def _bars(plot: Plot) -> dict[str, Any]:
    """How to draw a run's bars. Some styles add a white edge, which would hide a thin one."""
    return {"color": plot.palette.bar(plot.looks[0].colour), "linewidth": 0}


def _mark_axes(plot: Plot) -> None:
    """Counts run across, and shares run up from 0."""
    plot.limits.up(0, 1.05 * max(0, plot.ax.dataLim.y1) or 1)
    ticks.whole_numbers(plot.ax.xaxis, 12)
    ticks.percentages(plot.ax.yaxis)
