"""Opening a file, and splitting text into cells."""

import csv
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from charset_normalizer import from_bytes

from ..stats.export import COLUMNS
from .headings import Said, roles_among
from .sheet import NoResultsError, NumberedCells, Sheet, limit_bytes
from .workbooks import read_workbook

_OPENING_BYTES = 1_000_000
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "mac_roman"]
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_sheets(path: Path, encoding: str | None, said: Said) -> list[Sheet]:
    """A workbook's tabs, or a text file split by the separator that reveals most headings."""
    with path.open("rb") as file:
        opening = file.read(_OPENING_BYTES)
    if ",".join(COLUMNS).encode() not in opening[:100]:  # An export is never held in memory.
        limit_bytes(path, path.stat().st_size)
    if opening.startswith(_WORKBOOK_STARTS):
        return read_workbook(path)
    if len(opening) == _OPENING_BYTES:
        opening = opening.rstrip(bytes(range(128, 256)))  # The last letter may be cut in half.
    # Names follow no language's statistics, so those get no say, and UTF-8 wins wherever it fits.
    fits = (m.encoding for m in from_bytes(opening, cp_isolation=_ENCODINGS, language_threshold=1))
    encoding = encoding or min(fits, key=lambda name: name != "utf_8", default=None)
    try:
        text = opening.decode(encoding or "ascii", errors="replace")
    except LookupError:
        raise ValueError(f"encoding must be one such as 'cp1252', not {encoding!r}") from None
    if not encoding or "\0" in text:
        raise NoResultsError(f"{path} is not a spreadsheet that can be read: save it as xlsx")

    def merit(separator: str) -> tuple[int, int]:
        lines = text[:100_000].splitlines()[:200]
        rows = [cells for line in lines if len(cells := line.split(separator)) > 1]
        return max((roles_among(cells, said) for cells in rows), default=0) // 2, len(rows)

    separator = max("\t;,|", key=merit)
    rows = partial(_text_rows, path, encoding, separator, odd_quotes=text.count('"') % 2 == 1)
    return [Sheet(path, rows, separator=separator, encoding=encoding)]


def _text_rows(
    path: Path, encoding: str, separator: str, odd_quotes: bool
) -> Iterator[NumberedCells]:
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
                yield number, cells
        except csv.Error as error:
            raise ValueError(f"{path}, row {number + 1} can't be split up: {error}") from error
        except UnicodeError as error:
            raise ValueError(f"{path} is not {encoding} text: give its encoding=") from error
