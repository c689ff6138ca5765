"""What a name's second row means: more games, another pupil, or a form that was sent again."""

from collections import defaultdict
from itertools import count

from ..storage.names import name_key
from .columns import Columns
from .headings import is_about_guesses
from .keywords import Keywords
from .remarks import Remarks, Share, rows_named, some
from .table import Column


def settle_repeats(
    columns: Columns, shares: dict[int, Share], keywords: Keywords, remarks: Remarks
) -> dict[int, Share]:
    """Decide what repeated names mean, and return the shares that count, by row index.

    Those that still have one name will be added up.
    """
    by_name = defaultdict(list)
    for at, share in shares.items():
        by_name[name_key(share.name)].append(at)
    repeated = [rows for rows in by_name.values() if len(rows) > 1]
    if not repeated or keywords.repeats == "add":
        return shares
    differing = [column for column in columns.unread if _differs(column, repeated)]
    if all(share.score.games == 1 for share in shares.values()):  # A row for each game.
        if classes := list(filter(_holds_classes, differing)):
            raise _question(columns, shares, repeated, classes, keywords, has_counts=False)
        return shares
    if keywords.repeats == "last":
        return {rows[-1]: shares[rows[-1]] for rows in by_name.values()}
    if _is_the_lessons_own(columns):
        return _numbered(columns, shares, remarks)
    apart = [one for one in differing if one.heading and one.says.role in (None, "identity")]
    raise _question(columns, shares, repeated, apart, keywords, has_counts=True)


def _differs(column: Column, repeated: list[list[int]]) -> bool:
    """Whether rows with one name have different cells in a column."""
    return any(len({name_key(column.cells[at]) for at in rows} - {""}) > 1 for rows in repeated)


def _holds_classes(column: Column) -> bool:
    """A form's own ID numbers its responses, so no two of its cells are the same."""
    return column.says.role == "identity" and len(set(column.cells)) < len(column.cells)


def _is_the_lessons_own(columns: Columns) -> bool:
    """Whether a sheet has one column such as Wins out of 10, and at most a guess beside it."""
    says_games = len(columns.counted) == 1 and columns.wins[0].says.out_of
    filled = [column for column in columns.unread if column.filled]
    return bool(says_games) and all(is_about_guesses(column.heading) for column in filled)


def _numbered(columns: Columns, shares: dict[int, Share], remarks: Remarks) -> dict[int, Share]:
    """Tell pupils who share a name apart: a second Sam becomes Sam 2."""
    taken = {name_key(share.name) for share in shares.values()}
    numbers = {}
    apart = {}
    for at, share in shares.items():
        key = name_key(share.name)
        if key not in numbers:
            numbers[key] = count(2)
            apart[at] = share
            continue
        longer = (f"{share.name} {number}" for number in numbers[key])
        name = next(one for one in longer if name_key(one) not in taken)
        apart[at] = share._replace(name=name)
        place = f"{columns.table.sheet}, row {share.row}"
        remarks.renamed.append(f"{place}: another {share.name!r} is shown as {name!r}")
    return apart


def _question(
    columns: Columns,
    shares: dict[int, Share],
    repeated: list[list[int]],
    apart: list[Column],
    keywords: Keywords,
    has_counts: bool,
) -> ValueError:
    table = columns.table
    rows = rows_named(sorted(table.rows[at] for rows in repeated for at in rows))
    names = some(repr(shares[rows[0]].name) for rows in repeated)
    text = f"{table.sheet}, {rows}: there is more than one row for {names}."
    text += f"\nIf they are more games by the same player:{keywords.call(repeats='add')}"
    if has_counts:
        text += f"\nIf a name's last row replaces its others:{keywords.call(repeats='last')}"
    has_games = any(part.games for part in columns.parts)
    if has_counts and has_games and all(share.score.wins <= 1 for share in shares.values()):
        one_each = keywords.call(wins=[wins.heading for wins in columns.wins], games=1)
        text += f"\nIf each row is one game, and they are only numbered:{one_each}"
    text += "\nIf they are different players, give each a name of their own in the sheet"
    if apart:
        text += ", or join a column to the names:"
    for column in apart:
        text += keywords.call(name=[one.heading for one in [*columns.names, column]])
    return ValueError(text)
