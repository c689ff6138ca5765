"""Keeping a plot's words within the part of a figure that its Axes were given."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.transforms import Bbox

_MARGIN = 2
"""In points."""

_LEAST_SHARE = 0.4
"""Axes stay as they are if drawing back would leave less than this share of a side."""


def lay_out(ax: Axes) -> None:
    """Bring the Axes to their final size, so that what goes on them can be measured.

    That is the job of the figure's layout engine. With none, the figure is left alone, and the Axes
    draw back within their own cell if their labels would be cut off or reach a neighbour's.
    """
    figure = ax.get_figure(root=True)
    if figure is not None and (engine := figure.get_layout_engine()):
        engine.execute(figure)
    elif (cell := _cell(ax)) is not None:
        _draw_back(ax, cell.padded(-_MARGIN * ax.figure.dpi / 72))


def _cell(ax: Axes) -> Bbox | None:
    """The Axes' place in their grid with a share of the gaps, in pixels. None if placed by hand."""
    spec = ax.get_subplotspec()
    if spec is None or not ax.get_in_layout() or spec.get_topmost_subplotspec() != spec:
        return None
    bottoms, tops, lefts, rights = spec.get_gridspec().get_grid_positions(ax.figure)  # type: ignore[arg-type]
    # A gap between columns is mostly for the labels on its right, and one between rows for those
    # above it, since a title takes less room than ticks and a label.
    across = [0, *(rights[:-1] + 0.2 * (lefts[1:] - rights[:-1])), 1]
    down = [1, *(tops[1:] + 0.4 * (bottoms[:-1] - tops[1:])), 0]
    rows, columns = spec.rowspan, spec.colspan
    corners = [(across[columns.start], down[rows.stop]), (across[columns.stop], down[rows.start])]
    return Bbox(ax.figure.transSubfigure.transform(corners))


def _draw_back(ax: Axes, cell: Bbox) -> None:
    used, box = ax.get_tightbbox(bbox_extra_artists=[], for_layout_only=True), ax.bbox.frozen()
    if used is None:
        return
    left, bottom = np.add(box.min, np.subtract(cell.min, used.min).clip(0))
    right, top = np.subtract(box.max, np.subtract(used.max, cell.max).clip(0))
    if right - left < _LEAST_SHARE * box.width or top - bottom < _LEAST_SHARE * box.height:
        return
    # Axes that share a scale must stay in line, or equal values would not be level.
    for other in ax.get_shared_x_axes().get_siblings(ax):
        if np.allclose(other.bbox.intervalx, box.intervalx):
            _move(other, Bbox.from_extents(left, other.bbox.y0, right, other.bbox.y1))
    for other in ax.get_shared_y_axes().get_siblings(ax):
        if np.allclose(other.bbox.intervaly, box.intervaly):
            _move(other, Bbox.from_extents(other.bbox.x0, bottom, other.bbox.x1, top))


def _move(ax: Axes, pixels: Bbox) -> None:
    if not np.allclose(pixels.extents, ax.bbox.extents):
        was_in_layout = ax.get_in_layout()
        ax.set_position(pixels.transformed(ax.figure.transSubfigure.inverted()))
        ax.set_in_layout(was_in_layout)  # So that the owner's `tight_layout` still moves them.
