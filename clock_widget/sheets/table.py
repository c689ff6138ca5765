"""A table: a row of headings, and the columns of cells under them."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from .cells import Holds, holds
from .headings import Meaning, is_same, meaning
from .sheet import Sheet, SheetRow


@dataclass(frozen=True, eq=False)
class Column:
    """`title` has any heading above its own, as in "Monday Won"."""

    letter: str
    heading: str
    title: str
    cells: list[str]

    def __str__(self) -> str:
        return repr(self.title) if self.title else f"column {self.letter}"

    @property
    def says(self) -> Meaning:
        return meaning(self.title)

    @cached_property
    def filled(self) -> list[str]:
        """Without the cells that could stand in a column of any kind."""
        return [cell for cell in self.cells if holds(cell) not in ("nothing", "away", "none")]

    @cached_property
    def holds(self) -> Holds:
        """What most of its cells hold."""
        kinds = Counter(holds(cell) for cell in self.filled)
        return kinds.most_common(1)[0][0] if kinds else "nothing"


@dataclass(frozen=True, eq=False)
class Table:
    """The headings are in row `top`, and `rows` has the numbers of those below.

    Throughout, `at` is an index into `rows` and into each column's cells.
    """

    sheet: Sheet
    top: int
    rows: list[int]
    columns: list[Column]
    above: list[SheetRow]

    @property
    def titles(self) -> list[str]:
        """What it is called: by its tab, and by any cell that stands alone above it."""
        alone = [row.cells[-1] for row in self.above if row.is_one_cell]
        return [self.sheet.tab, *alone] if self.sheet.tab else alone

    @property
    def is_from_a_room(self) -> bool:
        """Whether it starts just as a room's download does. Such a file holds only players."""
        separator = self.sheet.separator or ""
        titles = separator.join(column.title for column in self.columns)
        return self.sheet.has_byte_order_mark and titles in (
            "name,wins,games",
            "name,wins,games,guess",
        )

    def headed(self, heading: str) -> list[Column]:
        exact = [column for column in self.columns if column.title == heading]
        alike = [
            column
            for column in self.columns
            if is_same(heading, column.heading) or is_same(heading, column.title)
        ]
        return exact or alike

    def address(self, column: Column, at: int) -> str:
        return f"cell {column.letter}{self.rows[at]}"
