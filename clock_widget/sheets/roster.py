"""Finding the players' names in a table."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from .cells import count
from .headings import words
from .names import is_label, name_key, tidy
from .table import Column, Table


@dataclass(frozen=True, eq=False)
class Roster:
    """The columns that make up a name."""

    table: Table
    columns: list[Column]

    @cached_property
    def names(self) -> list[str]:
        return [self._name(at) for at in range(len(self.table.rows))]

    @cached_property
    def named(self) -> list[int]:
        """The rows that have a name, and are not plainly about the whole class."""
        return [at for at, name in enumerate(self.names) if name and not is_label(name)]

    @cached_property
    def has_repeats(self) -> bool:
        different = {name_key(self.names[at]) for at in self.named}
        return len(different) < len(self.named)

    def is_numbering(self, column: Column) -> bool:
        """Whether a column runs 1, 2, 3 down the table, or down each player's rows."""
        numbers = [count(column.cells[at]) for at in self.named]
        down_the_table = list(range(1, len(numbers) + 1))
        down_each_player = []
        seen = Counter[str]()
        for at in self.named:
            seen[self.names[at]] += 1
            down_each_player.append(seen[self.names[at]])
        return len(set(numbers)) > 1 and numbers in (down_the_table, down_each_player)

    def _name(self, at: int) -> str:
        parts = [column.cells[at] for column in self.columns]
        if len(parts) == 2 and self.columns[0].says.role == "first name":
            first, second = parts
            if first in second.split()[:-1]:  # "Name" holds the whole name, not the surname.
                return tidy(second)
        if any(parts):
            return tidy(" ".join(parts))
        # A label such as "Highest" may stand in another column than the names.
        others = (column.cells[at] for column in self.table.columns)
        return next(filter(is_label, others), "")


def name_columns(columns: list[Column]) -> list[Column]:
    return _headed_as_names(columns) or _likely_names(columns)


def _headed_as_names(columns: list[Column]) -> list[Column]:
    first = _best(columns, "first name")
    name = _best(columns, "name")
    last = _best(columns, "last name")
    if name:
        first = first if _is_part_of_a_name(first) else None
        last = last if _is_part_of_a_name(last) else None
    if first and last:
        return [first, last]
    return [column for column in (first, name, last) if column]


def _is_part_of_a_name(column: Column | None) -> bool:
    """Beside a whole name, a long heading or an initial is added only to tell players apart."""
    if column is None:
        return False
    heading = words(column.title)
    return len(heading.split()) <= 2 and "initial" not in heading


def _best(columns: list[Column], role: str) -> Column | None:
    fit = []
    for column in columns:
        is_unused = column.cells and not any(column.cells)
        is_likely = column.holds == "text" or not column.says.unknown
        if column.says.role == role and is_likely and not is_unused:
            fit.append(column)
    return min(fit, key=_faults, default=None)


def _faults(column: Column) -> tuple[object, ...]:
    """What counts against a column of names, the worst first."""
    different = len(set(column.filled))
    has_emails = any("@" in cell for cell in column.filled[:1])
    is_one_name = different == 1  # Such as the teacher's, all the way down.
    says_name = "name" in words(column.title).split()
    return has_emails, is_one_name, column.says.doubt, not says_name, -different


def _likely_names(columns: list[Column]) -> list[Column]:
    """With no heading for names: the teams, the only text, or text under an empty corner."""
    for column in columns:
        if column.says.role == "group" and column.filled:
            return [column]
    texts = [
        column
        for column in columns
        if column.holds == "text" and column.says.role in (None, "identity")
    ]
    if len(texts) == 1 or (texts and not texts[0].title):
        return texts[:1]
    return []
