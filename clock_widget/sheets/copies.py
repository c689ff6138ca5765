"""Noticing sheets that repeat one another."""

from itertools import combinations

from .cells import Score
from .names import name_key
from .remarks import Reading, Remarks, some

_MOSTLY = 0.5
_NEARLY_ALL = 0.8


def without_copies(readings: list[Reading], remarks: Remarks) -> list[Reading]:
    """Leave out a sheet that was saved in two formats, and warn of other likenesses."""
    rows = {one: _rows(one) for one in readings if one.shares and not one.is_export}
    longest_first = sorted(rows, key=lambda reading: -len(rows[reading]))
    copies = set()
    for first, second in combinations(longest_first, 2):
        if first in copies or second in copies or first.sheet is second.sheet:
            continue
        alike = len(rows[first] & rows[second]) / len(rows[second])
        if _is_another_format(first, second) and alike > _MOSTLY:
            copies.add(second)
            same = f"it holds the same results as {first.sheet}, or nearly"
            remarks.warn(f"{second.sheet} was left out: {same}")
        elif likeness := _likeness(first, second, alike):
            remarks.warn(f"{first.sheet} and {second.sheet} {likeness}")
    return [reading for reading in readings if reading not in copies]


def _rows(reading: Reading) -> set[tuple[str, Score]]:
    return {(name_key(share.name), share.score) for share in reading.shares}


def _is_another_format(first: Reading, second: Reading) -> bool:
    one = first.sheet.path
    other = second.sheet.path
    return one.stem == other.stem and one.suffix != other.suffix


def _likeness(first: Reading, second: Reading, alike: float) -> str | None:
    names = {name_key(share.name) for share in second.shares}
    shared = {share.name for share in first.shares if name_key(share.name) in names}
    shorter, longer = sorted((first.sheet.path.stem, second.sheet.path.stem), key=len)
    if not shared:
        return None
    if alike > _NEARLY_ALL:
        return "hold the same rows, and both were counted. Is one a copy?"
    if shorter != longer and shorter in longer:
        return "were added up, but one may include the other's games"
    if len(shared) < _MOSTLY * len(names):
        return f"look like different classes, but both have {some(map(repr, sorted(shared)))}"
    return None
