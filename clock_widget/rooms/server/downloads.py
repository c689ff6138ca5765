"""Results as CSV that `read_results` reads, and what stands in for names that are kept back."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import count

from ...sheets.names import as_text, name_key
from .model import Result

_BEFORE_FORMULA = re.compile(r';(?=[ "]*[=+@-])')


def numbered(results: Sequence[Result]) -> dict[int, str]:
    """`player 1` and so on, by id."""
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
    """A hidden player is `hidden 1`."""
    taken = {name_key(result.name) for result in results}
    aliases = (alias for n in count(1) if (alias := f"hidden {n}") not in taken)
    return {it.id: next(aliases) if it.hidden else _as_one_cell(it.name) for it in results}


def _as_one_cell(name: str) -> str:
    """Where a spreadsheet's separator is a semicolon, one in a name would start another cell.

    The Greek question mark looks the same, and is a semicolon again once a name is tidied.
    """
    return _BEFORE_FORMULA.sub("\N{GREEK QUESTION MARK}", as_text(name))
