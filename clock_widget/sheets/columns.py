"""Which of a table's columns are read. The caller says, or else the headings do, or we ask."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ..engine.words import listed
from .cells import RESULTS, holds
from .headings import COUNTS, NAMES, WINS, Role, meaning
from .keywords import Keywords
from .names import is_label
from .remarks import some
from .table import Column, Table
from .vocabulary import TOTALS

GAP = "..."
_ROW_EACH = "a row for each player, under headings such as Name, Wins, Games"


class ScorePart(NamedTuple):
    """One lesson or one game: its wins, and any games or losses that go with them."""

    wins: Column
    games: Column | None
    losses: Column | None


@dataclass(frozen=True, eq=False)
class Columns:
    """The columns that are read. `names` are joined into a name, and `parts` add up to a score."""

    table: Table
    names: list[Column]
    parts: list[ScorePart]

    def __str__(self) -> str:
        roles = {
            "name": self.names,
            "wins": self.wins,
            "games": [part.games for part in self.parts if part.games],
            "losses": [part.losses for part in self.parts if part.losses],
        }
        return "; ".join(f"{role} from {listed(used)}" for role, used in roles.items() if used)

    @cached_property
    def wins(self) -> list[Column]:
        return [part.wins for part in self.parts]

    @cached_property
    def counted(self) -> list[Column]:
        return [column for part in self.parts for column in part if column]

    @cached_property
    def unread(self) -> list[Column]:
        read = {*self.names, *self.counted}
        return [column for column in self.table.columns if column not in read]


def columns_of(table: Table, keywords: Keywords) -> Columns:
    wins = _given(table, keywords, "wins") or _headed_as(table, keywords, *WINS)
    if not wins:
        raise no_wins(table, keywords)
    names = _given(table, keywords, "name") or _names(table, keywords)
    if "name" not in keywords.headings:
        _check_are_names(table, keywords, names)
    _check_headings_differ(table, [*names, *wins])
    if "wins" not in keywords.headings and len(wins) > 1 and not _add_up(wins):
        raise _which_wins(table, keywords, wins)
    games = _partners(table, keywords, wins, "games")
    losses = _partners(table, keywords, wins, "losses")
    columns = Columns(table, names, list(map(ScorePart, wins, games, losses)))
    if "wins" not in keywords.headings:
        _check_unread(columns, keywords)
    return columns


def wins_in(table: Table, keywords: Keywords) -> list[Column]:
    """The columns that the caller or their own headings call wins."""
    given = [one for heading in keywords.headings.get("wins", []) for one in table.headed(heading)]
    return given or _headed_as(table, keywords, *WINS)


def no_wins(table: Table, keywords: Keywords) -> ValueError:
    down = [meaning(cell).role for cell in table.columns[0].filled if holds(cell) not in RESULTS]
    if 2 * sum(role in COUNTS for role in down) > len(down):
        found = table.with_headings("the players seem to run across the top")
        advice = f"Copy the table, and paste it with Transpose, to get {_ROW_EACH}"
        return ValueError(f"{found}.\n{advice}")
    gaps = ["wins"] if _headed_as(table, keywords, *NAMES) else ["name", "wins"]
    if not _headed_as(table, keywords, "games", "losses"):
        gaps.append("games")
    unsaid = [gap for gap in gaps if gap == "wins" or gap not in keywords.given]
    return _which(table, keywords, "no column of wins", *unsaid)


def _which(table: Table, keywords: Keywords, cause: str, *gaps: str) -> ValueError:
    call = keywords.call(**dict.fromkeys(gaps, GAP))
    advice = f"Make {_ROW_EACH}, or say which is which, with a heading in place of the dots:"
    return ValueError(f"{table.with_headings(cause)}.\n{advice}{call}")


def _given(table: Table, keywords: Keywords, keyword: str) -> list[Column]:
    columns = []
    for heading in keywords.headings.get(keyword, []):
        if not table.headed(heading):
            raise _which(table, keywords, f"no column is headed {heading!r}", keyword)
        columns += table.headed(heading)
    return columns


def _headed_as(table: Table, keywords: Keywords, *roles: Role | None) -> list[Column]:
    """The columns with these roles, except any that the caller gave a use to."""
    taken = {column for heading in keywords.roles for column in table.headed(heading)}
    return [one for one in table.columns if one.says.role in roles and one not in taken]


def _names(table: Table, keywords: Keywords) -> list[Column]:
    """The columns of names: a first name, a whole name and a surname, in that order.

    If no heading says so, the names stand under an empty corner, or are the only text there is.
    """
    headed = _headed_as(table, keywords, *NAMES)
    # A form adds a column of names of its own, and leaves it empty.
    used = [column for column in headed if any(column.cells)] or headed
    first, whole, last = ([one for one in used if one.says.role == role] for role in NAMES)
    for rivals in (first, whole, last):
        if len(rivals) > 1:
            _check_headings_differ(table, rivals)
            raise _which(table, keywords, f"the names could be under {some(rivals)}", "name")
    if first and last:
        return first + last
    if used:
        return first + whole + last
    others = _headed_as(table, keywords, None, "identity")
    texts = [column for column in others if column.filled and not column.could_hold_results]
    corner = table.columns[0]
    if corner in texts and not corner.heading:
        return [corner]
    # Under no headings at all, a first row such as Ivy, W, L would pass for them.
    has_headings = any(
        holds(one.heading) not in RESULTS for one in table.columns if one not in texts
    )
    if len(texts) != 1 or not has_headings:
        raise _which(table, keywords, "no column of names", "name")
    return texts


def _check_are_names(table: Table, keywords: Keywords, names: list[Column]) -> None:
    """Numbers under a heading such as Pupils may be how many there are, and not who."""
    cells = [cell for column in names for cell in column.cells if cell and not is_label(cell)]
    if not cells or not all(cell[0] != "'" and holds(cell) == "number" for cell in cells):
        return
    found = table.with_headings(f"the names under {some(names)} are all numbers")
    call = keywords.call(name=[column.heading for column in names])
    raise ValueError(
        f"{found}.\nIf this is a show of hands, give how many pupils had 0, 1, 2 ... wins to a "
        f"clock, as ClockWidget(class_spread=[...]). If each number is one pupil:{call}"
    )


def _check_headings_differ(table: Table, columns: list[Column]) -> None:
    for column in columns:
        alike = [one for one in table.headed(column.heading) if any(one.cells)]
        if column.heading and len(alike) > 1:
            letters = some(one.letter for one in alike)
            found = table.with_headings(f"columns {letters} are each headed {column}")
            raise ValueError(
                f"{found}.\nGive each its own heading, such as Wins, Games, Wins 2, Games 2. "
                "If tables stand side by side, put all their rows under one row of headings"
            )


def _add_up(wins: list[Column]) -> bool:
    """Whether these columns of wins can be added: each must be another game or another lesson."""
    labels = {column.says.label for column in wins}
    labelled = {word for label in labels for word in label}
    is_each_different = len(labels) == len(wins) and labelled.isdisjoint(TOTALS)
    are_alike = len({column.says.role == "game" for column in wins}) == 1
    lacks_a_first = "2" in labelled and "1" not in labelled  # Wins, beside Wins 2.
    return is_each_different and are_alike and (all(labels) or lacks_a_first)


def _which_wins(table: Table, keywords: Keywords, wins: list[Column]) -> ValueError:
    games = [column for column in wins if column.says.role == "game"]
    counts = [column for column in wins if column.says.role != "game"]
    lessons = [column for column in counts if TOTALS.isdisjoint(column.says.label)]
    lists = [columns for columns in (games, lessons) if len(columns) > 1 and _add_up(columns)]
    choices = lists + [[column] for column in (counts if games in lists else wins)]
    calls = [keywords.call(wins=[column.heading for column in choice]) for choice in choices]
    found = table.with_headings(f"the wins could be under {some(wins)}")
    advice = "Delete those that are not to be counted, or name one, or a list that adds up:"
    return ValueError(f"{found}.\n{advice}{''.join(calls)}")


def _partners(
    table: Table, keywords: Keywords, wins: list[Column], role: Role
) -> list[Column | None]:
    """The column of games, or of losses, that goes with each column of wins."""
    if given := _given(table, keywords, role):
        _check_headings_differ(table, given)
        if len(given) != len(wins):
            cause = f"each of {some(wins)} needs its own column of {role}"
            raise _which(table, keywords, cause, "wins", role)
        return list(given)
    if "games" in keywords.given or "losses" in keywords.given:
        return [None] * len(wins)
    headed = _headed_as(table, keywords, role)
    by_label = defaultdict(list)
    for column in headed:
        by_label[column.says.label].append(column)
    partners: list[Column | None] = []
    for column in wins:
        takes_any = len(wins) == 1 and not column.says.out_of
        alike = by_label[column.says.label] or (headed if takes_any else [])
        if len(alike) > 1:
            _check_headings_differ(table, alike)
            raise _which(table, keywords, f"the {role} could be under {some(alike)}", role)
        partners.append(alike[0] if alike else None)
    return partners


def _check_unread(columns: Columns, keywords: Keywords) -> None:
    """Raise a question about any unread column of numbers or marks that might hold results."""
    open_roles = {None, *COUNTS} - keywords.headings.keys()
    unexplained = [one for one in columns.unread if one.says.role in open_roles]
    unread = [one for one in unexplained if one.could_hold_results]
    if not unread:
        return
    found = columns.table.with_headings(f"there could be results under {some(unread)}")
    call = keywords.call(wins=[column.heading for column in columns.wins])
    raise ValueError(
        f"{found}.\nTo count them too, use headings such as Wins 2 and Games 2, or Game 4. "
        f"To count only what is under {some(columns.counted)}, delete them, or say so:{call}"
    )
