"""Rows that only look like totals. None is left out for that: the caller is asked."""

from collections import defaultdict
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

_BY_NUMBERS = "could be worked out from other rows"
_BY_NAME = "could be the name of a group or a figure, and not of a player"
_BY_SHEET = "could be the total of the tab or the file with that name"


class _Row(NamedTuple):
    """A row's score. `says_games` is whether the row's own cells give its games."""

    at: int
    score: Score
    says_games: bool


def like_totals(columns: Columns, shares: dict[int, Share]) -> dict[Share, str]:
    """The rows whose numbers or names are like a total's, each with the reason."""
    rows = [_Row(at, share.score, _says_games(columns, at)) for at, share in shares.items()]
    sums = set()
    if rows and _is_sum(rows[-1], total_of(row.score for row in rows[:-1]), len(rows) - 1):
        sums.add(rows[-1].at)
    for order in (rows, rows[::-1]):
        sums.update(_sums_of_all_before(order), _subtotals(order))
    reasons = dict.fromkeys(_named_like_summaries(shares), _BY_NAME)
    reasons |= dict.fromkeys(sums, _BY_NUMBERS)
    return {shares[at]: reasons[at] for at in sorted(reasons) if not _is_marked(columns, at)}


def check_totals(readings: list[Reading], keywords: Keywords, remarks: Remarks) -> None:
    """Raise one question about all the rows that look like totals, in every sheet."""
    skip = keywords.skip
    if skip is not None and all(map(is_label, skip)):  # That says that the rest are players.
        return
    sheet_names = _names_of_whole_sheets(readings)
    lines = []
    names = []
    has_sheets_total = False
    for reading in readings:
        named = [share for share in reading.shares if name_key(share.name) in sheet_names]
        doubts = reading.doubts | dict.fromkeys([] if reading.is_export else named, _BY_SHEET)
        by_reason = defaultdict(list)
        for share, reason in doubts.items():
            if not share.is_vouched_for:
                by_reason[reason].append(share)
                names.append(share.name)
        has_sheets_total |= _BY_SHEET in by_reason
        lines += [_doubt(reading, shares, reason) for reason, shares in by_reason.items()]
    if not lines:
        return
    not_players = list(dict.fromkeys([*(skip or []), *names]))
    text = "\n".join(lines)
    text += f"\nSay which names are not players:{keywords.call(skip=not_players)}"
    text += "\nTo mark a player, put ' before the name in the sheet"
    if skip is None and not has_sheets_total:
        labelled = list(dict.fromkeys(remarks.not_players))
        text += f". Or, if all of these are players:{keywords.call(skip=labelled)}"
    raise ValueError(text)


def _doubt(reading: Reading, shares: list[Share], reason: str) -> str:
    rows = rows_named([share.row for share in shares if share.row])
    return f"{reading.sheet}, {rows}: {some(repr(share.name) for share in shares)} {reason}."


def _names_of_whole_sheets(readings: list[Reading]) -> set[str]:
    """The names of tabs and files, except any that is named after a player in it."""
    names = set()
    for reading in readings:
        name = name_key(reading.sheet.tab or reading.sheet.path.stem)
        if all(name_key(share.name) != name for share in reading.shares):
            names.add(name)
    return names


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
