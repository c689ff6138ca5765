"""Finding the players' names, and telling apart two players who share one."""

from collections import defaultdict

from .columns import Column
from .headings import Fit, is_a_measure, mentions
from .layout import Layout
from .names import from_text, name_key
from .report import some

_PARTS = ("first name", "name", "last name")
_IDENTITY = (
    "class|form|year|grade|homeroom|section|house|school|teacher|tutor|e ?mail"
    "|(student|pupil|candidate|roll) (id|no|number)"
)
_GROUPS = "group|table|team|set|pair|period|room"
_REMARKS = "notes?|comments?|remarks?|feedback|how|why|results?|cards?|deal|game|round|score|total"


def name_columns(layout: Layout) -> list[Column]:
    first, name, last = (_best(layout, role) for role in _PARTS)
    parts = [part for part in (first, name, last) if part and (any(part.cells) or not part.cells)]
    for fit in (Fit.CLOSE, Fit.MENTION, Fit.GROUP):
        chosen = [part for part in parts if part.fit <= fit]
        if chosen and chosen[-1] is last and last.fit == Fit.MENTION and first not in chosen:
            chosen.pop()  # Perhaps only an initial. `told_apart` adds it if it is needed.
        if chosen:
            return chosen[::2] if len(chosen) == len(_PARTS) else chosen
    # No heading says. The top left corner is often left blank, or there is one column of text.
    corner = layout.grid.columns[0]
    text = [c for c in layout.unused if c.has_text and c.role in (None, "last name")]
    is_index = corner.counts[:2] == [0, 1] and text  # As pandas writes one.
    if corner.heading or corner.has_times or is_index:
        return text if len(text) == 1 else []
    return [corner]


def _best(layout: Layout, role: str) -> Column | None:
    def faults(column: Column) -> tuple[int, ...]:
        different = len(set(column.filled))
        sure = column.fit <= Fit.CLOSE or (
            column.fit < Fit.GROUP and mentions(column.heading, "your?")
        )
        # One name all the way down is the teacher's or the lesson's.
        return not any(column.cells), not sure, different == 1, column.fit, -different

    columns = [
        column
        for column in layout.unused
        if column.role == role
        if column.fit != Fit.MENTION or column.has_text or mentions(column.heading, "name")
    ]
    return min(columns, key=faults, default=None)


def told_apart(layout: Layout, names: dict[int, str]) -> dict[int, str]:
    """The names by row index, made longer where a surname or a class shows two players.

    Rows that differ in some other way stay one player's, with a warning.
    """
    names = {at: from_text(name) for at, name in names.items()}
    if "name" in layout.said:
        return names
    columns = [column for column in layout.unused if _could_name(column, layout)]
    for column in sorted(columns, key=lambda c: (c.role != "last name", not _is_identity(c))):
        if not (shared := _differing(names, column)):
            continue
        who = some(repr(names[at]) for at in shared)
        if column.role == "last name":
            names = {at: f"{name} {column.cells[at]}".strip() for at, name in names.items()}
            layout.name.append(column)
        elif _is_identity(column):
            names |= {at: f"{names[at]} {column.cells[at]}".strip() for at in shared}
            layout.warnings.append(
                f"the rows for {who} differ under {column}, so they were kept apart. "
                f"To add them up, say: {layout.call()}"
            )
        elif layout.has_counts or column.role == "name" or layout.name[0].fit == Fit.GROUP:
            call = layout.call(name=[*layout.name, column])
            layout.warnings.append(
                f"the rows for {who} were added up, though they differ under {column}. "
                f"If they are different players, say: {call}"
            )
    return names


def _could_name(column: Column, layout: Layout) -> bool:
    """Times, counts and remarks may well differ between one player's rows."""
    if column.has_times or column.role in ("wins", "games", "losses"):
        return False
    if column.role in _PARTS or _is_identity(column) or mentions(column.heading, _GROUPS):
        return True
    if mentions(column.heading, _REMARKS) or is_a_measure(column.heading):
        return False
    # If most names repeat, or there are times, a number is likely to be the lesson's or the row's.
    few_repeat = 2 * len(set(layout.names)) > len(layout.names)
    timed = any(other.has_times for other in layout.unused)
    return column.has_text or (column.has_counts and few_repeat and not timed)


def _is_identity(column: Column) -> bool:
    return mentions(column.heading, _IDENTITY) and not mentions(column.heading, _REMARKS)


def _differing(names: dict[int, str], column: Column) -> list[int]:
    """The rows whose name comes with more than one value in this column."""
    values = defaultdict(set)
    for at, name in names.items():
        if column.cells[at]:
            values[name_key(name)].add(name_key(column.cells[at]))
    return [at for at, name in names.items() if len(values[name_key(name)]) > 1]
