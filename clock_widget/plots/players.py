"""A class's results. Every player is drawn or counted, and everyone outside the usual is named."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from matplotlib.axes import Axes

from ..engine.words import counted
from ..stats import binomial
from ..stats.baseline import Baseline
from ..stats.luck import Luck, sentences_of
from ..stats.tally import Tally
from . import dots, ticks
from .colours import GOLD
from .comparison import shown_baseline
from .fonts import drawable_names
from .histograms import Bins
from .rate import draw_band
from .runs import read_totals
from .style import Plot

_MOST_STACKS = 20
_MOST_IN_CAPTION = 12
_MOST_IN_LEGEND = 4
_BY_LUCK_ALONE = "By luck alone, up to 1 player in 20 lands outside the usual range."


class _PlayerResult(NamedTuple):
    name: str
    shown_name: str
    luck: Luck
    outside: bool


def class_results(
    results: Mapping[str, Luck | Tally | Iterable[Any]],
    ax: Axes | None = None,
    *,
    chance: Fraction | float | None = None,
    show_odds: bool = True,
) -> Axes:
    """Plot a class's results, and name everyone who is outside the usual range.

    If all played the same number of games, their dots are stacked by wins. If not, it is a funnel
    plot of win rate against games played.

    Parameters
    ----------
    results : dict
        From each player's name to a `Luck` or to their games, as `read_results` returns.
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
    >>> plots.class_results({"Ada": Luck(2, 20), "Bo": Luck(6, 20)}).get_title()
    'Is anyone really lucky?'
    """
    if not isinstance(results, Mapping):
        raise TypeError(
            "results must be a dict from name to Luck, such as {'Ada': Luck(2, 20)}, "
            f"not {type(results).__name__}"
        )
    everyone = read_totals(results)
    baseline = shown_baseline(everyone, chance, show_odds)
    plot = Plot(ax, height=6.4)
    players = _players([(run.label, run.luck) for run in everyone if run.luck.games], baseline)
    facts = _list_outside(players, _MOST_IN_LEGEND if plot.is_guest else _MOST_IN_CAPTION)
    is_about_luck = baseline and not baseline.beside_picked_games
    advice = _BY_LUCK_ALONE if is_about_luck else ""
    if absent := len(everyone) - len(players):
        facts.append(f"Not shown, with no games: {counted(absent, 'player')}.")
    if len({player.luck.games for player in players}) == 1:
        across, points = _lay_out_stacks(plot, players, baseline)
        up, draw = "Players", dots.draw_stacked
    else:
        across, points = "Games played", _lay_out_funnel(plot, players, baseline)
        up, draw = "Win rate", dots.draw_merged
    if players:
        pooled = _pooled(players)
        won = f"won {pooled.wins:,} of {pooled.games:,} ({pooled.rate:.1%})"
        dots.add_to_legend(plot, points, f"{counted(len(players), 'player')} {won}")
    title = "Is anyone really lucky?" if is_about_luck else "How did everyone do?"
    coming = [(point.x, point.y) for point in points]
    plot.finish(title, across, up, facts=facts, advice=advice, coming=coming)
    draw(plot, points)
    return plot.ax


def _players(lucks: list[tuple[str, Luck]], baseline: Baseline | None) -> list[_PlayerResult]:
    """Each player's result. The unusual ones come first, so that their names get room first."""
    players = []
    for (name, luck), shown in zip(lucks, drawable_names(name for name, _ in lucks), strict=True):
        low, high = (
            binomial.usual_wins(luck.games, baseline.chance) if baseline else (0, luck.games)
        )
        players.append(_PlayerResult(name, shown, luck, not low <= luck.wins <= high))
    return sorted(players, key=lambda player: (not player.outside, -player.luck.rate))


def _lay_out_stacks(
    plot: Plot, players: list[_PlayerResult], baseline: Baseline | None
) -> tuple[str, list[dots.Dot]]:
    games = players[0].luck.games
    bins = Bins.around([player.luck.wins for player in players], games, baseline, _MOST_STACKS)
    heights: defaultdict[int, int] = defaultdict(int)
    points = []
    for player in players:
        column = (player.luck.wins - bins.edges[0]) // bins.width
        heights[column] += 1
        place = bins.middles[column], heights[column] - 0.5
        points.append(dots.Dot(*place, player.shown_name, player.outside))
    tallest = float(max(heights.values()))
    if baseline:
        low, high = map(int, binomial.usual_wins(games, baseline.chance))
        usual = f"Usual range (95%): {low:,} to {high:,} wins"
        usual += ", for all games" if baseline.beside_picked_games else ""
        band: dict[str, Any] = {"color": plot.palette.band(), "linewidth": 0, "zorder": 0.9}
        plot.ax.axvspan(low - 0.5, high + 0.5, label=plot.once(usual), **band)
        expected = len(players) * bins.chances(baseline)
        label = f"What {'best play' if baseline.best_play else baseline.name} predicts"
        shade: dict[str, Any] = {"color": plot.palette.bar(plot.colour), "alpha": 0.55}
        plot.ax.stairs(expected, bins.sides, fill=True, label=plot.once(label), **shade)
        tallest = max(tallest, expected.max())
    left, right = bins.sides[[0, -1]]
    room_for_names = 0.06 * (right - left)
    plot.limits.across(left, right + room_for_names)
    plot.limits.up(0, max(5, 1.1 * tallest))
    ticks.whole_numbers(plot.ax.xaxis, 16 if bins.edges[-1] < 100 else 8)
    ticks.whole_numbers(plot.ax.yaxis)
    return bins.label, points


def _lay_out_funnel(
    plot: Plot, players: list[_PlayerResult], baseline: Baseline | None
) -> list[dots.Dot]:
    points = [dots.Dot(p.luck.games, p.luck.rate, p.shown_name, p.outside) for p in players]
    games = [player.luck.games for player in players] or [100]
    plot.limits.games_across(max(1, min(games) * 2 // 3), max(10, max(games) * 11 // 10))
    left, right = sorted(plot.ax.get_xlim())
    in_view = draw_band(plot, max(1, int(left)), int(right) + 1, baseline) if baseline else []
    if players:
        gold, width = plot.palette.line(GOLD), plot.scaled(3)
        plot.ax.axhline(_pooled(players).rate, color=gold, lw=width, label="Everyone together")
    else:
        plot.say_no_games()
    high = max([*in_view, *(point.y for point in points)], default=0) or 1
    plot.limits.up(-0.06 * high, 1.1 * high)
    ticks.percentages(plot.ax.yaxis)
    return points


def _pooled(players: list[_PlayerResult]) -> Luck:
    return Luck(sum(p.luck.wins for p in players), sum(p.luck.games for p in players))


def _list_outside(players: list[_PlayerResult], most: int) -> list[str]:
    """List the players who are outside the usual range, since their dots may lack names."""
    outside = [player for player in players if player.outside]
    if len(outside) > most:
        results = (f"{player.name}: {sentences_of(player.luck).result}" for player in outside)
        print("Outside the usual range:", *results, sep="\n")
        return ["Those outside the usual range are listed in the text with this plot."]
    entries = [f"{p.shown_name} ({p.luck.wins:,} in {p.luck.games:,})" for p in outside]
    return [f"Outside: {', '.join(entries)}."] if entries else []
