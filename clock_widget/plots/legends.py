"""A plot's legend: above the Axes on a figure of our own, and inside them on the caller's."""

from collections.abc import Sequence, Set
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PathCollection
from matplotlib.container import BarContainer
from matplotlib.legend import Legend
from matplotlib.lines import Line2D
from matplotlib.transforms import BboxTransformTo, ScaledTranslation, blended_transform_factory
from numpy.typing import NDArray

from .colours import Palette
from .fonts import literal
from .measuring import axes_size, font_size, wrapped

Point = tuple[float, float]

_SHELF = "room for the legend"
_MOST_COLUMNS = 4

# For a legend inside the Axes, as shares of their size.
_MOST_HEIGHT, _LEAST_FOR_DATA, _GAP = 0.36, 0.3, 0.06
_SHRINKING = (0.9, 0.8, 0.7, 0.6)
_SMALLEST_TEXT = 5.5


def add_note(ax: Axes, words: str) -> None:
    """Add an entry that has words and no key."""
    ax.add_line(Line2D([], [], linestyle="none", marker="none", label=words))


def callers_labels(ax: Axes) -> set[str]:
    """The labels that the caller wrote, which matplotlib may read as maths. Ours are plain text."""
    legend = ax.get_legend()
    texts = legend.texts if legend else []
    ours = {text.get_label() for text in texts if not text.get_parse_math()}
    return set(ax.get_legend_handles_labels()[1]) - ours


def is_above(ax: Axes) -> bool:
    """Whether an earlier plot put its legend above these Axes."""
    return any(child.get_label() == _SHELF for child in ax.child_axes)


def put_above(ax: Axes, size: float, callers: Set[str]) -> None:
    """Put the legend between the Axes and the title, in as many columns as fit."""
    place = {"loc": "lower center", "bbox_to_anchor": (0.5, 1), "borderaxespad": 0.2}
    for columns in range(_MOST_COLUMNS, 0, -1):
        legend = _legend(ax, size, callers, ncols=columns, frameon=False, handlelength=2.6, **place)
        if legend is None or legend.get_window_extent().width <= ax.bbox.width:
            break
    inches = legend.get_window_extent().height / ax.figure.dpi if legend else 0
    _hold_title_up(ax, inches + size / 72)


def put_inside(ax: Axes, palette: Palette, callers: Set[str], coming: Sequence[Point]) -> None:
    """An ordinary legend in an upper corner, which is smaller if the Axes are.

    The axis is made taller if the legend would cover data, or the points that are still `coming`.
    """
    usual = font_size("legend.fontsize")
    sizes = [usual * share for share in _SHRINKING if usual * share >= _SMALLEST_TEXT] or [usual]
    look = {"facecolor": palette.paper, "labelcolor": palette.ink, "frameon": True}
    look |= {"loc": "upper right", "labelspacing": 0.3, "borderaxespad": 0.3}
    for size in sizes:
        legend = _legend(ax, size, callers, markerscale=size / usual, **look)
        if legend is None or legend.get_window_extent().height <= _MOST_HEIGHT * ax.bbox.height:
            break
    if legend is not None:
        legend.set_in_layout(False)
        _clear_of_data(ax, legend, _marks(ax, coming))


def _clear_of_data(ax: Axes, legend: Legend, marks: NDArray[np.float64]) -> None:
    """Take the upper corner with less under it, and lower the data until it is all below."""
    to_shares = ax.transAxes.inverted()
    box = legend.get_window_extent().transformed(to_shares)
    across, up = to_shares.transform(marks).T
    in_view = (across >= 0) & (across <= 1) & (up <= 1)
    on_right = up[in_view & (across >= box.x0 - _GAP)].max(initial=0)
    on_left = up[in_view & (across <= 1 - box.x0 + _GAP)].max(initial=0)
    free = max(_LEAST_FOR_DATA, box.y0 - _GAP)
    if on_right > max(free, on_left):
        legend.set_loc("upper left")
    if (highest := min(on_left, on_right)) > free:
        _, top = (ax.transAxes + ax.transData.inverted()).transform((0, highest / free))
        ax.set_ylim(top=top)


def _marks(ax: Axes, coming: Sequence[Point]) -> NDArray[np.float64]:
    """Where the lines, dots and bars are, in pixels. A band may lie under a legend."""
    pixels = [ax.transData.transform(np.reshape(coming, (-1, 2)))]
    for collection in ax.collections:
        if isinstance(collection, LineCollection):
            pixels += map(collection.get_transform().transform, collection.get_segments())
        elif isinstance(collection, PathCollection):
            dots = np.asarray(collection.get_offsets())
            pixels.append(collection.get_offset_transform().transform(dots))
    for line in ax.lines:
        is_upright_rule = line.get_transform() == ax.get_xaxis_transform()
        if not is_upright_rule:
            pixels.append(line.get_transform().transform(line.get_xydata()))
    for bars in ax.containers:
        if isinstance(bars, BarContainer):
            pixels += [bar.get_window_extent().corners() for bar in bars]
    return np.concatenate(pixels)


def _legend(ax: Axes, size: float, callers: Set[str], **look: Any) -> Legend | None:
    entries = sorted(zip(*ax.get_legend_handles_labels(), strict=True), key=_is_note)
    if not entries:
        return None
    legend = ax.legend(*zip(*entries, strict=True), fontsize=size, **look)
    beside_words = legend.handlelength + legend.handletextpad + 2 * legend.borderpad
    room = axes_size(ax)[0] - size * (beside_words + 2 * legend.borderaxespad)
    for text in legend.texts:
        words = text.get_text()
        if words not in callers:
            text.set(label=words, **literal(words))
            text.set_text(wrapped(words, text.get_fontproperties(), room))
    return legend


def _is_note(entry: tuple[object, str]) -> bool:
    key, _ = entry
    return isinstance(key, Line2D) and key.get_marker() == "none"


def _hold_title_up(ax: Axes, inches: float) -> None:
    """Add an empty inset behind the legend, since matplotlib keeps any title clear of an inset."""
    for child in [child for child in ax.child_axes if child.get_label() == _SHELF]:
        child.remove()
    top_left = ScaledTranslation(0, 1, BboxTransformTo(ax.bbox))
    from_the_top = ax.figure.dpi_scale_trans + top_left
    transform = blended_transform_factory(ax.transAxes, from_the_top)
    shelf = ax.inset_axes((0, 0, 1, inches), transform=transform, label=_SHELF, navigate=False)
    shelf.set_axis_off()
    shelf.xaxis.set_visible(False)  # Or in a style with no ticks, the title goes by this axis.
