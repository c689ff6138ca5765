"""Players' names: when two are the same, and how one stays text in a spreadsheet."""

import re
import unicodedata

_SUMMARY = re.compile(
    r"((grand|class|group|overall) |sub-? ?)?(totals?|sum)( .*)?|all|all players|everyone|overall"
    r"|whole class|(class )?(average|mean)"
)


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def name_key(name: str) -> str:
    """Names with the same key are one player's."""
    return tidy(unicodedata.normalize("NFKC", name)).casefold()


def is_summary(name: str) -> bool:
    """Whether a row with this name sums up other rows."""
    return bool(_SUMMARY.fullmatch(name_key(name).strip(" :.*=")))


def as_text(name: str) -> str:
    """Mark a name with an apostrophe if it could pass for a formula, a number or a total."""
    return f"'{name}" if not name[:1].isalpha() or is_summary(name) else name


def from_text(cell: str) -> str:
    name = cell.removeprefix("'")
    return tidy(name if as_text(name) == cell else cell)
