"""Pooling a class's results, from our exports and from a teacher's own sheets."""

import inspect
import os
import warnings
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from ..engine.size import FULL, Size
from ..engine.words import counted, listed
from ..stats.export import DAILY, KINDS
from ..stats.luck import Luck
from .class_sheet import players_of
from .columns import Record, Table, headings_in
from .files import Download, read_sheets
from .names import is_total, name_key, tidy

_SUFFIXES = (".csv", ".tsv", ".xlsx")
_WON = {"1": True, "true": True, "yes": True, "0": False, "false": False, "no": False}


_Path = str | os.PathLike[str]


def read_results(
    *paths: _Path | Download,
    name: str | None = None,
    wins: str | None = None,
    games: str | None = None,
    losses: str | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> dict[str, Luck]:
    """Each player's `Luck`, from exports, a teacher's sheets, or folders of them.

    An export's player is the file's name. A sheet has a row for each player: name, wins, and
    games or losses. Dailies are left out, since everyone plays the same one.
    """
    pool = _Pool()
    said = {"name": name, "wins": wins, "games": games, "losses": losses}
    for path in _files(paths, pool.doubts):
        pool.read(path, {column: text for column, text in said.items() if text}, sheet, encoding)
    for doubt in pool.doubts + pool.shared_deals():
        warnings.warn(doubt, stacklevel=_callers_level())
    return pool.results()


def _callers_level() -> int:
    """The `stacklevel` at which a warning points at the first line outside this package."""
    frame, level = inspect.currentframe(), 0
    while frame and frame.f_globals.get("__name__", "").startswith("clock_widget."):
        frame, level = frame.f_back, level + 1
    return level


def _files(paths: tuple[_Path | Download, ...], doubts: list[str]) -> Iterable[Path | Download]:
    if not paths:
        raise TypeError("read_results needs a file or a folder, such as 'class.xlsx'")
    files: list[Path] = []
    for given in paths:
        if isinstance(given, Download):
            continue
        if not isinstance(given, str | os.PathLike):
            raise TypeError(f"a path must be a file's or a folder's name, not {given!r}")
        path = Path(given).expanduser()
        if not path.exists():
            raise FileNotFoundError(f"there is no file or folder {path.absolute()}")
        files += _folder(path, doubts) if path.is_dir() else [path]
    downloads = [given for given in paths if isinstance(given, Download)]
    return [*{file.resolve(): file for file in files}.values(), *downloads]


def _folder(folder: Path, doubts: list[str]) -> list[Path]:
    # Systems hide their own files behind a dot, and Excel its locks behind ~$.
    shown = [path for path in sorted(folder.iterdir()) if not path.name.startswith((".", "~$"))]
    files = [path for path in shown if path.suffix.lower() in _SUFFIXES and path.is_file()]
    if not files:
        raise ValueError(f"the folder {folder} holds no CSV, TSV or xlsx file")
    if others := [path.name for path in shown if path not in files]:
        doubts.append(f"left out of {folder}, as not CSV, TSV or xlsx: {listed(others)}")
    return files


class _Pool:
    """The results so far, and the doubts that deserve a warning."""

    def __init__(self) -> None:
        self.doubts: list[str] = []
        self._size: Size | None = None
        self._players: dict[str, tuple[str, int, int]] = {}
        self._first_holder: dict[int, Path] = {}
        self._shared: set[int] = set()
        self._sharers: set[Path] = set()
        self._overlaps: set[tuple[Path, Path]] = set()

    def read(
        self, path: Path | Download, said: dict[str, str], title: str | None, encoding: str | None
    ) -> None:
        sheets = [sheet for sheet in read_sheets(path, headings_in, encoding) if sheet.rows]
        if title:
            sheets = [sheet for sheet in sheets if sheet.place.endswith(repr(title))]
        found = [Table.find(sheet, said) for sheet in sheets]
        if not sheets:
            raise ValueError(f"{path} is empty")
        if not any(found):
            cause = "no headings were found: they should be name, wins, and games or losses"
            raise sheets[0].refusal(sheets[0].rows[0][0], cause)
        if any(table and table.has_players for table in found):  # Then the others are summaries.
            found = [table if table and table.has_players else None for table in found]
        if sum(map(bool, found)) > 1:
            self.doubts.append(f"{path} has results on several sheets, and they were added up")
        for sheet, table in zip(sheets, found, strict=True):
            if table is None:
                self.doubts.append(f"{sheet.place} was left out, as it has no headings for results")
                continue
            for row in table.counts_above():
                self.doubts.append(
                    f"{sheet.place}, row {row} was left out: it is above the headings"
                )
            if "deal" in table.columns and not table.has_players and isinstance(path, Path):
                self._read_export(table, path)
            else:
                for record, name, (wins, games) in players_of(table, self.doubts):
                    self._same_size(record)
                    self._add(name, wins, games)

    def results(self) -> dict[str, Luck]:
        size = self._size or FULL
        return {
            name: Luck(wins, games, ranks=size.ranks, suits=size.suits)
            for name, wins, games in self._players.values()
        }

    def shared_deals(self) -> list[str]:
        once = [f"deals in both {a} and {b} were counted once" for a, b in sorted(self._overlaps)]
        if not self._shared:
            return once
        names = sorted(path.name for path in self._sharers)
        files = listed(names if len(names) <= 4 else [*names[:3], f"{len(names) - 3} more files"])
        return [
            *once,
            f"{files} share {counted(len(self._shared), 'deal')}, as when players use the same "
            "seed. A deal always comes out the same way, so pooling counts one result several "
            "times, and the pool looks like more evidence than it is.",
        ]

    def _read_export(self, table: Table, path: Path) -> None:
        for column in ("kind", "ranks", "suits", "wins"):
            table.require(column)
        wins = games = 0
        for record in table.records():
            kind = record.cells["kind"].lower()
            if not kind and any(map(is_total, record.cells.values())):
                continue
            if kind not in KINDS:
                raise record.refusal(f"kind is {kind!r}, not played, daily or simulated")
            won = _won(record, self._same_size(record))
            if kind != DAILY and self._is_new_to_player(record, path):
                wins, games = wins + won, games + 1
        self._add(tidy(path.stem), wins, games)

    def _same_size(self, record: Record) -> Size:
        given = {name: record.count(name) for name in ("ranks", "suits") if name in record.cells}
        try:
            size = replace(FULL, **given)
            self._size = self._size or size
            self._size.require_same(size)
        except ValueError as error:
            raise record.refusal(str(error)) from None
        return size

    def _is_new_to_player(self, record: Record, path: Path) -> bool:
        """Note who has played this deal. One player's downloads overlap as their history grows."""
        if not (cell := record.cells["deal"].lstrip("'#")):
            return True  # A typed-in deal has no number.
        if not cell.isdecimal() or len(cell) > 15:
            raise record.refusal(f"deal is {record.cells['deal']!r}, not a number like #20261225")
        holder = self._first_holder.setdefault(int(cell), path)
        if holder is path:
            return True
        if name_key(holder.stem) == name_key(path.stem):
            self._overlaps.add((holder, path))
            return False
        self._shared.add(int(cell))
        self._sharers |= {holder, path}
        return True

    def _add(self, name: str, wins: int, games: int) -> None:
        name, had_wins, had_games = self._players.get(name_key(name), (name, 0, 0))
        self._players[name_key(name)] = name, had_wins + wins, had_games + games


def _won(record: Record, size: Size) -> bool:
    cell = record.cells["wins"]
    won = _WON.get(cell.lower())
    if won is None:
        if (count := record.count("wins")) > 1:
            raise record.refusal(f"won is {cell!r}, not 1 or 0")
        won = bool(count)
    if "turned" in record.cells and won != ((turned := record.count("turned")) == size.cards):
        raise record.refusal(f"won is {cell!r}, but {turned} of {size.cards} cards were turned")
    return won
