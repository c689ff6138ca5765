"""What one cell holds. A cell is of a kind only if all of it is."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from ..storage.names import name_key

Holds = Literal["nothing", "away", "none", "number", "fraction", "marks", "answer", "time", "text"]
""""Won" and "W L L" are marks. A yes or a tick is only an answer, which may be to any question."""

RESULTS: tuple[Holds, ...] = ("number", "fraction", "marks", "answer")
CROSSES = "✗✘❌"
MOST_DIGITS = 15
_LONGEST_CELL = 1000

_NOTHING = r"(n/?a)?"
_NONE = r"[-\u2010-\u2015\u2212]+|none|nil|zero|nought|no wins?|0 wins"
_AWAY = r"absent|abs|away|ill|(off )?sick|off|dnp|did(n.?t| not) play|not here"
_WHEN = r"( on)? (\w+day|[\d/.]+)"
_NUMBER = r"[-+#']?\d[\d.,'\u2019\s]*%?"
_IN_THOUSANDS = r"[1-9]\d{0,2}([,.'\u2019\s])(\d{2,3}\1)*\d{3}"
_FRACTION = r"'?(?:won )?(\d{1,9}) ?(?:/|(?:out )?of|in) ?(\d{1,9})"
_WON = "wins?|won|victory|success|came out|gagnée?|gewonnen|ganad[oa]|w"
_LOST = "loss|loses?|lost|fail(?:ed)?|stuck|did(?:n.?t| not) (?:win|come out)|perdue?|verloren|l"
_YES = "yes|true|oui|vrai|ja|wahr|sim|s[iíì]|tak|да|是|はい|예|y|[✓✔✅☑]"
# The letter x is no mark, because people put it for a win as well as for a loss.
_NO = f"false|faux|falsch|nein|nee|nej|não|nie|non?|нет|否|いいえ|아니요|n|[{CROSSES}☐]"
_MONTH = "jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz]"
_TIME = rf"\d+[-/.]\d+[-/.]\d+|\d:\d\d|\d(st|nd|rd|th|\.)?[ -]({_MONTH})|\b({_MONTH})\w*[ -]\d"


class Score(NamedTuple):
    wins: int
    games: int


def total_of(scores: Iterable[Score]) -> Score:
    wins = games = 0
    for score in scores:
        wins += score.wins
        games += score.games
    return Score(wins, games)


@lru_cache(maxsize=10_000)
def holds(cell: str) -> Holds:
    """
    >>> [holds(cell) for cell in ("", "Absent", "-", "3", "3/10", "W L", "Yes", "1-Oct", "Ada")]
    ['nothing', 'away', 'none', 'number', 'fraction', 'marks', 'answer', 'time', 'text']
    """
    text = name_key(cell[:_LONGEST_CELL]).strip("()'.! ")
    if not cell or (text and re.fullmatch(_NOTHING, text)):
        return "nothing"
    if re.fullmatch(f"({_AWAY})({_WHEN})?", text):
        return "away"
    if re.fullmatch(_NONE, text):
        return "none"
    if re.fullmatch(_NUMBER, cell) and cell.count(".") != 2:
        return "number"
    if fraction_in(cell):
        return "fraction"
    if _count_marks(_plain(cell), _WON, _LOST):
        return "marks"
    if marks_in(cell):
        return "answer"
    return "time" if re.search(_TIME, text) else "text"


@lru_cache(maxsize=10_000)
def count(cell: str) -> int | None:
    """
    >>> [count(cell) for cell in ("1,300", "1 300", "20.0", "2.5", "-1")]
    [1300, 1300, 20, None, None]
    """
    digits = cell.removeprefix("'")
    digits = re.sub(r"[.,](0{1,2}|0{4,})$", "", digits)  # Three zeros may be thousands.
    if re.fullmatch(_IN_THOUSANDS, digits):
        digits = re.sub(r"\D", "", digits)
    if digits.isdecimal() and len(digits) <= MOST_DIGITS:
        return int(digits)
    return None


def require_count(cell: str, what: str, separator: str | None = None) -> int:
    if holds(cell) == "none":
        return 0
    if not cell:
        raise ValueError(f"{what} is empty: write a number")
    if holds(cell) == "time":
        raise date_refusal(cell, what)
    # Files with semicolons come from countries where the decimal mark is a comma.
    decimal_mark = "," if separator == ";" else "."
    whole, _, decimals = cell.partition(decimal_mark)
    if decimals == "000" and len(whole) <= 3:
        raise ValueError(f"{what} is {cell!r}, which could be {whole} or {whole}000")
    number = count(cell)
    if number is None:
        raise ValueError(f"{what} is {cell!r}, which is not a whole number of 0 or more")
    return number


def date_refusal(cell: str, what: str) -> ValueError:
    return ValueError(
        f"{what} is {cell!r}, which is a date. A spreadsheet turns a typed 1/10 into a date: "
        "type 1 out of 10 in its place"
    )


def fraction_in(cell: str) -> Score | None:
    """
    >>> fraction_in("3 out of 10")
    Score(wins=3, games=10)
    """
    found = re.fullmatch(_FRACTION, _plain(cell))
    return Score(int(found[1]), int(found[2])) if found else None


@lru_cache(maxsize=10_000)
def marks_in(cell: str) -> Score | None:
    """The wins and games that a cell lists as marks, such as "W L L", or None if it has none.

    >>> marks_in("W, L, L"), marks_in("1"), marks_in("2")
    (Score(wins=1, games=3), Score(wins=1, games=1), None)
    """
    if digit := re.fullmatch(r"'?([01])([.,]00?)?", cell):
        return Score(int(digit[1]), 1)
    text = _plain(cell)
    return _count_marks(text, _WON, _LOST) or _count_marks(text, _YES, _NO)


def _plain(cell: str) -> str:
    text = name_key(cell[:_LONGEST_CELL])
    text = text.replace("\ufe0f", "")  # It asks for a tick in colour.
    return text.removeprefix("i ").removeprefix("it ").rstrip(" .!")


def _count_marks(text: str, won: str, lost: str) -> Score | None:
    mark = rf"(?:(?P<won>{won})|{lost})[\s,;/-]*"
    marks = list(re.finditer(mark, text))
    left_over = re.sub(mark, "", text)
    if not marks or left_over:
        return None
    wins = [found for found in marks if found["won"]]
    return Score(len(wins), len(marks))
