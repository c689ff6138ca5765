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
    """Read each player's wins and games from exports, a teacher's sheets, folders or live rooms.

    An export's player is the file's name. A sheet has a row for each player: name, wins, and
    games or losses. Dailies are left out, since everyone plays the same one.

    Parameters
    ----------
    *paths : str or pathlib.Path
        Files, folders of them, or the links of rooms.
    name, wins, losses : str or list of str, optional
        The heading of the column that holds each, or a list of headings. By default the headings
        themselves say which is which.
    games : int, str or list of str, optional
        The same for the games. A number says that every row is that many games.
    blank : {0, "absent"}, optional
        What an empty cell for wins means.
    skip : str or list of str, optional
        The names whose rows aren't players. An empty list says that every row is one.
    repeats : {"add", "last"}, optional
        What a name's second row means: add it, or keep only the last. "add" also counts games
        that several files share.
    sheet : str or list of str, optional
        The tab to read in a workbook, or a list of tabs, which add up.
    encoding : str, optional
        The encoding of a text file, such as "cp1252". By default it is detected.

    Returns
    -------
    dict of str to Luck
        Each player's result, by name. A notebook shows it as a table, with the columns that were
        used and the rows that were left out.

    Raises
    ------
    ValueError
        If a sheet could mean two things. The message gives the call or the edit that says which.

    Examples
    --------
    >>> with open("class.csv", "w") as file:
    ...     print("Name,Wins", "Ada,2", "Bo,0", sep="\\n", file=file)
    >>> results = read_results("class.csv", games=10)
    >>> results["Ada"].wins, sum(results.values()).games
    (2, 20)
    """
    # These load the spreadsheet libraries.
    from .sheets.answers import with_results
    from .sheets.pool import Pool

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

    def pool_for(keywords: Keywords) -> Pool:
        pool = Pool(keywords)
        for path in paths:
            if isinstance(path, str) and re.match(r"(?i)\s*https?://", path):
                pool.add_room(read_room(Link.parse(path)))
            else:
                pool.add(path)
        return pool

    try:
        pool = pool_for(keywords)
        results = pool.results()
    except (ValueError, OSError) as error:
        if isinstance(error, ValueError) and keywords.offered:
            error.args = (with_results(str(error), keywords, lambda it: pool_for(it).results()),)
        # A notebook then shows what is wrong with the sheet, and none of our code.
        vars(error)["_render_traceback_"] = str(error).splitlines
        raise
    for warning in pool.remarks.warnings:
        warnings.warn(warning, stacklevel=2)
    return results
