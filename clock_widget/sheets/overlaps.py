"""Noticing that two sheets hold the same results, or two classes the same name."""

from collections import defaultdict
from itertools import combinations

from .names import name_key
from .report import Reading, Report, some

_Totals = dict[str, tuple[int, int]]


def without_copies(readings: list[Reading], report: Report) -> list[Reading]:
    """Leave out a sheet that was saved again in another format, and warn of other likenesses."""
    totals = {r: _totals(r) for r in readings if any(score.row for score in r.scores)}
    copies = []
    for first, second in combinations(sorted(totals, key=lambda r: -len(totals[r])), 2):
        if first in copies or second in copies:
            continue
        names = totals[first].keys() & totals[second].keys()
        alike = len(totals[first].items() & totals[second].items()) / len(totals[second])
        a, b = first.sheet, second.sheet
        same_stem = a.path != b.path and a.path.with_suffix("") == b.path.with_suffix("")
        if same_stem and alike > 0.5 and len(names) == len(totals[second]):
            copies.append(second)
            but = ", though some rows differ" if alike < 1 else ""
            report.warn(f"{b} was left out: it holds the same results as {a}{but}")
        elif alike > 0.8 and (len(names) > 1 or len(totals[first]) == 1):
            report.warn(
                f"{a} and {b} hold the same rows, and both were counted. "
                "If one is a copy, remove it, or choose a workbook's tab with sheet="
            )
        elif 0 < 2 * len(names) < len(totals[second]):
            shared = some(repr(s.name) for s in first.scores if name_key(s.name) in names)
            report.warn(
                f"{a} and {b} look like different classes, but both have {shared}, whose rows "
                "were added up. If they are different players, change a name."
            )
    return [reading for reading in readings if reading not in copies]


def _totals(reading: Reading) -> _Totals:
    totals: _Totals = defaultdict(lambda: (0, 0))
    for score in reading.scores:
        wins, games = totals[name_key(score.name)]
        totals[name_key(score.name)] = wins + score.wins, games + score.games
    return totals
