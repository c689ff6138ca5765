"""Rows that only look like totals. None is left out for that: the caller is asked."""

from collections.abc import Iterator
from typing import NamedTuple

from ..storage.names import name_key
from .cells import Score, holds, total_of
from .columns import Columns
from .keywords import Keywords
from .names import is_label, label
from .remarks import Reading, Remarks, Share, rows_named, some

# One pupil's wins often equal a few others'. These keep questions about fair classes rare.
_FEW_ROWS = 3
_FEW_WINS = 2
_MANY_WINS = 4


class _Row(NamedTuple):
    """A row's score. `says_games` is whether the row's own cells give its games."""

    at: int
    score: Score
    says_games: bool


def like_totals(columns: Columns, shares: dict[int, Share]) -> list[int]:
    """The rows whose numbers or names could be worked out from other rows."""
    rows = [_Row(at, share.score, _says_games(columns, at)) for at, share in shares.items()]
    found = set(_named_like_summaries(shares))
    if rows and _is_sum(rows[-1], total_of(row.score for row in rows[:-1]), len(rows) - 1):
        found.add(rows[-1].at)
    for order in (rows, rows[::-1]):
        found.update(_sums_of_all_before(order), _subtotals(order))
    return [at for at in sorted(found) if not _is_marked(columns, at)]


def check_totals(readings: list[Reading], keywords: Keywords, remarks: Remarks) -> None:
    """Raise one question about all the rows that look like totals, in every sheet."""
    skip = keywords.skip
    says_the_rest_play = skip is not None and all(map(is_label, skip))
    doubted = [reading for reading in readings if reading.like_totals]
    if says_the_rest_play or not doubted:
        return
    places = []
    names = []
    for reading in doubted:
        rows = rows_named([share.row for share in reading.like_totals if share.row])
        places.append(f"{reading.sheet}, {rows}")
        names += [share.name for share in reading.like_totals]
    not_players = list(dict.fromkeys([*(skip or []), *names]))
    text = f"{'; '.join(places)}: {some(map(repr, names))} could be worked out from other rows."
    text += f"\nSay which names are not players:{keywords.call(skip=not_players)}"
    text += "\nTo mark a player, put ' before the name in the sheet"
    if skip is None:
        labelled = list(dict.fromkeys(remarks.not_players))
        text += f". Or, if all of these are players:{keywords.call(skip=labelled)}"
    raise ValueError(text)


def _says_games(columns: Columns, at: int) -> bool:
    return any(
        part.games or part.losses or holds(part.wins.cells[at]) == "fraction"
        for part in columns.parts
    )


def _is_marked(columns: Columns, at: int) -> bool:
    """Whether a row's results are marks such as W or L, as a total's never are."""
    return any(holds(column.cells[at]) in ("marks", "answer") for column in columns.wins)


def _is_sum(row: _Row, total: Score, rows: int) -> bool:
    if rows < 2:
        return False
    if row.says_games:
        return row.score == total
    least_wins = _FEW_WINS if rows >= _FEW_ROWS else _FEW_WINS + 1
    return row.score.wins == total.wins >= least_wins


def _sums_of_all_before(rows: list[_Row]) -> Iterator[int]:
    """The rows that are the sum of all the rows above, and too large for that to be by chance."""
    total = Score(0, 0)
    for before, row in enumerate(rows):
        stands_out = before >= _FEW_ROWS and (row.says_games or row.score.wins >= _MANY_WINS)
        if stands_out and _is_sum(row, total, before):
            yield row.at
        total = total_of([total, row.score])


def _subtotals(rows: list[_Row]) -> list[int]:
    """The rows that sum up their sections, if every section ends in one, and any grand total."""
    found: list[int] = []
    section = everyone = Score(0, 0)
    length = 0
    for row in rows:
        is_grand_total = len(found) > 1 and length == 0 and row.score.wins == everyone.wins
        if _is_sum(row, section, length) or (is_grand_total and row is rows[-1]):
            found.append(row.at)
            section = Score(0, 0)
            length = 0
        else:
            section = total_of([section, row.score])
            everyone = total_of([everyone, row.score])
            length += 1
    closes_each_section = len(found) > 1 and length == 0
    stands_out = everyone.wins > _MANY_WINS or any(row.says_games for row in rows)
    return found if closes_each_section and stands_out else []


def _named_like_summaries(shares: dict[int, Share]) -> list[int]:
    """The rows named like a group, such as Table 1, or like a Max or Min that the numbers fit."""
    labels = {at: label(share.name) for at, share in shares.items()}
    pupils = [at for at in shares if not labels[at]]
    if len(pupils) < 2:
        return []
    groups = [at for at in shares if labels[at] == "group"]
    wins = [shares[at].score.wins for at in pupils]
    most, fewest = max(wins), min(wins)
    records = []
    for at, share in shares.items():
        record = fewest if name_key(share.name).startswith(("min", "low")) else most
        if labels[at] == "extreme" and at > pupils[-1] and share.score.wins == record:
            records.append(at)
    is_telling = len(pupils) >= _FEW_ROWS and any(shares[at].score.wins for at in records)
    return groups + records if is_telling else groups
