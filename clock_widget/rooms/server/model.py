"""What the server keeps: rooms, their rounds, their players, and each player's part in a round."""

import time
from typing import NamedTuple

from ...session.lesson import LessonStep


class Round(NamedTuple):
    number: int
    games_each: int
    guess_first: bool
    step: LessonStep
    names_until: float  # The time at which names come off the wall, as time.time() gives it.
    revealed: bool = False
    page: int = 0  # Which of the step's pictures shows.
    play_has_ended: bool = False  # Guesses then close for good, since win rates are on show.

    @property
    def withholds_odds(self) -> bool:
        return self.guess_first and not self.revealed

    @property
    def takes_guesses(self) -> bool:
        return self.guess_first and not self.play_has_ended


class Room(NamedTuple):
    """A room and its totals. The defaults are a new room's. `round` is its latest round."""

    name: str
    closed: bool = False
    locked: bool = False
    players: int = 0
    games: int = 0
    wins: int = 0
    round: Round | None = None

    @property
    def withholds_odds(self) -> bool:
        return self.round is not None and self.round.withholds_odds

    @property
    def shows_names(self) -> bool:
        """Whether names show on the projector, and to anyone without the teacher's secret."""
        return not self.closed and (self.round is None or time.time() < self.round.names_until)


class Player(NamedTuple):
    """A row of the table `players`, whose columns are explained in schema.py."""

    id: int
    room: str
    name: str
    typed_name: str
    hidden: bool
    open_deal: int
    games: int
    wins: int
    luck: float | None
    losing_run: int
    longest_run: int
    day: int | None
    day_games: int
    best_score: int
    best_after: int
    daily: int
    begun: int | None


class Part(NamedTuple):
    """One player's guess and games in one round. The defaults are those of a newcomer."""

    guess: float | None = None
    started: bool = False
    games: int = 0
    wins: int = 0
    guess_ids: str = ""


class Result(NamedTuple):
    """One player's row in the results of a room or a round."""

    id: int
    name: str
    hidden: bool
    games: int
    wins: int
    guess: float | None = None
