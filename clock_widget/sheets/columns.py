"""A row of headings, and the columns of cells under it."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from .cells import count, is_blank, is_number, is_time, outcome
from .files import Sheet
from .headings import Fit, guess, undated, words
from .names import name_key

Said = dict[str, list[str]]
"""The headings that the caller gave for name, wins, games and losses."""

_TRIES = 10


@dataclass(frozen=True, eq=False)
class Column:
    heading: str
    cells: list[str]

    def __str__(self) -> str:
        return repr(self.heading) if self.heading else "the column with no heading"

    @property
    def role(self) -> str | None:
        return found.role if (found := guess(self.heading)) else None

    @property
    def fit(self) -> int:
        return found.fit if (found := guess(self.heading)) else len(Fit)

    @cached_property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if not is_blank(cell)]

    @cached_property
    def counts(self) -> list[int]:
        """Each row's number, or 0 where it has none."""
        return [count(cell) or 0 for cell in self.cells]

    @cached_property
    def has_counts(self) -> bool:
        return self.mostly(is_number)

    @cached_property
    def has_outcomes(self) -> bool:
        return self.mostly(lambda cell: outcome(cell) is not None)

    @cached_property
    def has_times(self) -> bool:
        """Dates, times, or words for them such as "Lesson 2"."""
        return bool(self.heading and not undated(self.heading)) or self.mostly(
            lambda cell: is_time(cell) or (len(cell) > 3 and not (is_number(cell) or undated(cell)))
        )

    @property
    def has_text(self) -> bool:
        return bool(self.filled) and not (self.has_counts or self.has_outcomes or self.has_times)

    def mostly(self, test: Callable[[str], bool]) -> bool:
        return 2 * sum(map(test, self.filled)) > len(self.filled)


@dataclass(frozen=True)
class Grid:
    """A sheet, read with its headings in row `top`. `rows` holds the numbers of those below."""

    sheet: Sheet
    top: int
    rows: list[int]
    columns: list[Column]

    @property
    def headings(self) -> list[str]:
        return [column.heading for column in self.columns if column.heading]

    def headed(self, heading: str) -> list[Column]:
        same = [column for column in self.columns if name_key(column.heading) == name_key(heading)]
        return same or [column for column in self.columns if _alike(column.heading, heading)]

    def require_whole_cells(self) -> None:
        """Refuse a row that a comma inside a number has made too long."""
        width = max(at for at, column in enumerate(self.columns, 1) if column.heading)
        for row, *cells in zip(self.rows, *(column.cells for column in self.columns), strict=True):
            overflows = self.sheet.separator == "," and any(cells[width:])
            if overflows and re.search(r"\d,\d{3}\b", ",".join(cells)):
                cause = "there are more cells than headings: put quotes round a number like 1,300"
                raise self.sheet.refusal(row, cause)


def headings_in(cells: list[str], said: Said, plain: bool = False) -> int:
    """How many roles have a heading among these cells, up to the three that are enough.

    With `plain`, a cell that only mentions a role, as a title might, doesn't count.
    """
    roles = {
        found.role
        for cell in cells
        if (found := guess(cell)) and not (plain and found.fit == Fit.MENTION)
    }
    roles |= {role for role in said if any(_alike(c, h) for h in said[role] for c in cells)}
    return min(len(roles), 3)


def grids(sheet: Sheet, said: Said) -> Iterator[Grid]:
    """The sheet under each row that could be its headings, the likeliest first."""
    tops = [row for row in sheet.opening if headings_in(row[1], said, plain=True) == 3][:1]
    if not tops:
        wordy = [row for row in sheet.opening if _could_be_headings(row[1], said)][:_TRIES]
        wordy.sort(key=lambda row: -headings_in(_without_results(row[1]), said))
        tops = wordy or sheet.opening[:1]
    rows = list(sheet.rows())
    for top, headings in tops:
        # The headings come again where one list was pasted under another.
        below = {row: cells for row, cells in rows if row > top and cells != headings}
        columns = [
            Column(_cell(headings, at), [_cell(cells, at) for cells in below.values()])
            for at in range(max(map(len, [headings, *below.values()])))
        ]
        yield Grid(sheet, top, list(below), [c for c in columns if c.heading or any(c.cells)])


def _could_be_headings(cells: list[str], said: Said) -> bool:
    several = sum(map(bool, cells)) > 1
    return several and bool(headings_in(cells, said) or not any(map(is_number, cells)))


def _without_results(cells: list[str]) -> list[str]:
    """W and L may head columns, but several such cells in a row are more likely to be results."""
    others = [cell for cell in cells if outcome(cell) is None]
    return others if len(others) < len(cells) - 1 else cells


def _alike(heading: str, other: str) -> bool:
    return words(heading) == words(other) != ""


def _cell(cells: list[str], at: int) -> str:
    return cells[at] if at < len(cells) else ""
