"""The class that ClockWidget extends: anywidget's, with an outline of it for mypy.

ipywidgets has no types, so mypy would accept any attribute at all on its subclasses, and miss
`clock.simulte`. Other type checkers read ipywidgets' source, and need no outline.
"""

from typing import Any, TypedDict

MYPY = False  # mypy takes this name to be true, and nothing else does.

if MYPY:
    from .outline import AnyWidget
else:
    from anywidget import AnyWidget

__all__ = ["AnyWidget", "IpywidgetKeywords"]


class IpywidgetKeywords(TypedDict, total=False):
    """The keywords that every ipywidget takes."""

    layout: Any
    tabbable: bool | None
    tooltip: str | None
    model_id: str
