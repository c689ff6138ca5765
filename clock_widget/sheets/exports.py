"""Reading our own exports a row at a time, so that one of any length takes little memory."""

from bisect import bisect
from collections.abc import Iterable
from itertools import dropwhile
from operator import attrgetter, itemgetter
from typing import cast

from ..engine.rules import CLOCK, NAMES, Rules, RulesName
from ..engine.size import Size
from ..engine.words import counted, listed
from ..stats.export import COLUMNS, DAILY, KINDS
from .cells import MOST_DIGITS, games_in, require_count
from .headings import meaning, words
from .names import label, name_key, tidy
from .remarks import Reading, Remarks, Share, some
from .sheet import Sheet, trimmed

_NEEDED = COLUMNS[:5]
_START = attrgetter("start")


def export_headings(sheet: Sheet) -> tuple[int, dict[str, int]] | None:
    """The row of an export's headings, and each one's index. With names, it is a class's sheet."""
    for row, cells in sheet.opening:
        columns = {words(cell): at for at, cell in reversed(list(enumerate(cells)))}
        if columns.keys() >= set(_NEEDED) and all(meaning(cell).role != "name" for cell in cells):
            return row, {h: columns[h] for h in (*_NEEDED, "turned", "rules") if h in columns}
    return None


def names_a_variant(cells: Iterable[str]) -> bool:
    """Whether a cell names a game other than Clock, which is the game if none is named."""
    return any(cell.lower() in NAMES and cell.lower() != CLOCK.name for cell in cells)


def rules_of(cells: dict[str, str]) -> Rules:
    size = {h: require_count(cells[h], h, None) for h in ("ranks", "suits") if h in cells}
    return Rules(cast(RulesName, cells.get("rules", "").lower() or "clock"), Size(**size))


class Exports:
    """Reads exports, and remembers their deals so as to notice any that come twice."""

    def __init__(self, remarks: Remarks) -> None:
        self._remarks = remarks
        self._deals: dict[Reading, list[range]] = {}
        """As runs of deal numbers, so that a simulation's millions take no room."""
        self._dailies: list[str] = []

    def read(self, sheet: Sheet, top: int, columns: dict[str, int]) -> Reading:
        reading = Reading(sheet, "an export, named after its player", is_export=True)
        headings, deal_at = dict(sheet.opening)[top], columns["deal"]
        result_of = itemgetter(*(at for heading, at in columns.items() if heading != "deal"))
        # One player's downloads overlap as their history grows.
        player = name_key(sheet.path.stem), "rules" in columns
        own = (r for r in self._deals if (name_key(r.sheet.path.stem), r.is_watch) == player)
        earlier = sorted((run for reading in own for run in self._deals[reading]), key=_START)
        # Millions of rows hold a few dozen different results, so each is checked only once.
        checked: dict[tuple[str, ...], bool] = {}
        runs: list[range] = []
        wins = games = repeats = 0
        for row, cells in dropwhile(lambda row: row[0] <= top, sheet.raw_rows()):
            if len(cells) < len(headings):
                cells += [""] * (len(headings) - len(cells))
            elif len(cells) > len(headings) and names_a_variant(cells[len(headings) :]):
                raise sheet.refusal(row, "games played by different rules don't add up")
            if (won := checked.get(result_of(cells))) is None:
                is_total = "total" in map(label, cells)
                if is_total or trimmed(cells[: len(headings)]) in ([], headings):
                    continue
                with sheet.at_row(row):
                    won = _is_won(reading, row, {h: cells[at].strip() for h, at in columns.items()})
                if cells[columns["kind"]].strip().lower() == DAILY:
                    self._dailies.append(sheet.path.name)
                    continue
                checked[result_of(cells)] = won
            if digits := cells[deal_at].strip().lstrip("'#"):  # A typed-in deal has no number.
                if not digits.isdecimal() or len(digits) > MOST_DIGITS:
                    raise sheet.refusal(row, f"deal is {digits!r}, not a number like #20261225")
                number = int(digits)
                if earlier and number in earlier[bisect(earlier, number, key=_START) - 1]:
                    repeats += 1
                    continue
                start = runs.pop().start if runs and runs[-1].stop == number else number
                runs.append(range(start, number + 1))
            wins, games = wins + won, games + 1
        if repeats:
            old = f"{counted(repeats, 'deal')} from an earlier export of the same name"
            self._remarks.warn(f"{sheet} has {old}, and each was counted once")
        self._deals[reading] = runs
        reading.shares.append(Share(tidy(sheet.path.stem), wins, games))
        return reading

    def warn(self, pooled: list[Reading]) -> None:
        """Tell of the dailies that were left out, and of deals that several players have."""
        if files := sorted(self._dailies):
            games = f"{counted(len(files), 'daily game')}, as everyone plays the same one"
            self._remarks.warn(f"left out of {some(files)}: {games}")
        runs = (
            (r.start, r.stop, x.sheet.path.name) for x in pooled for r in self._deals.get(x, ())
        )
        shared, counted_to, furthest, sharers = 0, 0, (0, ""), set[str]()
        for start, stop, file in sorted(runs):
            if start < furthest[0]:
                shared += max(0, min(stop, furthest[0]) - max(start, counted_to))
                counted_to = max(counted_to, min(stop, furthest[0]))
                sharers |= {file, furthest[1]}
            furthest = max(furthest, (stop, file))
        if len(sharers) > 1:
            self._remarks.warn(
                f"{some(sorted(sharers))} share {counted(shared, 'deal')}, as when players use "
                "one seed. A deal always ends the same way, so one result counts several times"
            )


def _is_won(reading: Reading, row: int, cells: dict[str, str]) -> bool:
    if cells["kind"].lower() not in KINDS:
        raise ValueError(f"kind is {cells['kind']!r}, not {listed(KINDS, 'or')}")
    reading.play_by(rules := rules_of(cells), row)
    if (game := games_in(cells["won"])) not in ((0, 1), (1, 1)):
        raise ValueError(f"won is {cells['won']!r}, not 1 or 0")
    won = game == (1, 1)
    if "turned" in cells and won != rules.won(require_count(cells["turned"], "turned", None)):
        raise ValueError(f"won is {cells['won']!r}, but {cells['turned']} cards were turned")
    return won
