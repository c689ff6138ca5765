"""OpenDocument. Its libraries spell out each run of repeated rows, which may be a billion cells."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from ..sheet import limit_cells
from .markup import attributes_of, tag_of
from .tab import Merge, Tab

_MOST_SPACES = 100


def tabs(path: Path, archive: ZipFile) -> Iterator[Tab]:
    hidden_styles = set()
    tab = Tab(path, "", is_hidden=False)
    row = 0
    for _, element in iterparse(archive.open("content.xml")):
        tag = tag_of(element)
        if tag == "style" and _hides(element):
            hidden_styles.add(attributes_of(element)["name"])
        elif tag == "table-row":
            rows = _span(row, element, "number-rows-repeated")
            _put_row(tab, rows, element)
            row = rows.stop
            element.clear()
        elif tag == "table":
            attributes = attributes_of(element)
            tab.name = attributes["name"]
            tab.is_hidden = attributes.get("style-name") in hidden_styles
            yield tab
            tab = Tab(path, "", is_hidden=False)
            row = 0


def _hides(style: Element) -> bool:
    return any(attributes_of(part).get("display") == "false" for part in style)


def _span(start: int, element: Element, attribute: str) -> range:
    length = int(attributes_of(element).get(attribute, 1))
    return range(start, start + length)


def _put_row(tab: Tab, rows: range, cells: Element) -> None:
    column = 0
    for cell in cells:
        columns = _span(column, cell, "number-columns-repeated")
        value = _value(cell)
        is_covered = tag_of(cell) == "covered-table-cell"
        if str(value).strip() and not is_covered:
            limit_cells(tab.path, len(rows) * len(columns))
            for place in product(rows, columns):
                tab.put(*place, value)
            down = _span(rows.start, cell, "number-rows-spanned")
            across = _span(column, cell, "number-columns-spanned")
            if len(down) * len(across) > 1:
                tab.merges.append(Merge(down, across))
        column = columns.stop


def _value(cell: Element) -> str | float:
    attributes = attributes_of(cell)
    match attributes.get("value-type"):
        case "float":
            return float(attributes["value"])
        case "boolean":
            return attributes["boolean-value"]
        case "date":
            return attributes["date-value"]
        case _:
            return "\n".join(_text(line) for line in cell.findall("{*}p"))


def _text(element: Element) -> str:
    """An element's text, with the spaces, tabs and line breaks that are stored as elements."""
    match tag_of(element):
        case "s":
            spaces = int(attributes_of(element).get("c", 1))
            return " " * min(spaces, _MOST_SPACES)
        case "tab":
            return "\t"
        case "line-break":
            return "\n"
    pieces = [element.text or ""]
    for child in element:
        pieces.append(_text(child))
        pieces.append(child.tail or "")
    return "".join(pieces)
