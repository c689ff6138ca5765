"""Opening a file, and splitting text into cells."""

import csv
from collections.abc import Iterator
from encodings.aliases import aliases
from functools import partial
from itertools import product
from pathlib import Path

from bs4 import UnicodeDammit

from ..stats.export import COLUMNS
from .keywords import Keywords
from .sheet import Sheet, UnreadableError, limit_bytes
from .table import are_headings
from .workbooks import is_workbook, read_workbook

_EXPORT_HEADINGS = ",".join(COLUMNS).encode()
_OPENING_BYTES = 100_000
_OPENING_LINES = 200
_SEPARATORS = "\t;,|"
_SPREADSHEETS_SAVE = (
    *("utf_8", "utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256"),
    *("kz1048", "ptcp154"),  # chardet says these of cp1251, whose letters they share.
    *("cp932", "shift_jis", "gb2312", "gbk", "gb18030", "cp949", "euc_kr"),
)
_UNLIKELY = {
    name.replace("_", "-")
    for alias, codec in aliases.items()
    if codec not in _SPREADSHEETS_SAVE
    for name in (alias, codec)
}
"""A class list has few accents, so chardet may name any encoding. In their place, it is cp1252."""


def read_sheets(path: Path, keywords: Keywords) -> list[Sheet]:
    """A workbook's tabs, or a text file as one sheet."""
    with path.open("rb") as file:
        data = file.read(_OPENING_BYTES)
        is_export = _EXPORT_HEADINGS in data[:100]
        if not is_export:  # An export may be of any length, so it is never held in memory.
            limit_bytes(path, path.stat().st_size)
            data += file.read()
    if is_workbook(data):
        return read_workbook(path, data)
    return [_text_sheet(path, data, keywords)]


def _text_sheet(path: Path, data: bytes, keywords: Keywords) -> Sheet:
    encoding = keywords.encoding or _encoding_of(data)
    try:
        text = data.decode(encoding, errors="replace")
    except LookupError:
        raise ValueError(f"encoding must be one such as 'cp1252', not {encoding!r}") from None
    if "\0" in text:
        raise UnreadableError(f"{path} is not a spreadsheet that can be read: save it as xlsx")
    lines = text[:_OPENING_BYTES].splitlines()[:_OPENING_LINES]
    separator = _separator(lines, keywords)
    has_odd_quote = text.count('"') % 2 == 1
    rows = partial(_text_rows, path, encoding, separator, has_odd_quote)
    return Sheet(path, rows, separator=separator, encoding=encoding)


def _encoding_of(data: bytes) -> str:
    # This asks chardet only about what isn't UTF-8, which Colab's old chardet takes for Mac text.
    text = UnicodeDammit(data, user_encodings=["utf-8"], exclude_encodings=_UNLIKELY)
    return text.original_encoding or "utf-8"


def _separator(lines: list[str], keywords: Keywords) -> str:
    """The character between cells: the one that splits the headings, or else the commonest."""
    for line, separator in product(lines, _SEPARATORS):
        if separator in line and are_headings(line.split(separator), keywords):
            return separator
    return max(_SEPARATORS, key=lambda separator: sum(separator in line for line in lines))


def _text_rows(
    path: Path, encoding: str, separator: str, has_odd_quote: bool
) -> Iterator[tuple[int, list[str]]]:
    number = 0
    with path.open(encoding=encoding, newline="") as file:
        try:
            if file.read(1) != "\ufeff":  # This mark would hide a quotation mark after it.
                file.seek(0)
            rows = csv.reader(file, delimiter=separator, skipinitialspace=True)
            for number, cells in enumerate(rows, 1):
                if has_odd_quote and _has_swallowed_rows(cells, separator):
                    raise ValueError(f'{path}, row {number}: a quotation mark (") is never closed')
                yield number, cells
        except csv.Error as error:
            raise ValueError(f"{path}, row {number + 1} can't be split up: {error}") from error
        except UnicodeError as error:
            raise ValueError(f"{path} is not {encoding} text: give its encoding=") from error


def _has_swallowed_rows(cells: list[str], separator: str) -> bool:
    """Whether an unclosed quotation mark has taken the rows after it into one cell."""
    later_lines = (cell.partition("\n")[2] for cell in cells)
    return any(separator in lines for lines in later_lines)
