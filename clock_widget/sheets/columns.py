"""Finding a sheet's headings, and reading the cells under them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..engine.words import listed
from .files import Sheet
from .names import name_key

_GAMES = "(game|round|deal|hand)s?"
# Each column's headings, best first: with both "Name" and "Team", the names are under "Name".
_HEADINGS = {
    "name": (
        r"(full |your |(player|student|pupil|learner)s?( s)? ?)?names?|name of \w+",
        "(player|student|pupil|learner|participant|person|child)s?|who|(nick|user) ?name",
        "(team|group|table|pair)( name)?",
    ),
    "first name": ("(first|given) ?name|forename", "first"),
    "last name": ("(last|family) ?name|surname", "last"),
    "wins": (f"({_GAMES} ?)?(wins?|won)|won games|victories|successes|came out", "w"),
    "games": (
        f"({_GAMES} ?)?play(ed)?|games|plays|attempts|attempted|tries|trials",
        "rounds|deals|hands|out",
        "total|n|gp?|p",
    ),
    "losses": (f"({_GAMES} ?)?(loss|losses|loses?|lost)|lost games|defeats|failures|fails", "l"),
    "deal": ("deal",),
    "kind": ("kind",),
    "ranks": ("ranks",),
    "suits": ("suits",),
    "turned": ("(cards )?turned",),
}
_NAMES = ("name", "first name", "last name")
_FILLER = re.compile(r"\b(total|number|num|no|nr|count|times|of|how many|did you|s)\b")

_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([,.'\u2019\s])\d{2,3})*?([,.'\u2019\s])\d{3}")
_ZERO_FRACTION = re.compile(r"[.,](0{1,2}|0{4,})$")
_MOST_DIGITS = 15


def _column_of(heading: str) -> tuple[str, int] | None:
    """Which column a heading names, and its place in that column's list of headings."""
    words = " ".join(re.findall(r"[^\W_]+|%", name_key(heading[:60])))
    count_words = " ".join(_FILLER.sub("", words).split()) or words
    for column, choices in _HEADINGS.items():
        for place, choice in enumerate(choices):
            if re.fullmatch(choice, words if column in _NAMES else count_words):
                return column, place
    return None


def headings_in(cells: list[str]) -> int:
    return len({found[0] for cell in cells if (found := _column_of(cell))})


@dataclass(frozen=True)
class Record:
    """One row below the headings, with its cells by column."""

    sheet: Sheet
    row: int
    cells: dict[str, str]

    def refusal(self, cause: str) -> ValueError:
        return self.sheet.refusal(self.row, cause)

    def count(self, column: str) -> int:
        cell = self.cells[column]
        if cell.isdecimal() and len(cell) <= _MOST_DIGITS:
            return int(cell)
        if not cell:
            raise self.refusal(
                f"{column} is empty: write a number, which may be 0, or delete the row"
            )
        decimal_mark = "," if self.sheet.separator == ";" else "."
        if re.fullmatch(rf"\d{{1,3}}[{decimal_mark}]000", cell):
            whole = cell[:-4]
            raise self.refusal(
                f"{column} is {cell!r}, which could be {whole} or {whole}000: write one"
            )
        digits = _ZERO_FRACTION.sub("", cell.removeprefix("'"))
        if _GROUPED.fullmatch(digits) and len(set(re.findall(r"\D", digits))) == 1:
            digits = re.sub(r"\D", "", digits)
        if not digits.isdecimal() or len(digits) > _MOST_DIGITS:
            raise self.refusal(f"{column} is {cell!r}, which is not a whole number of 0 or more")
        return int(digits)


@dataclass(frozen=True)
class Table:
    """A sheet whose headings are in `sheet.rows[top]`. `columns` gives each one's index."""

    sheet: Sheet
    top: int
    columns: dict[str, int]

    @classmethod
    def find(cls, sheet: Sheet, said: dict[str, str]) -> "Table | None":
        """Take the first row with three headings, or else the first with two."""
        opening = [
            min(headings_in(cells) + sum(cell in said.values() for cell in cells), 3)
            for _, cells in sheet.rows[:100]
        ]
        if max(opening, default=0) < 2:
            return None
        top = opening.index(max(opening))
        number, cells = sheet.rows[top]
        best: dict[str, tuple[int, int]] = {}
        found = [(*named, index) for index, cell in enumerate(cells) if (named := _column_of(cell))]
        for column, place, index in sorted(found):
            first_place, first = best.setdefault(column, (place, index))
            if first != index and first_place == place:
                both = f"{cells[first]!r} and {cells[index]!r}"
                raise sheet.refusal(number, f"{both} could both be the {column}: rename one")
        columns = {column: index for column, (_, index) in best.items()}
        columns |= {column: cells.index(heading) for column, heading in said.items()}
        if not cells[0] and not columns.keys() & {*_NAMES, "deal"}:
            columns["name"] = 0  # A table's top left corner is often left blank.
        return cls(sheet, top, columns)

    @property
    def has_players(self) -> bool:
        return bool(self.columns.keys() & _NAMES)

    def counts_above(self) -> list[int]:
        """The rows above the headings that look more like results than like a title."""
        above = self.sheet.rows[: self.top]
        return [number for number, cells in above if sum(map(str.isdecimal, cells)) >= 2]

    def require(self, *choices: str) -> None:
        if not self.columns.keys() & choices:
            number, cells = self.sheet.rows[self.top]
            found = listed(repr(cell) for cell in cells if cell)
            raise self.sheet.refusal(number, f"no column of {' or '.join(choices)} among {found}")

    def records(self) -> Iterator[Record]:
        headings = self.sheet.rows[self.top][1]
        width = max(index for index, heading in enumerate(headings, 1) if heading)
        for number, cells in self.sheet.rows[self.top + 1 :]:
            if cells == headings:  # Repeated where one list was pasted under another.
                continue
            overflows = self.sheet.separator == "," and any(cells[width:])
            if overflows and re.search(r"\d,\d{3}\b", ",".join(cells)):
                cause = "there are more cells than headings: put quotes round a number like 1,300"
                raise self.sheet.refusal(number, cause)
            padded = cells + [""] * (len(headings) - len(cells))
            yield Record(
                self.sheet, number, {name: padded[at] for name, at in self.columns.items()}
            )
