"""The live chance of a win, card by card, through each of some games."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..engine.deal import size_of
from ..engine.game import replay
from ..engine.outcome import Outcome
from ..stats.luck import baseline_of
from ..stats.tally import Tally, ledger_of
from . import ticks
from .colours import GREY, ORANGE
from .runs import as_list
from .style import Plot

_MOST_GAMES = 200


def chance(tally: Tally | Iterable[Outcome] | Outcome, ax: Axes | None = None) -> Axes:
    """Plot the chance of a win after each card, for the first 200 games, and their average.

    Parameters
    ----------
    tally : Tally, Outcome or list of Outcomes
        The games. Plain wins and losses will not do, since each game is played again.
    ax : matplotlib Axes, optional
        Where to draw. By default, on a new figure that is sized for a classroom.

    Returns
    -------
    matplotlib.axes.Axes
        The Axes that were drawn on.

    Examples
    --------
    >>> from clock_widget import plots, simulate
    >>> plots.chance(simulate(5, seed=1)).get_title()
    'How does the chance move during a game?'
    """
    everything = _read_games(tally)
    shown = everything[:_MOST_GAMES]
    paths = np.array([_chances(outcome) for outcome in shown])

    plot = Plot(ax)
    if shown:
        _draw_games(plot, shown, paths)
        look: dict[str, Any] = {"color": plot.colour, "linewidth": plot.scaled(4.5), "zorder": 3}
        plot.ax.plot(paths.mean(axis=0), label="Average", **look)
    else:
        plot.say_no_games()
    baseline = replace(baseline_of(shown.luck), beside_picked_games=ledger_of(shown).is_picked)
    plot.ax.axhline(float(baseline.chance), **plot.baseline_line(baseline) | {"zorder": 4})
    plot.limits.across(0, ledger_of(shown).rules.size.cards + 1)
    plot.limits.up(-0.05, 1.05)
    ticks.whole_numbers(plot.ax.xaxis, 12)
    ticks.percentages(plot.ax.yaxis)
    are_more = len(shown) < len(everything)
    return plot.finish(
        "How does the chance move during a game?",
        "Cards turned",
        "Chance of a win",
        facts=[f"These are the first {len(shown)} of {len(everything):,} games."] * are_more,
        advice="A game that has been lost counts as 0% in the average.",
    )


def _read_games(given: Tally | Iterable[Outcome] | Outcome) -> Tally:
    if isinstance(given, Tally):
        return given
    try:
        return Tally([given] if isinstance(given, Outcome) else as_list(given))
    except TypeError:
        raise TypeError(
            "the live chance needs each game's cards, so give a Tally, such as simulate(50), or "
            "a list of what play() returns"
        ) from None


def _chances(outcome: Outcome) -> list[float]:
    """The chance with 0, 1, 2 ... cards face up. After the game's end, it stays as it ended."""
    game = replay(outcome.deal, outcome.rules, outcome.swap)
    by_turned = {0: game.chance}
    while not game.over:
        game.step()
        by_turned[game.turned] = game.chance
    return [float(by_turned.get(n, game.chance)) for n in range(size_of(outcome.deal).cards + 1)]


def _draw_games(plot: Plot, tally: Tally, paths: Iterable[list[float]]) -> None:
    """A win ends in a star at the top, and a loss in a cross at the bottom."""
    won = {
        "color": plot.palette.line(ORANGE),
        "linewidth": plot.scaled(2),
        "marker": "*",
        "markersize": plot.scaled(15),
        "zorder": 2.2,
    }
    lost = {
        "color": plot.palette.faint_line(GREY),
        "linewidth": plot.scaled(0.8),
        "marker": "x",
        "markersize": plot.scaled(6),
        "markeredgewidth": plot.scaled(1),
    }
    looks: dict[bool, dict[str, Any]] = {True: won, False: lost}
    labels = {True: f"{tally.wins} won", False: f"{tally.games - tally.wins} lost"}
    for outcome, path in zip(tally, paths, strict=True):
        label = labels.pop(outcome.won, None)
        plot.ax.plot(path[: outcome.turned + 1], markevery=[-1], label=label, **looks[outcome.won])
