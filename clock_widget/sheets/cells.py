"""What one cell holds. A cell is of a kind only if all of it is."""

import re
from functools import lru_cache
from typing import Literal

from .names import name_key

Holds = Literal["nothing", "number", "games", "answer", "time", "text"]
""""Won", "W L L" and "3/10" are games. A yes or a tick is only an answer, to any question."""

MOST_DIGITS = 15
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([,.'\u2019\s])\d{2,3})*?([,.'\u2019\s])\d{3}")
_WON = "wins?|won|victory|success|came out|gagnée?|gewonnen|ganad[oa]|w"
_LOST = "loss|loses?|lost|fail(?:ed)?|stuck|did(?:n.?t| not) (?:win|come out)|perdue?|verloren|l"
_YES = "yes|true|oui|vrai|ja|wahr|sim|s[iíì]|tak|да|是|はい|예|y|[✓✔✅☑]"
_NO = "false|faux|falsch|nein|nee|nej|não|nie|non?|нет|否|いいえ|아니요|n|[x\u00d7✗✘❌☐]"
_AWAY = r"\(?(absent|abs|away|ill|sick|off|n/?a|dnp|did(n.?t| not) play|not here)\b"
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_TIME = rf"\d+[-/.]\d+[-/.]\d+|\d:\d\d|\d(st|nd|rd|th)?[ -]({_MONTH})|({_MONTH})\w* \d"


@lru_cache(maxsize=10_000)
def holds(cell: str) -> Holds:
    if not cell.strip("-\u2013\u2014") or re.match(_AWAY, name_key(cell)):
        return "nothing"
    if re.fullmatch(r"[-+#']?\d[\d.,'\u2019\s]*%?", cell) and cell.count(".") != 2:
        return "number"
    if games_in(cell):
        return "answer" if _marks(outcome_in(cell), _YES, _NO) else "games"
    return "time" if re.search(_TIME, cell.lower()) else "text"


def count(cell: str) -> int | None:
    """
    >>> [count(cell) for cell in ("1,300", "1 300", "20.0", "2.5", "-1")]
    [1300, 1300, 20, None, None]
    """
    digits = re.sub(r"[.,](0{1,2}|0{4,})$", "", cell.removeprefix("'"))
    if _GROUPED.fullmatch(digits) and len(set(re.findall(r"\D", digits))) == 1:
        digits = re.sub(r"\D", "", digits)
    return int(digits) if digits.isdecimal() and len(digits) <= MOST_DIGITS else None


def require_count(cell: str, what: str, separator: str | None) -> int:
    if not cell:
        raise ValueError(f"{what} is empty: write a number, which may be 0, or delete the row")
    if re.fullmatch(r"\d{1,3},000" if separator == ";" else r"\d{1,3}\.000", cell):
        raise ValueError(f"{what} is {cell!r}, which could be {cell[:-4]} or {cell[:-4]}000")
    if (number := count(cell)) is None:
        raise ValueError(f"{what} is {cell!r}, which is not a whole number of 0 or more")
    return number


@lru_cache(maxsize=10_000)
def games_in(cell: str) -> tuple[int, int] | None:
    """The wins and the games, if a cell says both.

    >>> [games_in(cell) for cell in ("I lost", "1", "W, L, L", "3 out of 10", "2")]
    [(0, 1), (1, 1), (1, 3), (3, 10), None]
    """
    if (number := count(cell)) is not None:
        return (number, 1) if number <= 1 else None
    if found := re.fullmatch(r"(?:won )?(\d{1,9}) ?(?:/|(?:out )?of|in) ?(\d{1,9})", plain(cell)):
        return int(found[1]), int(found[2])
    return _marks(outcome_in(cell), _WON, _LOST) or _marks(outcome_in(cell), _YES, _NO)


def plain(cell: str) -> str:
    return re.sub(r"^(i|it) |\ufe0f|[ .!]+$", "", name_key(cell[:1000]))


def outcome_in(cell: str) -> str:
    """Without the remark in a cell such as "Lost, 1 card away", which `doubts` reports."""
    text = plain(cell)
    found = re.match(rf"({_WON}|{_LOST}|{_YES}|{_NO}) ?[-,(!:\u2013]", text)
    return found[1] if found and not _marks(text, f"{_WON}|{_YES}", f"{_LOST}|{_NO}") else text


def _marks(text: str, won: str, lost: str) -> tuple[int, int] | None:
    mark = rf"(?:({won})|{lost})[\s,;/-]*"
    marks = re.findall(mark, text)
    return (sum(map(bool, marks)), len(marks)) if marks and not re.sub(mark, "", text) else None
