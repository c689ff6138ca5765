"""How results spread out: the cards that games turn, and the wins that players get."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from ..engine.words import counted
from ..odds import expectation
from ..stats import binomial
from ..stats.baseline import Baseline
from . import style
from .comparison import Chance, shown_baseline
from .runs import CardsTurned, Games, read_cards_turned, read_wins, share_size, wins_in_shares

_MOST_BARS = 60
_LIKELY = 0.999


def cards_turned(tally: Games, ax: Axes | None = None, *, show_odds: bool = True) -> Axes:
    """How many cards the games turned, against the exact distribution.

    >>> cards_turned([44, 52, 39]).get_title()
    'How far does a game get?'
    """
    runs = read_cards_turned(tally)
    baseline = shown_baseline(runs, None, show_odds)
    played = [run for run in runs if run.luck.games]

    ax = style.axes(ax)
    if len(played) == 1 and not played[0].label:
        turned, shares = _shares(played[0])
        wins, losses = played[0].luck.wins, played[0].luck.games - played[0].luck.wins
        ax.bar(turned[:-1], shares[:-1], color=style.BAR, label=f"{losses:,} lost")
        won = f"{wins:,} won"
        ax.bar(turned[-1], shares[-1], color=style.WIN, edgecolor=style.INK, hatch="//", label=won)
    else:
        facts = [counted(run.luck.games, "game") for run in played]
        lines = style.run_lines([run.label for run in played], facts)
        for run, line in zip(played, lines, strict=True):
            ax.plot(*_shares(run), markevery=[-1], **line)
    if not played:
        style.no_games(ax)
        ax.set_xlim(0, len(runs[0].counts))
    if baseline and baseline.rules:
        exact = expectation(baseline.rules).turned
        _draw_exact(ax, list(exact), map(float, exact.values()), "Exact chance", baseline)
    return _finish(ax, "How far does a game get?", "Cards turned", "Share of games")


def wins_per_player(
    tally: Games,
    games_each: int | float,
    ax: Axes | None = None,
    *,
    chance: Chance = None,
    show_odds: bool = True,
) -> Axes:
    """Share the games out in order, `games_each` to a player, and plot the players' wins."""
    runs = read_wins([tally])
    baseline = shown_baseline(runs, chance, show_odds)
    each = share_size(runs, games_each)
    runs = [run for run in runs if run.luck.games]
    seen = [wins_in_shares(run, each) for run in runs]
    bins = Bins.around([wins for players in seen for wins in players], each, baseline, _MOST_BARS)

    ax = style.axes(ax)
    lines = style.run_lines(
        [run.label for run in runs], [counted(players.total(), "player") for players in seen]
    )
    for players, line in zip(seen, lines, strict=True):
        counts, _ = np.histogram(list(players), bins.edges, weights=list(players.values()))
        shares = counts / players.total()
        if len(runs) == 1:
            width = 0.85 * bins.width
            ax.bar(bins.middles, shares, width, color=style.BAR, label=line["label"])
        else:
            ax.plot(bins.middles, shares, **line)
    if not runs:
        style.no_games(ax)
    if baseline:
        _draw_exact(ax, bins.middles, bins.chances(baseline), "Exact chance (binomial)", baseline)
    ax.set_xlim(bins.sides[0], bins.sides[-1])
    left_over = sum(run.luck.games % each for run in runs)
    caption = f"Left over, and not shown: {counted(left_over, 'game')}." if left_over else ""
    title = "How much does luck vary between players?"
    return _finish(ax, title, bins.label, "Share of players", caption)


@dataclass(frozen=True)
class Bins:
    """A bin for each number of wins in some games, or for each group if there are too many."""

    games: int
    edges: NDArray[np.int64]

    @classmethod
    def around(cls, wins: list[int], games: int, baseline: Baseline | None, most_bins: int) -> Self:
        """Room for these wins, and for any others that the odds make likely."""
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
    ax: Axes, across: Iterable[float], chances: Iterable[float], label: str, baseline: Baseline
) -> None:
    label += " for all games" if baseline.beside_picked_games else ""
    label += ", with best play" if baseline.best_play else ""
    ax.plot(list(across), list(chances), "o-", color=style.INK, ms=4, zorder=3, label=label)


def _finish(ax: Axes, title: str, across: str, up: str, caption: str = "") -> Axes:
    ax.set_ylim(bottom=0)
    style.whole_numbers(ax.xaxis, 12)
    style.percentages(ax.yaxis)
    return style.finish(ax, title, across, up, caption=caption)
