"""Sheets that may hold the same games, or different pupils with one name. The caller is asked."""

import re
from itertools import combinations
from typing import NamedTuple

from ..storage.names import name_key
from .cells import Score
from .keywords import Keywords
from .remarks import Reading, some
from .sheet import Sheet


class _Players(NamedTuple):
    reading: Reading
    names: dict[str, str]
    rows: list[tuple[str, Score]]


def check_copies(readings: list[Reading], keywords: Keywords) -> None:
    tables = [_players(one) for one in readings if one.shares and not one.is_export]
    for first, second in combinations(tables, 2):
        if first.reading.sheet is not second.reading.sheet:
            _check_pair(first, second, keywords)


def are_named_alike(first: Sheet, second: Sheet) -> bool:
    """Whether one file's name is within the other's, as 7b is in `7b (1)` or `7b-round-1`."""
    one, other = _words(first), _words(second)
    return one in other or other in one


def copy_question(first: Sheet, second: Sheet) -> ValueError:
    return ValueError(
        f"{first} and {second} may hold the same games, as a copy does, or a room and its round. "
        "If they do, read only one of them. If they don't, rename them so that neither name is "
        "within the other, as Monday and Friday"
    )


def _players(reading: Reading) -> _Players:
    names = {name_key(share.name): share.name for share in reading.shares}
    rows = sorted((name_key(share.name), share.score) for share in reading.shares)
    return _Players(reading, names, rows)


def _words(sheet: Sheet) -> str:
    """A file's name, without the number that a browser gives to a second download."""
    stem = re.sub(r"\(\d+\)$", "", name_key(sheet.path.stem))
    return " ".join(["", *re.findall(r"[^\W_]+", stem), ""])


def _check_pair(first: _Players, second: _Players, keywords: Keywords) -> None:
    one, other = first.reading.sheet, second.reading.sheet
    shared = [name for key, name in first.names.items() if key in second.names]
    are_rooms = first.reading.is_from_a_room and second.reading.is_from_a_room
    # A room may keep back the names that its round's file has.
    hides_names = first.reading.has_stand_ins or second.reading.has_stand_ins
    may_overlap = shared or (are_rooms and hides_names)
    are_two_files = one.source != other.source and not (one.is_live and other.is_live)
    if may_overlap and are_two_files and are_named_alike(one, other):
        raise copy_question(one, other)
    if not shared or keywords.repeats == "add":
        return
    add = keywords.call(repeats="add")
    if first.rows == second.rows:
        raise ValueError(
            f"{one} and {other} hold the same results. If one is a copy, read only the other. "
            f"If they are different games:{add}"
        )
    if 2 * len(shared) < min(len(first.names), len(second.names)):
        raise ValueError(
            f"{one} and {other} look like different classes, but both have "
            f"{some(map(repr, shared))}. If those are different players, give each a name of "
            f"their own. If they are the same:{add}"
        )
