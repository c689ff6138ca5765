"""Every request to a room's server, and every reply. js/write_types.py makes JavaScript's copy.

docs/rooms.md says what they mean. What a clock's screen is told of its room is in
session/room_state.py.
"""

from collections.abc import Callable
from typing import Annotated, Any, NotRequired

from typing_extensions import TypedDict  # Before Python 3.12, pydantic takes no other.

from ..engine.numbering import LAST_NUMBER
from ..session.lesson import MOST_PAGES, STEPS, LessonStep
from ..session.room_state import Leaderboard, RoomState, RoundState
from ..session.state import Band, Curve, Odds, Reply, ScreenRequest, Script, State

PROTOCOL = 4
"""Raise it when an old notebook's request, or its reading of the reply, would no longer work."""

MOST_GAMES_EACH = 1_000


class Constraint:
    """What the server's pydantic allows in a field. A notebook reads this file without pydantic."""

    def __init__(self, **schema: object) -> None:
        self._schema = schema

    def __get_pydantic_core_schema__(self, kind: Any, schema_of: Callable[[Any], Any]) -> Any:
        return schema_of(kind) | self._schema


KnownStep = Annotated[LessonStep, Constraint(type="literal", expected=list(STEPS))]


# A player


class Stamp(TypedDict):
    """The round and step that the player last heard of before acting. Round 0 means none yet."""

    round: Annotated[int, Constraint(ge=0, le=2**53)]
    step: KnownStep | None


class Actions(TypedDict, total=False):
    """What a player did, in this order. The server ignores repeats, so it can be sent twice."""

    guess: Annotated[float, Constraint(ge=0, le=100)]
    # The deal of a game's first card, or 0 for a deal that isn't the room's.
    started: Annotated[int, Constraint(ge=0, le=LAST_NUMBER)]
    # The deal of a game that was finished or dropped.
    finished: Annotated[int, Constraint(ge=1, le=LAST_NUMBER)]


class PlayerReport(Actions):
    stamp: Stamp
    # Every guess must have one, which is the same in each retry.
    guess_id: NotRequired[Annotated[int, Constraint(ge=0, lt=2**32)]]


class SeatRequest(TypedDict):
    """POST /api/rooms/<room>/seat. With no report, it only asks for the news."""

    protocol: int
    clock: str  # Tells one of a player's clocks from another.
    name: NotRequired[str]  # Given only to join, so that nobody who is removed comes back unasked.
    report: NotRequired[PlayerReport]
    script: NotRequired[bool]  # Whether to send the open deal's script.


class Dealt(TypedDict):
    """The reply to GET /api/rooms/<room>/deals/<number>: a deal's number and script."""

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
    too_late: bool  # Whether the player's guess arrived too late to count.


# Anyone


class FoundRoom(TypedDict):
    """The reply to GET /api/find?typed=<text>: the room that the text names."""

    room: str
    new: bool
    shows_names: bool  # Whether a name that joins now is public.
    similar: str | None  # Another room that was more likely meant.


class RoundTotals(RoundState):
    games: int
    wins: int
    guesses: list[float]  # Sorted, and empty until the class has moved on from guessing.


class Standings(TypedDict):
    """The reply to GET /api/rooms/<room>: a room's totals and leaderboards. It is documented."""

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
    name: str | None  # None while names are kept off the projector.
    games: int
    wins: int
    guessed: bool | None  # None without the secret, since it would help to tell whose a guess is.


class RoundAnswer(TypedDict):
    chances: list[float]  # The chance of 0, 1, 2 ... wins.
    closest: list[tuple[str | None, float]]  # The names and guesses that came closest.


class ShownRound(RoundTotals):
    page: int
    shows_names: bool
    takes_guesses: bool
    guessed: int  # How many have guessed.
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
    """The links by which pupils can join, as GET /api/teacher/links gives them."""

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
    clock: ProjectorClock | None  # None unless the request has the teacher's secret.


# The teacher, under /api/teacher


class ProjectorRequest(TypedDict):
    """The body of POST /rooms/<room>/projector, whose reply is `Projected`."""

    request: NotRequired[ScreenRequest]


class TeachersRoom(TypedDict):
    """One room in the teacher's list, which GET /rooms gives."""

    name: str
    closed: bool
    locked: bool
    players: int
    games: int
    wins: int
    round: ShownRound | None


class ListedPlayer(TypedDict):
    """One player in the teacher's list, which GET /rooms/<room> gives."""

    id: int
    name: str
    hidden: bool
    games: int


class NewRound(TypedDict, total=False):
    """The body of POST /rooms/<room>/rounds, which starts a round."""

    games_each: Annotated[int, Constraint(ge=1, le=MOST_GAMES_EACH)]
    guess_first: bool
    paced: bool  # Whether to start at the lesson's first step with names hidden, and not at Play.


class StepChange(TypedDict):
    """The body of POST /rooms/<room>/step, which moves the lesson to a step."""

    step: KnownStep
    page: NotRequired[Annotated[int, Constraint(ge=0, lt=MOST_PAGES)]]


class NamesChange(TypedDict):
    """The body of PUT /rooms/<room>/names, which shows or hides the names on the projector."""

    shown: bool


class EntranceChange(TypedDict, total=False):
    """The body of PUT /rooms/<room>, which closes, locks or reopens a room."""

    closed: bool
    locked: bool


class HiddenChange(TypedDict):
    """The body of PUT /players/<id>, which hides or shows a player's name."""

    hidden: bool
