"""The state of the game on a clock."""

import copy
from dataclasses import dataclass, replace

from ..engine.deal import Deal
from ..engine.game import Game, finish
from ..engine.outcome import Outcome
from ..engine.table import Move
from .state import Label, Status


@dataclass(frozen=True)
class GameState:
    """A game, and how far it has got. It never changes: each move makes a new one.

    `position` counts half-moves, as state.py explains. `swap` is the hour chosen in Watch.
    """

    id: int
    game: Game
    label: Label
    for_history: bool = False
    position: int = 0
    swap: int | None = None

    @property
    def deal(self) -> Deal:
        return self.game.deal

    @property
    def status(self) -> Status:
        if (outcome := self.game.outcome) is not None:
            return "won" if outcome.won else "lost"
        return "choosing" if self.game.choices else "started" if self.position else "dealt"

    @property
    def in_play(self) -> bool:
        return self.position > 0 and not self.game.over

    @property
    def outcome(self) -> Outcome:
        """How the game will end, with best play from here."""
        return finish(copy.copy(self.game))

    def step(self, hour: int | None = None) -> tuple["GameState", Move]:
        """Turn and place one card. At Watch's choice, swap at `hour`, or else at the best pile."""
        if self.game.choices and hour:
            return self.swapped(hour)
        game = copy.copy(self.game)
        return self._after(game, game.step())

    def swapped(self, hour: int) -> tuple["GameState", Move]:
        """Make Watch's choice. Raises if there is none to make, or if `hour` is not on offer."""
        game = copy.copy(self.game)
        return self._after(game, game.swap(hour))

    def _after(self, game: Game, move: Move) -> tuple["GameState", Move]:
        position = self.position_after(1, game)
        swap = move.source if self.game.choices else self.swap
        return replace(self, game=game, position=position, swap=swap), move

    def position_after(self, moves: int, game: Game) -> int:
        """The position once so many more moves have led to `game`."""
        placed = 2 * ((self.position + 1) // 2 + moves)
        # The last King never waits to be placed, so its move ends half a move early.
        return placed - 1 if game.over or game.choices else placed

    def finished(self) -> "GameState":
        game_state = self
        while not game_state.game.over:
            game_state, _ = game_state.step()
        return game_state

    def moved_to(self, position: int, swap: int | None) -> "GameState":
        """Catch up with the browser. A position that this game can't reach changes nothing."""
        if position <= self.position or self.swap not in (None, swap):
            return self
        game_state = self
        for _ in range((position + 1) // 2 - (self.position + 1) // 2):
            choices = game_state.game.choices
            if game_state.game.over or (choices and swap not in choices):
                return self
            game_state, _ = game_state.step(swap)
        stopped = game_state.game.over or game_state.game.choices
        return game_state if stopped else replace(game_state, position=position)
