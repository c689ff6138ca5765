"""What one cell holds: a count, a game's outcome, a time, or word that a player was away."""

import re

from .names import name_key

_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([,.'\u2019\s])\d{2,3})*?([,.'\u2019\s])\d{3}")
_ZERO_FRACTION = re.compile(r"[.,](0{1,2}|0{4,})$")
MOST_DIGITS = 15

_WON = "w|wins?|won|victory|success|came out|gagnée?|gewonnen|ganad[oa]|vinto"
_LOST = "l|loss|loses?|lost|defeat|fail(ed|ure)?|stuck|perdue?|verloren|perdid[oa]|perso"
_YES = "y|yes|true|oui|vrai|ja|wahr|s[iíì]|sim|tak|да|是|はい|예|[✓✔✅☑]"
_NO = "n|no|false|non|faux|nein|falsch|nee|nej|não|nie|нет|否|いいえ|아니요|[✗✘❌☐]"
_AWAY = r"\b(absent|abs|away|ill|sick|off|n/?a|dnp|did(n.t| not) play|not here)\b"
_TIME = r"\d+[-/.]\d+[-/.]\d+|\d:\d\d|\d+[ -](jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"


def count(cell: str) -> int | None:
    """A whole number of 0 or more, however it is written.

    >>> [count(cell) for cell in ("1,300", "1 300", "20.0", "2.5", "-1")]
    [1300, 1300, 20, None, None]
    """
    digits = _ZERO_FRACTION.sub("", cell.removeprefix("'"))
    if _GROUPED.fullmatch(digits) and len(set(re.findall(r"\D", digits))) == 1:
        digits = re.sub(r"\D", "", digits)
    return int(digits) if digits.isdecimal() and len(digits) <= MOST_DIGITS else None


def require_count(cell: str, what: str, separator: str | None) -> int:
    if not cell:
        raise ValueError(f"{what} is empty: write a number, which may be 0, or delete the row")
    decimal_mark = "," if separator == ";" else "."
    if re.fullmatch(rf"\d{{1,3}}[{decimal_mark}]000", cell):
        raise ValueError(
            f"{what} is {cell!r}, which could be {cell[:-4]} or {cell[:-4]}000: write one"
        )
    if (number := count(cell)) is None:
        raise ValueError(f"{what} is {cell!r}, which is not a whole number of 0 or more")
    return number


def outcome(cell: str) -> bool | None:
    """Whether a game was won, if the cell says.

    >>> [outcome(cell) for cell in ("W", "I lost", "Yes, it came out!", "0", "2", "No idea")]
    [True, False, True, False, None, None]
    """
    if (number := count(cell)) is not None:
        return {0: False, 1: True}.get(number)
    if _starts(f"{_WON}|{_YES}", cell):
        return True
    return False if _starts(f"{_LOST}|{_NO}|did(n.t| not) (win|come out)", cell) else None


def says_won_or_lost(cell: str) -> bool:
    """Unlike a yes or a 1, which could as well answer "Present?"."""
    return _starts(f"{_WON}|{_LOST}", cell)


def says_away(cell: str) -> bool:
    return bool(re.search(_AWAY, name_key(cell)))


def is_blank(cell: str) -> bool:
    """Empty, a dash, or word that the player was away."""
    return not cell.strip("-\u2013\u2014") or says_away(cell)


def is_number(cell: str) -> bool:
    """Whole or not."""
    return bool(re.fullmatch(r"[-+#']?\d[\d.,'\u2019\s]*%?", cell))


def is_time(cell: str) -> bool:
    return bool(re.search(_TIME, cell.lower()))


def _starts(answers: str, cell: str) -> bool:
    """Whether the cell is one of the answers, up to any punctuation."""
    return bool(re.match(rf"(i |it )?({answers})($| ?[^\w\s/?'\u2019.]|\.$)", name_key(cell)))
