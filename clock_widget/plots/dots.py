"""Players' dots and names. Where they go depends on how much room the finished plot has."""

import math
from collections import Counter
from typing import Any, NamedTuple

from matplotlib.text import Annotation
from matplotlib.transforms import Bbox

from .colours import ORANGE
from .fonts import literal
from .room import lay_out
from .style import Plot

# Diameters, in points, for the classroom look.
_DOT, _SHARED_DOT, _SMALLEST_DOT, _RING_GAP = 10, 17, 3, 7
_MOST_NAMES = 80


class Dot(NamedTuple):
    x: float
    y: float
    name: str
    outside: bool
    size: float = _DOT


def add_to_legend(plot: Plot, dots: list[Dot], label: str) -> None:
    plot.ax.scatter([], [], s=plot.scaled(_DOT) ** 2, color=plot.colour, label=label)
    if outside := sum(dot.outside for dot in dots):
        label = f"{outside:,} outside the usual range"
        plot.ax.scatter([], [], s=plot.scaled(11) ** 2, label=label, **_ring(plot))


def draw_stacked(plot: Plot, dots: list[Dot]) -> None:
    """Dots shrink to fit their stack. Once they are too small to count, the stack is numbered."""
    lay_out(plot.ax)
    room = _points(plot, 0, 1)[1] - _points(plot, 0, 0)[1]
    size = min(_DOT + 3, max(_SMALLEST_DOT, 0.85 * room))
    if crowded := size < _DOT / 2:
        for x, players in Counter(dot.x for dot in dots).items():
            _write(plot, f"{players:,}", x, players, (0, 7), ha="center", va="bottom")
    # A name on the left of its dot would seem to belong to the stack before.
    _draw(plot, [dot._replace(size=size) for dot in dots], sides=[] if crowded else [1])


def draw_merged(plot: Plot, dots: list[Dot]) -> None:
    """Dots that would hide one another become one, which says how many players it holds."""
    lay_out(plot.ax)
    groups: dict[tuple[float, float], list[Dot]] = {}
    for dot in dots:
        at = _points(plot, dot.x, dot.y)
        # A ring should hold only players who are outside, so others join it only if quite hidden.
        near = (
            spot
            for spot, (first, *_) in groups.items()
            if math.dist(at, spot) < (_SHARED_DOT if first.outside == dot.outside else _DOT / 2)
        )
        groups.setdefault(next(near, at), []).append(dot)
    merged = []
    for first, *others in groups.values():
        if others:
            digits = f"{1 + len(others)}"
            look = {
                "color": plot.palette.paper,
                "fontweight": "bold",
                "fontsize": plot.scaled(11 - 1.5 * (len(digits) - 1)),
            }
            _write(plot, digits, first.x, first.y, (0, -0.5), ha="center", **look)
            names = ", ".join(dot.name for dot in (first, *others) if dot.outside == first.outside)
            first = first._replace(name=names, size=_SHARED_DOT)
        merged.append(first)
    behind_name = {"facecolor": plot.palette.paper, "alpha": 0.6, "linewidth": 0, "pad": 0.5}
    _draw(plot, merged, sides=[1, -1], bbox=behind_name)


def _ring(plot: Plot) -> dict[str, Any]:
    orange = plot.palette.line(ORANGE)
    return {"facecolors": "none", "edgecolors": orange, "linewidths": plot.scaled(2.2)}


def _draw(plot: Plot, dots: list[Dot], sides: list[int], **name_look: Any) -> None:
    ringed = [dot._replace(size=dot.size + _RING_GAP) if dot.outside else dot for dot in dots]
    solid = {"color": plot.colour, "linewidths": 0}
    for some, look in ((dots, solid), ([dot for dot in ringed if dot.outside], _ring(plot))):
        across, up = [dot.x for dot in some], [dot.y for dot in some]
        sizes = [plot.scaled(dot.size) ** 2 for dot in some]
        plot.ax.scatter(across, up, sizes, zorder=3, clip_on=False, in_layout=False, **look)
    _name(plot, ringed, sides, **name_look)


def _name(plot: Plot, dots: list[Dot], sides: list[int], **name_look: Any) -> None:
    """Name each dot in turn, on its right or its left, unless the name would cover anything."""
    ax = plot.ax
    pixels = plot.scaled(ax.figure.dpi / 72)
    taken = [text.get_window_extent() for text in ax.texts]
    if legend := ax.get_legend():
        taken.append(legend.get_window_extent())
    for dot in dots:
        spot = ax.transData.transform((dot.x, dot.y))
        taken.append(Bbox([spot, spot]).padded(dot.size / 2 * pixels))
    for dot in dots[:_MOST_NAMES]:
        for side in [1, -1] if dot.outside else sides:
            gap = side * (dot.size / 2 + 2), 0
            align = "left" if side > 0 else "right"
            label = _write(plot, dot.name, dot.x, dot.y, gap, ha=align, **name_look)
            box = label.get_window_extent()
            is_inside = ax.bbox.x0 < box.x0 < box.x1 < ax.bbox.x1
            if is_inside and not box.count_overlaps(taken):
                taken.append(box)
                break
            label.remove()


def _write(
    plot: Plot, text: str, x: float, y: float, offset: tuple[float, float], **look: Any
) -> Annotation:
    usual: dict[str, Any] = {
        "va": "center",
        "fontsize": plot.scaled(11),
        "color": plot.palette.ink,
        "zorder": 4,
    }
    return plot.ax.annotate(
        text,
        (x, y),
        xytext=(plot.scaled(offset[0]), plot.scaled(offset[1])),
        textcoords="offset points",
        in_layout=False,
        **usual | literal(text) | look,
    )


def _points(plot: Plot, x: float, y: float) -> tuple[float, float]:
    """Where some data is on the figure, in the units of the diameters above."""
    across, up = plot.ax.transData.transform((x, y)) / plot.scaled(plot.ax.figure.dpi / 72)
    return across, up
