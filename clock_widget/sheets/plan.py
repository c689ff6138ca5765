"""One way to read a table: which columns hold the names, and which the results."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..engine.words import listed
from .cells import Score, total_of
from .headings import COUNTS, NAME_PARTS
from .keywords import Blank, Keywords, spelled_call
from .parts import Marks, Part, check_possible
from .roster import Roster
from .table import Column, Table


@dataclass(frozen=True, eq=False)
class Plan:
    """A row's score is the sum of its parts. If `one_row_each`, rows with one name stay apart."""

    roster: Roster
    keywords: Keywords
    parts: Sequence[Part]
    games_each: int | None = None
    one_row_each: bool = False

    def __str__(self) -> str:
        pieces = [f"{role} from {listed(used)}" for role, used in self.roles.items() if used]
        if self.games_each:
            pieces.append(f"{self.games_each:,} games each")
        return "; ".join(pieces)

    @property
    def table(self) -> Table:
        return self.roster.table

    @property
    def is_marked(self) -> bool:
        return any(isinstance(part, Marks) for part in self.parts)

    @property
    def has_named_players(self) -> bool:
        """Whether a heading or the call says that the names are players', and not teams'."""
        return self.roster.columns[0].says.role in NAME_PARTS or "name" in self.keywords.headings

    @cached_property
    def roles(self) -> dict[str, list[Column]]:
        roles = {"name": self.roster.columns}
        for role in COUNTS:
            roles[role] = [part.columns[role] for part in self.parts if role in part.columns]
        return roles

    @cached_property
    def counted(self) -> list[Column]:
        return [column for role in COUNTS for column in self.roles[role]]

    @cached_property
    def unused(self) -> list[Column]:
        used = {*self.roster.columns, *self.counted}
        return [column for column in self.table.columns if column not in used]

    def score(self, at: int, blank: Blank) -> Score | None:
        """A row's wins and games, or None if it has no result."""
        scores = [part.read(self.table, at, blank) for part in self.parts]
        played = [score for score in scores if score]
        if not played:
            return None
        wins, games = total_of(played)
        if self.games_each:
            if games not in (0, self.games_each):
                raise ValueError(
                    f"there are {games:,} games, but the call says {self.games_each:,}"
                )
            games = self.games_each
        elif self._lacks_games(scores):
            raise ValueError("the wins have no games: write them in the form 0 out of 10")
        check_possible(Score(wins, games))
        return Score(wins, games) if games else None

    def _lacks_games(self, scores: list[Score | None]) -> bool:
        """Whether a bare number stands among cells such as 1/10."""
        for part, score in zip(self.parts, scores, strict=True):
            if score and score.games == 0 and len(part.columns) == 1:
                return True
        return False

    def call(self, **instead: object) -> str:
        """The call that asks for this plan."""
        keywords: dict[str, object] = {"sheet": self.table.sheet.tab}
        for role, columns in self.roles.items():
            keywords[role] = headings_of(columns)
        out_of = sum(column.says.out_of or 0 for column in self.roles["wins"])
        keywords["games"] = keywords["games"] or self.games_each or out_of or None
        keywords["blank"] = self.keywords.blank
        keywords["encoding"] = self.keywords.encoding
        return spelled_call([str(self.table.sheet.path)], keywords | instead)


def headings_of(columns: list[Column]) -> str | list[str] | None:
    """Columns as a keyword takes them."""
    titles = list(dict.fromkeys(column.title for column in columns))
    if len(titles) > 1:
        return titles
    return titles[0] if titles else None
