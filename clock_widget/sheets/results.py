"""Each player's `Luck`, with the table that a notebook shows."""

from collections import defaultdict
from html import escape
from typing import NamedTuple

from ..engine.rules import Rules
from ..engine.words import counted
from ..stats.luck import Luck, luck_of
from ..storage.names import name_key
from .cells import total_of
from .remarks import Reading, Remarks, Share, rows_named
from .sheet import Sheet


class ClassResults(dict[str, Luck]):
    """Each player's `Luck`, by name. A notebook shows it as a table, with how it was read."""

    page: str

    def _repr_html_(self) -> str:
        return self.page


class _Entry(NamedTuple):
    sheet: Sheet
    share: Share


def results_of(readings: list[Reading], rules: Rules, remarks: Remarks) -> ClassResults:
    """Add up the shares that have the same name."""
    players = defaultdict(list)
    for reading in readings:
        for share in reading.shares:
            players[name_key(share.name)].append(_Entry(reading.sheet, share))
    results = ClassResults()
    rows = []
    for entries in players.values():
        name = entries[0].share.name
        score = total_of(entry.share.score for entry in entries)
        results[name] = luck_of(rules, *score)
        places = _places(entries, name_sheets=len(readings) > 1)
        rows.append(_row("td", name, results[name], places))
    total = sum(results.values(), luck_of(rules, 0, 0))
    rows.append(_row("th", counted(len(results), "player"), total, ""))
    results.page = (
        '<div class="tex2jax_ignore mathjax_ignore">'
        + _list(f"Results of {rules.title}, read from", [str(reading) for reading in readings])
        + _list("Please check", remarks.warnings)
        + _list("Left out", remarks.left_out)
        + _list("Kept apart", remarks.renamed)
        + '<table style="margin-left:0"><thead><tr><th>Name<th>Wins<th>Games<th>From</thead>'
        + "".join(rows)
        + "</table></div>"
    )
    return results


def _list(title: str, lines: list[str]) -> str:
    items = "".join(f"<li>{escape(line)}</li>" for line in lines)
    return f"<b>{title}</b><ul>{items}</ul>" if lines else ""


def _row(tag: str, name: str, luck: Luck, places: str) -> str:
    texts = (name, f"{luck.wins:,}", f"{luck.games:,}", places)
    cells = "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)
    return f"<tr>{cells}</tr>"


def _places(entries: list[_Entry], name_sheets: bool) -> str:
    shares = defaultdict(list)
    for entry in entries:
        shares[entry.sheet].append(entry.share)
    places = "; ".join(_place(sheet, shares[sheet], name_sheets) for sheet in shares)
    return f"{places}, added up" if len(entries) > 1 else places


def _place(sheet: Sheet, shares: list[Share], name_sheet: bool) -> str:
    rows = [share.row for share in shares if share.row]
    pieces = []
    if name_sheet or not rows:
        pieces.append(sheet.path.name)
        if sheet.tab:
            pieces.append(sheet.tab)
    if rows:
        pieces.append(rows_named(rows))
    return ", ".join(pieces)
