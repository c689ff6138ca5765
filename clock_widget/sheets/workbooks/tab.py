"""A workbook's tab, kept as only its filled cells, so that one far away costs nothing."""

from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import NamedTuple

from ..sheet import Sheet, limit_cells


class Merge(NamedTuple):
    rows: range
    columns: range


@dataclass
class Tab:
    """The filled cells of one tab. Rows and columns count from 0."""

    path: Path
    name: str
    is_hidden: bool
    merges: list[Merge] = field(default_factory=list)
    _rows: dict[int, dict[int, str]] = field(default_factory=dict)
    _columns: set[int] = field(default_factory=set)

    def put(self, row: int, column: int, value: object) -> None:
        text = _as_text(value)
        if text.strip():
            self._rows.setdefault(row, {})[column] = text
            self._columns.add(column)
            limit_cells(self.path, len(self._rows) * len(self._columns))

    def as_sheet(self) -> Sheet:
        rows = sorted(self._rows)
        columns = sorted(self._columns)
        for merge in self.merges:
            self._spread(merge, rows, columns)
        grid = []
        for row in rows:
            cells = [self._rows[row].get(column, "") for column in columns]
            grid.append((row + 1, cells))
        return Sheet(self.path, lambda: grid, self.name, columns, self.is_hidden)

    def _spread(self, merge: Merge, rows: list[int], columns: list[int]) -> None:
        """Copy a merged cell over those rows and columns of its range that are in use."""
        top_row = self._rows.get(merge.rows.start, {})
        text = top_row.get(merge.columns.start, "")
        is_title = len(top_row) == 1
        across = merge.columns[:1] if is_title else merge.columns
        for row, column in product(_within(merge.rows, rows), _within(across, columns)):
            self.put(row, column, text)


def _within(span: range, numbers: list[int]) -> list[int]:
    start = bisect_left(numbers, span.start)
    stop = bisect_left(numbers, span.stop)
    return numbers[start:stop]


def _as_text(value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    if value.is_integer():
        return f"{value:.0f}"
    return f"{value:.4f}"  # With three decimals, it would pass for a number in the thousands.
