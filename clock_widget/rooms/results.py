"""Reading a class's results, from files and from live rooms."""

import csv
import io
import json
import os
import re
import warnings
from collections.abc import Sequence

from ..engine.rules import CLOCK
from ..sheets.names import from_text
from ..sheets.remarks import Reading, Share
from ..sheets.sheet import Sheet
from ..stats.luck import Luck
from .connection import GIVE_UP_SECONDS, Connection, RoomError, in_background
from .link import Link


def read_results(
    *paths: str | os.PathLike[str],
    name: str | Sequence[str] | None = None,
    wins: str | Sequence[str] | None = None,
    games: int | str | Sequence[str] | None = None,
    losses: str | Sequence[str] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> dict[str, Luck]:
    """Each player's `Luck`, from exports, a teacher's sheets, folders of them, or rooms' links.

    An export's player is the file's name. A sheet has a row for each player: name, wins, and
    games or losses. Dailies are left out, since everyone plays the same one. A notebook shows the
    result as a table, with the columns that were used and the rows that were left out.

    name, wins, games, losses   A column's heading or a list of them, to say which is which.
    games=10   Says that every row is ten games.
    sheet      The tab to read in a workbook.
    encoding   The encoding of a text file, such as "cp1252".
    """
    from ..sheets.pool import Pool  # It loads the spreadsheet libraries.

    if not paths:
        raise TypeError("read_results needs a file or a folder, such as 'class.xlsx'")
    pool = Pool(sheet, encoding, name=name, wins=wins, games=games, losses=losses)
    try:
        for path in paths:
            if isinstance(path, str) and re.match(r"(?i)\s*https?://", path):
                pool.readings.append(_read_room(Link.parse(path)))
            else:
                pool.add(path)
        results = pool.results()
    except (ValueError, OSError) as error:
        # A notebook then shows what is wrong with the sheet, and none of our code.
        vars(error)["_render_traceback_"] = str(error).splitlines
        raise
    for warning in pool.remarks.warnings:
        warnings.warn(warning, stacklevel=2)
    return results


def _read_room(link: Link) -> Reading:
    """A room writes only players, so there is nothing to guess or to check."""
    source = f"{link.server}/rooms/{link.room}"
    text = _fetch(link, f"/rooms/{link.room}/results.csv")
    rows = csv.DictReader(io.StringIO(text, newline=""))
    if not {"name", "wins", "games"} <= set(rows.fieldnames or []):
        raise ValueError(f"{source} did not send a room's results")
    shares = [Share(from_text(row["name"]), int(row["wins"]), int(row["games"])) for row in rows]
    # A server from before `exists` can't tell an empty room from a mistyped one.
    if not shares and not json.loads(_fetch(link, f"/api/rooms/{link.room}")).get("exists", True):
        raise ValueError(f"there is no room {link.room!r} at {link.server}: check the link")
    return Reading(Sheet(source), "a room's results", shares, CLOCK)


def _fetch(link: Link, path: str) -> str:
    connection = Connection(link)
    try:
        data = in_background(lambda: connection.get(path)).result(GIVE_UP_SECONDS)
    except (RoomError, TimeoutError) as error:
        reason = str(error) or "the room isn't answering"
        raise ConnectionError(f"{link.server}/rooms/{link.room} can't be read: {reason}") from None
    return data.decode("utf-8-sig", "replace")
