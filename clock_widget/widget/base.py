"""The class that ClockWidget extends: anywidget's, with an outline of it for mypy.

ipywidgets has no types, so mypy would accept any attribute at all on its subclasses, and miss
`clock.simulte`. Other type checkers read ipywidgets' source, and need no outline.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager
from logging import Logger
from typing import Any, TypedDict

import traitlets

MYPY = False  # mypy takes this name to be true, and nothing else does.

if MYPY:

    class AnyWidget(traitlets.HasTraits):
        comm: Any
        keys: list[str]
        layout: Any
        log: Logger
        model_id: str
        tabbable: bool | None
        tooltip: str | None

        def add_class(self, className: str) -> Any: ...
        def remove_class(self, className: str) -> Any: ...
        def focus(self) -> None: ...
        def blur(self) -> None: ...
        def open(self) -> None: ...
        def close(self) -> None: ...
        def send(self, content: Any, buffers: Any = None) -> None: ...
        def on_msg(self, callback: Callable[..., object], remove: bool = False) -> None: ...
        def get_state(self, key: Any = None, drop_defaults: bool = False) -> Any: ...
        def set_state(self, sync_data: dict[str, Any]) -> None: ...
        def send_state(self, key: Any = None) -> None: ...
        def get_view_spec(self) -> Any: ...
        def hold_sync(self) -> AbstractContextManager[None]: ...
        def _repr_mimebundle_(self, **options: Any) -> Any: ...

else:
    from anywidget import AnyWidget

__all__ = ["AnyWidget", "IpywidgetKeywords"]


class IpywidgetKeywords(TypedDict, total=False):
    """The keywords that every ipywidget takes."""

    layout: Any
    tabbable: bool | None
    tooltip: str | None
    model_id: str
