"""Pooling a class's results, from our exports and from a teacher's own sheets."""

import os
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path

from ..engine.checks import game_count
from ..engine.rules import CLOCK, Rules
from ..stats.luck import Luck
from .choosing import choose_layouts
from .exports import Exports, export_headings
from .files import read_sheets
from .headings import NAME_PARTS, checked_headings
from .layout import NEVER, Layout, total_of
from .names import name_key
from .remarks import Reading, Remarks, results_of, some
from .rows import read_table
from .sheet import NoResultsError, Sheet
from .tables import tables_in

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_KINDS = "CSV, TSV, xlsx, xls or ods file (a zip file must be unzipped)"


class Pool:
    """The sheets that have been read so far."""

    def __init__(self, tab: str | None, encoding: str | None, **headings: object) -> None:
        for keyword, value in (("sheet", tab), ("encoding", encoding)):
            if not isinstance(value, str | None):
                raise TypeError(f"{keyword} must be a name in quotes, not {value!r}")
        is_number = not isinstance(headings["games"], Sequence | None)
        self._each = game_count(headings.pop("games"), low=1) if is_number else None
        self._said, self._tab, self._encoding = checked_headings(headings), tab, encoding
        self.remarks = Remarks()
        self.readings: list[Reading] = []
        self._exports = Exports(self.remarks)
        self._files: set[Path] = set()

    def add(self, given: object) -> None:
        if not isinstance(given, str | os.PathLike):
            raise TypeError(f"a path must be a file's or a folder's name, not {given!r}")
        if not (path := Path(given).expanduser()).exists():
            raise FileNotFoundError(f"there is no file or folder {path.absolute()}")
        if not path.is_dir():
            return self._add_file(path)
        # Systems hide their own files behind a dot, and Excel its locks behind ~$.
        shown = [file for file in sorted(path.iterdir()) if not file.name.startswith((".", "~$"))]
        if not (files := [f for f in shown if f.suffix.lower() in _SUFFIXES and f.is_file()]):
            raise ValueError(f"the folder {path} holds no {_KINDS}")
        if others := [file.name for file in shown if file not in files]:
            self.remarks.warn(f"left out of {path}, as not a {_KINDS}: {some(others)}")
        refusals = []
        for file in files:
            try:
                self._add_file(file)
            except NoResultsError as refusal:
                refusals.append(refusal)
        return self._leave_out(refusals, any_read=len(refusals) < len(files))

    def results(self) -> dict[str, Luck]:
        readings = self.readings
        if self._tab is not None and not any(reading.sheet.tab for reading in readings):
            raise ValueError(f"no workbook was read that has a sheet {self._tab!r}")
        if self.remarks.warnings and not any(reading.shares for reading in readings):
            raise ValueError("\n".join(["no results were found", *self.remarks.warnings]))
        watch = [reading for reading in readings if reading.is_watch]
        if watch and any(reading.rules and not reading.is_watch for reading in readings):
            readings = [reading for reading in readings if reading not in watch]
            why = "those games are Watch, which is never added to Clock. Read them by themselves"
            self.remarks.warn(f"left out of {some(r.sheet for r in watch)}: {why}")
        readings = self._without_copies(readings)
        rules = next((reading.rules for reading in readings if reading.rules), CLOCK)
        for reading in readings:
            with reading.sheet.at_row(reading.first_row):
                rules.require_same(reading.rules or rules)
        self._exports.warn(readings)
        self._check_odds([reading for reading in readings if not reading.is_export], rules)
        return results_of(readings, rules, self.remarks)

    def _without_copies(self, readings: list[Reading]) -> list[Reading]:
        """Leave out a sheet that was saved in two formats, and warn of other likenesses."""
        rows = {r: {(name_key(s.name), *s[1:3]) for s in r.shares} for r in readings}
        sheets = [reading for reading in readings if rows[reading] and not reading.is_export]
        copies, warn = list[Reading](), self.remarks.warn
        for first, second in combinations(sorted(sheets, key=lambda r: -len(rows[r])), 2):
            a, b = first.sheet, second.sheet
            names = [{row[0] for row in rows[one]} for one in (first, second)]
            alike, shared = len(rows[first] & rows[second]) / len(rows[second]), names[0] & names[1]
            shorter, longer = sorted((a.path.stem, b.path.stem), key=len)
            if first in copies or second in copies or a is b or not shared:
                continue
            if shorter == longer and a.path.suffix != b.path.suffix and alike > 0.5:
                copies.append(second)
                warn(f"{b} was left out: it holds the same results as {a}, or nearly")
            elif alike > 0.8:
                warn(f"{a} and {b} hold the same rows, and both were counted. Is one a copy?")
            elif shorter != longer and shorter in longer:
                warn(f"{a} and {b} were added up, but one may include the other's games")
            elif 2 * len(shared) < len(names[1]):
                both = some(repr(s.name) for s in first.shares if name_key(s.name) in shared)
                warn(f"{a} and {b} look like different classes, but both have {both}")
        return [reading for reading in readings if reading not in copies]

    def _check_odds(self, readings: list[Reading], rules: Rules) -> None:
        """Warn of each table, and of the pool, that luck would all but never give."""
        for suspects in [[reading] for reading in readings] + [readings] * (len(readings) > 1):
            luck = Luck.of(rules, *total_of(s[1:3] for reading in suspects for s in reading.shares))
            # Poor choices in Watch rightly win less than best play.
            if luck.at_least < NEVER or (luck.at_most < NEVER and not rules.has_choice):
                rare = f"luck gives {luck.words.result} less than once in a million"
                self.remarks.warn(f"{rare}, so these may be the wrong columns: {some(suspects)}")

    def _add_file(self, path: Path) -> None:
        if path.resolve() in self._files:
            return
        self._files.add(path.resolve())
        exports, tables, refusals = [], [], []
        for sheet in self._sheets(path):
            if headings := export_headings(sheet):
                exports.append((sheet, *headings))
            for table in [] if headings else tables_in(sheet, self._said):
                try:
                    tables.append(choose_layouts(table, self._said, self._each))
                except NoResultsError as refusal:
                    refusals.append(refusal)
        self._leave_out(refusals, any_read=bool(exports or tables))
        # Beside a table of named players' counts, others are likely to be summaries or workings.
        best = max(map(self._plainness, tables), default=(False, False))
        if exports and not best[0]:
            self.readings += [self._exports.read(*export) for export in exports]
            exports, best = [], (True, True)
        read, others = [], [sheet for sheet, *_ in exports]
        others += [layouts[0].table.sheet for layouts in tables if self._plainness(layouts) != best]
        for layouts in (layouts for layouts in tables if self._plainness(layouts) == best):
            self.readings += read_table(layouts, self._said, self.remarks)
            table = layouts[0].table
            read += [f"{table.sheet}, from row {table.top}"] * bool(layouts[0].results)
        if others:
            self.remarks.warn(f"{some(others)} was left out, as it may repeat other results")
        if len(read) > 1:
            self.remarks.warn(f"several tables were added up: {some(read)}. sheet= chooses a tab")

    def _plainness(self, layouts: list[Layout]) -> tuple[bool, bool]:
        """Whether the names have a heading, and whether the results are counts."""
        is_named = layouts[0].name[0].says.role in NAME_PARTS or "name" in self._said
        return is_named, not layouts[0].stints[0].is_marked

    def _sheets(self, path: Path) -> list[Sheet]:
        sheets = read_sheets(path, self._encoding, self._said)
        if self._tab is not None and (tabs := [s.tab for s in sheets if s.tab is not None]):
            sheets = [s for s in sheets if name_key(s.tab or "") == name_key(self._tab)]
            if only := not sheets and some(map(repr, tabs)):
                raise NoResultsError(f"{path} has no sheet {self._tab!r}, only {only}")
        else:
            self.remarks.notes += [f"{sheet}: a hidden tab" for sheet in sheets if sheet.is_hidden]
            sheets = [sheet for sheet in sheets if not sheet.is_hidden]
        if not (sheets := [sheet for sheet in sheets if sheet.opening]):
            raise NoResultsError(f"{path} is empty")
        return sheets

    def _leave_out(self, refusals: list[NoResultsError], any_read: bool) -> None:
        """A register or a page of notes is no fault, as long as something beside it has results."""
        if not any_read:
            raise NoResultsError("\n".join(map(str, refusals))) from None
        for refusal in refusals:
            self.remarks.warn(f"a whole table was left out: {str(refusal).splitlines()[0]}")
