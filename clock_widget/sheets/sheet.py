"""A text file or a workbook's tab, as rows of text."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

MOST_CELLS = 1_000_000
_MOST_BYTES = 50_000_000
_OPENING_ROWS = 100
_INVISIBLE = "\ufeff\u200b\x1a"


class NoResultsError(ValueError):
    """A file has nothing under a heading for wins, though others in its folder may."""


class UnreadableError(ValueError):
    """A file is past a limit, or of a kind that isn't read."""


class SheetRow(NamedTuple):
    """A row's cells, and its number as a spreadsheet shows it."""

    number: int
    cells: list[str]


@dataclass(frozen=True, eq=False)
class Sheet:
    """A file or a tab, as rows of text. Empty columns are skipped: `indexes` has the real ones."""

    source: Path | str  # A room has a link.
    raw_rows: Callable[[], Iterable[tuple[int, list[str]]]] = list
    tab: str | None = None
    indexes: Sequence[int] = range(MOST_CELLS)
    is_hidden: bool = False
    separator: str | None = None
    encoding: str | None = None

    def __str__(self) -> str:
        if self.tab is None:
            return str(self.source)
        return f"{self.source}, sheet {self.tab!r}"

    @property
    def path(self) -> Path:
        return Path(self.source)

    @property
    def is_live(self) -> bool:
        return isinstance(self.source, str)

    def rows(self) -> Iterator[SheetRow]:
        """The rows that aren't empty."""
        height = width = 0
        for number, raw in self.raw_rows():
            if cells := trimmed(raw):
                height += 1
                width = max(width, len(cells))
                limit_cells(self, height * width)
                yield SheetRow(number, cells)

    @cached_property
    def opening(self) -> list[SheetRow]:
        """The rows among which to look for headings."""
        return list(islice(self.rows(), _OPENING_ROWS))

    def refusal(self, row: int, cause: object) -> ValueError:
        return ValueError(f"{self}, row {row}: {cause}")

    @contextmanager
    def at_row(self, row: int) -> Iterator[None]:
        """Add the sheet's name and this row's number to any `ValueError` that the block raises."""
        try:
            yield
        except ValueError as error:
            raise self.refusal(row, error) from None


def trimmed(cells: list[str]) -> list[str]:
    """A row's cells, without the space round each one or the empty ones at the end."""
    cells = [cell.strip().strip(_INVISIBLE) for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def limit_cells(place: object, cells: int) -> None:
    if cells > MOST_CELLS:
        raise UnreadableError(f"{place} has too many cells: the limit is {MOST_CELLS:,}")


def limit_bytes(path: Path, size: int) -> None:
    if size > _MOST_BYTES:
        raise UnreadableError(f"{path} holds {size / 1e6:,.1f} MB unpacked, and the limit is 50 MB")
