"""Every plot, the styles and Axes that people draw on, and the faults that a reader would see."""

from contextlib import contextmanager
from itertools import combinations

import matplotlib.pyplot as plt
import numpy as np
import seaborn as sns
from matplotlib.collections import LineCollection, PathCollection
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure

from clock_widget import Luck, Tally, plots, simulate

CLOCK = simulate(3000, seed=1)
WATCH = simulate(deals=CLOCK, rules="watch")
STACKS = {f"Pupil {n}": simulate(20, seed=n).luck for n in range(24)} | {"Ada": Luck(7, 20)}
FUNNEL = {f"Pupil {n}": simulate(10 + 7 * n, seed=n).luck for n in range(12)} | {"Bo": Luck(9, 30)}

PLOTS = {
    "win_rate": lambda ax: plots.win_rate(CLOCK, ax=ax),
    "two games": lambda ax: plots.win_rate({"Us": CLOCK[:200], "Them": WATCH[:200]}, ax=ax),
    "no games": lambda ax: plots.win_rate(Tally(), ax=ax),
    "win_rate_by": lambda ax: plots.win_rate_by(CLOCK, CLOCK.rows()[:, 0] > 6, ax),
    "chance": lambda ax: plots.chance(CLOCK[:20], ax),
    "cards_turned": lambda ax: plots.cards_turned(CLOCK, ax),
    "wins_per_player": lambda ax: plots.wins_per_player(CLOCK, 70, ax),
    "intervals": lambda ax: plots.intervals(CLOCK, 25, 0.8, ax),
    "belief": lambda ax: plots.belief(CLOCK[:50], ax=ax),
    "stacks": lambda ax: plots.class_results(STACKS, ax),
    "funnel": lambda ax: plots.class_results(FUNNEL, ax),
}
STYLES = [
    "default",
    "dark_background",
    "ggplot",
    "fivethirtyeight",
    "classic",
    "darkgrid",
    "poster",
]


@contextmanager
def styled(style):
    with plt.rc_context():
        if style == "poster":
            sns.set_theme(context="poster")
            plt.rc("figure", figsize=(12, 9))
        elif style == "darkgrid":
            sns.set_theme()
        else:
            plt.style.use(style)
        yield


def on_our_figure(plot):
    return [plot(None)]


def on_plain_axes(plot):
    return [plot(plt.subplots()[1])]


def on_a_small_figure(plot):
    sizes = ["font.size", "axes.titlesize", "axes.labelsize", "legend.fontsize"]
    plt.rcParams.update(dict.fromkeys([*sizes, "xtick.labelsize", "ytick.labelsize"], 8))
    return [plot(plt.subplots(figsize=(3.4, 2.4))[1])]


def in_a_laid_out_figure(plot):
    width, height = plt.rcParams["figure.figsize"]
    return [plot(Figure((0.8 * width, 0.87 * height), layout="constrained").subplots())]


def in_a_shared_grid(plot):
    width, height = plt.rcParams["figure.figsize"]
    _, grid = plt.subplots(2, 2, sharey=True, figsize=(1.25 * width, 1.25 * height))
    return [plot(ax) for ax in grid.flat]


PLACES = [on_our_figure, on_plain_axes, on_a_small_figure, in_a_laid_out_figure, in_a_shared_grid]


def faults(axes):
    """What is wrong with the figure of these Axes, in words."""
    figure = axes[0].figure
    figure.draw_without_rendering()
    boxes = [(text.get_text(), text.get_window_extent()) for ax in axes for text in _texts(ax)]
    found = [f"{words!r} is cut off" for words, box in boxes if not _holds(figure.bbox, box)]
    found += [
        f"{words!r} is over {others!r}"
        for (words, box), (others, other) in combinations(boxes, 2)
        if box.padded(-1).overlaps(other.padded(-1))
    ]
    for ax in axes:
        found += _faults_of_room(ax) + _hidden_data(ax) + _faint_marks(ax)
    return found


def contrast(colour, paper):
    """WCAG's ratio, written apart from the product's."""
    *rgb, alpha = to_rgba(colour)
    under = np.array(to_rgba(paper)[:3])
    both = np.array([alpha * np.array(rgb) + (1 - alpha) * under, under])
    linear = np.where(both <= 0.04045, both / 12.92, ((both + 0.055) / 1.055) ** 2.4)
    light = linear @ [0.2126, 0.7152, 0.0722] + 0.05
    return light.max() / light.min()


def _texts(ax):
    texts = [ax.title, ax.xaxis.label, ax.yaxis.label, *ax.texts, *ax.get_legend().texts]
    for axis in (ax.xaxis, ax.yaxis):
        low, high = sorted(axis.get_view_interval())
        ticks = axis.get_major_ticks(len(axis.get_majorticklocs()))
        texts += [tick.label1 for tick in ticks if low <= tick.get_loc() <= high]
    return [text for text in texts if text.get_visible() and text.get_text()]


def _holds(outer, inner):
    return outer.padded(1).contains(*inner.min) and outer.padded(1).contains(*inner.max)


def _faults_of_room(ax):
    rows, columns = ax.get_gridspec().get_geometry()
    width, height = ax.get_position().size * (columns, rows)
    found = ["the Axes have collapsed"] if width < 0.6 or height < 0.4 else []
    legend = ax.get_legend().get_window_extent()
    if not _holds(ax.bbox, legend) and legend.overlaps(ax.bbox):
        found.append("the legend is half out of the Axes")
    return found


def _hidden_data(ax):
    # A run's first ten games may swing out of the picture.
    skipped = 10 if ax.get_ylabel() == "Win rate so far" else 0
    points = [line.get_transform().transform(line.get_xydata()[skipped:]) for line in ax.lines]
    for marks in ax.collections:
        if isinstance(marks, LineCollection):
            points += map(ax.transData.transform, marks.get_segments())
        elif isinstance(marks, PathCollection):
            points.append(ax.transData.transform(marks.get_offsets()))
    points += [bar.get_window_extent().get_points() for bars in ax.containers for bar in bars]
    room = ax.bbox.padded(1)
    hidden = [point for point in np.concatenate(points) if not room.contains(*point)]
    return [f"{len(hidden)} points are outside the limits"] if hidden else []


def _faint_marks(ax):
    paper = ax.get_facecolor()
    marks = [*ax.collections, *ax.patches]
    bands = [mark for mark in marks if mark.get_label().startswith(("Usual", "95% of"))]
    washes = [np.ravel(band.get_facecolor()) for band in bands]
    lines = [line for line in ax.lines if len(line.get_xdata())]
    colours = [to_rgba(line.get_color(), line.get_alpha()) for line in lines]
    colours += [bars.get_color()[0] for bars in ax.collections if isinstance(bars, LineCollection)]
    found = [
        f"a line has a contrast of {contrast(colour, under):.2f}"
        for colour in colours
        for under in [paper, *washes]
        if contrast(colour, under) < 3
    ]
    found += ["a band can't be seen" for wash in washes if contrast(wash, paper) < 1.2]
    # A count is written on its dot, and every other word on the paper or a band.
    names = [text for text in ax.texts if not text.get_text().isdigit()]
    return found + [
        f"{text.get_text()!r} is faint"
        for text in names
        for under in [paper, *washes]
        if contrast(text.get_color(), under) < 4.5
    ]
