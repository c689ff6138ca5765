"""A plot's look, which follows matplotlib's settings and is clear in greyscale.

On a figure of our own, it is large enough for the back of a classroom, and has a caption. On the
caller's Axes it is a guest, with an ordinary title, labels and legend in the room that it is given.
"""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any, Literal, NamedTuple

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.colors import to_hex
from matplotlib.text import Text

from ..stats.baseline import Baseline
from . import legends
from .colours import GREEN, ORANGE, Palette
from .fonts import drawable_names, literal
from .limits import Limits
from .measuring import axes_size, fit, font_size, wrapped
from .room import lay_out


class Look(NamedTuple):
    """What tells one run from another, in colour and without it."""

    colour: str
    dashes: Any
    marker: str


_LOOKS = (
    Look(GREEN, "-", "o"),
    Look(ORANGE, "-.", "s"),
    Look("#4338ca", ":", "^"),
    Look("#8a8f93", "-", "D"),
    Look("#a21caf", (0, (3, 1, 1, 1, 1, 1)), "v"),
    Look("#a16207", (0, (8, 2)), "P"),
    Look("#0284c7", (0, (2, 1)), "X"),
    Look("#be123c", "-", "*"),
)
_MOST_UNLABELLED = 4

_CLASSROOM = {
    "font.size": 1.3,
    "axes.titlesize": 1.5,
    "axes.labelsize": 1.4,
    "xtick.labelsize": 1.3,
    "ytick.labelsize": 1.3,
    "legend.fontsize": 1.2,
}
"""How many times larger than matplotlib's settings our own figure's words are."""

_CLASSROOM_TITLE: Any = {"axes.titleweight": "bold", "axes.titley": None}
"""A style that fixed the title's height would put it inside the legend."""

_USUAL_TEXT = 10
_ROOMY_WIDTH = 25
"""Of Axes, as a multiple of the size of their words."""

_TITLE_PLACES: tuple[Literal["left", "center", "right"], ...] = ("left", "center", "right")
_NO_GAMES_LABEL = "_no games"
_NO_GAMES = (
    "No games have been played yet.\n"
    "clock.run(1_000) plays games now.\n"
    "autoplay plays them only on screen."
)


