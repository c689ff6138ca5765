"""Players' dots and names. Where they go depends on how much room the finished plot has."""

import math
from collections import Counter
from typing import Any, NamedTuple

from matplotlib.axes import Axes
from matplotlib.text import Annotation
from matplotlib.transforms import Bbox

from . import style

# Diameters, in points.
_DOT, _SHARED_DOT, _SMALLEST_DOT, _RING_GAP = 10, 17, 3, 7
_MOST_NAMES = 80
_BEHIND_NAME = {"facecolor": "white", "alpha": 0.6, "linewidth": 0, "pad": 0.5}
_RING: dict[str, Any] = {"facecolors": "none", "edgecolors": style.RARE, "linewidths": 2.2}


class Dot(NamedTuple):
    x: float
    y: float
    name: str
    outside: bool
    size: float = _DOT


def add_to_legend(ax: Axes, dots: list[Dot], label: str) -> None:
    ax.scatter([], [], s=_DOT**2, color=style.GREEN, label=label)
    if outside := sum(dot.outside for dot in dots):
        ax.scatter([], [], s=14**2, label=f"{outside:,} outside the usual range", **_RING)


def draw_stacked(ax: Axes, dots: list[Dot]) -> None:
    """Dots shrink to fit their stack. Once they are too small to count, the stack is numbered."""
    _settle(ax)
    room = _points(ax, 0, 1)[1] - _points(ax, 0, 0)[1]
    size = min(_DOT + 3, max(_SMALLEST_DOT, 0.85 * room))
    if crowded := size < _DOT / 2:
        for x, players in Counter(dot.x for dot in dots).items():
            _write(ax, f"{players:,}", x, players, (0, 7), ha="center", va="bottom")
    # A name on the left of its dot would seem to belong to the stack before.
    _draw(ax, [dot._replace(size=size) for dot in dots], sides=[] if crowded else [1])


def draw_merged(ax: Axes, dots: list[Dot]) -> None:
    """Dots that would hide one another become one, which says how many players it holds."""
    _settle(ax)
    groups: dict[tuple[float, float], list[Dot]] = {}
    for dot in dots:
        at = _points(ax, dot.x, dot.y)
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
                "color": "white",
                "fontweight": "bold",
                "fontsize": 11 - 1.5 * (len(digits) - 1),
            }
            _write(ax, digits, first.x, first.y, (0, -0.5), ha="center", **look)
            names = ", ".join(dot.name for dot in (first, *others) if dot.outside == first.outside)
            first = first._replace(name=names, size=_SHARED_DOT)
        merged.append(first)
    _draw(ax, merged, sides=[1, -1], bbox=_BEHIND_NAME)


def _draw(ax: Axes, dots: list[Dot], sides: list[int], **name_look: Any) -> None:
    ringed = [dot._replace(size=dot.size + _RING_GAP) if dot.outside else dot for dot in dots]
    solid = {"color": style.GREEN, "linewidths": 0}
    for some, look in ((dots, solid), ([dot for dot in ringed if dot.outside], _RING)):
        across, up = [dot.x for dot in some], [dot.y for dot in some]
        sizes = [dot.size**2 for dot in some]
        ax.scatter(across, up, sizes, zorder=3, clip_on=False, in_layout=False, **look)
    _name(ax, ringed, sides, **name_look)


def _name(ax: Axes, dots: list[Dot], sides: list[int], **name_look: Any) -> None:
    """Name each dot in turn, on its right or its left, unless the name would cover anything."""
    pixels = ax.figure.dpi / 72
    taken = [text.get_window_extent() for text in ax.texts]
    for dot in dots:
        spot = ax.transData.transform((dot.x, dot.y))
        taken.append(Bbox([spot, spot]).padded(dot.size / 2 * pixels))
    for dot in dots[:_MOST_NAMES]:
        for side in [1, -1] if dot.outside else sides:
            gap = side * (dot.size / 2 + 2), 0
            align = "left" if side > 0 else "right"
            label = _write(ax, dot.name, dot.x, dot.y, gap, ha=align, **name_look)
            box = label.get_window_extent()
            if not box.count_overlaps(taken) and ax.bbox.x0 < box.x0 < box.x1 < ax.bbox.x1:
                taken.append(box)
                break
            label.remove()


def _write(
    ax: Axes, text: str, x: float, y: float, offset: tuple[float, float], **look: Any
) -> Annotation:
    look = {"va": "center", "fontsize": style.TEXT - 2, **style.literal(text), **look}
    return ax.annotate(
        text, (x, y), xytext=offset, textcoords="offset points", zorder=4, in_layout=False, **look
    )


def _settle(ax: Axes) -> None:
    """Lay the figure out, so that distances on it are final."""
    if (figure := ax.get_figure(root=True)) is not None:
        figure.draw_without_rendering()


def _points(ax: Axes, x: float, y: float) -> tuple[float, float]:
    across, up = ax.transData.transform((x, y)) * 72 / ax.figure.dpi
    return across, up
