"""What a clock's screen is told of its room."""

from typing import TypedDict

from .lesson import LessonStep


class Board(TypedDict):
    title: str
    rows: list[tuple[str, str]]  # A name, and what the board says of them.
    more: int  # How many others would be on it.


class RoundState(TypedDict):
    number: int
    games_each: int
    guess_first: bool
    revealed: bool
    step: LessonStep | None  # None unless the teacher paces the round.


class ClassPlace(TypedDict):
    """By wins. In a round, it is among those who have played all their games."""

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
    withholds_odds: bool  # Until the teacher reveals them.
    takes_guess: bool  # Whether this player may still guess, or change their guess.
    guess: float | None  # As the room has it.
    round: RoundState | None
    # The player's own games: in the round if there is one, and otherwise in the room.
    games: int
    wins: int
    latest: list[tuple[int, bool]]  # The cards turned and whether it was won, oldest first.
    place: ClassPlace | None
    total: tuple[int, int]  # The player's wins and games in the room, rounds or not.
    pooled: tuple[int, int]  # Everyone's wins and games, in the round or the room.
    boards: list[Board]
