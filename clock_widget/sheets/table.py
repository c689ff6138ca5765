"""A sheet's one table: its row of headings, and the columns of cells under them."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from openpyxl.utils import get_column_letter

from .cells import RESULTS, holds
from .headings import COUNTS, NAMES, Meaning, heading_key, meaning
from .keywords import Keywords
from .remarks import some
from .sheet import Sheet, SheetRow

_LAST_COLUMN = 16_384
_MOST_HEADINGS_SHOWN = 30
_ROOM_HEADINGS = (["name", "wins", "games"], ["name", "wins", "games", "guess"])


@dataclass(frozen=True, eq=False)
class Column:
    letter: str
    heading: str
    cells: list[str]

    def __str__(self) -> str:
        return repr(self.heading) if self.heading else f"column {self.letter}"

    @cached_property
    def says(self) -> Meaning:
        return meaning(self.heading)

    @cached_property
    def filled(self) -> list[str]:
        """The column's cells, without those that are empty or only say "absent" or "none"."""
        return [cell for cell in self.cells if holds(cell) not in ("nothing", "away", "none")]

    @cached_property
    def could_hold_results(self) -> bool:
        """Whether half of its cells or more are numbers or marks."""
        results = [cell for cell in self.filled if holds(cell) in RESULTS]
        return bool(results) and 2 * len(results) >= len(self.filled)


@dataclass(frozen=True, eq=False)
class Table:
    """A sheet's table. Its headings are in row `top`, and `rows` numbers the rows below.

    Throughout, `at` is an index into `rows` and into each column's cells.
    """

    sheet: Sheet
    top: int
    rows: list[int]
    columns: list[Column]

    @property
    def is_from_a_room(self) -> bool:
        return [column.heading for column in self.columns] in _ROOM_HEADINGS

    def headed(self, heading: str) -> list[Column]:
        return self._by_heading.get(heading_key(heading), [])

    def address(self, column: Column, at: int) -> str:
        return f"cell {column.letter}{self.rows[at]}"

    def with_headings(self, cause: str) -> str:
        """An error message that gives the sheet, the `cause`, and a list of the headings."""
        headings = some(self.columns, _MOST_HEADINGS_SHOWN)
        return f"{self.sheet}, row {self.top}: {cause}. The headings are {headings}"

    @cached_property
    def _by_heading(self) -> dict[str, list[Column]]:
        columns = defaultdict(list)
        for column in self.columns:
            columns[heading_key(column.heading)].append(column)
        return columns


def table_in(sheet: Sheet, keywords: Keywords) -> Table:
    """Find a sheet's table. It starts at the first row of known headings, or else the widest."""
    plain = (row for row in sheet.opening if are_headings(row.cells, keywords))
    top = next(plain, None) or max(sheet.opening, key=lambda row: len(row.cells))
    below = [row for row in sheet.rows() if row.number > top.number]
    if below and below[0].cells == top.cells:  # Each heading is merged over two rows.
        del below[0]
    columns = []
    grid = zip_longest(top.cells, *(row.cells for row in below), fillvalue="")
    for index, (heading, *cells) in enumerate(grid):
        if heading or any(cells):
            columns.append(Column(_letter(sheet, index), heading, cells))
    return Table(sheet, top.number, [row.number for row in below], columns)


def are_headings(cells: list[str], keywords: Keywords) -> bool:
    """Whether a row has headings for a name and a result, or for two results.

    Won and Lost alone are not enough, since they may be the marks of two games.
    """
    has_name = False
    results = []
    for cell in filter(None, cells):
        role = keywords.roles.get(heading_key(cell)) or meaning(cell).role
        if role in NAMES:
            has_name = True
        elif role in COUNTS:
            results.append(cell)
    worded = {cell for cell in results if holds(cell) not in RESULTS}
    is_numbered = [cell for cell in results if holds(cell) == "number"][:3] == ["1", "2", "3"]
    has_won_or_lost = any(holds(cell) == "marks" for cell in results)
    return len(worded) > 1 or (has_name and (bool(worded) or is_numbered or has_won_or_lost))


def check_is_whole(table: Table, keywords: Keywords) -> None:
    """Raise a question about a second table, results above the headings, or a split number."""
    sheet = table.sheet
    top = next(row for row in sheet.opening if row.number == table.top)
    below = set(table.rows)
    for row in sheet.rows():
        if row.number < top.number and _is_like_a_player(row, top):
            cause = f"{row.cells[0]!r} has results, above the headings in row {top.number}"
            raise sheet.refusal(row.number, f"{cause}. Move this row under them, or delete it")
        if row.number not in below:
            continue
        unmarked = [cell for cell in row.cells if holds(cell) != "marks"]
        if row.cells == top.cells or are_headings(unmarked, keywords):
            raise sheet.refusal(
                row.number,
                "more headings start here, and one table is read from a sheet. If the rows below "
                f"belong under the headings in row {top.number}, delete this row. If they don't, "
                "move them to a tab or a file of their own",
            )
        is_too_long = sheet.separator == "," and len(row.cells) > len(top.cells)
        if is_too_long and re.search(r"\d,\d{3}\b", ",".join(row.cells)):
            cause = "there are more cells than headings: put 1,300 in quotes"
            raise sheet.refusal(row.number, cause)


def _is_like_a_player(row: SheetRow, top: SheetRow) -> bool:
    """Whether a row has a name under the names' heading, and a result under each result's."""
    has_name = has_result = False
    for cell, heading in zip_longest(row.cells, top.cells, fillvalue=""):
        role = meaning(heading).role
        if role in NAMES and holds(cell) == "text":
            has_name = meaning(cell).role is None and not cell.endswith(":")
        elif role in COUNTS:
            if holds(cell) not in (*RESULTS, "none"):
                return False
            has_result = True
    return has_name and has_result


def _letter(sheet: Sheet, index: int) -> str:
    return str(get_column_letter(min(sheet.indexes[index] + 1, _LAST_COLUMN)))
