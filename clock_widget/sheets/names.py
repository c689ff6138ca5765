"""Players' names: when two are the same, which are labels, and how one stays text in a sheet."""

import re
import statistics
import unicodedata
from collections.abc import Callable

_TOTAL = re.compile(
    r".*\b(sub)?totals?\b.*|sum( of .*)?|all( (players|students|pupils))?|(whole )?class"
    r"|everyone|overall|combined|altogether"
)
_AVERAGE = re.compile(
    r"(class )?(average|avg|mean|expected)( wins| games)?|win (rate|%)|percent(age)?"
    r"|(standard|std|st)\.? ?dev(iation)?|variance"
)
_GROUP_WORD = "(year|grade|class|form|set|period|table|group|team|house|row)"
_GROUP = re.compile(
    rf"{_GROUP_WORD} ?\w?\d+\w?|{_GROUP_WORD} \w+|\w+ {_GROUP_WORD}|y?\d\d? ?[a-z]{{1,3}}"
    r"|boys|girls|all \w+"
)
_STATISTICS: dict[str, Callable[[list[float]], float]] = {
    "max|maximum|high|highest|most|best|top|largest|biggest": max,
    "min|minimum|low|lowest|least|fewest|worst|smallest": min,
    "median": statistics.median,
    "mode": statistics.mode,
    "range": lambda counts: max(counts) - min(counts),
    "count": len,
}


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def name_key(name: str) -> str:
    """Names with the same key are one player's."""
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return tidy(unicodedata.normalize("NFKC", visible)).casefold()


def is_total(name: str) -> bool:
    return bool(_TOTAL.fullmatch(_label(name)))


def is_average(name: str) -> bool:
    return bool(_AVERAGE.fullmatch(_label(name)))


def is_group(name: str) -> bool:
    """A label such as "Table 2", which may be a player's name or head the sum of some players."""
    return bool(_GROUP.fullmatch(_label(name)))


def statistic(name: str) -> Callable[[list[float]], float] | None:
    """What a row with a label such as "Highest" would hold, given a column's counts."""
    for labels, function in _STATISTICS.items():
        if re.fullmatch(
            f"(class )?({labels})( (wins|games|score|result|value|number))?", _label(name)
        ):
            return function
    return None


def as_text(name: str) -> str:
    """Mark a name with an apostrophe if it could pass for a formula, a number or a label."""
    # Max is a common name, and is taken for a label only beside other labels.
    return name if _is_plain(name) or name_key(name) == "max" else f"'{name}"


def from_text(cell: str) -> str:
    name = cell.removeprefix("'")
    return tidy(cell if _is_plain(name) else name)


def _is_plain(name: str) -> bool:
    labels = (is_total, is_average, is_group, statistic)
    return name[:1].isalpha() and not any(is_label(name) for is_label in labels)


def _label(name: str) -> str:
    return "" if name.startswith("'") else name_key(name).strip(" :.*=")
