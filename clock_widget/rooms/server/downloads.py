"""Results as CSV that `read_results` reads."""

import csv
import io
from collections.abc import Sequence
from itertools import count

from ...sheets.names import as_text, name_key
from .model import Result


def results_csv(results: Sequence[Result], *columns: str) -> str:
    """A row for each player: a name, then these columns. A hidden player is `hidden 1`."""
    taken = {name_key(result.name) for result in results}
    aliases = (alias for n in count(1) if (alias := f"hidden {n}") not in taken)
    text = io.StringIO(newline="")
    writer = csv.writer(text)
    writer.writerow(("name", *columns))
    for result in results:
        name = next(aliases) if result.hidden else as_text(result.name)
        writer.writerow((name, *(getattr(result, column) for column in columns)))
    return "\ufeff" + text.getvalue()  # Without the mark, Excel garbles names in other scripts.
