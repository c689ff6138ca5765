"""What was read, from where, and what was left out: as warnings, and as a table."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from html import escape
from itertools import groupby
from typing import NamedTuple, assert_never

from ..engine.rules import Rules
from ..engine.words import counted, listed
from ..stats.luck import Luck
from .names import name_key
from .sheet import Sheet


class Share(NamedTuple):
    """What one row, or one whole export, holds for a player."""

    name: str
    wins: int
    games: int
    row: int | None = None


@dataclass(eq=False)
class Reading:
    """The shares in one sheet. `rules` stays None until a game is seen, in `first_row`."""

    sheet: Sheet
    columns: str
    shares: list[Share] = field(default_factory=list)
    rules: Rules | None = None
    first_row: int = 0
    is_export: bool = False

    def __str__(self) -> str:
        guessed = self.sheet.encoding and not self.sheet.encoding.lower().startswith("utf")
        advice = f". It was read as {self.sheet.encoding}: if a name looks wrong, give encoding="
        return f"{self.sheet}: {self.columns}{advice if guessed else ''}"

    @property
    def is_watch(self) -> bool:
        if self.rules is None:
            return False
        match self.rules.name:
            case "clock":
                return False
            case "watch":
                return True
            case _:
                assert_never(self.rules.name)

    def play_by(self, rules: Rules, row: int) -> None:
        self.rules, self.first_row = self.rules or rules, self.first_row or row
        self.rules.require_same(rules)


class Remarks:
    def __init__(self) -> None:
        self.warnings: list[str] = []
        self.notes: list[str] = []  # Of what the cells leave in no doubt, for the table alone.
        self.warn = self.warnings.append


class ClassResults(dict[str, Luck]):
    """Each player's `Luck`, by name. A notebook shows it as a table, with how it was read."""

    page: str

    def _repr_html_(self) -> str:
        return self.page


def results_of(readings: list[Reading], rules: Rules, remarks: Remarks) -> ClassResults:
    """Add up the shares that have the same name."""
    players: dict[str, list[tuple[Sheet, Share]]] = defaultdict(list)
    for sheet, share in ((r.sheet, share) for r in readings for share in r.shares):
        players[name_key(share.name)].append((sheet, share))
    results, body = ClassResults(), []
    for found in players.values():
        name = found[0][1].name
        wins, games = sum(s.wins for _, s in found), sum(s.games for _, s in found)
        results[name] = Luck.of(rules, wins, games)
        body.append(_row("td", name, results[name], _places(found, len(readings) > 1)))
    accounts = {
        f"Results of {rules.title}, read from": list(map(str, readings)),
        "Please check": remarks.warnings,
        "Left out": remarks.notes,
    }
    lists = {t: "".join(f"<li>{escape(x)}</li>" for x in lines) for t, lines in accounts.items()}
    total = sum(results.values(), Luck.of(rules, 0, 0))
    results.page = (
        '<div class="tex2jax_ignore mathjax_ignore">'
        + "".join(f"<b>{title}</b><ul>{items}</ul>" for title, items in lists.items() if items)
        + '<table style="margin-left:0"><thead><tr><th>Name<th>Wins<th>Games<th>From</thead>'
        + f"{''.join(body)}{_row('th', counted(len(results), 'player'), total, '')}</table></div>"
    )
    return results


def some(things: Iterable[object], most: int = 6) -> str:
    """
    >>> some(range(1, 4)), some(range(1, 31), most=3)
    ('1, 2 and 3', '1, 2 and 28 more')
    """
    different = list(dict.fromkeys(map(str, things)))
    if len(different) > most:
        different[most - 1 :] = [f"{len(different) - most + 1:,} more"]
    return listed(different) if different else ""


def rows_named(rows: list[int]) -> str:
    return f"{'row' if len(rows) == 1 else 'rows'} {some(rows, most=12)}" if rows else ""


def _row(tag: str, name: str, luck: Luck, place: str) -> str:
    cells = (name, f"{luck.wins:,}", f"{luck.games:,}", place)
    return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"


def _places(found: list[tuple[Sheet, Share]], name_sheets: bool) -> str:
    places = []
    for sheet, shares in groupby(found, key=lambda pair: pair[0]):
        rows = rows_named([share.row for _, share in shares if share.row])
        parts = [sheet.path.name, sheet.tab, rows] if name_sheets or not rows else [rows]
        places.append(", ".join(filter(None, parts)))
    return "; ".join(places) + (", added up" if len(found) > 1 else "")
