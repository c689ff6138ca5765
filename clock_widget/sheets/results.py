"""Pooling a class's results, from our exports and from a teacher's own sheets."""

import csv
import inspect
import io
import os
import warnings
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from ..engine.rules import CLOCK, Rules
from ..engine.words import listed
from ..stats.luck import Luck
from .class_sheet import find_layout, read_class_sheet
from .columns import Said, headings_in
from .exports import Exports, export_headings
from .files import Download, NoResultsError, Sheet, read_sheets
from .layout import Layout
from .names import from_text, name_key
from .overlaps import without_copies
from .report import Reading, Report, Score, results_of, some

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_KINDS = "CSV, TSV, xlsx, xls or ods"

_Headings = str | Sequence[str] | None


def read_results(
    *paths: str | os.PathLike[str] | Download,
    name: _Headings = None,
    wins: _Headings = None,
    games: _Headings = None,
    losses: _Headings = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> dict[str, Luck]:
    """Each player's `Luck`, from exports, a teacher's sheets, or folders of them.

    A notebook shows the result as a table, with the columns that were used and the rows that were
    left out. To settle a guess, give a column's heading, or a list of headings, as `name`, `wins`,
    `games` or `losses`; a workbook's tab as `sheet`; or a text file's `encoding`.
    """
    if not paths:
        raise TypeError("read_results needs a file or a folder, such as 'class.xlsx'")
    pool = _Pool(_said(name=name, wins=wins, games=games, losses=losses), sheet, encoding)
    for path in paths:
        pool.add(path)
    results = pool.results()
    for warning in pool.report.warnings:
        warnings.warn(warning, stacklevel=_callers_level())
    return results


def _said(**keywords: _Headings) -> Said:
    said: Said = {}
    for role, given in keywords.items():
        match given:
            case str():
                said[role] = [given]
            case [_, *_] if all(isinstance(heading, str) for heading in given):
                said[role] = list(given)
            case _ if given is not None:
                raise TypeError(f"{role} must be a column's heading, or a list, not {given!r}")
    headings = [name_key(heading) for given in said.values() for heading in given]
    if twice := [heading for heading in headings if headings.count(heading) > 1]:
        raise ValueError(f"the heading {twice[0]!r} is given twice: a column holds only one thing")
    return said


def _callers_level() -> int:
    """The `stacklevel` at which a warning points at the first line outside this package."""
    frame, level = inspect.currentframe(), 0
    while frame and frame.f_globals.get("__name__", "").startswith("clock_widget."):
        frame, level = frame.f_back, level + 1
    return level


class _Pool:
    """The sheets that have been read so far."""

    def __init__(self, said: Said, tab: str | None, encoding: str | None) -> None:
        for keyword, value in (("sheet", tab), ("encoding", encoding)):
            if not isinstance(value, str | None):
                raise TypeError(f"{keyword} must be a name in quotes, not {value!r}")
        try:
            "a".encode("utf-8" if encoding is None else encoding)
        except LookupError:
            raise ValueError(f"encoding must be one such as 'cp1252', not {encoding!r}") from None
        self.report = Report()
        self._said, self._tab, self._encoding = said, tab, encoding
        self._exports = Exports(self.report)
        self._readings: list[Reading] = []
        self._files: set[Path] = set()

    def add(self, given: object) -> None:
        if isinstance(given, Download):
            self._readings.append(_read_room(given))
            return
        if not isinstance(given, str | os.PathLike):
            raise TypeError(f"a path must be a file's or a folder's name, not {given!r}")
        path = Path(given).expanduser()
        if not path.exists():
            raise FileNotFoundError(f"there is no file or folder {path.absolute()}")
        if path.is_dir():
            self._add_folder(path)
        else:
            self._add_file(path)

    def results(self) -> dict[str, Luck]:
        if self._tab is not None and not any(reading.sheet.tab for reading in self._readings):
            raise ValueError(f"no workbook was read that has a sheet {self._tab!r}")
        if self.report.warnings and not any(reading.scores for reading in self._readings):
            raise ValueError("\n".join(["no results were found", *self.report.warnings]))
        readings = without_copies(self._of_one_game(), self.report)
        self._exports.warn(readings)
        return results_of(readings, _shared_rules(readings), self.report)

    def _add_folder(self, folder: Path) -> None:
        # Systems hide their own files behind a dot, and Excel its locks behind ~$.
        shown = [path for path in sorted(folder.iterdir()) if not path.name.startswith((".", "~$"))]
        files = [path for path in shown if path.suffix.lower() in _SUFFIXES and path.is_file()]
        if not files:
            raise ValueError(f"the folder {folder} holds no {_KINDS} file")
        if others := [path.name for path in shown if path not in files]:
            self.report.warn(f"left out of {folder}, as not {_KINDS}: {listed(others)}")
        refusals = []
        for path in files:
            try:
                self._add_file(path)
            except NoResultsError as refusal:
                refusals.append(refusal)
        self._leave_out(refusals, of=len(files))

    def _add_file(self, path: Path) -> None:
        if path.resolve() in self._files:
            return
        self._files.add(path.resolve())
        sheets, before = self._sheets(path), len(self._readings)
        exports, layouts, refusals = [], [], []
        for sheet in sheets:
            try:
                if headings := export_headings(sheet):
                    exports.append((sheet, *headings))
                else:
                    layouts.append(find_layout(sheet, self._said))
            except NoResultsError as refusal:
                refusals.append(refusal)
        self._leave_out(refusals, of=len(sheets))
        # Beside a tab of named players' counts, other tabs are likely to be summaries or workings.
        best = max(map(_plainness, layouts), default=(False, False))
        if exports and not best[0]:
            self._readings += [self._exports.read(*export) for export in exports]
        else:
            plainest = [layout for layout in layouts if _plainness(layout) == best]
            self._readings += [read_class_sheet(layout, self.report) for layout in plainest]
        read = [reading.sheet for reading in self._readings[before:]]
        for sheet in [export[0] for export in exports] + [layout.grid.sheet for layout in layouts]:
            if sheet not in read:
                self.report.warn(
                    f"{sheet} was left out, as it may repeat another sheet's results. "
                    f"To read it, say sheet={sheet.tab!r}"
                )
        if len(tabs := [repr(r.sheet.tab) for r in self._readings[before:] if r.scores]) > 1:
            self.report.warn(
                f"{path} has results on several sheets, and they were added up: {some(tabs)}. "
                "Choose one with sheet="
            )

    def _sheets(self, path: Path) -> list[Sheet]:
        sheets = read_sheets(
            path, self._encoding, partial(headings_in, said=self._said, plain=True)
        )
        if self._tab is not None and (tabs := [s.tab for s in sheets if s.tab is not None]):
            sheets = [s for s in sheets if name_key(s.tab or "") == name_key(self._tab)]
            if not sheets:
                only = listed(map(repr, tabs))
                raise NoResultsError(f"{path} has no sheet {self._tab!r}, only {only}")
        if not (sheets := [sheet for sheet in sheets if sheet.opening]):
            raise NoResultsError(f"{path} is empty")
        return sheets

    def _leave_out(self, refusals: list[NoResultsError], of: int) -> None:
        """A register or a page of notes is no fault, as long as something beside it has results."""
        if len(refusals) == of:
            raise NoResultsError("\n".join(map(str, refusals))) from None
        for refusal in refusals:
            self.report.warn(f"a whole sheet was left out: {str(refusal).splitlines()[0]}")

    def _of_one_game(self) -> list[Reading]:
        """Watch is won far more often than Clock, so its games never join Clock's."""
        watch = [reading for reading in self._readings if reading.is_watch]
        if not watch or not any(r.rules and not r.is_watch for r in self._readings):
            return self._readings
        self.report.warn(
            f"left out {some(reading.sheet for reading in watch)}: those games are Watch, "
            "which is never added to Clock. Read Watch's files in a call of their own."
        )
        return [reading for reading in self._readings if not reading.is_watch]


def _plainness(layout: Layout) -> tuple[bool, bool]:
    """Whether the names have a heading, and whether the results are counts."""
    return layout.name[0].role is not None or "name" in layout.said, layout.has_counts


def _shared_rules(readings: list[Reading]) -> Rules:
    shared = None
    for reading in readings:
        if reading.rules:
            shared = shared or reading.rules
            with reading.sheet.at_row(reading.first_row):
                shared.require_same(reading.rules)
    return shared or CLOCK


def _read_room(download: Download) -> Reading:
    """A room writes only players, so there is nothing to guess or to check."""
    rows = csv.DictReader(io.StringIO(download.data.decode("utf-8-sig", "replace"), newline=""))
    reading = Reading(Sheet(download.source, list), "a room's results", rules=CLOCK)
    if not {"name", "wins", "games"} <= set(rows.fieldnames or []):
        raise ValueError(f"{download.source} did not send a room's results")
    for row in rows:
        reading.scores.append(Score(from_text(row["name"]), int(row["wins"]), int(row["games"])))
    return reading
