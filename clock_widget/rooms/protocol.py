"""Every request to a room's server, and every reply. js/write_types.py makes JavaScript's copy.

docs/rooms.md says what they mean. What a clock's screen is told of its room is in
session/room_state.py.
"""

from typing import Annotated, NotRequired, TypedDict

from ..engine.numbering import LAST_NUMBER
from ..session.lesson import MOST_PAGES, LessonStep
from ..session.room_state import Leaderboard, RoomState, RoundState
from ..session.state import Band, Curve, Odds, Reply, ScreenRequest, Script, State
from .checking import Within

PROTOCOL = 4
"""Raise it when an old notebook's request, or its reading of the reply, would no longer work."""

MOST_GAMES_EACH = 1_000

DealNumber = Annotated[int, Within(1, LAST_NUMBER)]


# A player


class Stamp(TypedDict):
    """When something was done, as far as the player had heard. Round 0 is before any round."""

    round: Annotated[int, Within(0, 2**53)]
    step: LessonStep | None


class Actions(TypedDict, total=False):
    """What a player did, in this order. What doesn't count is ignored, so it can be sent twice."""

    guess: Annotated[float, Within(0, 100)]
    started: Annotated[int, Within(0, LAST_NUMBER)]  # The deal, or 0 for one that isn't the room's.
    finished: DealNumber  # Or dropped.


class PlayerReport(Actions):
    stamp: Stamp
    guess_id: NotRequired[Annotated[int, Within(0, 2**32 - 1)]]  # Every copy has the same one.


class SeatRequest(TypedDict):
    """POST /api/rooms/<room>/seat. With no report, it only asks for the news."""

    protocol: int
    clock: str  # Tells one of a player's clocks from another.
    name: NotRequired[str]  # Given only to join, so that nobody who is removed comes back unasked.
    report: NotRequired[PlayerReport]
    script: NotRequired[bool]  # Whether to send the open deal's script.


class Dealt(TypedDict):
    """GET /api/rooms/<room>/deals/<number>"""

    deal: int
    script: Script


class News(TypedDict):
    """The reply to a `SeatRequest`."""

    state: RoomState
    odds: Odds | None
    dealt: Dealt | None
    changes: int  # As GET /api/changes gives it. It differs once the teacher changes anything.
    daily: int
    played_daily: bool
    similar: str | None  # On joining, another room that may have been meant.
    too_late: bool  # Whether the guess was.


# Anyone


class FoundRoom(TypedDict):
    """GET /api/find?typed=<text>"""

    room: str
    new: bool
    similar: str | None  # Another room that was more likely meant.


class RoundTotals(RoundState):
    games: int
    wins: int
    guesses: list[float]  # Sorted, and empty until the class has moved on from guessing.


class Standings(TypedDict):
    """GET /api/rooms/<room>, which is documented."""

    room: str
    exists: bool
    closed: bool
    locked: bool
    players: int
    games: int
    wins: int
    comparison: str
    boards: list[Leaderboard]
    round: RoundTotals | None


class Pupil(TypedDict):
    name: str | None  # None while it is kept off the wall.
    games: int
    wins: int
    guessed: bool


class RoundAnswer(TypedDict):
    chances: list[float]  # Of 0, 1, 2 ... wins.
    closest: list[tuple[str | None, float]]  # Names and guesses.


class ShownRound(RoundTotals):
    page: int
    shows_names: bool
    takes_guesses: bool
    pupils: list[Pupil]
    answer: RoundAnswer | None


class ShownBoards(TypedDict):
    """What the projector shows of a room with no round."""

    comparison: str
    boards: list[Leaderboard]
    run: Curve
    band: Band


class CodedLink(TypedDict):
    link: str
    code: str  # Its QR code, as an image's address.


class Invitation(TypedDict):
    """GET /api/teacher/links gives one to the teacher's own page."""

    links: list[CodedLink]
    local: bool  # Whether only the server's own computer can follow them.


class ProjectorClock(TypedDict):
    state: State
    reply: Reply | None


class Projected(TypedDict):
    """GET /api/rooms/<room>/projector. A room that exists has either a `round` or `boards`."""

    closed: bool
    locked: bool
    players: int
    odds: Odds | None
    round: ShownRound | None
    boards: ShownBoards | None
    invitation: Invitation
    clock: ProjectorClock | None  # For the teacher alone.


# The teacher, under /api/teacher


class ProjectorRequest(TypedDict):
    """POST /rooms/<room>/projector, whose reply is `Projected`."""

    request: NotRequired[ScreenRequest]


class TeachersRoom(TypedDict):
    """GET /rooms gives a list of these."""

    name: str
    closed: bool
    locked: bool
    players: int
    games: int
    wins: int
    round: ShownRound | None


class ListedPlayer(TypedDict):
    """GET /rooms/<room> gives a list of these."""

    id: int
    name: str
    hidden: bool
    games: int


class NewRound(TypedDict, total=False):
    """POST /rooms/<room>/rounds"""

    games_each: Annotated[int, Within(1, MOST_GAMES_EACH)]
    guess_first: bool
    paced: bool  # Whether to start at the lesson's first step with names hidden, and not at Play.


class StepChange(TypedDict):
    """POST /rooms/<room>/step"""

    step: LessonStep
    page: NotRequired[Annotated[int, Within(0, MOST_PAGES - 1)]]


class NamesChange(TypedDict):
    """PUT /rooms/<room>/names"""

    shown: bool


class EntranceChange(TypedDict, total=False):
    """PUT /rooms/<room>"""

    closed: bool
    locked: bool


class HiddenChange(TypedDict):
    """PUT /players/<id>"""

    hidden: bool
