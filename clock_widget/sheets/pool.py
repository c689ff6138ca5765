"""Pooling a class's results, from files and folders."""

import os
from pathlib import Path

from ..engine.rules import CLOCK, Rules
from ..stats.luck import Luck
from .advice import NEVER
from .cells import total_of
from .copies import without_copies
from .exports import Exports
from .headings import is_about_guesses
from .keywords import Keywords
from .remarks import Reading, Remarks, some
from .results import results_of
from .sheet import NoResultsError
from .tabs import leave_out, read_file

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_KINDS = "CSV, TSV, xlsx, xls or ods file (a zip file must be unzipped)"


class Pool:
    """The sheets that have been read so far."""

    def __init__(self, keywords: Keywords) -> None:
        self.remarks = Remarks()
        self.readings: list[Reading] = []
        self._keywords = keywords
        self._exports = Exports(self.remarks)
        self._files: set[Path] = set()

    def add(self, given: object) -> None:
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
        self._check_something_was_read()
        readings = self._without_watch_beside_clock()
        readings = without_copies(readings, self.remarks)
        rules = _shared_rules(readings)
        self._exports.warn(readings)
        tables = [reading for reading in readings if not reading.is_export]
        for reading in tables:
            self._check_odds([reading], rules)
        if len(tables) > 1:
            self._check_odds(tables, rules)
        return results_of(readings, rules, self.remarks)

    def _add_folder(self, folder: Path) -> None:
        files = self._files_in(folder)
        refusals = []
        for file in files:
            try:
                self._add_file(file)
            except NoResultsError as refusal:
                refusals.append(refusal)
        leave_out(refusals, self.remarks, any_read=len(refusals) < len(files))

    def _files_in(self, folder: Path) -> list[Path]:
        # Systems hide their own files behind a dot, and Excel its locks behind ~$.
        shown = [file for file in sorted(folder.iterdir()) if not file.name.startswith((".", "~$"))]
        files = [file for file in shown if file.suffix.lower() in _SUFFIXES and file.is_file()]
        if not files:
            raise ValueError(f"the folder {folder} holds no {_KINDS}")
        if others := [file.name for file in shown if file not in files]:
            self.remarks.warn(f"left out of {folder}, as not a {_KINDS}: {some(others)}")
        guesses = [file for file in files if is_about_guesses(file.stem)]
        if guesses in ([], files):
            return files
        self.remarks.warn(f"left out, as named for guesses and not games: {some(guesses)}")
        return [file for file in files if file not in guesses]

    def _add_file(self, path: Path) -> None:
        if path.resolve() not in self._files:
            self._files.add(path.resolve())
            self.readings += read_file(path, self._keywords, self._exports, self.remarks)

    def _check_something_was_read(self) -> None:
        tab = self._keywords.tab
        if tab is not None and not any(reading.sheet.tab for reading in self.readings):
            raise ValueError(f"no workbook was read that has a sheet {tab!r}")
        reasons = self.remarks.warnings + self.remarks.left_out
        if reasons and not any(reading.shares for reading in self.readings):
            raise ValueError("\n".join(["no results were found", *reasons]))

    def _without_watch_beside_clock(self) -> list[Reading]:
        watch = [reading for reading in self.readings if reading.is_watch]
        others = [reading for reading in self.readings if not reading.is_watch]
        if not watch or not any(reading.rules for reading in others):
            return self.readings
        why = "those games are Watch, which is never added to Clock. Read them by themselves"
        self.remarks.warn(f"left out of {some(reading.sheet for reading in watch)}: {why}")
        return others

    def _check_odds(self, readings: list[Reading], rules: Rules) -> None:
        """Warn of results that luck would all but never give."""
        score = total_of(share.score for reading in readings for share in reading.shares)
        luck = Luck.of(rules, *score)
        is_too_good = luck.at_least < NEVER
        # Poor choices in Watch rightly win less than best play.
        is_too_bad = luck.at_most < NEVER and not rules.has_choice
        if is_too_good or is_too_bad:
            rare = f"luck gives {luck.words.result} less than once in a million"
            self.remarks.warn(f"{rare}, so these may be the wrong columns: {some(readings)}")


def _shared_rules(readings: list[Reading]) -> Rules:
    rules = next((reading.rules for reading in readings if reading.rules), CLOCK)
    for reading in readings:
        with reading.sheet.at_row(reading.first_row):
            rules.require_same(reading.rules or rules)
    return rules
