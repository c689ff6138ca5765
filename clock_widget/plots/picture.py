"""A widget that shows one figure after another in the same place.

It replaces the picture in an HTML widget. An Output widget would flicker, and can hang VS Code
and nbclient (jupyter/nbclient 312).
"""

import base64
import html
import io
import traceback
from collections.abc import Callable

import matplotlib.pyplot as plt
from ipywidgets import HTML
from matplotlib.figure import Figure

PIXELS_AN_INCH = 96
"""As a page lays it out."""

_SHARPNESS = 2


def redraw(picture: HTML, make_figure: Callable[[], Figure]) -> None:
    """Show a new figure, or else the error that making it raised, which no cell would show."""
    try:
        picture.value = _as_image(make_figure())
    except Exception as error:
        cause = "".join(traceback.format_exception_only(error))
        picture.value = as_message(f"The plot could not be drawn. {cause}", role="alert")


def as_message(text: str, role: str = "note") -> str:
    style = "padding:1em;line-height:1.4;white-space:pre-wrap"
    return f'<p role="{role}" style="{style}">{html.escape(text)}</p>'


def _as_image(figure: Figure) -> str:
    """The picture states its size, so that the page doesn't move while it loads."""
    png = io.BytesIO()
    try:
        figure.savefig(png, format="png", dpi=_SHARPNESS * PIXELS_AN_INCH)
    finally:
        plt.close(figure)
    source = f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
    width, height = (round(inches * PIXELS_AN_INCH) for inches in figure.get_size_inches())
    titles = " ".join(ax.get_title() for ax in figure.axes).strip() or "A plot"
    return (
        f'<img src="{source}" alt="{html.escape(titles)}" width="{width}" height="{height}" '
        'decoding="sync" style="display:block;max-width:100%;height:auto">'
    )
