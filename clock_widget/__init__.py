"""Clock solitaire in a notebook: it has no choices, and is won exactly 1 time in 13."""

from importlib import import_module
from typing import TYPE_CHECKING

from . import odds
from .engine.cards import Card
from .engine.deal import Deal
from .engine.game import Game, GameOverError, play
from .engine.outcome import Outcome
from .engine.table import Move
from .stats.luck import Luck
from .stats.shuffles import riffle
from .stats.simulation import simulate
from .stats.tally import Tally
from .storage.history import History

if TYPE_CHECKING:
    from . import plots
    from .class_results import read_results
    from .widget.clock import ClockWidget

    __version__: str

__all__ = [
    "Card",
    "ClockWidget",
    "Deal",
    "Game",
    "GameOverError",
    "History",
    "Luck",
    "Move",
    "Outcome",
    "Tally",
    "odds",
    "play",
    "plots",
    "read_results",
    "riffle",
    "simulate",
]

_LOADED_ON_FIRST_USE = {
    "ClockWidget": ".widget.clock",
    "plots": ".plots",
    "read_results": ".class_results",
}


if not TYPE_CHECKING:  # A type checker would take any name at all for one of ours.

    def __getattr__(name: str) -> object:
        if name == "__version__":
            return import_module("importlib.metadata").version("clock-widget")
        if name not in _LOADED_ON_FIRST_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = import_module(_LOADED_ON_FIRST_USE[name], __name__)
        return getattr(module, name, module)


def __dir__() -> list[str]:
    """Tab offers these, and not the module's imports."""
    return [*__all__, "__version__"]
