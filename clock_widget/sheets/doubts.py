"""What is left over once a table is read, if it could be a result or change what one means."""

import re
from collections import defaultdict
from collections.abc import Iterator

from ..stats.luck import Luck
from .cells import count, games_in, holds, outcome_in, plain
from .headings import COUNTS, Said, meaning
from .layout import FORMULAS, NEVER, Layout, Results
from .names import label, name_key
from .remarks import some
from .tables import Column


def doubts(layouts: list[Layout], results: Results, said: Said) -> Iterator[str]:
    """`layouts` holds the one that was read, then any that say the same."""
    layout, table = layouts[0], layouts[0].table
    confirm = f"If that is right, say: {layout.call()}"
    for role, column in ((r, c) for r in COUNTS if r not in said for c in layout.roles[r]):
        is_plain = column.holds == "games" and not column.says.role and not layout.stints[1:]
        if (unknown := some(map(repr, column.says.unknown))) and not is_plain:
            yield f"{column} was read as {role}, but {unknown} may change that. {confirm}"
        elif (column.says.is_vague or layout.counts(column)) and NEVER < layout.p_value < 0.05:
            yield f"{column} was read as {role}, but its numbers seem unlikely. {confirm}"
    cells = [(stint, at) for at in results for stint in layout.stints]
    marks = {plain(stint.wins.cells[at]) for stint, at in cells if stint.is_marked}
    if table.rows and not any(games for _, games in results.values()):
        yield f"every count is empty or 0. {FORMULAS}"
    elif "" in marks and len(marks) == 2:
        yield "every game has the same mark, and an empty cell is not a game"
    for row, above in table.above:
        is_about = any(label(c) or meaning(c).role for c in above if holds(c) == "text")
        if not is_about and sum(holds(cell) in ("number", "games") for cell in above) > 1:
            yield f"row {row} was left out ({above[0]!r}): above the headings"
    if odd := [
        f"{table.cell(stint.wins, at)} ({cell!r})"
        for stint, at in cells
        if holds(cell := stint.wins.cells[at]) != "nothing"
        if not stint.has_result(at) or outcome_in(cell) != plain(cell)
    ]:
        yield f"some words in {some(odd)} were not understood, and may change a result"
    for column in (c for c in layout.unused if all(c in other.unused for other in layouts)):
        if "wins" not in said and (at := _uncounted(layout, column, results)) is not None:
            found = f"{table.cell(column, at)} is {column.cells[at]!r}"
            yield f"{column} was not counted, but may hold results: {found}. {confirm}"
    yield from _sent_twice(layout, results)


def _uncounted(layout: Layout, column: Column, results: Results) -> int | None:
    """A row in which an unused column could hold a result, and doesn't just repeat one."""
    says, kinds = column.says, ("number", "games", "answer")
    if says.role not in (None, *COUNTS) and not (says.role == "when" and says.label):
        return None
    rows = [at for at in results if holds(column.cells[at]) in kinds or column.cells[at][:1] == "#"]
    numbers = {at: count(c := column.cells[at]) or (games_in(c) or (0,))[0] for at in rows}
    read = ({at: (w, g, g - w)[n] for at, (w, g) in results.items()} for n in range(3))
    repeats = not says.label and any(numbers.items() <= counts.items() for counts in read)
    if not rows or repeats or (layout.counts(column) and (says.role != "games" or says.is_vague)):
        return None
    if column.holds == "number" and (says.is_vague or says.role is None) and column.title:
        # Under a heading that says little, it takes numbers that look like wins.
        wins, games = sum(numbers.values()), sum(results[at][1] for at in rows)
        if 0 not in map(count, column.cells) or wins > games or Luck(wins, games).p_value < 0.01:
            return None
    return next((at for at in rows if numbers[at] not in results[at]), rows[0])


def _sent_twice(layout: Layout, results: Results) -> Iterator[str]:
    """A second row for a player may be more games, or a form that was sent again."""
    times = [column for column in layout.unused if column.holds == "time"]
    others = times + [c for c in layout.unused if c.says.role in ("when", "identity", "last name")]
    rows = defaultdict(list)
    for at, result in results.items():
        apart = [re.sub(r"\d+:[\d:.]+.*", "", column.cells[at]) for column in others]
        rows[name_key(layout.names[at]), *apart, result[1] if times else result].append(at)
    twice = [own for own in rows.values() if len(own) > 1 and results[own[0]][1] > 1]
    players = len({key[0] for key in rows})
    if twice and (len(results) < 1.5 * players + 1 or len(twice) == players == len(rows)):
        names = some(repr(layout.names[own[0]]) for own in twice)
        numbers = some(layout.table.rows[at] for own in twice for at in own)
        yield f"rows {numbers} were added up for {names}. If one was sent twice, delete it"
