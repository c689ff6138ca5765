"""Reading our own exports a row at a time, so that one of any length takes little memory."""

from array import array
from itertools import islice
from operator import itemgetter
from typing import cast

from ..engine.rules import Rules, RulesName
from ..engine.size import Size
from ..engine.words import counted, listed
from ..stats.export import DAILY, KINDS
from .cells import MOST_DIGITS, outcome, require_count
from .deal_numbers import DealNumbers
from .files import Sheet, trimmed
from .headings import Fit, guess, words
from .names import is_total, name_key, tidy
from .report import Reading, Report, Score, some

_NEEDED = ("deal", "kind", "ranks", "suits", "won")


def export_headings(sheet: Sheet) -> tuple[int, dict[str, int]] | None:
    """The row of an export's headings, and each one's index. With names, it is a class's sheet."""
    for row, cells in sheet.opening:
        columns = {_own_heading(cell): at for at, cell in reversed(list(enumerate(cells)))}
        if "deal" in columns and len(columns.keys() & _NEEDED) > 2 and "name" not in columns:
            if missing := [heading for heading in _NEEDED if heading not in columns]:
                found = listed(map(repr, filter(None, cells)))
                raise sheet.refusal(row, f"this export has no column of {missing[0]} among {found}")
            return row, {h: columns[h] for h in (*_NEEDED, "turned", "rules") if h in columns}
    return None


def _own_heading(cell: str) -> str:
    if (found := guess(cell)) and found.fit != Fit.MENTION:
        return "won" if found.role == "wins" else found.role.split()[-1]  # "first name" is a name.
    return words(cell).removeprefix("cards ").removesuffix(" number")


def rules_of(cells: dict[str, str], sheet: Sheet) -> Rules:
    size = {
        h: require_count(cells[h], h, sheet.separator) for h in ("ranks", "suits") if h in cells
    }
    return Rules(cast(RulesName, cells.get("rules", "").lower() or "clock"), Size(**size))


class Exports:
    """Reads exports, and remembers their deals so as to notice any that come twice."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._deals: dict[Reading, DealNumbers] = {}
        self._dailies: list[Sheet] = []

    def read(self, sheet: Sheet, top: int, columns: dict[str, int]) -> Reading:
        reading = Reading(sheet, "an export, named after its player")
        headings, deal_at, width = dict(sheet.opening)[top], columns["deal"], max(columns.values())
        result_of = itemgetter(*(at for heading, at in columns.items() if heading != "deal"))
        has_rules = "rules" in columns
        earlier = self._earlier_deals(sheet, is_watch=has_rules)
        # Millions of rows hold a few dozen different results, so each is checked only once.
        checked: dict[tuple[str, ...], bool] = {}
        starts, stops = array("q"), array("q")
        wins = games = repeats = stop = 0
        for row, cells in islice(enumerate(sheet.raw_rows(), 1), top, None):
            if len(cells) <= width:
                cells += [""] * (width + 1 - len(cells))
            elif len(cells) > len(headings) and not has_rules and "watch" in cells:
                raise sheet.refusal(
                    row, "games played by different rules don't add up: move Watch's"
                )
            if (won := checked.get(result_of(cells))) is None:
                if trimmed(cells[: len(headings)]) in ([], headings):
                    continue
                if (won := self._check(reading, row, cells, columns)) is None:
                    continue
                checked[result_of(cells)] = won
            if digits := cells[deal_at].strip().lstrip("'#"):  # A typed-in deal has no number.
                if not digits.isdecimal() or len(digits) > MOST_DIGITS:
                    cause = f"deal is {cells[deal_at]!r}, not a number like #20261225"
                    raise sheet.refusal(row, cause)
                number = int(digits)
                if earlier is not None and number in earlier:
                    repeats += 1
                    continue
                if number != stop or not starts:
                    starts.append(number)
                    stops.append(number)
                stop = stops[-1] = number + 1
            wins += won
            games += 1
        if repeats:
            self._report.warn(
                f"{sheet} has {counted(repeats, 'deal')} from an earlier export of the same name, "
                "and each was counted once"
            )
        self._deals[reading] = DealNumbers.of_runs(starts, stops)
        reading.scores.append(Score(tidy(sheet.path.stem), wins, games))
        return reading

    def _check(
        self, reading: Reading, row: int, raw: list[str], columns: dict[str, int]
    ) -> bool | None:
        """Whether a row's game was won, or None if the row doesn't count."""
        sheet = reading.sheet
        cells = {heading: "".join(trimmed([raw[at]])) for heading, at in columns.items()}
        kind = cells["kind"].lower()
        if not kind and any(map(is_total, raw)):
            self._report.leave_out(sheet, {row: ""}, "a total", warn=False)
            return None
        with sheet.at_row(row):
            if kind not in KINDS:
                raise ValueError(f"kind is {kind!r}, not {listed(KINDS, 'or')}")
            reading.play_by(rules := rules_of(cells, sheet), row)
            if (won := outcome(cells["won"])) is None:
                raise ValueError(f"won is {cells['won']!r}, not 1 or 0")
            if "turned" in cells:
                turned = require_count(cells["turned"], "turned", sheet.separator)
                if won != rules.won(turned):
                    cards = f"{turned} of {rules.size.cards} cards were turned"
                    raise ValueError(f"won is {cells['won']!r}, but {cards}")
        if kind == DAILY:
            self._dailies.append(sheet)
            return None
        return won

    def _earlier_deals(self, sheet: Sheet, is_watch: bool) -> DealNumbers | None:
        """One player's downloads overlap as their history grows."""
        earlier = [
            deals
            for reading, deals in self._deals.items()
            if name_key(reading.sheet.path.stem) == name_key(sheet.path.stem)
            and reading.is_watch == is_watch
        ]
        return DealNumbers.in_any(earlier) if earlier else None

    def warn(self, pooled: list[Reading]) -> None:
        """Tell of the dailies that were left out, and of deals that several players have."""
        if self._dailies:
            games = counted(len(self._dailies), "daily game")
            self._report.warn(
                f"left out of {_files(self._dailies)}: {games}, as everyone plays the same daily"
            )
        deals = {
            reading.sheet: self._deals[reading] for reading in pooled if reading in self._deals
        }
        if deals and (shared := DealNumbers.in_several(list(deals.values()))):
            sharers = [sheet for sheet, own in deals.items() if own.overlaps(shared)]
            self._report.warn(
                f"{_files(sharers)} share {counted(len(shared), 'deal')}, as when players use the "
                "same seed. A deal always comes out the same way, so pooling counts one result "
                "several times, and the pool looks like more evidence than it is."
            )


def _files(sheets: list[Sheet]) -> str:
    return some(sorted({sheet.path.name for sheet in sheets}))
