"""All that crosses between Python and the browser. js/write_types.py makes JavaScript's copy.

A position counts half-moves: at 2k - 1 the kth card is turned and waits in the dial, and at
2k it lies under its hour.
"""

from typing import Literal, NotRequired, TypedDict

from ..engine.rules import RulesName
from .room_state import RoomState
from .settings import Settings

Status = Literal["dealt", "started", "choosing", "won", "lost"]
Scope = Literal["clock", "all"]
Counts = Literal["yes", "practice", "played", "before reset"]
Fate = Literal["home", "loop", "stuck"]

ScriptMove = tuple[str, int, int, int, int]
"""A move: its card, source and target, then the cards face up and the score."""

SmallClock = tuple[int, int]
"""How a game ended: its cards face up, and a bit for each hour whose pile was finished."""


class Line(TypedDict):
    """Moves in a row, up to the end of the game or to Watch's choice."""

    moves: list[ScriptMove]
    chances: list[float] | None  # Before the first move and after each. None if withheld.
    end: int  # The last position.
    won: bool
    beats: float | None  # The share of all games that turn fewer cards. None if withheld.


class Swap(TypedDict):
    """One answer to Watch's choice, and how the game goes on from it."""

    hour: int
    best: bool
    line: Line


class Arrow(TypedDict):
    source: int
    target: int
    fate: Fate


class Script(TypedDict):
    """Everything that can happen to a deal, so that the browser needs no rules."""

    game: int  # This game's id on its clock.
    rules: RulesName
    hours: list[int]  # The hour of each pile. The centre is 13, and last.
    piles: list[list[str]]  # Card codes, top card first.
    points: tuple[int, int, int]  # For a card, for a win, and the best score.
    line: Line
    swaps: list[Swap]
    arrows: list[Arrow]
    loops: list[list[int]]


class Label(TypedDict):
    """Which deal this is, and whether it counts."""

    number: int | None
    daily: str | None  # The date, if it was dealt as that day's daily.
    counts: Counts
    ranked: bool  # Whether a room dealt it.
    opened: int | None  # Its place in the tally, from 1, if it was opened from a chart.


class Place(TypedDict):
    """How far the game has got, as far as Python knows."""

    game: int
    position: int
    swap: int | None
    saved: bool  # Whether the game is in the history's file.


class Example(TypedDict):
    """A game of Clock laid out in one row, for the proof."""

    number: int
    row: str  # Card codes with spaces between: those turned, in order, then the rest pile by pile.
    sources: list[int]  # The hour that each of those cards was dealt to.
    turned: int
    arrows: list[Arrow]
    loops: list[list[int]]


class Odds(TypedDict):
    win: float
    one_in: int | None  # Set when the chance is exactly 1 in so many.
    turned: list[float]  # The chance that 0, 1, 2 ... cards are turned.
    wins_each: list[float]  # The chance of 0, 1, 2 ... wins in a pupil's ten games.


class Curve(TypedDict):
    """The wins so far after some numbers of games, on an axis that ends at `reach`."""

    reach: int
    plain: bool  # Whether every game is listed, for a plain axis and not a logarithmic one.
    games: list[int]
    wins: list[int]


class RunScript(TypedDict):
    """Many games to show in the order of play, so that the browser needs no rules."""

    id: int
    seconds: float
    games: int
    first: Script
    clocks: list[SmallClock]  # How each of the run's first games ended.
    in_mosaic: int  # How many games `won` holds.
    won: str  # In base64, a bit for each game, with the lowest bit of each byte first.
    totals: list[tuple[int, int]]  # Past the mosaic: some numbers of games, and the wins in them.


class Band(TypedDict):
    """The fewest and the most wins that are usual after some numbers of games."""

    games: list[int]
    low: list[int]
    high: list[int]


class PlayerRecord(TypedDict):
    """What a game's result says of the player."""

    games: int
    wins: int
    best_score: int
    dailies_in_a_row: int
    is_kept: bool  # Whether it will still be there on the next visit, or the next clock.


class AllTimeFigures(TypedDict):
    best_score: int
    mean_score: float
    losses_in_a_row: int
    most_losses_in_a_row: int
    dailies_in_a_row: int
    daily_unfinished: bool  # It is left out for now, since its result would spoil it.


class Chart(TypedDict):
    scope: Scope | None  # None when there is no choice between this clock and All time.
    games: int
    wins: int
    usual: tuple[int, int] | None  # The fewest and the most wins. None if withheld or picked.
    verdict: str | None  # On their luck or, if they were picked, their chance. None if withheld.
    is_picked: bool  # Whether these are games on the caller's own deals.
    curve: Curve
    turned: list[int]  # How many games turned 0, 1, 2 ... cards.
    records: AllTimeFigures | None


class Notice(TypedDict):
    about: Literal[
        "history", "room", "deals", "no deals", "saved", "loading", "on_finish", "observer", "clock"
    ]
    cause: str


class Published(TypedDict):
    """The state that only Python writes."""

    autoplaying: bool
    turned: int
    score: int
    chance: float
    status: Status
    wins: int
    games: int
    _games_left: int | None  # For auto-play, this game included. None means no limit.
    _script: Script
    _label: Label
    _place: Place
    _run: RunScript | None
    _odds: Odds | None  # None if withheld.
    _odds_can_wait: bool  # Whether they are withheld only until a game ends, or they are asked for.
    _chart: Chart | None  # None on a room's page, which has no tally of its own.
    _band: Band | None
    _record: PlayerRecord | None  # None on a room's page.
    _room: RoomState | None
    _notices: list[Notice]


class State(Published, Settings):
    """All that a screen draws from."""


class ScreenRequest(TypedDict):
    """What the browser asks for. It says where its game has got to, and always gets a reply."""

    type: Literal[
        "move",
        "new",
        "daily",
        "deal",
        "open",
        "play",
        "keep playing",
        "pause",
        "stop",
        "next",
        "bulk",
        "shown",
        "reset",
        "scope",
        "download",
        "refresh",
        "examples",
        "odds",
        "start again",
        "set",
    ]
    ticket: str  # Not "id": ipykernel remembers every id that a widget sends, for good.
    game: int
    position: int
    swap: int | None
    number: NotRequired[str]  # deal: as it was typed.
    turned: NotRequired[tuple[int, int]]  # open: the fewest and the most cards.
    games: NotRequired[int]  # bulk, shown, and play if it is for more than one game.
    run: NotRequired[int]  # shown: the run's id.
    scope: NotRequired[Scope]  # scope
    part: NotRequired[int]  # download
    settings: NotRequired[dict[str, object]]  # set: a notebook writes its traits instead.


class Reply(TypedDict):
    ticket: str
    working: NotRequired[bool]  # Python has begun, and the real reply follows.
    changed: NotRequired[bool]  # Whether a public trait changed.
    refused: NotRequired[str]  # Why, for the player to read.
    played: NotRequired[int]  # How many bulk games there were deals for.
    examples: NotRequired[list[Example]]
    file: NotRequired[tuple[str, int, str]]  # A download's name, number of parts, and this part.


class Message(TypedDict, total=False):
    """What a session sends to its screen: either a reply or a change of state."""

    state: dict[str, object]  # The parts of `State` that have changed.
    reply: Reply
