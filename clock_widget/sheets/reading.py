"""Reading one table by its plan, and saying what was left out of it."""

from collections import defaultdict

from ..engine.rules import Rules
from .doubts import doubts
from .exports import names_a_variant, rules_of
from .names import from_text
from .namesakes import numbered, told_apart
from .plan import Plan
from .remarks import Reading, Remarks, Share, rows_named, some
from .rows import SortedRows, sort_rows
from .table import Column


def read_table(plans: list[Plan], remarks: Remarks) -> list[Reading]:
    """A reading for each of Clock and Watch that the table holds. The first plan is followed."""
    plan = plans[0]
    table = plan.table
    rows = sort_rows(plan, plan.keywords.blank)
    _report(plan, rows, remarks)
    readings = []
    for rules, players in _by_rules(plan, rows).items():
        names = {at: from_text(plan.roster.names[at]) for at in players}
        names = told_apart(plan, names, remarks)
        names = numbered(plan, names, remarks)
        shares = [Share(names[at], rows.scores[at], table.rows[at]) for at in players]
        readings.append(Reading(table.sheet, str(plan), shares, rules, table.rows[players[0]]))
    for doubt in doubts(plans, rows.scores):
        remarks.warn(f"{table.sheet}: {doubt}")
    return readings or [Reading(table.sheet, str(plan))]


def _by_rules(plan: Plan, rows: SortedRows) -> dict[Rules, list[int]]:
    columns = _rules_columns(plan)
    players = defaultdict(list)
    for at in rows.scores:
        with plan.table.sheet.at_row(plan.table.rows[at]):
            rules = rules_of({key: column.cells[at] for key, column in columns.items()})
        players[rules].append(at)
    return players


def _rules_columns(plan: Plan) -> dict[str, Column]:
    """The columns that say which game was played, and on what size of clock."""
    columns = {}
    for heading in ("ranks", "suits"):
        for column in plan.table.headed(heading):
            columns[heading] = column
    for column in plan.unused:
        if names_a_variant(column.cells):
            columns.setdefault("rules", column)
    return columns


def _report(plan: Plan, rows: SortedRows, remarks: Remarks) -> None:
    table = plan.table
    names = plan.roster.names
    for reason, left_out in rows.left_out.items():
        if not left_out:
            continue
        which = rows_named([table.rows[at] for at in left_out], most=40)
        who = some((repr(names[at]) for at in left_out), most=40)
        verb = "was" if len(left_out) == 1 else "were"
        tell = remarks.note if reason.is_sure else remarks.warn
        tell(f"{table.sheet}, {which} {verb} left out ({who}): {reason.value}")
    for at in rows.suspects:
        place = f"{table.sheet}, row {table.rows[at]}: {names[at]!r}"
        remarks.warn(f"{place} was counted as a player, but may be worked out from other rows")
