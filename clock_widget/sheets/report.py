"""What was read, from where, and what was left out: as warnings, and as a table."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from html import escape
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from ..engine.rules import Rules
from ..engine.words import counted, listed
from ..stats.luck import Luck
from .files import Sheet
from .names import name_key


class Score(NamedTuple):
    """What one row, or one whole export, holds for a player."""

    name: str
    wins: int
    games: int
    row: int | None = None


@dataclass(eq=False)
class Reading:
    """The scores in one sheet. `rules` stays None until a game is seen, in `first_row`."""

    sheet: Sheet
    columns: str
    scores: list[Score] = field(default_factory=list)
    rules: Rules | None = None
    first_row: int = 0

    @property
    def total(self) -> tuple[int, int]:
        return sum(score.wins for score in self.scores), sum(score.games for score in self.scores)

    @property
    def is_watch(self) -> bool:
        return self.rules is not None and self.rules.name == "watch"

    def play_by(self, rules: Rules, row: int) -> None:
        if self.rules is None:
            self.rules, self.first_row = rules, row
        self.rules.require_same(rules)


@dataclass
class Report:
    """The table shows both lists. A note is about something that the cells leave in no doubt."""

    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def warn(self, message: str) -> None:
        self.warnings.append(message)

    def leave_out(self, sheet: Sheet, rows: dict[int, str], reason: str, warn: bool = True) -> None:
        """`rows` gives the name, if any, in each row."""
        if rows:
            names = some(repr(name) for name in rows.values() if name)
            which = f"{_rows(list(rows))} {'was' if len(rows) == 1 else 'were'} left out"
            message = f"{sheet}, {which}{f' ({names})' if names else ''}: {reason}"
            (self.warnings if warn else self.notes).append(message)


class Results(dict[str, Luck]):
    """Each player's `Luck`, by name. A notebook shows it as a table, with how it was read."""

    def __init__(self, *entries: Any, **named: Luck) -> None:
        super().__init__(*entries, **named)
        self.places: dict[str, str] = {}
        self.remarks: dict[str, list[str]] = {}

    def _repr_html_(self) -> str:
        def row(tag: str, *cells: str) -> str:
            sides = zip(cells, ("left", "right", "right", "left"), strict=True)
            tags = (f'<{tag} style="text-align:{side}">{escape(c)}</{tag}>' for c, side in sides)
            return f"<tr>{''.join(tags)}</tr>"

        players = (
            row("td", name, f"{luck.wins:,}", f"{luck.games:,}", self.places.get(name, ""))
            for name, luck in self.items()
        )
        wins, games = (sum(getattr(luck, n) for luck in self.values()) for n in ("wins", "games"))
        remarks = (
            f'<b>{title}</b><ul style="margin-top:0">'
            f"{''.join(f'<li>{escape(line)}</li>' for line in lines)}</ul>"
            for title, lines in self.remarks.items()
            if lines
        )
        return (
            f'<div class="tex2jax_ignore mathjax_ignore">{"".join(remarks)}'
            f'<table style="margin-left:0"><thead>{row("th", "Name", "Wins", "Games", "From")}'
            f"</thead><tbody>{''.join(players)}</tbody><tfoot>"
            f"{row('th', counted(len(self), 'player'), f'{wins:,}', f'{games:,}', '')}"
            "</tfoot></table></div>"
        )


def results_of(readings: list[Reading], rules: Rules, report: Report) -> Results:
    """Add up the scores that have the same name."""
    players: dict[str, list[tuple[Sheet, Score]]] = defaultdict(list)
    for reading in readings:
        for score in reading.scores:
            players[name_key(score.name)].append((reading.sheet, score))
    results = Results()
    for found in players.values():
        name = found[0][1].name
        wins, games = sum(score.wins for _, score in found), sum(score.games for _, score in found)
        size = rules.size
        results[name] = Luck(wins, games, ranks=size.ranks, suits=size.suits, rules=rules.name)
        results.places[name] = _places(found, name_sheets=len(readings) > 1)
    sources: dict[str, list[Sheet]] = defaultdict(list)
    for reading in readings:
        sources[reading.columns + _encoding(reading.sheet)].append(reading.sheet)
    results.remarks = {
        f"Results of {rules.name.title()}, read from": [
            f"{some(map(str, sheets))}: {columns}" for columns, sheets in sources.items()
        ],
        "Please check": report.warnings,
        "Not players": report.notes,
    }
    return results


def some(things: Iterable[object], most: int = 6) -> str:
    """
    >>> some(range(1, 4)), some(range(1, 31), most=3)
    ('1, 2 and 3', '1, 2 and 28 more')
    """
    different = list(dict.fromkeys(things))
    if len(different) > most:
        different[most - 1 :] = [f"{len(different) - most + 1:,} more"]
    return listed(different) if different else ""


def _rows(rows: list[int]) -> str:
    return f"{'row' if len(rows) == 1 else 'rows'} {some(rows, most=12)}"


def _places(found: list[tuple[Sheet, Score]], name_sheets: bool) -> str:
    places = []
    for sheet, scores in groupby(found, key=itemgetter(0)):
        rows = [score.row for _, score in scores if score.row]
        parts = [sheet.path.name, sheet.tab] if name_sheets or not rows else []
        places.append(", ".join(filter(None, [*parts, _rows(rows) if rows else ""])))
    return "; ".join(places) + (", added up" if len(found) > 1 else "")


def _encoding(sheet: Sheet) -> str:
    if not sheet.encoding or sheet.encoding.lower().startswith("utf"):
        return ""
    return (
        f". The text was read as {sheet.encoding}: if a name looks wrong, "
        "give the right one, as in encoding='mac_roman'"
    )
