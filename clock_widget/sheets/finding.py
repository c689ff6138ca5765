"""Finding a sheet's tables, among titles, notes and headings that take two rows."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from .cells import count, holds
from .headings import NAME_PARTS, meaning, roles_among
from .keywords import Keywords
from .sheet import Sheet, SheetRow
from .table import Column, Table

_LAST_COLUMN = 16_384


class _Merit(NamedTuple):
    """How well a row would do for headings."""

    roles: int
    has_no_results: bool
    width: int


def tables_in(sheet: Sheet, keywords: Keywords) -> Iterator[Table]:
    rows = list(sheet.rows())
    first, *later = _heading_rows(rows, len(sheet.opening), keywords)
    starts = [0]
    for at in later:
        starts.append(at - 1 if _has_title(rows, at) else at)
    stops = [*starts[1:], len(rows)]
    for start, top, stop in zip(starts, [first, *later], stops, strict=True):
        yield _table(sheet, above=rows[start:top], rows=rows[top:stop])


def _heading_rows(rows: list[SheetRow], opening: int, keywords: Keywords) -> list[int]:
    """The best of the opening rows, and any other that plainly starts a new table."""
    grid = [[], *(row.cells for row in rows), []]
    merits = []
    for over, cells, under in zip(grid, grid[1:], grid[2:], strict=False):
        results = _results_among(over, cells, under)
        merits.append(_merit(cells, results, keywords))
    best = max(range(opening), key=lambda at: merits[at])
    found = [best]
    for at, merit in enumerate(merits):
        is_plain = merit.roles > 2 or (merit.roles == 2 and merit.has_no_results)
        if not is_plain or abs(at - best) <= 1:
            continue
        is_repeat = any(rows[at].cells == rows[other].cells for other in found)
        if not is_repeat or _has_title(rows, at):
            found.append(at)
    return sorted(found)


def _has_title(rows: list[SheetRow], at: int) -> bool:
    """A lone cell over the headings is a title after a gap. With none, it may be a player."""
    if at < 2:
        return False
    before, title = rows[at - 2 : at]
    return title.is_one_cell and title.number > before.number + 1


def _merit(cells: list[str], results: list[str], keywords: Keywords) -> _Merit:
    headings = set(cells) - {"", *results}
    roles = roles_among(list(headings), keywords) if len(headings) > 1 else 0
    return _Merit(roles, not results, len(headings))


def _results_among(over: list[str], cells: list[str], under: list[str]) -> list[str]:
    """A lone Won beside Name is a heading, and so is one over a number. So are 1, 2, 3."""
    results = []
    for above, cell, below in zip_longest(over, cells, under, fillvalue=""):
        heads_counts = holds(below) in ("number", "none") and holds(above) != "marks"
        if holds(cell) in ("marks", "fraction") and not heads_counts:
            results.append(cell)
    if len(results) == 1 and meaning(cells[0]).role in NAME_PARTS:
        results = []
    if not _are_numbered(cells):
        results += [cell for cell in cells if holds(cell) == "number"]
    return results


def _are_numbered(cells: list[str]) -> bool:
    numbers = [count(cell) for cell in cells if holds(cell) == "number"]
    return len(numbers) > 2 and numbers == list(range(1, len(numbers) + 1))


def _table(sheet: Sheet, above: list[SheetRow], rows: list[SheetRow]) -> Table:
    has_two_rows = len(rows) > 1 and _is_second_row(rows[0].cells, rows[1].cells)
    if has_two_rows:
        upper = rows[0].cells
        headings, *below = rows[1:]
    else:
        upper = above[-1].cells if above else []
        headings, *below = rows
    # The headings come again where one list was pasted under another.
    below = [row for row in below if row.cells not in (upper, headings.cells)]
    for row in below:
        _check_not_split(sheet, row, headings)
    columns = _columns(sheet, upper, headings.cells, below, has_two_rows)
    return Table(sheet, headings.number, [row.number for row in below], list(columns), above)


def _is_second_row(upper: list[str], lower: list[str]) -> bool:
    if lower == upper or lower[0] not in ("", upper[0]):
        return False
    filled = [cell for cell in lower[1:] if cell]
    are_headings = all(meaning(cell).role and count(cell) is None for cell in filled)
    return are_headings or _are_numbered(lower)


def _check_not_split(sheet: Sheet, row: SheetRow, headings: SheetRow) -> None:
    is_too_long = sheet.separator == "," and len(row.cells) > len(headings.cells)
    if is_too_long and re.search(r"\d,\d{3}\b", ",".join(row.cells)):
        raise sheet.refusal(row.number, "there are more cells than headings: put 1,300 in quotes")


def _columns(
    sheet: Sheet, upper: list[str], headings: list[str], below: list[SheetRow], has_two_rows: bool
) -> Iterator[Column]:
    """The upper row may be only a title, so it counts where a column's own heading won't do."""
    band = ""  # An upper heading, which stretches to the right until the next.
    title = ""
    grid = zip_longest(upper, headings, *(row.cells for row in below), fillvalue="")
    for index, (over, heading, *cells) in enumerate(grid):
        if over and index > 0:
            band = over
        if not heading and (has_two_rows or meaning(over).role in NAME_PARTS):
            heading = over
        needs_band = has_two_rows or headings.count(heading) > 1
        if heading and heading != over and needs_band:
            title = f"{band} {heading}".strip()
        elif heading or not _starts_with_marks(cells):
            title = heading
        # Otherwise the last title goes on: one merged over several games stands only in the first.
        if heading or any(cells):
            number = min(sheet.indexes[index] + 1, _LAST_COLUMN)
            yield Column(get_column_letter(number), heading, title, cells)


def _starts_with_marks(cells: list[str]) -> bool:
    return any(holds(cell) == "marks" for cell in cells[:3])
