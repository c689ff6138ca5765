"""Players' names: when two are the same, which are labels, and how one stays text in a sheet."""

import re
import unicodedata

_GROUP = "(year|grade|class|form|set|period|table|group|team|house|row)"
_LABELS = {
    "total": r"((whole |our )?(class|grand|overall|sub|\w?\d+\w?|\w+ \d+) ?)?totals?"
    r"( (\w?\d+\w?|wins|games|(for|of) .*))?|sum( of .*)?|all( (players|students|pupils))?"
    r"|(whole )?class|every(one|body)|overall|combined|altogether",
    "figure": r"(class )?(average|avg|mean|median|expected|maximum|minimum|highest|lowest|fewest"
    r"|largest|smallest|least|worst|most(?= ))( (wins|games|score|result))?|win (rate|%)|variance"
    r"|percent(age)?|(standard|std|st)\.? ?dev(iation)?|example|e\.g|(max )?points possible",
    # These may be players too, so only their numbers can tell.
    "extreme": "max|min|best|top|high|low|most|mode|range|count",
    "group": rf"{_GROUP}( \w+|\d\w*)|\w+ {_GROUP}|y?\d\d? ?[a-z]{{1,3}}|boys|girls"
    r"|all \w+|.*\btotals?\b.*",
}


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def name_key(name: str) -> str:
    """Names with the same key are one player's."""
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return tidy(unicodedata.normalize("NFKC", visible)).casefold()


def label(name: str) -> str | None:
    """What kind of label a whole name could be. One that starts with an apostrophe is none.

    >>> [label(name) for name in ("TOTAL:", "Highest", "Max", "Table 2", "'Total", "Ada")]
    ['total', 'figure', 'extreme', 'group', None, None]
    """
    text = "" if name.startswith("'") else name_key(name).strip(" :.*=")
    return next((kind for kind, words in _LABELS.items() if re.fullmatch(words, text)), None)


def is_label(name: str) -> bool:
    """Whether a row with this name is plainly about the class."""
    return label(name) in ("total", "figure")


def as_text(name: str) -> str:
    """Mark a name with an apostrophe if it could pass for a formula, a number or a label."""
    return name if _is_plain(name) or name_key(name) == "max" else f"'{name}"


def from_text(cell: str) -> str:
    name = cell.removeprefix("'")
    return tidy(cell if _is_plain(name) else name)


def _is_plain(name: str) -> bool:
    return name[:1].isalpha() and not label(name)
