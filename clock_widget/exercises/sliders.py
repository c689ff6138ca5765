"""A plot that is redrawn as sliders move.

`ipywidgets.interact` would do, but its Output widget sometimes hangs nbclient (jupyter/nbclient
312), and with it any script that runs or exports the notebook.
"""

import base64
import html
import inspect
import io
from collections.abc import Callable, Iterable

import matplotlib.pyplot as plt
from ipywidgets import HTML, SelectionSlider, VBox
from matplotlib.axes import Axes


def with_sliders(plot: Callable[..., Axes], **options: Iterable[object]) -> VBox:
    """Give each of these arguments of `plot` a slider, which starts at the argument's default."""
    arguments, picture = inspect.signature(plot).parameters, HTML()
    sliders = {
        name: SelectionSlider(
            description=name, options=values, value=arguments[name].default, continuous_update=False
        )
        for name, values in options.items()
    }

    def redraw(_change: object = None) -> None:
        picture.value = _as_html(plot(**{name: slider.value for name, slider in sliders.items()}))

    for slider in sliders.values():
        slider.observe(redraw, "value")
    redraw()
    return VBox([*sliders.values(), picture])


def _as_html(ax: Axes) -> str:
    figure, png = ax.get_figure(root=True), io.BytesIO()
    assert figure is not None
    figure.savefig(png, format="png")
    plt.close(figure)
    source = f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
    return f'<img src="{source}" alt="{html.escape(ax.get_title())}" style="max-width:100%">'
