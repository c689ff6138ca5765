"""Sheets that may hold the same games, or different pupils with one name. The caller is asked."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from ..storage.names import name_key
from .cells import Score, total_of
from .keywords import Keywords
from .remarks import Reading, some
from .sheet import Sheet


class _Players(NamedTuple):
    reading: Reading
    names: dict[str, str]
    rows: frozenset[tuple[str, Score]]


def check_copies(readings: list[Reading], keywords: Keywords) -> None:
    """Each sheet is looked up among the others, since comparing every pair would be slow."""
    tables = [_players(one) for one in readings if one.shares and not one.is_export]
    _check_named_alike(tables)
    if keywords.repeats == "add":
        return
    first_with: dict[object, _Players] = {}
    for table in tables:
        earlier = [first_with.setdefault(key, table) for key in (table.rows, *table.names)]
        for other in {one.reading: one for one in earlier}.values():
            if other.reading.sheet is not table.reading.sheet:
                _check_pair(other, table, keywords)


def own_name(sheet: Sheet) -> str:
    """The words of a file's name, without the number that a browser gives a second download."""
    stem = re.sub(r"\(\d+\)$", "", name_key(sheet.path.stem))
    return " ".join(re.findall(r"[^\W_]+", stem))


def named_within(sheet: Sheet) -> Iterator[str]:
    """Each name that is within a file's, as 7b is in `7b (1)` or `7b-round-1`."""
    words = own_name(sheet).split(" ")
    for length in range(1, len(words) + 1):
        for start in range(len(words) - length + 1):
            yield " ".join(words[start : start + length])


def copy_question(first: Sheet, second: Sheet) -> ValueError:
    return ValueError(
        f"{first} and {second} may hold the same games, as a copy does, or a room and its round. "
        "If they do, read only one of them. If they don't, rename them so that neither name is "
        "within the other, as Monday and Friday"
    )


def _players(reading: Reading) -> _Players:
    names = {name_key(share.name): share.name for share in reading.shares}
    scores = defaultdict(list)
    for share in reading.shares:
        scores[name_key(share.name)].append(share.score)
    return _Players(reading, names, frozenset((key, total_of(scores[key])) for key in scores))


def _check_named_alike(tables: list[_Players]) -> None:
    """Raise a question if two files may share players, and one's name is within the other's."""
    first_with: dict[tuple[str, str], Sheet] = {}
    for table in tables:
        name = own_name(table.reading.sheet)
        for player in table.names:
            first_with.setdefault((name, player), table.reading.sheet)
    for table in tables:
        sheet = table.reading.sheet
        for key in product(named_within(sheet), table.names):
            _check_same_file(first_with.get(key, sheet), sheet)
    # A room may keep back the names that its round's file has.
    rooms = [table.reading for table in tables if table.reading.is_from_a_room]
    for hiding, room in product([room for room in rooms if room.has_stand_ins], rooms):
        one, other = hiding.sheet, room.sheet
        if own_name(one) in named_within(other) or own_name(other) in named_within(one):
            _check_same_file(one, other)


def _check_same_file(one: Sheet, other: Sheet) -> None:
    """Two tabs of a file are no copies of each other, and nor are two live rooms."""
    if one.source != other.source and not (one.is_live and other.is_live):
        raise copy_question(one, other)


def _check_pair(first: _Players, second: _Players, keywords: Keywords) -> None:
    one, other = first.reading.sheet, second.reading.sheet
    shared = [name for key, name in second.names.items() if key in first.names]
    add = keywords.call(repeats="add")
    fewer, more = sorted((first.rows, second.rows), key=len)
    if fewer == more or (len(fewer) > 1 and fewer <= more):
        raise ValueError(
            f"{one} and {other} hold the same results for {some(map(repr, shared))}. If one is a "
            f"copy or a summary, leave it out. If they are different games:{add}"
        )
    if 2 * len(shared) < min(len(first.names), len(second.names)):
        raise ValueError(
            f"{one} and {other} look like different classes, but both have "
            f"{some(map(repr, shared))}. If those are different players, give each a name of "
            f"their own. If they are the same:{add}"
        )
