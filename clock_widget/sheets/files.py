"""Getting rows of text out of a text file or a workbook."""

import csv
import io
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from pathlib import Path

from ..stats.export import COLUMNS

_MOST_BYTES = 50_000_000
_OPENING_BYTES = 1_000_000
_OPENING_ROWS = 100
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman"]
_SAVE_AS = "save it as xlsx, or if it is text, give its encoding="
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

Row = tuple[int, list[str]]
"""A row's number as a spreadsheet shows it, and its cells."""


class NoResultsError(ValueError):
    """No results can be found in a file or a sheet, though others beside it may hold some."""


@dataclass(frozen=True)
class Download:
    """A room's results.csv, already fetched from the link `source`."""

    source: str
    data: bytes


@dataclass(frozen=True, eq=False)
class Sheet:
    """A text file, or one tab of a workbook. Only text has a `separator` and an `encoding`."""

    source: Path | str
    raw_rows: Callable[[], Iterable[list[str]]]
    tab: str | None = None
    separator: str | None = None
    encoding: str | None = None

    def __str__(self) -> str:
        return str(self.source) if self.tab is None else f"{self.source}, sheet {self.tab!r}"

    @property
    def path(self) -> Path:
        return Path(self.source)

    def rows(self) -> Iterator[Row]:
        """The rows that aren't empty."""
        for number, cells in enumerate(self.raw_rows(), 1):
            if cells := trimmed(cells):
                yield number, cells

    @cached_property
    def opening(self) -> list[Row]:
        """The rows among which to look for headings."""
        return list(islice(self.rows(), _OPENING_ROWS))

    def refusal(self, row: int, cause: object) -> ValueError:
        return ValueError(f"{self}, row {row}: {cause}")

    @contextmanager
    def at_row(self, row: int) -> Iterator[None]:
        """Add this place to any `ValueError`."""
        try:
            yield
        except ValueError as error:
            raise self.refusal(row, error) from None


def trimmed(cells: list[str]) -> list[str]:
    """Without the space round each cell, or the empty cells at the end."""
    cells = [cell.strip().strip("\ufeff\u200b\x1a") for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def read_sheets(
    path: Path, encoding: str | None, headings_in: Callable[[list[str]], int]
) -> list[Sheet]:
    """A workbook's tabs, or a text file split by the separator that reveals most headings."""
    with path.open("rb") as file:
        opening = file.read(_OPENING_BYTES)
    if ",".join(COLUMNS).encode() not in opening[:100]:  # An export is never held in memory.
        _refuse_if_large(path, path.stat().st_size)
    if opening.startswith(_WORKBOOK_STARTS):
        return _workbook(path)
    if len(opening) == _OPENING_BYTES:
        opening = opening.rstrip(bytes(range(128, 256)))  # The last letter may be cut in half.
    encoding = encoding or _encoding(opening)
    if not encoding or "\0" in (text := opening.decode(encoding, errors="replace")):
        raise NoResultsError(f"{path} is not a spreadsheet that can be read: {_SAVE_AS}")
    lines = text[:100_000].splitlines()[: 2 * _OPENING_ROWS]

    def merit(separator: str) -> tuple[tuple[int, int], int]:
        rows = [line.split(separator) for line in lines]
        found = ((count, -at) for at, row in enumerate(rows) if (count := headings_in(row)) > 1)
        return max(found, default=(0, 0)), sum(len(row) > 1 for row in rows)

    separator = max("\t;,|", key=merit)
    rows = partial(_text_rows, path, encoding, separator, odd_quotes=text.count('"') % 2 == 1)
    return [Sheet(path, rows, separator=separator, encoding=encoding)]


def _refuse_if_large(path: Path, size: int) -> None:
    if size > _MOST_BYTES:
        raise ValueError(
            f"{path} holds {size / 1e6:,.1f} MB, and the limit is {_MOST_BYTES // 10**6} MB "
            "for anything but an export as to_csv wrote it"
        )


def _encoding(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    # Names follow no language's statistics, so those get no say, and UTF-8 wins wherever it fits.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, language_threshold=1)
    return min((m.encoding for m in matches), key=lambda name: name != "utf_8", default=None)


def _text_rows(path: Path, encoding: str, separator: str, odd_quotes: bool) -> Iterator[list[str]]:
    number = 0
    with path.open(encoding=encoding, newline="") as file:
        try:
            if file.read(1) != "\ufeff":  # This mark would hide a quotation mark after it.
                file.seek(0)
            rows = csv.reader(file, delimiter=separator, skipinitialspace=True)
            for number, cells in enumerate(rows, 1):
                # A quote that is never closed swallows the rows after it into one cell.
                if odd_quotes and any(separator in cell.partition("\n")[2] for cell in cells):
                    raise ValueError(f'{path}, row {number}: a quotation mark (") is never closed')
                yield cells
        except csv.Error as error:
            cause = f"the text can't be split into cells ({error})"
            raise ValueError(f"{path}, row {number + 1}: {cause}") from error
        except UnicodeError as error:
            raise ValueError(f"{path} is not {encoding} text: give its encoding=") from error


def _workbook(path: Path) -> list[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook

    data = io.BytesIO(path.read_bytes())
    try:
        if zipfile.is_zipfile(data):
            _refuse_if_large(path, sum(part.file_size for part in zipfile.ZipFile(data).infolist()))
        data.seek(0)
        book = CalamineWorkbook.from_filelike(data)
        tabs = {
            tab: book.get_sheet_by_name(tab).to_python(skip_empty_area=False)
            for tab in book.sheet_names
        }
    except (CalamineError, zipfile.BadZipFile) as error:
        cause = f"is damaged, has a password or is not a workbook ({error})"
        raise NoResultsError(f"{path} {cause}: save it again as xlsx or CSV") from error
    return [Sheet(path, partial(_tab_rows, values), tab) for tab, values in tabs.items()]


def _tab_rows(values: Iterable[Iterable[object]]) -> Iterator[list[str]]:
    return ([_text(value) for value in row] for row in values)


def _text(value: object) -> str:
    if isinstance(value, float):
        # Four decimals, so that a fraction is never taken for a number in the thousands.
        return f"{value:.0f}" if value.is_integer() else f"{value:.4f}"
    return str(value)
