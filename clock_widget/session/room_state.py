"""What a clock's screen is told of its room."""

from typing import TypedDict

from .lesson import LessonStep


class Leaderboard(TypedDict):
    title: str
    rows: list[tuple[str, str]]  # A name, and what the board says of them.
    more: int  # How many others would be on it.


class RoundState(TypedDict):
    number: int
    games_each: int
    guess_first: bool
    revealed: bool
    step: LessonStep


class ClassPlace(TypedDict):
    """By wins, among those who have played."""

    rank: int
    joint: bool
    among: int


class RoomState(TypedDict):
    name: str
    player: str
    deal: int  # The player's open deal.
    for_round: bool  # Whether that deal counts for the round, if it is begun by now.
    hidden: bool  # Whether the teacher has hidden this player's name.
    closed: bool
    two_clocks: bool  # Whether this player has another clock open.
    withholds_odds: bool  # Whether the odds are hidden until the teacher reveals them.
    takes_guess: bool  # Whether this player may still guess, or change their guess.
    guess: float | None  # The player's guess, as the room has stored it.
    round: RoundState | None
    # The player's own games: in the round if there is one, and otherwise in the room.
    games: int
    wins: int
    latest: list[tuple[int, bool]]  # The cards turned and whether it was won, oldest first.
    # These are left out during a round, when only the projector shows them.
    place: ClassPlace | None
    pooled: tuple[int, int] | None  # Everyone's wins and games.
    boards: list[Leaderboard]
