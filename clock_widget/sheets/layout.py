"""One way to read a table: which columns hold the results, and what each row then comes to."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count as counter
from typing import NamedTuple

from ..engine.words import listed
from ..stats.luck import Luck
from .cells import count, games_in, holds, require_count
from .headings import COUNTS
from .names import is_label, tidy
from .tables import Column, Table

Results = dict[int, tuple[int, int]]
"""Wins and games, by the index of a row."""

NEVER = 1e-6
FORMULAS = "If those hold formulas, they were never calculated: open the file, and save it again"


class Stint(NamedTuple):
    """The columns for one lesson or one game. If `is_marked`, each cell says its own games."""

    wins: Column
    games: Column | None = None
    losses: Column | None = None
    is_marked: bool = False

    @property
    def columns(self) -> dict[str, Column]:
        return {role: c for role, c in zip(self._fields, self[:3], strict=False) if c}

    def has_result(self, at: int) -> bool:
        """Words in place of every count, such as "forgot", are none, but #REF! may hide one."""
        wins, *others = (column.cells[at] for column in self.columns.values())
        if self.is_marked or (wins and holds(wins) == "nothing"):
            return holds(wins) != "nothing"
        return bool(games_in(wins) or set(wins + "".join(others)) & set("123456789#"))


@dataclass(frozen=True, eq=False)
class Layout:
    """A row's result is the sum of its stints. `each` is the caller's number of games in a row."""

    table: Table
    name: list[Column]
    stints: list[Stint]
    each: int | None = None

    def __str__(self) -> str:
        parts = [f"{role} from {listed(used)}" for role, used in self.roles.items() if used]
        return "; ".join([*parts, f"{self.each:,} games each"] if self.each else parts)

    @cached_property
    def roles(self) -> dict[str, list[Column]]:
        counts = {r: [s.columns[r] for s in self.stints if r in s.columns] for r in COUNTS}
        return {"name": self.name, **counts}

    @cached_property
    def unused(self) -> list[Column]:
        return [c for c in self.table.columns if not any(c in used for used in self.roles.values())]

    @cached_property
    def names(self) -> list[str]:
        """Beside a first name, "Name" may be the whole name or the surname."""
        rows = zip(*(column.cells for column in self.name), strict=True)
        is_parts = len(self.name) == 2 and self.name[0].says.role == "first name"
        return [tidy(r[1] if is_parts and r[0] in r[1].split()[:-1] else " ".join(r)) for r in rows]

    @cached_property
    def players(self) -> list[int]:
        """The indexes of the rows that are not plainly about the whole class."""
        return [at for at, name in enumerate(self.names) if name and not is_label(name)]

    @cached_property
    def results(self) -> Results | None:
        """Their wins and games, or None if some cell doesn't fit."""
        try:
            return {at: result for at in self.players if (result := self.result(at))[1]}
        except ValueError:
            return None

    @property
    def p_value(self) -> float:
        return Luck(*total_of(self.results.values())).p_value if self.results else 0

    def counts(self, column: Column) -> bool:
        """Whether a column runs 1, 2, 3 down the table, or down each player's rows."""
        numbers = [count(column.cells[at]) for at in self.players]
        tallies = defaultdict[str, Iterator[int]](counter)
        own = [next(tallies[self.names[at]]) + 1 for at in self.players]
        return len(set(numbers)) > 1 and numbers in (own, list(range(1, len(own) + 1)))

    def result(self, at: int) -> tuple[int, int]:
        played = [stint for stint in self.stints if stint.has_result(at)]
        wins, games = total_of(self._result(stint, at) for stint in played)
        if self.each and games not in (0, self.each):
            raise ValueError(f"there are {games:,} games, but the call says {self.each:,}")
        if wins > (games := self.each if self.each and played else games):
            raise ValueError(f"there are more wins ({wins:,}) than games ({games:,})")
        return wins, games

    def _result(self, stint: Stint, at: int) -> tuple[int, int]:
        """A stint's cells and its heading may say the games more than once, and must agree."""
        cell = stint.wins.cells[at]
        own = games_in(cell) if stint.is_marked or count(cell) is None else None
        if stint.is_marked and not own:
            place = self.table.cell(stint.wins, at)
            raise ValueError(f"{stint.wins} is {cell!r}: write W for won or L for lost ({place})")
        wins = own[0] if own else self._count(stint.wins, "wins", at)
        stated = {f"{stint.wins} says": own[1]} if own else {}
        if stint.losses and (stint.losses.cells[at] or not stint.games):
            stated["wins and losses add up to"] = wins + self._count(stint.losses, "losses", at)
        if stint.games and (stint.games.cells[at] or not stated):
            stated["games is"] = self._count(stint.games, "games", at)
        elif stint.wins.says.out_of and (not own or own[1] == 1):
            stated["the heading says"] = stint.wins.says.out_of
        if len(set(stated.values())) > 1:
            raise ValueError(", but ".join(f"{what} {games:,}" for what, games in stated.items()))
        if wins > (games := max(stated.values(), default=0)) and stated:
            raise ValueError(f"there are more wins ({wins:,}) than games ({games:,})")
        return wins, games

    def _count(self, column: Column, role: str, at: int) -> int:
        if not column.filled:
            raise ValueError(f"{role} is empty, like every cell under {column}. {FORMULAS}")
        try:
            return require_count(column.cells[at], role, self.table.sheet.separator)
        except ValueError as error:
            raise ValueError(f"{error} ({self.table.cell(column, at)})") from None

    def call(self, **instead: list[Column] | str) -> str:
        """The call that asks for this layout."""
        sheet = self.table.sheet
        keywords = [] if sheet.tab is None else [f"sheet={sheet.tab!r}"]
        out_of = sum(stint.wins.says.out_of or 0 for stint in self.stints)
        games = self.roles["games"] or self.each or out_of
        for role, given in {**self.roles, "games": games, **instead}.items():
            if given and isinstance(given, list):
                titles = list(dict.fromkeys(column.title for column in given))
                given = repr(titles if titles[1:] else titles[0])
            keywords += [f"{role}={given}"] if given else []
        return f"read_results({', '.join([repr(str(sheet.path)), *keywords])})"


def total_of(results: Iterable[tuple[int, int]]) -> tuple[int, int]:
    wins, games = zip((0, 0), *results, strict=True)
    return sum(wins), sum(games)
