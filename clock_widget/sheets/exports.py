"""Reading our own exports a row at a time, so that one of any length takes little memory."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple, cast

from ..engine.rules import CLOCK, NAMES, Rules, RulesName
from ..engine.size import Size
from ..engine.words import counted, listed
from ..stats.export import COLUMNS, DAILY, KINDS, PLAYED, SIMULATED
from ..storage.names import name_key, tidy
from .cells import MOST_DIGITS, Score, marks_in, require_count
from .copies import copy_question, named_within, own_name
from .deals import DealRuns, shared_deals
from .headings import meaning, words
from .keywords import Keywords
from .names import label
from .remarks import Reading, Remarks, Share, some
from .sheet import Sheet, SheetRow, trimmed

_NEEDED = COLUMNS[:5]
_USED = (*_NEEDED, "turned", "rules")

_Game = tuple[bool, bool]
"""Whether a game was simulated, and whether it was won."""


class Export(NamedTuple):
    """A sheet that is one of our exports. `indexes` has the column of each heading that we use."""

    sheet: Sheet
    headings: SheetRow
    indexes: dict[str, int]

    @property
    def player(self) -> tuple[str, bool]:
        """A key that the exports of one player's history share: the file's name, and the game."""
        return name_key(self.sheet.path.stem), "rules" in self.indexes


def export_in(sheet: Sheet) -> Export | None:
    """The sheet as an `Export`, or None if it has other headings, or a column of names."""
    for row in sheet.opening:
        found = [words(cell) for cell in row.cells]
        if set(found) >= set(_NEEDED) and all(meaning(cell).role != "name" for cell in row.cells):
            indexes = {heading: found.index(heading) for heading in _USED if heading in found}
            return Export(sheet, row, indexes)
    return None


def names_a_variant(cells: Iterable[str]) -> bool:
    """Whether a cell names a game other than Clock, which is the game if none is named."""
    return any(cell.lower() in NAMES and cell.lower() != CLOCK.name for cell in cells)


def rules_of(cells: dict[str, str]) -> Rules:
    size = {key: require_count(cells[key], key) for key in ("ranks", "suits") if key in cells}
    name = cells.get("rules", "").lower() or CLOCK.name
    return Rules(cast(RulesName, name), Size(**size))


@dataclass
class _Kind:
    """The totals of an export's played games, or of its simulated ones.

    `history` has the deals of the same player's earlier exports.
    """

    history: list[range]
    deals: DealRuns = field(default_factory=DealRuns)
    wins: int = 0
    games: int = 0

    @cached_property
    def earlier(self) -> DealRuns:
        return DealRuns(self.history)


class Exports:
    """Reads exports, and remembers their deals so as to notice any that come twice."""

    def __init__(self, remarks: Remarks) -> None:
        self._remarks = remarks
        self._deals: dict[Reading, DealRuns] = {}
        self._histories: dict[tuple[str, bool, str], list[range]] = defaultdict(list)
        self._dailies: list[str] = []

    def read(self, export: Export) -> list[Reading]:
        """A reading of the played games, and one of the simulated, if it has any."""
        sheet = export.sheet
        whole = Reading(sheet, "an export, named after its player", is_export=True)
        # One player's downloads overlap as their history grows.
        played = _Kind(self._histories[*export.player, PLAYED])
        simulated = _Kind(self._histories[*export.player, SIMULATED])
        repeats = 0
        for number, (is_simulated, won) in self._games(export, whole):
            kind = simulated if is_simulated else played
            if number is not None:
                if kind.history and kind.earlier.had(number):
                    repeats += 1
                    continue
                kind.deals.add(number)
            kind.wins += won
            kind.games += 1
        if repeats:
            old = f"{counted(repeats, 'deal')} from an earlier export of the same name"
            self._remarks.warn(f"{sheet} has {old}, and each was counted once")
        readings = []
        for kind in [kind for kind in (played, simulated) if kind.games] or [played]:
            share = Share(tidy(sheet.path.stem), Score(kind.wins, kind.games))
            reading = replace(whole, shares=[share], is_simulated=kind is simulated)
            kind.history.extend(kind.deals.runs)
            self._deals[reading] = kind.deals
            readings.append(reading)
        return readings

    def check(self, pooled: list[Reading], keywords: Keywords) -> None:
        """Raise a question if files share deals, and warn of dailies."""
        exports = [reading for reading in pooled if reading.is_export and reading.shares]
        shared, sharers = self._shared(exports)
        if shared:
            self._check_named_alike([one for one in exports if one.sheet.path.name in sharers])
        if shared and keywords.repeats != "add":
            raise ValueError(
                f"{some(sorted(sharers))} share {counted(shared, 'deal')}. A deal always ends the "
                "same way, so one result would count several times. If one file is a copy, leave "
                "it out. If players used one seed, and each of their games should count:"
                f"{keywords.call(repeats='add')}"
            )
        if self._dailies:
            games = f"{counted(len(self._dailies), 'daily game')}, as everyone plays the same one"
            self._remarks.warn(f"left out of {some(sorted(self._dailies))}: {games}")

    def _check_named_alike(self, exports: list[Reading]) -> None:
        """A second download is never another player's games."""
        by_name = defaultdict(list)
        for export in exports:
            by_name[own_name(export.sheet)].append(export)
        for export in exports:
            for name in named_within(export.sheet):
                for other in by_name[name]:
                    if other is not export and self._shared([other, export])[0]:
                        raise copy_question(export.sheet, other.sheet)

    def _shared(self, exports: list[Reading]) -> tuple[int, set[str]]:
        """How many deals are in more than one of these files, and which files those are."""
        shared, sharers = shared_deals((one.sheet.path.name, self._deals[one]) for one in exports)
        return shared if len(sharers) > 1 else 0, sharers

    def _games(self, export: Export, reading: Reading) -> Iterator[tuple[int | None, _Game]]:
        """Each game with its deal's number, without the dailies."""
        sheet, headings, indexes = export
        width = len(headings.cells)
        deal_at = indexes["deal"]
        result_of = itemgetter(*(at for at in indexes.values() if at != deal_at))
        # Millions of rows hold a few dozen different results, so each is checked only once.
        checked: dict[tuple[str, ...], _Game] = {}
        for row, cells in sheet.raw_rows():
            if row <= headings.number:
                continue
            if len(cells) < width:
                cells = cells + [""] * (width - len(cells))
            elif len(cells) > width and names_a_variant(cells[width:]):
                raise sheet.refusal(row, "games played by different rules don't add up")
            result = result_of(cells)
            if result not in checked:
                if not _is_a_game(cells, headings.cells):
                    continue
                game = {heading: cells[at].strip() for heading, at in indexes.items()}
                with sheet.at_row(row):
                    won = _is_won(reading, row, game)
                kind = game["kind"].lower()
                if kind == DAILY:
                    self._dailies.append(sheet.path.name)
                    continue
                checked[result] = (kind == SIMULATED, won)
            yield _deal_number(sheet, row, cells[deal_at]), checked[result]


def _is_a_game(cells: list[str], headings: list[str]) -> bool:
    own_cells = trimmed(cells[: len(headings)])
    is_total = any(label(cell) == "total" for cell in cells)
    return bool(own_cells) and own_cells != headings and not is_total


def _deal_number(sheet: Sheet, row: int, cell: str) -> int | None:
    digits = cell.strip().lstrip("'#")
    if not digits:  # A deal that was typed in has no number.
        return None
    if not digits.isdecimal() or len(digits) > MOST_DIGITS:
        raise sheet.refusal(row, f"deal is {digits!r}, not a number like #20261225")
    return int(digits)


def _is_won(reading: Reading, row: int, game: dict[str, str]) -> bool:
    if game["kind"].lower() not in KINDS:
        raise ValueError(f"kind is {game['kind']!r}, not {listed(KINDS, 'or')}")
    rules = rules_of(game)
    reading.play_by(rules, row)
    score = marks_in(game["won"])
    if score is None or score.games != 1:
        raise ValueError(f"won is {game['won']!r}, not 1 or 0")
    won = score.wins == 1
    if "turned" in game and won != rules.won(require_count(game["turned"], "turned")):
        raise ValueError(f"won is {game['won']!r}, but {game['turned']} cards were turned")
    return won
