"""Results as CSV that `read_results` reads, and what stands in for names that are kept back."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import count

from ...sheets.names import as_text
from ...storage.names import name_key
from .model import Result

_BEFORE_FORMULA = re.compile(r';(?=[ "]*[=+@-])')


def numbered(results: Sequence[Result]) -> dict[int, str]:
    """Names that give nobody away, by player id: `player 1`, `player 2` and so on."""
    return {result.id: f"player {number}" for number, result in enumerate(results, 1)}


def results_csv(results: Sequence[Result], columns: Sequence[str], *, with_names: bool) -> str:
    """A row for each player: a name, then these columns."""
    names = _named(results) if with_names else numbered(results)
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow(("name", *columns))
    for result in results:
        writer.writerow((names[result.id], *(getattr(result, column) for column in columns)))
    return "\ufeff" + text.getvalue()  # Without the mark, Excel garbles names in other scripts.


def _named(results: Sequence[Result]) -> dict[int, str]:
    """Each player's name for a CSV file, by id. Hidden players are `hidden 1` and so on."""
    taken = {name_key(result.name) for result in results}
    aliases = (alias for n in count(1) if (alias := f"hidden {n}") not in taken)
    return {it.id: next(aliases) if it.hidden else _as_one_cell(it.name) for it in results}


def _as_one_cell(name: str) -> str:
    """A name that can't start a formula in a spreadsheet whose separator is a semicolon.

    The Greek question mark looks the same, and is a semicolon again once a name is tidied.
    """
    return _BEFORE_FORMULA.sub("\N{GREEK QUESTION MARK}", as_text(name))
