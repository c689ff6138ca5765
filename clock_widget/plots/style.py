"""The plots' look: large enough for the back of a classroom, and clear in greyscale."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.axes import Axes

INK = "#1d2529"
BAND = "#dbe7e0"
BAR = "#7fb3a0"
WIN = "#f0b840"
LINES = (("#0f6b4d", "-"), ("#c2410c", "-."), ("#4338ca", ":"), ("#8a8f93", "-"))

_TEXT = 13
_MOST_NAMES = 60
_LONGEST_NAME = 24


def axes(ax: Axes | None) -> Axes:
    from matplotlib.axes import Axes

    if ax is None:
        import matplotlib.pyplot as plt

        return plt.subplots(figsize=(9.5, 5.4), layout="constrained")[1]
    if not isinstance(ax, Axes):
        raise TypeError(f"ax must be matplotlib Axes or None, not {type(ax).__name__}")
    return ax


def finish(ax: Axes, title: str, across: str, up: str, *, caption: str | None = None) -> Axes:
    """Add the words. Every plot's height is a share, so it is shown as a percentage."""
    from matplotlib.ticker import MaxNLocator

    ax.set_title(title, fontsize=_TEXT + 5, fontweight="bold", pad=12)
    ax.set_xlabel(across, fontsize=_TEXT + 1)
    ax.set_ylabel(up, fontsize=_TEXT + 1)
    ax.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    ax.yaxis.set_major_formatter(lambda share, _: f"{round(100 * share, 6) + 0:g}%")
    ax.tick_params(labelsize=_TEXT)
    ax.spines[["top", "right"]].set_visible(False)
    ax.legend(fontsize=_TEXT - 1, framealpha=0.9, edgecolor="none")
    if caption:
        ax.annotate(
            caption,
            (0.5, 0),
            xycoords=ax.xaxis.label,
            xytext=(0, -6),
            textcoords="offset points",
            ha="center",
            va="top",
            fontsize=_TEXT - 1,
            style="italic",
        )
    return ax


def note(ax: Axes, text: str) -> None:
    ax.text(0.5, 0.6, text, transform=ax.transAxes, ha="center", fontsize=_TEXT + 3, color=INK)


def whole_numbers(ax: Axes) -> None:
    """Mark the x axis with whole numbers, written out in full."""
    from matplotlib.ticker import LogLocator, MaxNLocator, NullFormatter

    if ax.get_xscale() == "log":
        first, last = ax.get_xlim()
        ax.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if last < 200 * first else (1,)))
        ax.xaxis.set_minor_formatter(NullFormatter())
    else:
        ax.xaxis.set_major_locator(MaxNLocator(8, integer=True, steps=[1, 2, 5, 10]))
    ax.xaxis.set_major_formatter("{x:,.0f}")


def name_points(ax: Axes, points: list[tuple[str, float, float]]) -> None:
    """Name each point in turn, on its right or its left, unless the name would cover anything."""
    from matplotlib.transforms import Bbox

    if (figure := ax.get_figure(root=True)) is not None:
        figure.draw_without_rendering()
    spots = [ax.transData.transform((x, y)) for _, x, y in points]
    taken = [Bbox.from_bounds(x - 4, y - 4, 8, 8) for x, y in spots]
    if (legend := ax.get_legend()) is not None:
        taken.append(legend.get_window_extent())
    for name, x, y in points[:_MOST_NAMES]:
        short = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
        for gap, side in ((7, "left"), (-7, "right")):
            label = ax.annotate(
                short,
                (x, y),
                xytext=(gap, 0),
                textcoords="offset points",
                ha=side,
                va="center",
                fontsize=_TEXT - 2,
                parse_math=False,
                usetex=False,
                in_layout=False,
            )
            box = label.get_window_extent()
            if not box.count_overlaps(taken) and box.x0 > ax.bbox.x0:
                taken.append(box)
                break
            label.remove()
