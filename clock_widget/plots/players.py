"""A class's results. Every player is drawn or counted, and everyone outside the usual is named."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from matplotlib.axes import Axes

from ..engine.words import counted
from ..stats import binomial
from ..stats.baseline import Baseline
from ..stats.luck import Luck
from . import dots, style
from .comparison import Chance, shown_baseline
from .fonts import drawable_names
from .histograms import Bins
from .rate import draw_band
from .runs import Games, read_totals

_MOST_STACKS = 20
_MOST_IN_CAPTION = 12
_CAPTION_LETTERS = 85


class _Standing(NamedTuple):
    name: str
    shown_name: str
    luck: Luck
    outside: bool


def class_results(
    results: Mapping[str, Luck | Games],
    ax: Axes | None = None,
    *,
    chance: Chance = None,
    show_odds: bool = True,
) -> Axes:
    """Plot what `read_results` returns, or any dict from name to a `Luck` or to games.

    If all played the same number of games, their dots are stacked by wins. If not, it is a funnel
    plot of win rate against games played.
    """
    if not isinstance(results, Mapping):
        raise TypeError(
            "results must be a dict from name to Luck, such as {'Ada': Luck(2, 20)}, "
            f"not {type(results).__name__}"
        )
    everyone = read_totals(results)
    baseline = shown_baseline(everyone, chance, show_odds)
    ax = style.axes(ax, height=6.4)
    players = _players([(run.label, run.luck) for run in everyone if run.luck.games], baseline)
    notes = _list_outside(players)
    is_about_luck = baseline and not baseline.beside_picked_games
    if is_about_luck:
        notes.append("By luck alone, up to 1 player in 20 lands outside the usual range.")
    if absent := len(everyone) - len(players):
        notes.append(f"Not shown, with no games: {counted(absent, 'player')}.")
    if len({player.luck.games for player in players}) == 1:
        across, points = _lay_out_stacks(ax, players, baseline)
        up, draw = "Players", dots.draw_stacked
    else:
        across, points = "Games played", _lay_out_funnel(ax, players, baseline)
        up, draw = "Win rate", dots.draw_merged
    if players:
        pooled = _pooled(players)
        won = f"won {pooled.wins:,} of {pooled.games:,} ({pooled.rate:.1%})"
        dots.add_to_legend(ax, points, f"{counted(len(players), 'player')} {won}")
    title = "Is anyone really lucky?" if is_about_luck else "How did everyone do?"
    style.finish(ax, title, across, up, caption="\n".join(notes))
    draw(ax, points)
    return ax


def _players(lucks: list[tuple[str, Luck]], baseline: Baseline | None) -> list[_Standing]:
    """Those outside the usual range come first, and so get first choice of room for a name."""
    players = []
    for (name, luck), shown in zip(lucks, drawable_names(name for name, _ in lucks), strict=True):
        low, high = (
            binomial.usual_wins(luck.games, baseline.chance) if baseline else (0, luck.games)
        )
        players.append(_Standing(name, shown, luck, not low <= luck.wins <= high))
    return sorted(players, key=lambda player: (not player.outside, -player.luck.rate))


def _lay_out_stacks(
    ax: Axes, players: list[_Standing], baseline: Baseline | None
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
        ax.axvspan(low - 0.5, high + 0.5, color=style.BAND, linewidth=0, label=usual)
        expected = len(players) * bins.chances(baseline)
        label = f"What {'best play' if baseline.best_play else baseline.name} predicts"
        ax.stairs(expected, bins.sides, fill=True, color=style.BAR, alpha=0.55, label=label)
        tallest = max(tallest, expected.max())
    left, right = bins.sides[[0, -1]]
    room_for_names = 0.06 * (right - left)
    ax.set(xlim=(left, right + room_for_names), ylim=(0, max(5, 1.1 * tallest)))
    style.whole_numbers(ax.xaxis, 16 if bins.edges[-1] < 100 else 8)
    style.whole_numbers(ax.yaxis)
    return bins.label, points


def _lay_out_funnel(
    ax: Axes, players: list[_Standing], baseline: Baseline | None
) -> list[dots.Dot]:
    points = [dots.Dot(p.luck.games, p.luck.rate, p.shown_name, p.outside) for p in players]
    games = [player.luck.games for player in players] or [100]
    style.games_axis(ax, max(1, min(games) * 2 // 3), max(10, max(games) * 11 // 10))
    left, right = ax.get_xlim()
    in_view = draw_band(ax, max(1, int(left)), int(right) + 1, baseline) if baseline else []
    if players:
        ax.axhline(_pooled(players).rate, color=style.WIN, linewidth=3, label="Everyone together")
    else:
        style.no_games(ax)
    high = max([*in_view, *(point.y for point in points)], default=0) or 1
    ax.set_ylim(-0.06 * high, 1.1 * high)
    style.percentages(ax.yaxis)
    return points


def _pooled(players: list[_Standing]) -> Luck:
    return Luck(sum(p.luck.wins for p in players), sum(p.luck.games for p in players))


def _list_outside(players: list[_Standing]) -> list[str]:
    """Names by the dots depend on there being room, so those outside are all listed as well."""
    outside = [player for player in players if player.outside]
    lines = []
    if len(outside) > _MOST_IN_CAPTION:
        print(
            "Outside the usual range:",
            *(f"{p.name}: {p.luck.words.result}" for p in outside),
            sep="\n",
        )
        lines.append("Those outside the usual range are listed in the text with this plot.")
    elif outside:
        lines.append("Outside:")
        for player in outside:
            entry = f"{player.shown_name} ({player.luck.wins:,} in {player.luck.games:,})"
            if len(lines[-1]) + len(entry) > _CAPTION_LETTERS:
                lines.append("")
            lines[-1] += f" {entry}{'.' if player is outside[-1] else ','}"
    return lines
