"""Excel's format, usual or Strict.

openpyxl's readers either fill a tab's whole rectangle or drop its merges, and can't open Strict.
So the cells are found here, and openpyxl decodes their addresses, dates and text.
"""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.cell import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel
from openpyxl.utils.escape import unescape

from .markup import attributes_of, tag_of
from .tab import Merge, Tab

_LAST_DAY = 2_900_000


class _Part(NamedTuple):
    """A file inside the workbook."""

    kind: str
    name: str


@dataclass(frozen=True)
class _Book:
    """The shared strings, date styles and epoch that the cells of every tab refer to."""

    strings: list[str]
    date_styles: set[int]
    epoch: datetime

    def value(self, cell: Element) -> object:
        kind = cell.get("t", "n")
        if kind == "inlineStr":
            return "".join(_text(string) for string in cell.findall("{*}is"))
        stored = cell.findtext("{*}v")
        if not stored:
            return ""
        if kind == "s":
            return self.strings[int(stored)]
        if kind == "b":
            return stored in ("1", "true")
        if kind != "n":
            return unescape(stored)
        number = float(stored)
        is_date = int(cell.get("s", 0)) in self.date_styles
        if is_date and 0 <= number < _LAST_DAY:
            return from_excel(number, self.epoch)
        return number


def tabs(path: Path, archive: ZipFile) -> Iterator[Tab]:
    outer_parts = _parts_of(archive, "").values()
    main = next(part.name for part in outer_parts if part.kind == "officeDocument")
    workbook = fromstring(archive.read(main))
    parts = _parts_of(archive, main)
    book = _Book(
        strings=[_text(string) for string in _root(archive, parts, "sharedStrings")],
        date_styles=_date_styles(_root(archive, parts, "styles")),
        epoch=_epoch(workbook),
    )
    for entry in workbook.findall("{*}sheets/{*}sheet"):
        attributes = attributes_of(entry)
        is_hidden = attributes.get("state", "visible") != "visible"
        tab = Tab(path, unescape(attributes["name"]), is_hidden)
        _fill(tab, archive, parts[attributes["id"]], book)
        yield tab


def _parts_of(archive: ZipFile, owner: str) -> dict[str, _Part]:
    """The parts that one part refers to, by their ids."""
    folder, name = posixpath.split(owner)
    links = archive.read(posixpath.join(folder, "_rels", f"{name}.rels"))
    parts = {}
    for link in fromstring(links):
        kind = posixpath.basename(link.attrib["Type"])
        target = posixpath.normpath(posixpath.join(folder, link.attrib["Target"]))
        parts[link.attrib["Id"]] = _Part(kind, target.lstrip("/"))
    return parts


def _root(archive: ZipFile, parts: dict[str, _Part], kind: str) -> Element:
    """The XML of one kind of part, which is empty if the workbook has none."""
    for part in parts.values():
        if part.kind == kind:
            return fromstring(archive.read(part.name))
    return Element(kind)


def _text(string: Element) -> str:
    """The text of a string, which may be in runs of different fonts, without any phonetic guide."""
    pieces = string.findall("{*}t") + string.findall("{*}r/{*}t")
    return str(unescape("".join(piece.text or "" for piece in pieces)))


def _date_styles(styles: Element) -> set[int]:
    formats = dict(BUILTIN_FORMATS)
    for own in styles.findall("{*}numFmts/{*}numFmt"):
        formats[int(own.attrib["numFmtId"])] = own.attrib["formatCode"]
    dates = set()
    for index, style in enumerate(styles.findall("{*}cellXfs/{*}xf")):
        code = formats.get(int(style.get("numFmtId", 0)))
        if is_date_format(code):
            dates.add(index)
    return dates


def _epoch(workbook: Element) -> datetime:
    settings = workbook.findall("{*}workbookPr")
    is_mac = any(setting.get("date1904") in ("1", "true") for setting in settings)
    epoch: datetime = MAC_EPOCH if is_mac else WINDOWS_EPOCH
    return epoch


def _fill(tab: Tab, archive: ZipFile, part: _Part, book: _Book) -> None:
    """Read a sheet's cells into `tab`. A row or a cell with no address follows the one before."""
    row = 0
    for _, element in iterparse(archive.open(part.name)):
        tag = tag_of(element)
        if tag == "row":
            row = int(element.get("r", row + 1))
            column = 0
            for cell in element.findall("{*}c"):
                address = cell.get("r")
                column = coordinate_to_tuple(address)[1] if address else column + 1
                tab.put(row - 1, column - 1, book.value(cell))
            element.clear()
        elif tag == "mergeCell":
            left, top, right, bottom = range_boundaries(element.attrib["ref"])
            tab.merges.append(Merge(range(top - 1, bottom), range(left - 1, right)))
