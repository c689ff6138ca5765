"""An axis's ticks: in words that a pupil reads, and only as many as there is room for."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.axis import Axis, XAxis
from matplotlib.ticker import Locator, LogLocator, MaxNLocator, NullFormatter

from .fonts import literal
from .measuring import axes_size, text_width

_ROUND_STEPS = [1, 2, 5, 10]


def percentages(axis: Axis) -> None:
    choices = [MaxNLocator(bins, steps=_ROUND_STEPS) for bins in range(6, 0, -1)]
    axis.set_major_locator(_RoomyLocator(choices))
    axis.set_major_formatter(_as_percentage)


def whole_numbers(axis: Axis, most: int = 8) -> None:
    choices = [
        MaxNLocator(bins, integer=True, steps=_ROUND_STEPS, min_n_ticks=1)
        for bins in range(most, 0, -1)
    ]
    axis.set_major_locator(_RoomyLocator(choices))
    axis.set_major_formatter("{x:,.0f}")


def powers_of_ten(axis: Axis) -> None:
    choices = [LogLocator(base, numticks=99) for base in (10, 100, 1000, 10**6)]
    low, high = sorted(axis.get_view_interval())
    if high < 225 * low:
        choices.insert(0, LogLocator(subs=(1, 2, 5), numticks=99))
    axis.set_major_locator(_RoomyLocator(choices))
    axis.set_major_formatter("{x:,.0f}")
    axis.set_minor_formatter(NullFormatter())


def names(ax: Axes, places: Sequence[float], *wordings: Sequence[str]) -> None:
    """Name places across the plot, in the first wording that fits, or else the last on its side."""
    left, right = ax.get_xlim()
    nearest = min(np.diff(sorted(places)), default=right - left)
    room = 0.9 * axes_size(ax)[0] * abs(nearest / (right - left))
    look = literal(" ".join(wordings[0]))
    font = ax.xaxis.get_major_ticks(1)[0].label1.get_fontproperties().copy()
    font.set_family(look["fontfamily"])
    for wording in wordings:
        if max(text_width(name, font) for name in wording) <= room:
            ax.set_xticks(places, wording, rotation=0, **look)
            return
    size = min(font.get_size_in_points(), 0.9 * room)
    ax.set_xticks(places, wordings[-1], rotation=90, fontsize=size, **look)


def _as_percentage(share: float, _position: float) -> str:
    """A tick's label. Past 100%, where the axis only makes room for the legend, it is empty."""
    percentage = round(100 * share, 6) + 0
    return f"{percentage:g}%" if percentage <= 100 else ""


class _RoomyLocator(Locator):
    """The first of some locators whose labels stand apart, at the size that the plot is drawn."""

    def __init__(self, choices: Sequence[Locator]) -> None:
        self._choices = choices

    def set_axis(self, axis: Any) -> None:
        super().set_axis(axis)
        for choice in self._choices:
            choice.set_axis(axis)

    def nonsingular(self, v0: float, v1: float) -> tuple[float, float]:
        return self._choices[0].nonsingular(v0, v1)

    def __call__(self) -> Sequence[float]:
        assert isinstance(self.axis, Axis)
        for choice in self._choices:
            ticks = choice()
            if _stand_apart(self.axis, ticks):
                break
        return ticks


def _stand_apart(axis: Axis, ticks: Sequence[float]) -> bool:
    low, high = sorted(axis.get_view_interval())
    shown = [tick for tick in ticks if low <= tick <= high]
    if len(shown) < 2:
        return True
    start, end, *places = axis.get_transform().transform(np.array([low, high, *shown]))
    nearest = np.diff(places).min() / (end - start)
    font = axis.get_major_ticks(1)[0].label1.get_fontproperties()
    width, height = axes_size(axis.axes)
    if not isinstance(axis, XAxis):
        return bool(nearest * height >= 1.5 * font.get_size_in_points())
    longest = max(axis.get_major_formatter().format_ticks(shown), key=len)
    return bool(nearest * width >= text_width(longest, font) + 0.7 * font.get_size_in_points())
