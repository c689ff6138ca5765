"""The running win rate, and the band of usual rates around the odds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import is_color_like
from matplotlib.typing import ColorType

from ..engine.rules import CLOCK, Rules
from ..engine.size import FULL
from ..stats import binomial, curves
from ..stats.baseline import Baseline
from ..stats.luck import rules_of, sentences_of
from ..stats.tally import Tally
from . import ticks
from .comparison import shown_baseline
from .runs import Wins, read_wins
from .style import Plot, baseline_label

_POINTS = 400
_POINTS_OUT_OF_VIEW = 100
_OPEN_QUESTION = "Where does the rate settle?"


def win_rate(
    *tallies: Tally | Iterable[Any],
    ax: Axes | None = None,
    chance: Fraction | float | None = None,
    show_odds: bool = True,
    label: str | None = None,
    color: ColorType | None = None,
) -> Axes:
    """Plot the win rate after each game, against the exact chance and its 95% band.

    Different games, such as Clock and Watch, are each drawn against their own odds.

    Parameters
    ----------
    *tallies : Tally, list, array, pandas column or dict
        One run of games or several, each in the order played: True or 1 for a win, and False or 0
        for a loss. A dict from label to games names its runs.
    ax : matplotlib Axes, optional
        Where to draw. By default, on a new figure that is sized for a classroom.
    chance : float or Fraction, optional
        The chance to compare with, from 0 to 1. By default it is the game's exact chance, and for
        plain results it is Clock's 1 in 13.
    show_odds : bool, default True
        False leaves out the exact odds, and all that is worked out from them.
    label : str, optional
        One run's entry in the legend. By default it gives the run's wins and games.
    color : matplotlib color, optional
        One run's colour. By default it is the next that the Axes have not used.

    Returns
    -------
    matplotlib.axes.Axes
        The Axes that were drawn on.

    Examples
    --------
    >>> from clock_widget import plots, simulate
    >>> ax = plots.win_rate(simulate(1000, seed=1))
    >>> ax = plots.win_rate(simulate(100, seed=2), ax=ax, label="Us", color="purple")
    >>> plots.win_rate({"Ada": [True, False, False], "Bo": [0, 0, 1]}, chance=0.25).get_title()
    'Does the win rate settle at 1 in 4?'
    """
    if not tallies:
        raise TypeError("win_rate needs games, such as clock.tally or [True, False, False]")
    runs = read_wins(tallies)
    callers_look = _checked_look(label, color, len(runs))
    baselines = _baselines(runs, chance, show_odds)
    runs = [run for run in runs if run.luck.games]
    lengths = [run.luck.games for run in runs] or [100]
    # Past four powers of ten, the early swings would flatten everything after them.
    first, last = max(1, min(lengths) // 10_000), max(10, *lengths)

    plot = Plot(ax)
    lines = plot.run_lines(
        [run.label for run in runs], [sentences_of(run.luck).result for run in runs]
    )
    if label is not None:
        plot.callers_labels.add(str(label))
    in_view = [] if baselines else [0.0]
    for baseline in baselines:
        look = _told_apart(baseline, runs, lines) if len(baselines) > 1 else {}
        in_view += draw_band(plot, first, last, baseline, look)
    for run, line in zip(runs, lines, strict=True):
        games = _checkpoints(first, run.luck.games)
        rates = np.divide(run.after(games), games)
        plot.ax.plot(games, rates, markevery=[-1], **line | callers_look)
        settled = rates[_settled(first, games) :]
        in_view += [settled.min(), settled.max()]
    if not runs:
        plot.say_no_games()
    low, high = min(in_view), max(in_view)
    margin = 0.06 * (high - low or 1)
    plot.limits.up(low - margin, high + margin if high else 1)
    plot.limits.games_across(first, last)
    ticks.percentages(plot.ax.yaxis)
    title, advice = _words(baselines)
    if plot.earlier_title() not in ("", title):
        title = _OPEN_QUESTION
    facts = ["Each band is a game's usual range (95%)."] if len(baselines) > 1 else []
    return plot.finish(title, "Games played", "Win rate so far", facts=facts, advice=advice)


def draw_band(
    plot: Plot, first: int, last: int, baseline: Baseline, look: dict[str, Any] | None = None
) -> list[float]:
    """Draw the odds and their band, and return the lowest and highest rates to keep in view.

    `look` has a colour and a label, for one of several.
    """
    games = _checkpoints(first, last)
    low, high = np.divide(binomial.usual_wins(games, baseline.chance), games)
    label = "Usual range (95%)"
    is_named = any(entry.startswith(label) for entry in plot.ax.get_legend_handles_labels()[1])
    if baseline.beside_picked_games:
        label += " for all games"
    elif not plot.is_guest:
        label += " at each number of games"
    band: dict[str, Any] = {"color": plot.palette.band(), "label": None if is_named else label}
    if look:
        band = {"color": look["color"], "alpha": 0.17}
        look = look | {"label": plot.once(look["label"])}
    plot.ax.fill_between(games, low, high, linewidth=0, zorder=0.9, **band)
    plot.ax.axhline(float(baseline.chance), **plot.baseline_line(baseline) | (look or {}))
    settled = _settled(first, games)
    return [low[settled:].min(), high[settled:].max()]


def _checked_look(label: str | None, color: ColorType | None, runs: int) -> dict[str, Any]:
    """The line settings that the caller has chosen."""
    given = {"label": label, "color": color}
    look = {name: value for name, value in given.items() if value is not None}
    if look and runs > 1:
        raise ValueError(
            f"{min(look)}= is for one run, and there are {runs:,}: draw each with the same ax=, "
            "or name them in a dict, such as {'Us': ours, 'Them': theirs}"
        )
    if color is not None and not is_color_like(color):
        raise ValueError(f"color must be a matplotlib colour, such as 'purple', not {color!r}")
    return look


def _checkpoints(first: int, last: int) -> list[int]:
    """The numbers of games to draw at. Those before `first` show if the caller widens the axis."""
    earlier = curves.checkpoints(1, first, _POINTS_OUT_OF_VIEW)[:-1]
    return earlier + curves.checkpoints(first, last, _POINTS)


def _baselines(
    runs: list[Wins], chance: Fraction | float | None, show_odds: bool
) -> list[Baseline]:
    """The chances to draw: one for each game that is played, unless a chance is given."""
    by_game: dict[Rules, list[Wins]] = defaultdict(list)
    for run in runs:
        if run.luck.games:
            by_game[rules_of(run.luck)].append(run)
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
    """The label and colour of each game's odds: the game's name, and its first run's colour."""
    rules = baseline.rules or CLOCK
    games = [rules_of(run.luck) for run in runs]
    name = rules.title if rules.size == FULL else f"{rules.title}, {rules.size}"
    label = baseline_label(baseline)
    return {"color": lines[games.index(rules)]["color"], "label": f"{name}. {label}"}


def _words(baselines: list[Baseline]) -> tuple[str, str]:
    """The title, and the advice for the caption."""
    if not baselines:
        return _OPEN_QUESTION, ""
    if any(baseline.beside_picked_games for baseline in baselines):
        return "Do these games win as often as all games?", ""
    wanders = "By luck alone, a run often leaves the band for a while."
    if len(baselines) > 1:
        return "Does each game settle at its own chance?", wanders
    return f"Does the win rate settle at {baselines[0].name}?", wanders


def _settled(first: int, games: list[int]) -> int:
    """The index of the first rate to keep in view. A long run's first swings may leave it."""
    return int(np.searchsorted(games, max(first, 10) if games[-1] > 30 else first))
