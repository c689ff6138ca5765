"""What the server keeps: rooms, their rounds, their players, and each player's part in a round."""

from typing import NamedTuple

from ...session.lesson import LessonStep


class Round(NamedTuple):
    number: int
    games_each: int
    guess_first: bool
    step: LessonStep
    shows_names: bool  # On the wall, and to anyone else without the secret.
    revealed: bool = False
    page: int = 0  # Of the step.
    play_has_ended: bool = False  # It closes the guesses for good, since the wall then shows rates.

    @property
    def withholds_odds(self) -> bool:
        return self.guess_first and not self.revealed

    @property
    def takes_guesses(self) -> bool:
        return self.guess_first and not self.play_has_ended


class Room(NamedTuple):
    """By default, a room that nobody has made yet. `round` is the latest."""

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
        return self.round is None or self.round.shows_names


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
    """A player's part in a round. By default, that of someone who has done nothing yet."""

    guess: float | None = None
    started: bool = False
    games: int = 0
    wins: int = 0
    guess_ids: str = ""


class Result(NamedTuple):
    """A line of a room's results, or of a round's."""

    id: int
    name: str
    hidden: bool
    games: int
    wins: int
    guess: float | None = None
