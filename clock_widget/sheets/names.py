"""Players' names: which are labels, and how one stays text in a sheet."""

import re
from typing import Literal

from ..storage.names import name_key, tidy

RowLabel = Literal["total", "figure", "extreme", "group"]

_GROUP = "(year|grade|class|form|set|period|table|group|team|house|row)"
_CLASS_CODE = r"\w?\d+\w?"
_WHOSE = rf"(whole |our )?(class|grand|overall|sub|{_CLASS_CODE}|\w+ \d+) ?"
_LABELS: dict[RowLabel, list[str]] = {
    "total": [
        rf"({_WHOSE})?totals?( ({_CLASS_CODE}|wins|games|(for|of) .*))?",
        "sum( of .*)?|summary",
        "all( (players|students|pupils))?",
        "(whole )?class|every(one|body)|overall|combined|altogether",
    ],
    "figure": [
        "(class |overall )?(average|avg|mean|median|maximum|minimum|highest|lowest"
        "|fewest|largest|smallest|least|worst|most(?= ))( (wins|games|score|result))?",
        "win (rate|%)|percent(age)?",
        r"variance|(standard|std|st)\.? ?dev(iation)?",
        r"(expected|predicted|theoretical|(in )?theory|exact)( .*)?",
        r"(for )?example\b.*|e\.g\b.*|eg .*|.*\(example\)",
        "(max )?points possible",
    ],
    # The rest may be players too, so they are never left out unasked.
    "extreme": ["max|min|best|top|high|low|most|mode|range|count"],
    "group": [
        rf"{_GROUP}( \w+|\d\w*)|\w+ {_GROUP}",
        r"y?\d\d? ?[a-z]{1,3}",
        r"boys|girls|all \w+",
        r".*\btotals?\b.*",
        "summe|(ins)?gesamt|somme|totaal|totale|razem|итого|всего|合计|合計",
    ],
}
_PATTERNS = {kind: re.compile("|".join(patterns)) for kind, patterns in _LABELS.items()}


def label(name: str) -> RowLabel | None:
    """The kind of label, such as a total, that a name could be. None if it starts with `'`.

    >>> [label(name) for name in ("TOTAL:", "Highest", "Max", "Table 2", "'Total", "Ada")]
    ['total', 'figure', 'extreme', 'group', None, None]
    """
    if name.startswith("'"):
        return None
    text = name_key(name).strip(" :.*=")
    for kind, pattern in _PATTERNS.items():
        if pattern.fullmatch(text):
            return kind
    return None


def is_label(name: str) -> bool:
    """Whether a row with this name is plainly a total or a statistic, and not a player's."""
    return label(name) in ("total", "figure")


def is_stand_in(name: str) -> bool:
    """Whether a name is one that a room gives in place of a real one, such as `player 1`."""
    return bool(re.fullmatch(r"(player|hidden) \d+", name))


def as_text(name: str) -> str:
    """Mark a name with an apostrophe if it could pass for a formula, a number or a label."""
    if _is_plain(name) or name_key(name) == "max":
        return name
    return f"'{name}"


def from_text(cell: str) -> str:
    """The name in a cell, without the apostrophe that `as_text` may have put before it."""
    return tidy(cell.removeprefix("'"))


def _is_plain(name: str) -> bool:
    return name[:1].isalpha() and not label(name)
