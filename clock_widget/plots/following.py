"""A plot that follows a clock."""

import asyncio
import threading
import time
from collections.abc import Callable
from typing import Any

from ipywidgets import HTML, Widget
from matplotlib.figure import Figure

from ..stats.tally import Tally
from .picture import PIXELS_AN_INCH, as_message, redraw
from .rate import win_rate

_INCHES = (4.0, 4.4)
_REST_SECONDS = 0.25
_FOLLOWED = ["shown", "games"]
_WAITING = "This plot grows with the run, once the clock shows it. In a saved copy, it can't."


def live(clock: Widget, draw: Callable[..., object] = win_rate) -> Widget:
    """Make a widget that plots a clock's games, and plots them again as more are shown.

    It follows `clock.shown`, so it grows with a run, with auto-play and with play by hand.

    Parameters
    ----------
    clock : ClockWidget
        The clock to follow.
    draw : callable, default `plots.win_rate`
        Called as ``draw(tally, ax=ax)``, and should draw on those Axes. If it raises an error,
        the error is shown in the plot's place.

    Returns
    -------
    ipywidgets.Widget
        Put it beside the clock with ``HBox``. Its ``close()`` stops the redrawing.

    Examples
    --------
    >>> from ipywidgets import HBox
    >>> from clock_widget import ClockWidget, plots
    >>> clock = ClockWidget()
    >>> pair = HBox([clock, plots.live(clock, plots.cards_turned)])
    """
    if not (isinstance(clock, Widget) and clock.has_trait("shown")):
        raise TypeError(
            f"plots.live follows a ClockWidget, and this is a {type(clock).__name__}: "
            "write plots.live(clock)"
        )
    if not callable(draw):
        raise TypeError(
            f"draw must be a function, such as plots.cards_turned with no brackets, not {draw!r}"
        )
    return LivePlot(clock, draw)


class LivePlot(HTML):  # type: ignore[misc]
    """Draws the latest games only, so however fast they come, no redraws queue up."""

    def __init__(self, clock: Any, draw: Callable[..., object]) -> None:
        width = f"{round(_INCHES[0] * PIXELS_AN_INCH)}px"
        super().__init__(layout={"width": width, "max_width": "100%", "flex": "0 0 auto"})
        self._clock = clock
        self._draw = draw
        self._drawing = threading.RLock()  # JupyterLab sends the screen's news on another thread.
        self._drawn: tuple[Tally, bool] | None = None
        self._is_scheduled = False
        self._rests_until = 0.0
        clock.observe(self._follow, _FOLLOWED)
        self._catch_up()

    def close(self) -> None:
        if self.comm:
            self._clock.unobserve(self._follow, _FOLLOWED)
        super().close()

    def _follow(self, _change: object) -> None:
        """A cell that plays games in a loop is drawn now and then, and once more as it ends."""
        loop = _running_loop()
        if loop is None or time.monotonic() >= self._rests_until:
            self._catch_up()
        elif not self._is_scheduled:
            self._is_scheduled = True
            loop.call_soon(self._catch_up)

    def _catch_up(self) -> None:
        with self._drawing:
            self._is_scheduled = False
            shown = self._clock.shown
            is_waiting = bool(self._clock.tally and not shown)
            if self._drawn == (shown, is_waiting):
                return
            self._drawn = (shown, is_waiting)
            if is_waiting:
                self.value = as_message(_WAITING)
            else:
                redraw(self, lambda: self._figure(shown))
            self._rests_until = time.monotonic() + _REST_SECONDS

    def _figure(self, games: Tally) -> Figure:
        figure = Figure(figsize=_INCHES, layout="constrained")
        self._draw(games, ax=figure.subplots())
        return figure


def _running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None
