"""An axis's limits, which widen to hold a new plot and never hide an earlier one."""

from dataclasses import dataclass
from typing import Self

from matplotlib.axes import Axes

from ..stats.curves import plain_reach
from . import ticks

Span = tuple[float, float]


@dataclass(frozen=True)
class Limits:
    """What the Axes showed before this plot. A span is None if nobody had used that axis."""

    ax: Axes
    held_across: Span | None
    held_up: Span | None
    leftmost: float
    """The least x that had been drawn, here or on Axes that share the axis."""

    @classmethod
    def of(cls, ax: Axes) -> Self:
        across = [other for other in ax.get_shared_x_axes().get_siblings(ax) if other.has_data()]
        up = [other for other in ax.get_shared_y_axes().get_siblings(ax) if other.has_data()]
        return cls(
            ax,
            held_across=ax.get_xlim() if across or not ax.get_autoscalex_on() else None,
            held_up=ax.get_ylim() if up or not ax.get_autoscaley_on() else None,
            leftmost=min((other.dataLim.x0 for other in across), default=1),
        )

    def across(self, left: float, right: float) -> None:
        self.ax.set_xlim(_widened(self.held_across, left, right))

    def up(self, bottom: float, top: float) -> None:
        self.ax.set_ylim(_widened(self.held_up, bottom, top))

    def games_across(self, first: int, last: int) -> None:
        """Set the x axis to games played: linear up to a few hundred, and logarithmic beyond."""
        can_be_log = self.leftmost > 0
        if self.ax.get_xscale() == "log":
            self.across(first, 1.12 * last)
            ticks.powers_of_ten(self.ax.xaxis)
        elif plain_reach(last) or not can_be_log:
            self.across(0, 1.02 * last)
            ticks.whole_numbers(self.ax.xaxis)
        else:
            held = self.held_across and (self.leftmost, max(self.held_across))
            self.ax.set_xlim(_widened(held, first, 1.12 * last))
            self.ax.set_xscale("log")
            ticks.powers_of_ten(self.ax.xaxis)


def _widened(held: Span | None, low: float, high: float) -> Span:
    if held is None:
        return low, high
    low, high = min(low, *held), max(high, *held)
    is_inverted = held[0] > held[1]
    return (high, low) if is_inverted else (low, high)
