"""Pooling a class's results, from files, folders and rooms."""

import os
from collections.abc import Callable
from pathlib import Path

from ..engine.rules import CLOCK, Rules
from ..engine.words import counted
from ..stats.luck import Luck, luck_of, sentences_of
from ..storage.names import name_key
from .cells import total_of
from .columns import columns_of
from .copies import check_copies
from .exports import Export, Exports
from .headings import is_about_guesses
from .keywords import Keywords
from .names import is_stand_in
from .remarks import Reading, Remarks, some
from .results import results_of
from .rows import Rows
from .sheet import NoResultsError
from .table import check_is_whole
from .tabs import tables_in
from .totals import check_totals

_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_KINDS = "CSV, TSV, xlsx, xls or ods file"
_NEVER = 1e-6
"""Results that luck gives less often than this were probably misread."""


class Pool:
    """The sheets that have been read so far."""

    def __init__(self, keywords: Keywords) -> None:
        self.remarks = Remarks()
        self._readings: list[Reading] = []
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

    def add_room(self, room: Reading) -> None:
        if all(room.sheet.source != reading.sheet.source for reading in self._readings):
            self._add_players(room)

    def results(self) -> dict[str, Luck]:
        self._check_keywords_were_used()
        self._check_something_was_read()
        self._set_aside(lambda one: one.is_watch, "are Watch, which is never added to Clock")
        self._set_aside_simulated()
        readings = self._readings
        check_totals(readings, self._keywords, self.remarks)
        _keep_stand_ins_apart(readings)
        check_copies(readings, self._keywords)
        rules = _shared_rules(readings)
        self._exports.check(readings, self._keywords)
        tables = [reading for reading in readings if not reading.is_export]
        for reading in tables:
            self._check_odds([reading], rules)
        if len(tables) > 1:
            self._check_odds(tables, rules)
        return results_of(readings, rules, self.remarks)

    def _add_folder(self, folder: Path) -> None:
        """Read a folder's files. One with no results is passed over, if any other has some."""
        files = self._files_in(folder)
        refusals = []
        for file in files:
            try:
                self._add_file(file)
            except NoResultsError as refusal:
                refusals.append(str(refusal))
        if len(refusals) == len(files):
            raise ValueError("\n".join(refusals))
        for text in refusals:
            self.remarks.warn(f"a file was left out: {text.splitlines()[0]}")

    def _files_in(self, folder: Path) -> list[Path]:
        # Systems hide their own files behind a dot, and Excel its locks behind ~$.
        shown = [file for file in sorted(folder.iterdir()) if not file.name.startswith((".", "~$"))]
        files = [file for file in shown if file.suffix.lower() in _SUFFIXES and file.is_file()]
        advice = "Unzip a zip file, and export a Numbers file as xlsx"
        if not files:
            raise ValueError(f"the folder {folder} holds no {_KINDS}. {advice}")
        if others := [file.name for file in sorted(set(shown) - set(files))]:
            self.remarks.warn(f"left out of {folder}, as not a {_KINDS}: {some(others)}. {advice}")
        guesses = [file for file in files if is_about_guesses(file.stem)]
        if guesses in ([], files):
            return files
        self.remarks.warn(f"left out, as named for guesses and not games: {some(guesses)}")
        return sorted(set(files) - set(guesses))

    def _add_file(self, path: Path) -> None:
        if path.resolve() in self._files:
            return
        self._files.add(path.resolve())
        for table in tables_in(path, self._keywords, self.remarks):
            if isinstance(table, Export):
                for reading in self._exports.read(table):
                    self._add_players(reading)
                continue
            check_is_whole(table, self._keywords)
            columns = columns_of(table, self._keywords)
            self._readings += Rows(columns, self._keywords, self.remarks).read()

    def _add_players(self, reading: Reading) -> None:
        """Add the players of a room or an export, except those named in `skip`."""
        skipped = [share.name for share in reading.shares if self._keywords.skips(share.name)]
        if skipped:
            who = some(map(repr, skipped))
            self.remarks.note(f"{reading.sheet}: {who} was left out: named in skip")
            self.remarks.not_players += skipped
            reading.shares = [share for share in reading.shares if share.name not in skipped]
        self._readings.append(reading)

    def _check_keywords_were_used(self) -> None:
        """Refuse a tab or a name to skip that matched nothing, since it is probably mistyped."""
        tabs = {name_key(reading.sheet.tab or "") for reading in self._readings}
        for tab in self._keywords.tabs:
            if name_key(tab) not in tabs:
                raise ValueError(f"no workbook was read that has a sheet {tab!r}")
        skipped = set(map(name_key, self.remarks.not_players))
        for name in self._keywords.skip or []:
            if name_key(name) not in skipped:
                raise ValueError(f"skip names {name!r}, but no row has that name")

    def _check_something_was_read(self) -> None:
        reasons = self.remarks.warnings + self.remarks.left_out
        if reasons and not any(reading.shares for reading in self._readings):
            raise ValueError("\n".join(["no results were found", *reasons]))

    def _set_aside_simulated(self) -> None:
        """A clock's own total counts them, so the warning shows how to get that too."""
        if not any(reading.is_simulated for reading in self._readings):
            return
        score = total_of(reading.score for reading in self._readings)
        rules = next((reading.rules for reading in self._readings if reading.rules), CLOCK)
        line = repr(luck_of(rules, *score))
        why = f"were simulated, and others were played. To count them all:\n  {line}"
        self._set_aside(lambda one: one.is_simulated, why)

    def _set_aside(self, is_apart: Callable[[Reading], bool], why: str) -> None:
        """Leave out games of one kind, if there are games of any other."""
        apart = [reading for reading in self._readings if is_apart(reading)]
        others = [reading for reading in self._readings if not is_apart(reading)]
        if not apart or not any(reading.score.games for reading in others):
            return
        games = counted(total_of(reading.score for reading in apart).games, "game")
        sheets = some(reading.sheet for reading in apart)
        self.remarks.warn(f"{games} left out of {sheets}: those games {why}")
        self._readings = others

    def _check_odds(self, readings: list[Reading], rules: Rules) -> None:
        """Warn of results that luck would all but never give."""
        luck = luck_of(rules, *total_of(reading.score for reading in readings))
        is_too_good = luck.at_least < _NEVER
        # Poor choices in Watch rightly win less than best play.
        is_too_bad = luck.at_most < _NEVER and not rules.has_choice
        if is_too_good or is_too_bad:
            rare = f"luck gives {sentences_of(luck).result} less than once in a million"
            self.remarks.warn(f"{rare}, so these may be the wrong columns: {some(readings)}")


def _keep_stand_ins_apart(readings: list[Reading]) -> None:
    """Beside other results, add the room to a name such as `player 1`, which every room uses."""
    if len(readings) < 2:
        return
    rooms = [reading for reading in readings if reading.is_from_a_room]
    places = [room.sheet.path.stem.removeprefix("room-") for room in rooms]
    if len(set(places)) < len(places):
        places = [str(room.sheet) for room in rooms]
    for room, place in zip(rooms, places, strict=True):
        for index, share in enumerate(room.shares):
            if is_stand_in(share.name):
                room.shares[index] = share._replace(name=f"{share.name} in {place}")
                room.has_stand_ins = True


def _shared_rules(readings: list[Reading]) -> Rules:
    with_games = [reading for reading in readings if reading.score.games] or readings
    rules = next((reading.rules for reading in with_games if reading.rules), CLOCK)
    for reading in with_games:
        with reading.sheet.at_row(reading.first_row):
            rules.require_same(reading.rules or rules)
    return rules
