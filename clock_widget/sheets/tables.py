"""Finding a sheet's tables: rows of headings, and the columns of cells under them."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, zip_longest

from openpyxl.utils import get_column_letter

from .cells import Holds, count, holds
from .headings import NAME_PARTS, Meaning, Said, is_same, meaning, roles_among
from .sheet import NumberedCells, Sheet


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
        return [cell for cell in self.cells if holds(cell) != "nothing"]

    @cached_property
    def holds(self) -> Holds:
        """What most of its cells hold."""
        kinds = Counter(map(holds, self.filled))
        return max(kinds, key=kinds.__getitem__, default="nothing")


@dataclass(frozen=True)
class Table:
    """The headings are in row `top`, and `rows` holds the numbers of those below."""

    sheet: Sheet
    top: int
    rows: list[int]
    columns: list[Column]
    above: list[NumberedCells]

    def headed(self, heading: str) -> list[Column]:
        exact = [column for column in self.columns if column.title == heading]
        return exact or [c for c in self.columns if is_same(heading, c.heading, c.title)]

    def cell(self, column: Column, at: int) -> str:
        return f"cell {column.letter}{self.rows[at]}"


def tables_in(sheet: Sheet, said: Said) -> Iterator[Table]:
    """Other headings further down start a new table."""
    rows = list(sheet.rows())
    cells = [row[1] for row in rows]
    merits = [_merit(*pair, said) for pair in pairwise([*cells, []])]
    starts = [best := max(range(len(sheet.opening)), key=merits.__getitem__)]
    for at in (at for at, merit in enumerate(merits) if merit[:2] >= (2, True)):
        if abs(at - best) > 1 and cells[at] not in (cells[start] for start in starts):
            starts.append(at)
    for start, stop in pairwise([*sorted(starts), len(rows)]):
        top, is_first = start + _has_two_rows(*cells[start:stop][:2]), start == min(starts)
        band = cells[top - 1] if top and (top > start or is_first) else []
        # The headings come again where one list was pasted under another.
        below = dict(row for row in rows[top + 1 : stop] if row[1] not in (band, cells[top]))
        for row, own in below.items() if sheet.separator == "," else ():
            if len(own) > len(cells[top]) and re.search(r"\d,\d{3}\b", ",".join(own)):
                raise sheet.refusal(row, "there are more cells than headings: put 1,300 in quotes")
        columns = list(_columns(sheet, band, cells[top], list(below.values()), top > start))
        yield Table(sheet, rows[top][0], list(below), columns, rows[: start * is_first])


def _merit(cells: list[str], under: list[str], said: Said) -> tuple[int, bool, int]:
    """How well a row would do for headings: its roles, its lack of results, and its width."""
    # "Won" may head a column of numbers, but not one of other Wons and Losts.
    pairs = zip_longest(cells, under, fillvalue="")
    results = [c for c, low in pairs if holds(c) == "games" and holds(low) != "number"]
    results = results if len(results) > 1 or meaning(cells[0]).role not in NAME_PARTS else []
    results += [cell for cell in cells if holds(cell) == "number" and not _are_numbered(cells)]
    words = set(cells) - {"", *results}
    return roles_among(list(words), said) * (len(words) > 1), not results, len(words)


def _are_numbered(cells: list[str]) -> bool:
    numbers = [count(cell) for cell in cells if holds(cell) == "number"]
    return len(numbers) > 2 and numbers == list(range(1, len(numbers) + 1))


def _has_two_rows(upper: list[str], lower: list[str] | None = None) -> bool:
    if not lower or lower[0] not in ("", upper[0]) or lower == upper:
        return False
    is_wordy = all(meaning(cell).role and count(cell) is None for cell in lower[1:] if cell)
    return is_wordy or _are_numbered(lower)


def _columns(
    sheet: Sheet, bands: list[str], headings: list[str], rows: list[list[str]], is_banded: bool
) -> Iterator[Column]:
    """The row above may be a title, so it counts only where a column's own heading won't do."""
    band = title = ""
    for at, (over, heading, *cells) in enumerate(zip_longest(bands, headings, *rows, fillvalue="")):
        band = over if over and at else band
        heading = heading or (over if is_banded or meaning(over).role in NAME_PARTS else "")
        if not heading:  # One that was merged over several games stands only in the first.
            title = title if any(holds(cell) == "games" for cell in cells[:3]) else ""
        elif heading != over and (is_banded or headings.count(heading) > 1):
            title = f"{band} {heading}".strip()
        else:
            title = heading
        if heading or any(cells):
            letter = get_column_letter(min(sheet.indexes[at] + 1, 2**14))
            yield Column(letter, heading, title, cells)
