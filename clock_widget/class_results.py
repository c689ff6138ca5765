"""Reading a class's results, from files and from live rooms."""

import os
import re
import warnings
from collections.abc import Sequence
from typing import Literal

from .rooms.link import Link
from .rooms.results import read_room
from .sheets.keywords import Keywords
from .stats.luck import Luck


def read_results(
    *paths: str | os.PathLike[str],
    name: str | Sequence[str] | None = None,
    wins: str | Sequence[str] | None = None,
    games: int | str | Sequence[str] | None = None,
    losses: str | Sequence[str] | None = None,
    blank: Literal[0, "absent"] | None = None,
    skip: str | Sequence[str] | None = None,
    repeats: Literal["add", "last"] | None = None,
    sheet: str | Sequence[str] | None = None,
    encoding: str | None = None,
) -> dict[str, Luck]:
    """Each player's `Luck`, from exports, a teacher's sheets, folders of them, or rooms' links.

    An export's player is the file's name. A sheet has a row for each player: name, wins, and
    games or losses. Dailies are left out, since everyone plays the same one. A notebook shows the
    result as a table, with the columns that were used and the rows that were left out. Where a
    sheet could mean two things, a ValueError asks which, and gives the call or the edit that says.

    name, wins, games, losses   A column's heading or a list of them, to say which is which.
    games=10   Says that every row is ten games.
    blank      What an empty cell for wins means: 0, or "absent".
    skip       A name or a list of names whose rows aren't players. [] says that every row is one.
    repeats    What a name's second row of counts means: "add" it, or keep only the "last".
    sheet      The tab to read in a workbook, or a list of tabs, which add up.
    encoding   The encoding of a text file, such as "cp1252".
    """
    from .sheets.pool import Pool  # It loads the spreadsheet libraries.

    if not paths:
        raise TypeError("read_results needs a file or a folder, such as 'class.xlsx'")
    keywords = Keywords.checked(
        paths,
        name=name,
        wins=wins,
        games=games,
        losses=losses,
        blank=blank,
        skip=skip,
        repeats=repeats,
        sheet=sheet,
        encoding=encoding,
    )
    pool = Pool(keywords)
    try:
        for path in paths:
            if isinstance(path, str) and re.match(r"(?i)\s*https?://", path):
                pool.add_room(read_room(Link.parse(path)))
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
