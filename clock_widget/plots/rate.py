"""The running win rate, and the band of usual rates around the odds."""

from collections import defaultdict
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..engine.rules import CLOCK, Rules
from ..engine.size import FULL
from ..stats import binomial, curves
from ..stats.baseline import Baseline
from . import style
from .comparison import Chance, shown_baseline
from .runs import Games, Wins, read_wins

_POINTS = 400


def win_rate(
    *tallies: Games, ax: Axes | None = None, chance: Chance = None, show_odds: bool = True
) -> Axes:
    """The win rate after each game of one run or several, against the odds and their 95% band.

    Different games, such as Clock and Watch, are each drawn against their own odds.

    >>> win_rate({"Ada": [True, False, False], "Bo": [0, 0, 1]}, chance=0.25).get_title()
    'Does the win rate settle at 1 in 4?'
    """
    if not tallies:
        raise TypeError("win_rate needs games, such as clock.tally or [True, False, False]")
    runs = read_wins(tallies)
    baselines = _baselines(runs, chance, show_odds)
    runs = [run for run in runs if run.luck.games]
    lengths = [run.luck.games for run in runs] or [100]
    # Past four powers of ten, the early swings would flatten everything after them.
    first, last = max(1, min(lengths) // 10_000), max(10, *lengths)

    ax = style.axes(ax)
    lines = style.run_lines([run.label for run in runs], [run.luck.words.result for run in runs])
    in_view = [] if baselines else [0.0]
    for baseline in baselines:
        look = _told_apart(baseline, runs, lines) if len(baselines) > 1 else {}
        in_view += draw_band(ax, first, last, baseline, look)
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
    title, caption = _words(baselines)
    return style.finish(ax, title, "Games played", "Win rate so far", caption=caption)


def draw_band(
    ax: Axes, first: int, last: int, baseline: Baseline, look: dict[str, Any] | None = None
) -> list[float]:
    """Draw the odds and their band, and return the lowest and highest rates to keep in view.

    `look` has a colour and a label, for one of several.
    """
    games = curves.checkpoints(first, last, _POINTS)
    low, high = np.divide(binomial.usual_wins(games, baseline.chance), games)
    whose = "for all games" if baseline.beside_picked_games else "at each number of games"
    band: dict[str, Any] = {"color": style.BAND, "label": f"Usual range (95%) {whose}"}
    if look:
        band = {"color": look["color"], "alpha": 0.15}
    ax.fill_between(games, low, high, linewidth=0, **band)
    ax.axhline(float(baseline.chance), **style.baseline_line(baseline) | (look or {}))
    return [low[_settled(games) :].min(), high[_settled(games) :].max()]


def _baselines(runs: list[Wins], chance: Chance, show_odds: bool) -> list[Baseline]:
    """One for each game that is drawn, unless a chance is given."""
    by_game: dict[Rules, list[Wins]] = defaultdict(list)
    for run in runs:
        if run.luck.games:
            by_game[run.luck.played_by].append(run)
    has_several = len(by_game) > 1 and chance is None and show_odds
    if has_several and any(run.is_listed for run in runs):
        raise ValueError(
            "these tallies are of different games, and a list doesn't say which game it is of: "
            "give tallies alone, or pass chance= or show_odds=False"
        )
    groups = list(by_game.values()) if has_several else [runs]
    baselines = (shown_baseline(group, chance, show_odds) for group in groups)
    return [baseline for baseline in baselines if baseline]


def _told_apart(
    baseline: Baseline, runs: list[Wins], lines: list[dict[str, Any]]
) -> dict[str, Any]:
    """A game's odds have its name, and the colour of its first run."""
    rules = baseline.rules or CLOCK
    games = [run.luck.played_by for run in runs]
    name = rules.title if rules.size == FULL else f"{rules.title}, {rules.size}"
    label = style.baseline_line(baseline)["label"]
    return {"color": lines[games.index(rules)]["color"], "label": f"{name}. {label}"}


def _words(baselines: list[Baseline]) -> tuple[str, str]:
    """The title and the caption."""
    if not baselines:
        return "Where does the rate settle?", ""
    if any(baseline.beside_picked_games for baseline in baselines):
        return "Do these games win as often as all games?", ""
    wanders = "By luck alone, a run often leaves the band for a while."
    if len(baselines) > 1:
        bands = "Each band is a game's usual range (95%)."
        return "Does each game settle at its own chance?", f"{bands} {wanders}"
    return f"Does the win rate settle at {baselines[0].name}?", wanders


def _settled(games: list[int]) -> int:
    """Where to start fitting the rates in view: a long run's first swings may leave the picture."""
    return int(np.searchsorted(games, 10)) if games[-1] > 30 else 0
