"""Finding the players' names, and telling apart two players who share one."""

from collections import defaultdict

from .headings import NAME_PARTS, meaning, words
from .layout import Layout
from .names import name_key
from .remarks import Remarks, some
from .tables import Column


def name_columns(free: list[Column]) -> list[Column]:
    first, name, last = (_best(free, role) for role in NAME_PARTS)
    # Beside a whole name, a longer heading may be of an initial, which `told_apart` adds if needed.
    short = [c for c in free if words(c.title).count(" ") < 2 and "initial" not in words(c.title)]
    first, last = (c if not name or c in short else None for c in (first, last))
    parts = list(filter(None, [first, last] if first and last else [first, name, last]))
    # If no heading says, the top left corner is often left blank, or there is one column of text.
    text = [c for c in free if c.holds == "text" and c.says.role in (None, "identity", "group")]
    groups = [column for column in free if column.says.role == "group" and column.filled]
    return parts or groups[:1] or [c for c in text[:1] if len(text) == 1 or not c.title]


def _best(columns: list[Column], role: str) -> Column | None:
    def faults(c: Column) -> tuple[int, ...]:
        # One name all the way down is the teacher's or the lesson's.
        different, says_name = len(set(c.filled)), "name" in words(c.title).split()
        return "@" in "".join(c.filled[:1]), different == 1, c.says.doubt, not says_name, -different

    named = [c for c in columns if c.says.role == role and (any(c.cells) or not c.cells)]
    named = [c for c in named if c.holds == "text" or not c.says.unknown]
    return min(named, key=faults, default=None)


def told_apart(layout: Layout, names: dict[int, str], remarks: Remarks) -> dict[int, str]:
    """The names by row, made longer where a surname or a class shows that they are two players."""
    for column in sorted(layout.unused, key=lambda c: c.says.role != "last name"):
        role, values = column.says.role, defaultdict[str, set[str]](set)
        for at, name in names.items() if _could_name(layout, column) else ():
            values[name_key(name)].update(filter(None, [name_key(column.cells[at])]))
        shared = [at for at, name in names.items() if len(values[name_key(name)]) > 1]
        rows = f"{layout.table.sheet}: the rows for {some(repr(names[at]) for at in shared)}"
        longer = {at: f"{name} {column.cells[at]}".strip() for at, name in names.items()}
        if shared and role == "last name":
            names = longer
        elif shared and role == "identity":
            names = names | {at: longer[at] for at in shared}
            remarks.warn(f"{rows} were kept apart by {column}. To add them, say: {layout.call()}")
        elif shared:
            advice = f"To keep them apart, say: {layout.call(name=[*layout.name, column])}"
            remarks.warn(f"{rows} were added up, though they differ under {column}. {advice}")
    return names


def _could_name(layout: Layout, column: Column) -> bool:
    """If most names repeat, or there are times, a number is likely to be a lesson's or a row's."""
    if column.says.role or column.holds != "number":
        is_text = column.holds == "text" and any(meaning(c).role != "when" for c in column.filled)
        could = is_text and not column.says.role and not layout.stints[0].is_marked
        is_naming = column.says.role in (*NAME_PARTS, "identity", "group")
        return could or (is_naming and not (column.title.lower() == "id" and layout.counts(column)))
    is_timed = any(other.holds == "time" or other.says.role == "when" for other in layout.unused)
    return 2 * len(set(layout.names)) > len(layout.names) and not is_timed
