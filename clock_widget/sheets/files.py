"""Getting rows of text out of a CSV, TSV or xlsx file, however it was saved."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

MOST_BYTES = 50_000_000
_SEPARATORS = ",;\t|"
_SAVE_AS = "save it as CSV or xlsx"

Row = tuple[int, list[str]]
"""A row's number as a spreadsheet shows it, and its cells."""


@dataclass(frozen=True)
class Download:
    """A room's results.csv, already fetched from the link `source`."""

    source: str
    data: bytes

    def __str__(self) -> str:
        return self.source


@dataclass(frozen=True)
class Sheet:
    """The rows that aren't empty. `separator` is None for a workbook's sheet."""

    place: str
    rows: list[Row]
    separator: str | None = None

    def refusal(self, row: int, cause: str) -> ValueError:
        return ValueError(f"{self.place}, row {row}: {cause}")


def read_sheets(
    path: Path | Download, headings_in: Callable[[list[str]], int], encoding: str | None
) -> list[Sheet]:
    """A workbook's sheets, or a text file split by the separator that reveals most headings."""
    if isinstance(path, Download):
        return [_split(path, path.data.decode("utf-8-sig"), ",")]
    _refuse_if_large(path, path.stat().st_size)
    data = path.read_bytes()
    if data.startswith(b"PK\x03\x04"):
        return _workbook(path, data)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise ValueError(f"{path} is an old or password-protected Excel file: {_SAVE_AS}")
    text = data.decode(encoding) if encoding else _decode(data)
    if "\0" in text:
        raise ValueError(f"{path} is not a spreadsheet that can be read: {_SAVE_AS}")

    def headings(separator: str) -> tuple[int, int]:
        """Three headings are enough, and then the earliest line is believed."""
        lines = enumerate(islice(text[:100_000].splitlines(), 200))
        found = ((min(headings_in(line.split(separator)), 3), -at) for at, line in lines)
        return max(found, default=(0, 0))

    return [_split(path, text, max(_SEPARATORS, key=headings))]


def _refuse_if_large(path: Path, size: int) -> None:
    if size > MOST_BYTES:
        raise ValueError(
            f"{path} holds {size / 1e6:,.1f} MB, and the limit is {MOST_BYTES // 10**6} MB"
        )


def _decode(data: bytes) -> str:
    for mark, encoding in (
        (codecs.BOM_UTF32_LE, "utf-32"),
        (codecs.BOM_UTF16_LE, "utf-16"),
        (codecs.BOM_UTF16_BE, "utf-16"),
    ):
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    if data.count(0) > len(data) / 4:
        big_endian = data[::2].count(0) > data[1::2].count(0)
        return data.decode("utf-16-be" if big_endian else "utf-16-le", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Older Excels save in Windows' or the Mac's encoding, and the wrong one garbles words.
        readings = (data.decode(name, errors="replace") for name in ("cp1252", "mac_roman"))
        return min(readings, key=_garbled_words)


def _garbled_words(text: str) -> int:
    words = re.findall(r"(?:[A-Za-z]|[^\x00-\x7f\s\u2013-\u201d])+", text[:100_000])
    return sum(not (w.isalpha() and (w.istitle() or w.islower() or w.isupper())) for w in words)


def _split(path: Path | Download, text: str, separator: str) -> Sheet:
    sheet = Sheet(str(path), [], separator)
    lines = io.StringIO(text.rstrip("\x1a"), newline="")
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    unpaired = text.count('"') % 2
    number = 0
    try:
        for number, cells in enumerate(rows, 1):
            # A quote that is never closed swallows the rows after it into one cell.
            if unpaired and any(separator in cell.partition("\n")[2] for cell in cells):
                raise sheet.refusal(number, 'a quotation mark (") is never closed')
            _keep(sheet, number, cells)
    except csv.Error as error:
        raise sheet.refusal(number + 1, f"the text can't be split into cells ({error})") from error
    return sheet


def _workbook(path: Path, data: bytes) -> list[Sheet]:
    import openpyxl

    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
    except zipfile.BadZipFile as error:
        raise ValueError(f"{path} is damaged: save it again") from error
    _refuse_if_large(path, unpacked)
    sheets = []
    try:
        with warnings.catch_warnings(action="ignore"):  # About styles, which don't matter here.
            for tab in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True):
                tab.reset_dimensions()  # Some programs misstate them.
                sheets.append(Sheet(f"{path}, sheet {tab.title!r}", []))
                for number, values in enumerate(tab.iter_rows(values_only=True), 1):
                    _keep(sheets[-1], number, [_cell_text(value) for value in values])
    except Exception as error:  # openpyxl has no error of its own for a file that it can't read.
        raise ValueError(f"{path} is not an xlsx workbook that can be read: {_SAVE_AS}") from error
    return sheets


def _cell_text(value: object) -> str:
    if isinstance(value, float):
        # Four decimals, so that a fraction is never taken for a number in the thousands.
        return f"{value:.0f}" if value.is_integer() else f"{value:.4f}"
    return "" if value is None else str(value)


def _keep(sheet: Sheet, number: int, cells: list[str]) -> None:
    cells = [cell.strip().strip("\ufeff\u200b") for cell in cells]
    if any(cells):
        sheet.rows.append((number, cells))
