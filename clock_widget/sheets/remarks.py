"""What was read, from where, and what there is to say about it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, assert_never

from ..engine.rules import Rules
from ..engine.words import listed
from .cells import Score, total_of
from .sheet import Sheet


class Share(NamedTuple):
    """One player's wins and games, from one row or one whole export."""

    name: str
    score: Score
    row: int | None = None
    is_vouched_for: bool = False
    """Whether an apostrophe before the name says that it is a player's."""


@dataclass(eq=False)
class Reading:
    """What was read from one sheet. `rules` is None until a game is seen, in row `first_row`."""

    sheet: Sheet
    columns: str
    shares: list[Share] = field(default_factory=list)
    rules: Rules | None = None
    first_row: int = 0
    is_export: bool = False
    is_simulated: bool = False
    is_from_a_room: bool = False
    has_stand_ins: bool = False
    doubts: dict[Share, str] = field(default_factory=dict)
    """The rows that may not be players', each with the reason."""

    def __str__(self) -> str:
        text = f"{self.sheet}: {self.columns}"
        encoding = self.sheet.encoding
        if encoding and not encoding.lower().startswith("utf"):
            text += f". It was read as {encoding}: if a name looks wrong, give encoding="
        return text

    @property
    def score(self) -> Score:
        return total_of(share.score for share in self.shares)

    @property
    def is_watch(self) -> bool:
        if self.rules is None:
            return False
        match self.rules.name:
            case "clock":
                return False
            case "watch":
                return True
            case _:
                assert_never(self.rules.name)

    def play_by(self, rules: Rules, row: int) -> None:
        if self.rules is None:
            self.rules = rules
            self.first_row = row
        self.rules.require_same(rules)


@dataclass
class Remarks:
    """The notes that are shown with the results. `warnings` are also raised as Python warnings."""

    warnings: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    renamed: list[str] = field(default_factory=list)
    not_players: list[str] = field(default_factory=list)

    def warn(self, text: str) -> None:
        self.warnings.append(text)

    def note(self, text: str) -> None:
        self.left_out.append(text)


def some(things: Iterable[object], most: int = 6) -> str:
    """
    >>> some(range(1, 4)), some(range(1, 31), most=3)
    ('1, 2 and 3', '1, 2 and 28 more')
    """
    different = list(dict.fromkeys(map(str, things)))
    if len(different) > most:
        shown = different[: most - 1]
        return listed([*shown, f"{len(different) - len(shown):,} more"])
    return listed(different) if different else ""


def rows_named(rows: list[int], most: int = 12) -> str:
    noun = "row" if len(rows) == 1 else "rows"
    return f"{noun} {some(rows, most)}"
