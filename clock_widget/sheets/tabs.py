"""Which of a file's sheets are read: those that the caller names, or the one that has results."""

from pathlib import Path

from ..storage.names import name_key
from .columns import no_wins, wins_in
from .exports import Export, export_in
from .files import read_sheets
from .keywords import Keywords
from .names import is_label
from .remarks import Remarks, some
from .sheet import NoResultsError, Sheet
from .table import Table, table_in

_MOST_TABS_SHOWN = 30


def tables_in(path: Path, keywords: Keywords, remarks: Remarks) -> list[Table | Export]:
    sheets = read_sheets(path, keywords)
    if keywords.tabs and any(sheet.tab for sheet in sheets):
        return [_opened(sheet, keywords) for sheet in _named(path, sheets, keywords)]
    for sheet in sheets:
        if sheet.is_hidden:
            remarks.note(f"{sheet}: a hidden tab")
    shown = [_opened(sheet, keywords) for sheet in sheets if sheet.opening and not sheet.is_hidden]
    if not shown:
        raise NoResultsError(f"{path} is empty")
    headed = [one for one in shown if isinstance(one, Export) or wins_in(one, keywords)]
    if not headed:
        questions = [no_wins(one, keywords) for one in shown if isinstance(one, Table)]
        raise NoResultsError("\n".join(map(str, questions)))
    # If all are unfilled, the first goes on, to be refused as empty.
    filled = [one for one in headed if _is_filled_in(one, keywords)] or headed[:1]
    if len(filled) > 1:
        raise _question(path, [str(one.sheet.tab) for one in filled], keywords)
    for one in shown:
        if one not in filled:
            remarks.warn(f"{one.sheet} was left out: it has nothing under a heading for wins")
    return filled


def _opened(sheet: Sheet, keywords: Keywords) -> Table | Export:
    if not sheet.opening:
        raise ValueError(f"{sheet} is empty")
    return export_in(sheet) or table_in(sheet, keywords)


def _named(path: Path, sheets: list[Sheet], keywords: Keywords) -> list[Sheet]:
    wanted = {name_key(tab) for tab in keywords.tabs}
    named = [sheet for sheet in sheets if name_key(sheet.tab or "") in wanted]
    if not named:
        only = some((repr(sheet.tab) for sheet in sheets), _MOST_TABS_SHOWN)
        raise ValueError(f"{path} has no sheet {some(map(repr, keywords.tabs))}, only {only}")
    return named


def _is_filled_in(found: Table | Export, keywords: Keywords) -> bool:
    if isinstance(found, Export):
        return True
    return any(any(column.cells) for column in wins_in(found, keywords))


def _question(path: Path, tabs: list[str], keywords: Keywords) -> ValueError:
    each = "".join(keywords.call(sheet=tab) for tab in tabs[:_MOST_TABS_SHOWN])
    parts = [tab for tab in tabs if not is_label(tab)]  # A Summary would count them all again.
    together = f"\nA list of tabs adds up:{keywords.call(sheet=parts)}" if len(parts) > 1 else ""
    return ValueError(
        f"{path}: the tabs {some(map(repr, tabs), _MOST_TABS_SHOWN)} each have results. Hide those "
        f"that are not to be counted, or say which to read:{each}{together}"
    )
