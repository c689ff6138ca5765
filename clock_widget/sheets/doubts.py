"""What is left over once a table is read, if it could be a result or change what one means."""

import re
from collections import defaultdict
from collections.abc import Iterator

from ..stats.luck import Luck
from .advice import NEVER
from .cells import count, fraction_in, has_remark, holds, marks_in, total_of
from .headings import COUNTS, meaning
from .names import label, name_key
from .plan import Plan
from .remarks import some
from .rows import Scores
from .table import Column

_RESULTS = ("number", "fraction", "marks", "answer")
_UNUSUAL = 0.05
_UNLIKE_WINS = 0.01


def doubts(plans: list[Plan], scores: Scores) -> Iterator[str]:
    """`plans` has the one that was followed, then any that come to the same."""
    plan = plans[0]
    yield from _unclear_headings(plan, scores)
    yield from _one_mark_only(plan, scores)
    yield from _rows_above(plan)
    yield from _remarks_in_cells(plan, scores)
    yield from _unused_columns(plans, scores)
    yield from _sent_twice(plan, scores)


def _confirm(plan: Plan) -> str:
    return f"If that is right, say: {plan.call()}"


def _unclear_headings(plan: Plan, scores: Scores) -> Iterator[str]:
    is_unusual = NEVER < Luck(*total_of(scores.values())).p_value < _UNUSUAL
    for role in COUNTS:
        if role in plan.keywords.headings:
            continue
        for column in plan.roles[role]:
            read_as = f"{column} was read as {role}"
            cells_speak = column.holds in ("marks", "fraction") and not column.says.role
            if column.says.unknown and not (cells_speak and len(plan.parts) == 1):
                unknown = some(map(repr, column.says.unknown))
                yield f"{read_as}, but {unknown} may change that. {_confirm(plan)}"
            elif is_unusual and (column.says.is_vague or plan.roster.is_numbering(column)):
                yield f"{read_as}, but its numbers seem unlikely. {_confirm(plan)}"


def _one_mark_only(plan: Plan, scores: Scores) -> Iterator[str]:
    """A cross may have been put for each win, and nothing for a loss."""
    if not plan.is_marked or plan.keywords.blank is not None:
        return
    marks = {name_key(column.cells[at]) for column in plan.counted for at in scores}
    if "" in marks and len(marks) == 2:
        yield "every game has the same mark, and an empty cell is not a game"


def _rows_above(plan: Plan) -> Iterator[str]:
    for row in plan.table.above:
        texts = [cell for cell in row.cells if holds(cell) == "text"]
        is_about_the_class = any(label(cell) or meaning(cell).role for cell in texts)
        results = [cell for cell in row.cells if holds(cell) in ("number", "fraction", "marks")]
        if len(results) > 1 and not is_about_the_class:
            yield f"row {row.number} was left out ({row.cells[0]!r}): above the headings"


def _remarks_in_cells(plan: Plan, scores: Scores) -> Iterator[str]:
    cells = []
    for at in scores:
        for column in plan.roles["wins"]:
            if has_remark(column.cells[at]):
                cells.append(f"{plan.table.address(column, at)} ({column.cells[at]!r})")
    if cells:
        yield f"some words in {some(cells)} were not understood, and may change a result"


def _unused_columns(plans: list[Plan], scores: Scores) -> Iterator[str]:
    plan = plans[0]
    if "wins" in plan.keywords.headings:
        return
    for column in plan.unused:
        if any(column in other.counted for other in plans):
            continue
        numbers = _numbers_in(column, scores)
        if numbers and _may_hold_results(plan, column, numbers, scores):
            telling = (at for at, number in numbers.items() if number not in scores[at])
            at = next(telling, min(numbers))
            found = f"{plan.table.address(column, at)} is {column.cells[at]!r}"
            yield f"{column} was not counted, but may hold results: {found}. {_confirm(plan)}"


def _numbers_in(column: Column, scores: Scores) -> dict[int, int]:
    """The number, or the wins, in each player's cell that could be a result or hide one."""
    numbers = {}
    for at in scores:
        cell = column.cells[at]
        if score := fraction_in(cell) or marks_in(cell):
            numbers[at] = score.wins
        elif holds(cell) in _RESULTS or cell.startswith("#"):
            numbers[at] = count(cell) or 0
    return numbers


def _may_hold_results(plan: Plan, column: Column, numbers: dict[int, int], scores: Scores) -> bool:
    says = column.says
    is_a_lesson = says.role == "when" and says.label
    if says.role not in (None, *COUNTS) and not is_a_lesson:
        return False
    if not says.label and _repeats_a_count(numbers, scores):
        return False
    plainly_games = says.role == "games" and not says.is_vague
    if plan.roster.is_numbering(column) and not plainly_games:
        return False
    says_little = column.title and (says.is_vague or says.role is None)
    if says_little and column.holds == "number":
        return _look_like_wins(column, numbers, scores)
    return True


def _repeats_a_count(numbers: dict[int, int], scores: Scores) -> bool:
    found = list(numbers.values())
    wins = [scores[at].wins for at in numbers]
    games = [scores[at].games for at in numbers]
    losses = [scores[at].games - scores[at].wins for at in numbers]
    return found in (wins, games, losses)


def _look_like_wins(column: Column, numbers: dict[int, int], scores: Scores) -> bool:
    wins = sum(numbers.values())
    games = sum(scores[at].games for at in numbers)
    has_a_zero = any(count(cell) == 0 or holds(cell) == "none" for cell in column.cells)
    return has_a_zero and wins <= games and Luck(wins, games).p_value >= _UNLIKE_WINS


def _sent_twice(plan: Plan, scores: Scores) -> Iterator[str]:
    """A second row for a player may be more games, or a form that was sent again."""
    if plan.one_row_each:
        return
    alike = _alike_rows(plan, scores)
    twice = [rows for rows in alike if len(rows) > 1 and scores[rows[0]].games > 1]
    players = len({name_key(plan.roster.names[at]) for at in scores})
    most_have_one_row = len(scores) < 1.5 * players + 1
    all_are_doubled = len(twice) == len(alike) == players
    if twice and (most_have_one_row or all_are_doubled):
        names = some(repr(plan.roster.names[rows[0]]) for rows in twice)
        numbers = some(plan.table.rows[at] for rows in twice for at in rows)
        yield f"rows {numbers} were added up for {names}. If one was sent twice, delete it"


def _alike_rows(plan: Plan, scores: Scores) -> list[list[int]]:
    """The rows, in groups with one player, one day and one score."""
    is_form = any(column.holds == "time" for column in plan.unused)
    telling = [
        column
        for column in plan.unused
        if column.holds == "time" or column.says.role in ("when", "identity", "last name")
    ]
    groups = defaultdict(list)
    for at, score in scores.items():
        without_clock_times = [re.sub(r"\d+:[\d:.]+.*", "", column.cells[at]) for column in telling]
        result = score.games if is_form else score  # A form may be sent again to mend its wins.
        groups[name_key(plan.roster.names[at]), result, *without_clock_times].append(at)
    return list(groups.values())
