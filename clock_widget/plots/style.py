"""The plots' look: large enough for the back of a classroom, and clear in greyscale."""

from math import ceil
from typing import Any

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.ticker import LogLocator, MaxNLocator, NullFormatter

from ..stats.baseline import Baseline
from ..stats.curves import plain_reach
from .fonts import drawable_names, font_families

INK = "#1d2529"
BAND = "#dbe7e0"
BAR = "#7fb3a0"
GREEN = "#0f6b4d"
WIN = "#f0b840"
GREY = "#6b7280"
RARE = "#c2410c"
TEXT = 13

_LOOKS = (
    (GREEN, "-", "o"),
    (RARE, "-.", "s"),
    ("#4338ca", ":", "^"),
    ("#8a8f93", "-", "D"),
    ("#a21caf", (0, (3, 1, 1, 1, 1, 1)), "v"),
    ("#a16207", (0, (8, 2)), "P"),
    ("#0284c7", (0, (2, 1)), "X"),
    ("#be123c", "-", "*"),
)
_MOST_UNLABELLED = 4
# The legend's rough size: a row in points, and its key in letters.
_LEGEND_ROW, _KEY_LETTERS, _LETTERS_AN_INCH = 18.5, 7, 13.5


def axes(ax: Axes | None, height: float = 5.6) -> Axes:
    if ax is None:
        return plt.subplots(figsize=(9.5, height), layout="constrained")[1]
    if not isinstance(ax, Axes):
        raise TypeError(f"ax must be matplotlib Axes or None, not {type(ax).__name__}")
    return ax


def run_lines(labels: list[str], facts: list[str]) -> list[dict[str, Any]]:
    """How to draw and label each run's line. Too many to tell apart are drawn thin, and counted."""
    if len(labels) > (len(_LOOKS) if any(labels) else _MOST_UNLABELLED):
        thin = {"color": GREEN, "linewidth": 1.2, "alpha": 0.6}
        return [thin | {"label": f"{len(labels):,} runs"}] + [thin] * (len(labels) - 1)
    # matplotlib leaves a label out of the legend if it starts with an underscore.
    names = [name.lstrip("_") for name in drawable_names(labels)]
    return [
        {"color": colour, "linestyle": dashes, "marker": marker, "linewidth": 2.5, "markersize": 8}
        | {"label": f"{name}: {fact}" if name else fact}
        for name, fact, (colour, dashes, marker) in zip(names, facts, _LOOKS, strict=False)
    ]


def baseline_line(baseline: Baseline) -> dict[str, Any]:
    name = "Chance" if baseline.name == baseline.percent else baseline.name
    label = f"{'Best play' if baseline.best_play else name}: {baseline.percent}"
    if baseline.beside_picked_games:
        label = f"All games{', with best play' if baseline.best_play else ''}: {baseline.percent}"
    return {"label": label, "color": INK, "linestyle": "--", "linewidth": 1.8, "zorder": 2.5}


def literal(text: str) -> dict[str, Any]:
    """Text settings for words that may hold a user's own: any script, and never read as maths."""
    return {"fontfamily": font_families(text), "parse_math": False, "usetex": False}


def finish(ax: Axes, title: str, across: str, up: str, *, caption: str = "") -> Axes:
    """Add the words. The legend goes under the title, where it can't cover anything."""
    handles, labels = ax.get_legend_handles_labels()
    letters_across = _LETTERS_AN_INCH * ax.bbox.width / ax.figure.dpi
    columns = max(1, int(letters_across / (_KEY_LETTERS + max(map(len, labels), default=0))))
    if labels:
        legend = ax.legend(
            handles,
            labels,
            loc="lower center",
            bbox_to_anchor=(0.5, 1),
            ncols=columns,
            fontsize=TEXT - 1,
            frameon=False,
            borderaxespad=0.2,
            handlelength=2.6,
        )
        for text in legend.texts:
            text.set(**literal(text.get_text()))
    above_legend = 14 + _LEGEND_ROW * ceil(len(labels) / columns)
    ax.set_title(title, fontsize=TEXT + 5, fontweight="bold", pad=above_legend)
    ax.set_xlabel(across, fontsize=TEXT + 1)
    ax.set_ylabel(up, fontsize=TEXT + 1)
    ax.tick_params(labelsize=TEXT)
    ax.spines[["top", "right"]].set_visible(False)
    if caption:
        ax.annotate(
            caption,
            (0.5, 0),
            xycoords=ax.xaxis.label,
            xytext=(0, -8),
            textcoords="offset points",
            ha="center",
            va="top",
            fontsize=TEXT - 1,
            linespacing=1.4,
            **literal(caption),
        )
    return ax


def no_games(ax: Axes) -> None:
    words = "No games have been played yet"
    ax.text(0.5, 0.6, words, transform=ax.transAxes, ha="center", fontsize=TEXT + 3, color=INK)


def percentages(axis: Axis) -> None:
    axis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(lambda share, _: f"{round(100 * share, 6) + 0:g}%")


def whole_numbers(axis: Axis, most: int = 8) -> None:
    axis.set_major_locator(MaxNLocator(most, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
    axis.set_major_formatter("{x:,.0f}")


def games_axis(ax: Axes, first: int, last: int) -> None:
    """Games played run across: plainly up to a few hundred, and on a log scale beyond."""
    if plain_reach(last):
        ax.set_xlim(0, 1.02 * last)
        whole_numbers(ax.xaxis)
    else:
        ax.set_xscale("log")
        ax.set_xlim(first, 1.12 * last)
        ax.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if last < 200 * first else (1,)))
        ax.xaxis.set_major_formatter("{x:,.0f}")
        ax.xaxis.set_minor_formatter(NullFormatter())
