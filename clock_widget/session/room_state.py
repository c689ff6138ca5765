"""What a clock's screen is told of its room. A test holds js/state/room.js to these types."""

from typing import TypedDict


class RoomState(TypedDict):
    name: str
    player: str
    withholds_odds: bool  # Until the teacher reveals them.
    takes_guess: bool  # Whether this player may still guess, or change their guess.
