"""Reading xlsx, xls and ods as they look, at the cost of only the cells that hold something."""

import io
import warnings
import zipfile
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from xml.etree.ElementTree import iterparse

import xlrd
from openpyxl import load_workbook
from openpyxl.worksheet._reader import WorkSheetParser

from .sheet import NoResultsError, Sheet, limit_bytes, limit_cells

_DISPLAY = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}display"


@dataclass
class _Tab:
    """Cells by row and column, from 0. A merge is its top, left, height and width."""

    name: str
    is_hidden: bool
    cells: dict[int, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))
    merges: list[tuple[int, int, int, int]] = field(default_factory=list)

    def put(self, row: int, column: int, value: object) -> None:
        if isinstance(value, float):
            # Four decimals, so that a fraction is never taken for a number in the thousands.
            value = f"{value:.0f}" if value.is_integer() else f"{value:.4f}"
        if value is not None and str(value).strip():
            self.cells[row][column] = str(value)

    def as_sheet(self, path: Path) -> Sheet:
        """A merged cell covers the rows and columns of its range that hold something else."""
        rows, columns = sorted(self.cells), sorted(set().union(*self.cells.values()))
        limit_cells(path, len(rows) * len(columns))
        for top, left, height, width in self.merges:
            if text := self.cells.get(top, {}).get(left):
                across = width if len(self.cells[top]) > 1 else 1  # A title or a note stands once.
                for at in product(_within(rows, top, height), _within(columns, left, across)):
                    self.put(*at, text)
        grid = [(row + 1, [self.cells[row].get(at, "") for at in columns]) for row in rows]
        return Sheet(path, lambda: grid, self.name, columns, self.is_hidden)


def _within(numbers: list[int], start: int, length: int) -> list[int]:
    return numbers[bisect_left(numbers, start) : bisect_left(numbers, start + length)]


def read_workbook(path: Path) -> list[Sheet]:
    try:
        # openpyxl warns of each feature that it would lose on saving, such as a drop-down list.
        with warnings.catch_warnings(action="ignore"):
            return [tab.as_sheet(path) for tab in _tabs(path)]
    except NoResultsError:
        raise
    except Exception as error:  # On a damaged file, the libraries raise errors of every kind.
        cause = f"is damaged, has a password or is not a workbook ({error})"
        raise NoResultsError(f"{path} {cause}: save it again as xlsx or CSV") from error


def _tabs(path: Path) -> Iterator[_Tab]:
    data = path.read_bytes()
    if not data.startswith(b"PK"):
        return _xls(data)
    archive = zipfile.ZipFile(io.BytesIO(data))
    limit_bytes(path, sum(part.file_size for part in archive.infolist()))
    if "content.xml" in (parts := archive.namelist()):
        return _ods(path, archive.read("content.xml"))
    if "[Content_Types].xml" not in parts:
        raise NoResultsError(f"{path} is a zip file: unzip it, and read the file inside")
    limit_cells(path, sum(archive.read(part).count(b"</c>") for part in parts))
    return _xlsx(data)


def _xlsx(data: bytes) -> Iterator[_Tab]:
    """openpyxl's public readers either fill a tab's whole rectangle or drop its merges."""
    book = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
    for page in book.worksheets:
        tab = _Tab(page.title, page.sheet_state != "visible")
        source, strings = page._get_source(), page._shared_strings
        parser = WorkSheetParser(source, strings, data_only=True, date_formats=book._date_formats)
        for cell in (cell for _, cells in parser.parse() for cell in cells):
            tab.put(cell["row"] - 1, cell["column"] - 1, cell["value"])
        for merge in parser.merged_cells.mergeCell if parser.merged_cells else []:
            size = merge.size["rows"], merge.size["columns"]
            tab.merges.append((merge.min_row - 1, merge.min_col - 1, *size))
        yield tab


def _xls(data: bytes) -> Iterator[_Tab]:
    quietly = {"logfile": io.StringIO(), "ragged_rows": True}
    book = xlrd.open_workbook(file_contents=data, formatting_info=True, **quietly)
    for page in book.sheets():
        merges = [(top, left, end - top, stop - left) for top, end, left, stop in page.merged_cells]
        tab = _Tab(page.name, page.visibility != 0, merges=merges)
        for row in range(page.nrows):
            for at, cell in enumerate(page.row(row)):
                is_error = cell.ctype == xlrd.XL_CELL_ERROR
                tab.put(row, at, xlrd.error_text_from_code[cell.value] if is_error else cell.value)
        yield tab


def _ods(path: Path, content: bytes) -> Iterator[_Tab]:
    """The libraries for ods spell out each run of repeated rows, which may be a billion cells."""
    hidden_styles, tab, filled = set(), _Tab("", False), []
    row = column = total = 0
    for _, element in iterparse(io.BytesIO(content)):
        tag = element.tag.rpartition("}")[2]
        has = {key.rpartition("}")[2]: value for key, value in element.items()}
        if tag == "style" and any(part.get(_DISPLAY) == "false" for part in element):
            hidden_styles.add(has["name"])
        elif tag in ("table-cell", "covered-table-cell"):
            text = "\n".join("".join(line.itertext()) for line in element.findall("{*}p"))
            value = float(has["value"]) if has.get("value-type") == "float" else text
            width = int(has.get("number-columns-repeated", 1))
            if value != "" and tag == "table-cell":
                filled.append((range(column, column + width), has.get("boolean-value", value)))
                spans = (int(has.get(f"number-{way}-spanned", 1)) for way in ("rows", "columns"))
                tab.merges.append((row, column, next(spans), next(spans)))
            column += width
        elif tag == "table-row":
            height = int(has.get("number-rows-repeated", 1))
            for columns, value in filled:
                limit_cells(path, total := total + height * len(columns))
                for at in product(range(row, row + height), columns):
                    tab.put(*at, value)
            row, column, filled = row + height, 0, []
            element.clear()
        elif tag == "table":
            tab.name, tab.is_hidden = has["name"], has.get("style-name") in hidden_styles
            yield tab
            tab, row = _Tab("", False), 0
