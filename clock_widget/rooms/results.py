"""Reading a class's results, from files and from live rooms."""

import os
import re
from collections.abc import Sequence

from ..sheets import results as sheets
from ..sheets.files import Download
from ..stats.luck import Luck
from .connection import GIVE_UP_SECONDS, Connection, RoomError, in_background
from .link import Link


def read_results(
    *paths: str | os.PathLike[str],
    name: str | Sequence[str] | None = None,
    wins: str | Sequence[str] | None = None,
    games: str | Sequence[str] | None = None,
    losses: str | Sequence[str] | None = None,
    sheet: str | None = None,
    encoding: str | None = None,
) -> dict[str, Luck]:
    """Each player's `Luck`, from exports, a teacher's sheets, folders of them, or rooms' links.

    An export's player is the file's name. A sheet has a row for each player: name, wins, and
    games or losses. Dailies are left out, since everyone plays the same one.

    name, wins, games, losses   A column's heading, where it would not be recognised.
    sheet      The sheet to read in a workbook.
    encoding   The encoding of a text file, such as "cp1252".
    """
    sources = [
        _download(path) if isinstance(path, str) and re.match(r"(?i)\s*https?://", path) else path
        for path in paths
    ]
    return sheets.read_results(
        *sources, name=name, wins=wins, games=games, losses=losses, sheet=sheet, encoding=encoding
    )


def _download(text: str) -> Download:
    link = Link.parse(text)
    connection = Connection(link)
    source = f"{link.server}/rooms/{link.room}"
    fetching = in_background(lambda: connection.get(f"/rooms/{link.room}/results.csv"))
    try:
        return Download(source, fetching.result(GIVE_UP_SECONDS))
    except (RoomError, TimeoutError) as error:
        reason = str(error) or "the room isn't answering"
        raise ConnectionError(f"{source} can't be read: {reason}") from None
