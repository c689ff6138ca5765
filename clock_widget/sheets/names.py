"""Players' names: when two are the same, and how one stays text in a spreadsheet."""

import re
import unicodedata

_TOTAL = re.compile(
    r".*\b(sub)?totals?\b.*|sum( of .*)?|all( (players|students|pupils))?|(whole )?class"
    r"|everyone|overall|combined|altogether"
)
_AVERAGE = re.compile(r"(class )?(average|avg|mean)( wins| games)?|win rate")


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def name_key(name: str) -> str:
    """Names with the same key are one player's."""
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return tidy(unicodedata.normalize("NFKC", visible)).casefold()


def is_total(name: str) -> bool:
    return bool(_TOTAL.fullmatch(name_key(name).strip(" :.*="))) and not name.startswith("'")


def is_average(name: str) -> bool:
    return bool(_AVERAGE.fullmatch(name_key(name).strip(" :.*=")))


def as_text(name: str) -> str:
    """Mark a name with an apostrophe if it could pass for a formula, a number or a total."""
    plain = name[:1].isalpha() and not is_total(name) and not is_average(name)
    return name if plain else f"'{name}"


def from_text(cell: str) -> str:
    name = cell.removeprefix("'")
    return tidy(name if as_text(name) == cell else cell)
