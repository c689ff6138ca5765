"""Excel's old format."""

import io
from collections.abc import Iterator
from pathlib import Path

import xlrd

from .tab import Merge, Tab


def tabs(path: Path, data: bytes) -> Iterator[Tab]:
    book = xlrd.open_workbook(
        file_contents=data,
        formatting_info=True,  # Merges are read only with it.
        ragged_rows=True,
        logfile=io.StringIO(),
    )
    for page in book.sheets():
        tab = Tab(path, page.name, is_hidden=page.visibility != 0)
        for top, bottom, left, right in page.merged_cells:
            tab.merges.append(Merge(range(top, bottom), range(left, right)))
        for row in range(page.nrows):
            for column, cell in enumerate(page.row(row)):
                tab.put(row, column, _value(cell, book.datemode))
        yield tab


def _value(cell: xlrd.sheet.Cell, datemode: int) -> object:
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code[cell.value]
    if cell.ctype == xlrd.XL_CELL_DATE:
        return xlrd.xldate_as_datetime(cell.value, datemode)
    return cell.value
