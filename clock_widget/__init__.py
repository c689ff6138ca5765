"""Clock solitaire in a notebook: it has no choices, and comes out exactly 1 time in 13."""

from . import odds, plots
from .engine.cards import Card
from .engine.deal import Deal
from .engine.game import Game, GameOverError, Move, Outcome, play
from .rooms.results import read_results
from .stats.luck import Luck
from .stats.simulation import simulate
from .stats.tally import Tally
from .storage.history import History
from .widget.clock import ClockWidget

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
    "simulate",
]
