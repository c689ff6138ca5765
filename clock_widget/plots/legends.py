"""A plot's legend: above the Axes on a figure of our own, and inside them on the caller's."""

from collections.abc import Set
from typing import Any

from matplotlib.axes import Axes
from matplotlib.legend import Legend
from matplotlib.lines import Line2D
from matplotlib.transforms import ScaledTranslation, blended_transform_factory

from .colours import Palette
from .fonts import literal
from .measuring import axes_size, font_size, wrapped

_SHELF = "room for the legend"
_MOST_COLUMNS = 4
_MOST_HEIGHT = 0.36
"""The share of the Axes' height that a legend inside them tries to keep within."""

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
    """Between the Axes and the title, where it covers nothing, in as many columns as fit."""
    place = {"loc": "lower center", "bbox_to_anchor": (0.5, 1), "borderaxespad": 0.2}
    for columns in range(_MOST_COLUMNS, 0, -1):
        legend = _legend(ax, size, callers, ncols=columns, frameon=False, handlelength=2.6, **place)
        if legend is None or legend.get_window_extent().width <= ax.bbox.width:
            break
    inches = legend.get_window_extent().height / ax.figure.dpi if legend else 0
    _hold_title_up(ax, inches + size / 72)


def put_inside(ax: Axes, palette: Palette, callers: Set[str], place: str) -> float:
    """An ordinary legend, made smaller if the Axes are. Returns the share of their height it has."""
    usual = font_size("legend.fontsize")
    sizes = [usual * share for share in _SHRINKING if usual * share >= _SMALLEST_TEXT] or [usual]
    look = {"facecolor": palette.paper, "labelcolor": palette.ink, "frameon": True}
    look |= {"labelspacing": 0.3, "borderaxespad": 0.3, "columnspacing": 1}
    for size in sizes:
        # Finding the best place is slow, so it is left until the size is known.
        legend = _legend(ax, size, callers, loc="upper right", **look)
        if legend is None:
            return 0
        box = legend.get_window_extent()
        if box.height <= _MOST_HEIGHT * ax.bbox.height:
            break
    assert legend is not None
    legend.set_loc(place)
    legend.set_in_layout(False)
    return float((ax.bbox.y1 - box.y0) / ax.bbox.height)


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
    """matplotlib keeps any title clear of an inset, even one that the caller sets later."""
    for child in [child for child in ax.child_axes if child.get_label() == _SHELF]:
        child.remove()
    from_the_top = ax.figure.dpi_scale_trans + ScaledTranslation(0, 1, ax.transAxes)
    transform = blended_transform_factory(ax.transAxes, from_the_top)
    shelf = ax.inset_axes((0, 0, 1, inches), transform=transform, label=_SHELF, navigate=False)
    shelf.set_axis_off()
