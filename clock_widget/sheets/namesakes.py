"""Telling apart two players who share a name."""

from collections import defaultdict
from itertools import count

from .headings import NAME_PARTS, meaning
from .names import name_key
from .plan import Plan, headings_of
from .remarks import Remarks, some
from .table import Column

Names = dict[int, str]
"""Each player's name, by the index of the row."""


def told_apart(plan: Plan, names: Names, remarks: Remarks) -> Names:
    """The names, made longer where a surname or a class shows that they are two players."""
    if "name" in plan.keywords.headings:
        return names
    surnames_first = sorted(plan.unused, key=lambda column: column.says.role != "last name")
    for column in surnames_first:
        shared = _differ_under(column, names)
        if not shared or not _could_name(plan, column):
            continue
        longer = {at: f"{name} {column.cells[at]}".strip() for at, name in names.items()}
        rows = f"{plan.table.sheet}: the rows for {some(repr(names[at]) for at in shared)}"
        if column.says.role == "last name":
            names = longer
        elif column.says.role == "identity":
            names = names | {at: longer[at] for at in shared}
            advice = "" if plan.one_row_each else f". To add them, say: {plan.call()}"
            remarks.warn(f"{rows} were kept apart by {column}{advice}")
        elif not plan.one_row_each:
            call = plan.call(name=headings_of([*plan.roster.columns, column]))
            advice = f"To keep them apart, say: {call}"
            remarks.warn(f"{rows} were added up, though they differ under {column}. {advice}")
    return names


def numbered(plan: Plan, names: Names, remarks: Remarks) -> Names:
    """Where each row is a pupil, a second Sam becomes Sam 2."""
    if not plan.one_row_each:
        return names
    taken = {name_key(name) for name in names.values()}
    numbers = {}
    apart = {}
    for at, name in names.items():
        key = name_key(name)
        if key not in numbers:
            numbers[key] = count(2)
            apart[at] = name
            continue
        longer = (f"{name} {number}" for number in numbers[key])
        apart[at] = next(one for one in longer if name_key(one) not in taken)
        place = f"{plan.table.sheet}, row {plan.table.rows[at]}"
        remarks.renamed.append(f"{place}: another {name!r} is shown as {apart[at]!r}")
    return apart


def _differ_under(column: Column, names: Names) -> list[int]:
    """The rows that share a name with another, but not their cell in this column."""
    values = defaultdict(set)
    for at, name in names.items():
        if column.cells[at]:
            values[name_key(name)].add(name_key(column.cells[at]))
    return [at for at, name in names.items() if len(values[name_key(name)]) > 1]


def _could_name(plan: Plan, column: Column) -> bool:
    """Whether a column could say who a player is."""
    if column.says.role:
        is_row_number = column.title.lower() == "id" and plan.roster.is_numbering(column)
        return column.says.role in (*NAME_PARTS, "identity", "group") and not is_row_number
    if column.holds == "text":
        are_lessons = all(meaning(cell).role == "when" for cell in column.filled)
        return not are_lessons and not plan.is_marked
    # If most names repeat, or there are times, a number is likely to be a lesson's or a row's.
    names = plan.roster.names
    few_repeat = 2 * len(set(names)) > len(names)
    is_timed = any(other.holds == "time" or other.says.role == "when" for other in plan.unused)
    return column.holds == "number" and few_repeat and not is_timed
