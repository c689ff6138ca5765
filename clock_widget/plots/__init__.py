"""Plots of games against the exact odds. Each takes `ax=None` and returns its matplotlib Axes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import cycle
from typing import TYPE_CHECKING

import numpy as np

from .. import odds
from ..engine.checks import game_count
from ..engine.size import FULL
from ..engine.words import counted
from ..stats import binomial, curves
from ..stats.luck import Luck
from ..stats.tally import Tally
from .style import BAND, BAR, INK, LINES, WIN, axes, finish, name_points, note, whole_numbers

if TYPE_CHECKING:
    from matplotlib.axes import Axes

__all__ = ["cards_turned", "class_results", "win_rate", "wins_per_player"]

_NO_GAMES = "No games have been played yet"
_POINTS = 400
_LOG_FROM = 200
_MOST_IN_LEGEND = 4
_MOST_BARS = 60


def win_rate(*tallies: Tally | Iterable[Tally], ax: Axes | None = None) -> Axes:
    """The win rate after each game of one tally or several, against the odds and their 95% band."""
    runs = [
        _tally(tally)
        for given in tallies
        for tally in (given if isinstance(given, Iterable) else [given])
    ]
    if not runs:
        raise TypeError("win_rate needs a Tally, such as clock.tally or simulate(1000)")
    ranks = sum(runs[1:], runs[0]).rules.size.ranks
    runs = [run for run in runs if run.games]
    last = max((run.games for run in runs), default=100)
    # Past four powers of ten, the early swings would flatten everything after them.
    first = max(1, min((run.games for run in runs), default=1) // 10_000)

    ax = axes(ax)
    low, high = _draw_band(ax, first, max(last, 10), ranks)
    many = len(runs) > _MOST_IN_LEGEND
    for number, (run, (colour, dashes)) in enumerate(zip(runs, cycle(LINES)), start=1):
        games = curves.checkpoints(first, run.games, _POINTS)
        rates = np.divide(run.wins_after(games), games)
        if many:
            label = f"{len(runs)} runs" if number == 1 else None
            ax.plot(games, rates, color=LINES[0][0], linewidth=1.2, alpha=0.6, label=label)
        else:
            record = f"{counted(int(run.counts[-1]), 'win')} in {counted(run.games, 'game')}"
            label = f"{record}: {rates[-1]:.{1 if last < 10_000 else 2 if last < 10**7 else 3}%}"
            ax.plot(games, rates, color=colour, linestyle=dashes, linewidth=2.5, label=label)
            ax.plot(games[-1], rates[-1], "o", color=colour, markersize=8, clip_on=False)
        settled = rates[_settled(games) :]
        low, high = min(low, settled.min()), max(high, settled.max())
    margin = (high - low) * 0.06
    ax.set_ylim(low - margin, high + margin)
    if not runs:
        note(ax, _NO_GAMES)
    return finish(
        ax,
        f"Does the win rate settle at 1 in {ranks}?",
        "Games played",
        "Win rate so far",
        caption="A fair run often leaves the band for a while, and the more so the longer it is.",
    )


def cards_turned(tally: Tally, ax: Axes | None = None) -> Axes:
    """How many cards the games turned, against the exact distribution."""
    games = _tally(tally)
    size = games.rules.size
    exact = odds.turned_chances(ranks=size.ranks, suits=size.suits)
    turned = list(exact)
    ax = axes(ax)
    if games.games:
        shares = games.counts[turned] / games.games
        wins = tally.wins
        ax.bar(turned[:-1], shares[:-1], color=BAR, label=f"{games.games - wins:,} lost")
        ax.bar(turned[-1], shares[-1], color=WIN, edgecolor=INK, hatch="//", label=f"{wins:,} won")
    else:
        note(ax, _NO_GAMES)
    ax.plot(turned, [float(p) for p in exact.values()], "o-", color=INK, ms=4, label="Exact chance")
    ax.set_ylim(bottom=0)
    whole_numbers(ax)
    return finish(ax, "How far does a game get?", "Cards turned", "Share of games")


def wins_per_player(tally: Tally, games_each: int | float, ax: Axes | None = None) -> Axes:
    """Share the games out in order, `games_each` to a player, and plot the players' wins."""
    games = _tally(tally)
    each = game_count(games_each, "games_each", 1, games.games or None)
    players, left_over = divmod(games.games, each)
    chance = 1 / games.rules.size.ranks
    seen = _players_by_wins(games, each)
    likely = [int(binomial.quantile(share, each, chance)) for share in (0.0002, 0.9998)]
    fewest, most = min([*likely, *seen]), max([*likely, *seen])
    width = (most - fewest) // _MOST_BARS + 1
    edges = np.arange(fewest, most + width + 1, width)
    middles = edges[:-1] + (width - 1) / 2

    ax = axes(ax)
    if players:
        counts, _ = np.histogram(list(seen), edges, weights=list(seen.values()))
        ax.bar(middles, counts / players, width * 0.85, color=BAR, label=counted(players, "player"))
    else:
        note(ax, _NO_GAMES)
    exact = np.diff(binomial.at_most(edges - 1, each, chance))
    ax.plot(middles, exact, "o-", color=INK, ms=5, label="Exact chance (binomial)")
    ax.set_ylim(bottom=0)
    whole_numbers(ax)
    return finish(
        ax,
        "How much does luck vary between players?",
        f"Wins in {counted(each, 'game')}" + (f", in groups of {width:,}" if width > 1 else ""),
        "Share of players",
        caption=f"Left over, and not shown: {counted(left_over, 'game')}." if left_over else None,
    )


