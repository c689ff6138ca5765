"""A plot that is redrawn as sliders move. `ipywidgets.interact` would use an Output widget."""

import inspect
from collections.abc import Callable, Iterable
from numbers import Integral, Real
from typing import Any

from ipywidgets import HTML, FloatSlider, IntSlider, SelectionSlider, VBox
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..plots.picture import redraw


def with_sliders(plot: "Callable[..., Axes]", **options: "Iterable[object]") -> "VBox":
    """Give sliders to a function that draws a plot, and draw it again as they move.

    Parameters
    ----------
    plot : callable
        A function that draws, and returns its matplotlib Axes.
    **options : list, dict or tuple
        The values for each argument that gets a slider, which starts at the argument's default.
        As in `interact`, a list or a dict has the choices, and (low, high, step) is a range.

    Returns
    -------
    ipywidgets.VBox
        The sliders, above the plot.

    Examples
    --------
    >>> from clock_widget import plots, simulate
    >>> from clock_widget.exercises.sliders import with_sliders
    >>> def show(games=100):
    ...     return plots.win_rate(simulate(games, seed=1))
    >>> sliders = with_sliders(show, games=[10, 100, 1000])
    """
    arguments, picture = inspect.signature(plot).parameters, HTML()
    if unknown := options.keys() - arguments.keys():
        raise TypeError(f"the function has no argument {min(unknown)!r} for a slider to move")
    sliders = {name: _slider(arguments[name], given) for name, given in options.items()}

    def make_figure() -> Figure:
        ax = plot(**{name: slider.value for name, slider in sliders.items()})
        figure = ax.get_figure(root=True) if isinstance(ax, Axes) else None
        if figure is None:
            raise TypeError(f"the function must return the Axes that it drew on, not {ax!r}")
        return figure

    for slider in sliders.values():
        slider.observe(lambda _change: redraw(picture, make_figure), "value")
    redraw(picture, make_figure)
    return VBox([*sliders.values(), picture])


def _slider(argument: inspect.Parameter, given: Any) -> Any:
    name, default = argument.name, argument.default
    common = {"description": name, "continuous_update": False}
    common |= {} if default is argument.empty else {"value": default}
    if _is_range(given):
        are_whole = all(isinstance(number, Integral) for number in given)
        ends = dict(zip(("min", "max", "step"), given, strict=False))
        slider = (IntSlider if are_whole else FloatSlider)(**ends, **common)
    else:
        slider = SelectionSlider(options=given, **common)
    if slider.value != common.get("value", slider.value):
        raise ValueError(f"{name} starts at its default, {default!r}, which is outside {given!r}")
    return slider


def _is_range(given: Any) -> bool:
    is_short = isinstance(given, tuple) and len(given) in (2, 3)
    return is_short and all(isinstance(number, Real) for number in given)