class Plot:
    """One call's drawing: make it, draw on its `ax`, set its `limits`, and `finish` it."""

    def __init__(self, ax: Axes | None, height: float = 5.6) -> None:
        if ax is not None and not isinstance(ax, Axes):
            raise TypeError(f"ax must be matplotlib Axes or None, not {type(ax).__name__}")
        self.is_guest = ax is not None
        self._is_large = ax is None or legends.is_above(ax)
        self.ax = ax or self._classroom_axes(height)
        self.palette = Palette.of(self.ax)
        self.limits = Limits.of(self.ax)
        self.is_first = not self.ax.has_data()
        self.looks = self._unused_looks()
        self.callers_labels = legends.callers_labels(self.ax)
        self._has_games = True
        self._mark_scale = self._scale_for_marks()

    @property
    def colour(self) -> str:
        """The colour for a plot of one run."""
        return self.palette.line(self.looks[0].colour)

    def text_size(self, setting: str = "font.size") -> float:
        return font_size(setting) * (_CLASSROOM[setting] if self._is_large else 1)

    def scaled(self, points: float) -> float:
        """Scale a line's width or a marker's size from the classroom look to this plot's."""
        return points * self._mark_scale

    def once(self, label: str) -> str | None:
        """The label, unless an earlier plot on these Axes has put it in the legend."""
        return None if label in self.ax.get_legend_handles_labels()[1] else label

    def run_lines(self, labels: list[str], facts: list[str]) -> list[dict[str, Any]]:
        """How to draw and label each run's line. Too many to tell apart are thin, and counted."""
        if len(labels) > (len(_LOOKS) if any(labels) else _MOST_UNLABELLED):
            thin = {"color": self.colour, "linewidth": self.scaled(0.8)}
            return [thin | {"label": f"{len(labels):,} runs"}] + [thin] * (len(labels) - 1)
        # matplotlib leaves a label out of the legend if it starts with an underscore.
        names = [name.lstrip("_") for name in drawable_names(labels)]
        return [
            {
                "label": f"{name}: {fact}" if name else fact,
                "color": self.palette.line(look.colour),
                "linestyle": look.dashes,
                "linewidth": self.scaled(2.5),
                "marker": look.marker,
                "markersize": self.scaled(8),
            }
            for name, fact, look in zip(names, facts, self.looks, strict=False)
        ]

    def baseline_line(self, baseline: Baseline) -> dict[str, Any]:
        """How to draw and label the line of the exact chance."""
        return {
            "label": self.once(baseline_label(baseline)),
            "color": self.palette.ink,
            "linestyle": "--",
            "linewidth": self.scaled(1.8),
            "zorder": 2.5,
        }

    def say_no_games(self) -> None:
        """Have `finish` write that there are no games, and how to play some."""
        self._has_games = False

    def earlier_title(self) -> str:
        """The title that an earlier plot gave these Axes, or "" if there is none."""
        texts = (child for child in self.ax.get_children() if isinstance(child, Text))
        titles = set(map(self.ax.get_title, _TITLE_PLACES))
        ours = (text for text in texts if text.get_text() in titles and _is_as_we_wrote(text))
        return next((str(text.get_label()) for text in ours), "")

    def finish(
        self,
        title: str,
        across: str,
        up: str,
        *,
        facts: Sequence[str] = (),
        advice: str = "",
        coming: Sequence[legends.Point] = (),
    ) -> Axes:
        """Add the words, and return the Axes.

        `facts` and `advice` make the caption. A guest has none, so its facts go in the legend.
        `coming` has any points that will be drawn afterwards, for the legend to keep clear of.
        """
        headings = self._write_headings(title, across, up)
        lay_out(self.ax)
        self._fit_headings(headings)
        if self.is_guest:
            for fact in filter(self.once, facts):
                legends.add_note(self.ax, fact)
        else:
            self._write_caption("\n".join(filter(None, [*facts, advice])))
        if self._is_large:
            legends.put_above(self.ax, self.text_size("legend.fontsize"), self.callers_labels)
        else:
            self._put_legend_inside(coming)
        self._write_no_games()
        return self.ax

    def _classroom_axes(self, height: float) -> Axes:
        # Larger words get a somewhat larger figure, so that they leave the data its room.
        growth = max(1, font_size("font.size") / _USUAL_TEXT) ** 0.7
        # A notebook's first figure changes settings, which must outlast the context below.
        figure = plt.figure(figsize=(9.5 * growth, height * growth), layout="constrained")
        with plt.rc_context(_CLASSROOM_TITLE):
            ax = figure.add_subplot()
        ax.tick_params("x", labelsize=self.text_size("xtick.labelsize"))
        ax.tick_params("y", labelsize=self.text_size("ytick.labelsize"))
        ax.spines[["top", "right"]].set_visible(False)
        return ax

    def _scale_for_marks(self) -> float:
        """Lines and dots are in proportion to the words, and a little finer on cramped Axes."""
        size = self.text_size()
        roominess = axes_size(self.ax)[0] / (_ROOMY_WIDTH * size)
        return min(1, max(0.75, roominess)) * size / (_USUAL_TEXT * _CLASSROOM["font.size"])

    def _unused_looks(self) -> list[Look]:
        """Every look, with those last whose colour is on the Axes already."""
        colours = [line.get_color() for line in self.ax.lines]
        colours += [patch.get_facecolor() for patch in self.ax.patches]
        used = set(map(to_hex, colours))
        for collection in self.ax.collections:
            faces: Any = collection.get_facecolor()
            used.update(map(to_hex, faces[:1]))

        def is_used(look: Look) -> bool:
            return bool(used & {self.palette.line(look.colour), self.palette.bar(look.colour)})

        return sorted(_LOOKS, key=is_used)

    def _write_headings(self, title: str, across: str, up: str) -> list[Text]:
        """Write the title and the labels, but not over the caller's own. Returns those written."""
        ax = self.ax
        written = []
        if self.earlier_title() or not any(map(ax.get_title, _TITLE_PLACES)):
            with plt.rc_context(_CLASSROOM_TITLE) if self._is_large else nullcontext():
                written.append(ax.set_title(title, fontsize=self.text_size("axes.titlesize")))
        for label, words in [(ax.xaxis.label, across), (ax.yaxis.label, up)]:
            if _is_as_we_wrote(label) or not label.get_text():
                label.set(text=words, fontsize=self.text_size("axes.labelsize"))
                written.append(label)
        for heading in written:
            heading.set_label(heading.get_text())
        return written

    def _fit_headings(self, headings: list[Text]) -> None:
        width, height = axes_size(self.ax)
        for heading in headings:
            fit(heading, 1.15 * height if heading is self.ax.yaxis.label else width)
        if any("\n" in heading.get_text() for heading in headings):
            lay_out(self.ax)

    def _write_caption(self, words: str) -> None:
        if words:
            caption = self.ax.annotate(
                words,
                (0.5, 0),
                xycoords=self.ax.xaxis.label,
                xytext=(0, -self.scaled(8)),
                textcoords="offset points",
                ha="center",
                va="top",
                fontsize=self.text_size("legend.fontsize"),
                linespacing=1.4,
                **literal(words),
            )
            caption.set_text(wrapped(words, caption.get_fontproperties(), axes_size(self.ax)[0]))

    def _put_legend_inside(self, coming: Sequence[legends.Point]) -> None:
        before = self.ax.get_ylim()
        legends.put_inside(self.ax, self.palette, self.callers_labels, coming)
        if self.ax.get_ylim() != before:
            lay_out(self.ax)  # The new ticks may be wider.

    def _write_no_games(self) -> None:
        """Say so on Axes that show no games, and take it back once they do."""
        earlier = [text for text in self.ax.texts if text.get_label() == _NO_GAMES_LABEL]
        for text in earlier:
            text.remove()
        if not self._has_games and (self.is_first or earlier):
            legend, to_shares = self.ax.get_legend(), self.ax.transAxes.inverted()
            under_legend = legend.get_window_extent().transformed(to_shares).y0 if legend else 1
            width, height = axes_size(self.ax)
            text = self.ax.text(
                0.5,
                min(0.7, under_legend - 0.04),
                _NO_GAMES,
                label=_NO_GAMES_LABEL,
                transform=self.ax.transAxes,
                ha="center",
                va="top",
                fontsize=min(self.text_size(), height / 13),
                color=self.palette.ink,
                linespacing=1.4,
                bbox={"facecolor": self.palette.paper, "alpha": 0.9, "linewidth": 0},
                usetex=False,
                zorder=6,
                in_layout=False,
            )
            fit(text, 0.92 * width)


def baseline_label(baseline: Baseline) -> str:
    if baseline.beside_picked_games:
        return f"All games{', with best play' if baseline.best_play else ''}: {baseline.percent}"
    name = "Chance" if baseline.name == baseline.percent else baseline.name
    return f"{'Best play' if baseline.best_play else name}: {baseline.percent}"


def _is_as_we_wrote(text: Text) -> bool:
    """Whether a heading still has our words. We keep a copy of them as its artist's label."""
    return bool(text.get_text()) and text.get_text().split() == str(text.get_label()).split()
