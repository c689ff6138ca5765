"""Calling each `on_finish` callback exactly once for each game, even if Ctrl+C comes between."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager

from ..engine.outcome import Outcome
from .game_state import GameState


class FinishCallbacks:
    """The callbacks, and the calls that are still to be made.

    A call waits as a `map` over one outcome. Taking the outcome and passing it on are then one
    step, which neither an interrupt nor another thread can split.
    """

    def __init__(self) -> None:
        self._callbacks: list[Callable[[Outcome], object]] = []
        self._waiting: dict[tuple[int, int], Iterator[object]] = {}

    def add(self, callback: Callable[[Outcome], object]) -> None:
        self._callbacks.append(callback)

    def queue(self, game: GameState) -> None:
        """Queue a call of each callback for a game that has ended. It is safe to repeat."""
        for place, callback in enumerate(self._callbacks):
            self._waiting.setdefault((game.id, place), map(callback, [game.outcome]))

    def call_waiting(self, handling_errors: Callable[[], AbstractContextManager[None]]) -> None:
        for key, call in self._waiting.copy().items():
            with handling_errors():
                next(call, None)
            self._waiting.pop(key, None)