def class_results(results: Mapping[str, Luck | Tally], ax: Axes | None = None) -> Axes:
    """A funnel plot of what `read_results` returns: each player's rate against games played."""
    lucks = _lucks(results)
    played = {name: luck for name, luck in lucks.items() if luck.games}
    pooled = sum(played.values()) or None
    ranks = (pooled or next(iter(lucks.values()), FULL)).ranks
    counts = [luck.games for luck in played.values()] or [10, 100]
    first = max(1, min(counts) * 2 // 3)
    last = max(10, (pooled.games if pooled else 100) * 3 // 2)

    ax = axes(ax)
    _, high = _draw_band(ax, first, last, ranks)
    if pooled is None:
        note(ax, _NO_GAMES)
    else:
        rates = [luck.rate for luck in played.values()]
        label = counted(len(played), "player")
        ax.scatter(counts, rates, s=70, c=LINES[0][0], edgecolors="white", zorder=3, label=label)
        label = f"Everyone: {pooled.wins:,} in {pooled.games:,}, or {pooled.rate:.1%}"
        ax.scatter(
            pooled.games,
            pooled.rate,
            s=170,
            c=WIN,
            marker="D",
            edgecolors=INK,
            zorder=4,
            label=label,
        )
        high = max(high, *rates)
    ax.set_ylim(-0.04 * high, 1.12 * high)
    caption = "By chance alone, up to 1 player in 20 lands outside the funnel."
    finish(ax, "Is anyone really lucky?", "Games played", "Win rate", caption=caption)
    # Names go where there is room, so the most surprising players get first choice.
    by_surprise = sorted(played.items(), key=lambda item: item[1].p_value)
    name_points(ax, [(name, luck.games, luck.rate) for name, luck in by_surprise])
    return ax


def _draw_band(ax: Axes, first: int, last: int, ranks: int) -> tuple[float, float]:
    """Draw the odds and their band, and return the range of rates that deserves to be in view."""
    games = curves.checkpoints(first, last, _POINTS)
    low, high = curves.band(games, 1 / ranks)
    ax.fill_between(games, low, high, color=BAND, linewidth=0, label=curves.BAND_LABEL)
    label = f"1 in {ranks}: {1 / ranks:.{2 if last < 10**7 else 3}%}"
    ax.axhline(1 / ranks, color=INK, linestyle="--", linewidth=1.8, zorder=2.5, label=label)
    if last > _LOG_FROM:
        ax.set_xscale("log")
    ax.set_xlim(first, last)
    whole_numbers(ax)
    return float(low.min()), float(high[_settled(games) :].max())


def _settled(games: list[int]) -> int:
    """Where to start fitting the rates in view: a long run's first swings may leave the picture."""
    return int(np.searchsorted(games, 10)) if games[-1] > 30 else 0


def _players_by_wins(games: Tally, each: int) -> dict[int, int]:
    """How many players have each number of wins."""
    players: Counter[int] = Counter()
    wins_so_far = wins_shared = 0
    start = 0
    for block in games.blocks:
        running = wins_so_far + np.cumsum(block.turned == games.rules.turned_to_win)
        at_last_games = running[(each - 1 - start) % each :: each]
        wins, times = np.unique(np.diff(at_last_games, prepend=wins_shared), return_counts=True)
        players.update(dict(zip(wins.tolist(), times.tolist(), strict=True)))
        wins_so_far, start = int(running[-1]), start + len(block)
        wins_shared = int(at_last_games[-1]) if len(at_last_games) else wins_shared
    return players


def _tally(tally: object) -> Tally:
    if not isinstance(tally, Tally):
        raise TypeError(
            f"expected a Tally, such as clock.tally or simulate(1000), not {type(tally).__name__}"
        )
    return tally


def _lucks(results: Mapping[str, Luck | Tally]) -> dict[str, Luck]:
    if not isinstance(results, Mapping):
        raise TypeError(f"results must be a dict from name to Luck, not {type(results).__name__}")
    for name, result in results.items():
        if not isinstance(result, Luck | Tally):
            raise TypeError(f"the result for {name!r} must be a Luck(wins, games), not {result!r}")
    return {str(name): r.luck if isinstance(r, Tally) else r for name, r in results.items()}
