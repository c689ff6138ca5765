"""The live chance of a win, card by card, through each of some games."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..engine.game import Outcome, replay
from ..stats.tally import Tally, ledger_of
from . import style

_MOST_GAMES = 200


def chance(tally: Tally | Iterable[Outcome] | Outcome, ax: Axes | None = None) -> Axes:
    """The chance of a win after each card, for the first 200 games, and their average.

    >>> from clock_widget import simulate
    >>> chance(simulate(5, seed=1)).get_title()
    'How does the chance move during a game?'
    """
    everything = _read_games(tally)
    shown = everything[:_MOST_GAMES]
    paths = np.array([_chances(outcome) for outcome in shown])

    ax = style.axes(ax)
    if shown:
        _draw_games(ax, shown, paths)
        ax.plot(paths.mean(axis=0), color=style.GREEN, linewidth=4.5, zorder=3, label="Average")
    else:
        style.no_games(ax)
    baseline = replace(shown.luck.baseline, beside_picked_games=ledger_of(shown).is_picked)
    ax.axhline(float(baseline.chance), **style.baseline_line(baseline) | {"zorder": 4})
    ax.set(xlim=(0, ledger_of(shown).rules.size.cards + 0.5), ylim=(-0.02, 1.03))
    style.whole_numbers(ax.xaxis, 12)
    style.percentages(ax.yaxis)
    caption = "A game that has been lost counts as 0% in the average."
    if len(shown) < len(everything):
        caption += f" These are the first {len(shown)} of {len(everything):,} games."
    title = "How does the chance move during a game?"
    return style.finish(ax, title, "Cards turned", "Chance of a win", caption=caption)


def _read_games(given: Tally | Iterable[Outcome] | Outcome) -> Tally:
    try:
        return Tally([given] if isinstance(given, Outcome) else given)
    except TypeError:
        raise TypeError(
            "the live chance needs each game's cards, so give a Tally, such as simulate(50), or "
            "a list of what play() returns"
        ) from None


def _chances(outcome: Outcome) -> list[float]:
    """The chance with 0, 1, 2 ... cards face up. After the game's end, it stays as it ended."""
    game = replay(outcome.deal, outcome.rules, outcome._swap)
    by_turned = {0: game.chance}
    while not game.over:
        game.step()
        by_turned[game.turned] = game.chance
    return [float(by_turned.get(n, game.chance)) for n in range(outcome.deal.size.cards + 1)]


def _draw_games(ax: Axes, tally: Tally, paths: Iterable[list[float]]) -> None:
    """A win ends in a star at the top, and a loss in a cross at the bottom."""
    looks: dict[bool, dict[str, Any]] = {
        True: {"color": style.RARE, "linewidth": 2, "marker": "*", "markersize": 15, "zorder": 2.2},
        False: {"color": style.GREY, "linewidth": 1, "marker": "x", "alpha": 0.55},
    }
    labels = {True: f"{tally.wins} won", False: f"{tally.games - tally.wins} lost"}
    for outcome, path in zip(tally, paths, strict=True):
        label = labels.pop(outcome.won, None)
        ax.plot(path[: outcome.turned + 1], markevery=[-1], label=label, **looks[outcome.won])
