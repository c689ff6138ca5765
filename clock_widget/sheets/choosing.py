"""Choosing among the plans for a table: one is read, and two that differ are a question."""

from .advice import NEVER, no_fit, p_value, runs_across
from .candidates import Candidates
from .cells import holds
from .keywords import Keywords
from .layouts import LAYOUTS
from .plan import Plan
from .roster import Roster, name_columns
from .rows import trial_scores
from .sheet import NoResultsError
from .table import Column, Table

_FORMULAS = "If it holds formulas, they were never calculated: open the file, and save it again"


def choose_plans(table: Table, keywords: Keywords) -> list[Plan]:
    """The plan to follow, then any others that come to the same."""
    found = _candidates(table, keywords)
    plans = [plan for layout in LAYOUTS for plan in layout(found)]
    if "wins" in found.given:
        plans = [plan for plan in plans if plan.roles["wins"] == found.wins]
    if not plans or runs_across(found.roster):
        raise no_fit(found, _what_is_missing(found))
    best = _the_only_reading(plans) if len(plans) > 1 else plans[0]
    _check_has_headings(best)
    _check_filled_in(best)
    others = [plan for plan in plans if plan is not best]
    return [best, *(plan for plan in others if trial_scores(plan) == trial_scores(best))]


def _candidates(table: Table, keywords: Keywords) -> Candidates:
    given: dict[str, list[Column]] = {}
    missing = []
    for role, headings in keywords.headings.items():
        given[role] = [column for heading in headings for column in table.headed(heading)]
        missing += [heading for heading in headings if not table.headed(heading)]
    taken = set[Column]().union(*given.values())
    free = [column for column in table.columns if column not in taken]
    names = given.get("name") or name_columns(free)
    found = Candidates(Roster(table, names), keywords, given)
    if missing:
        raise no_fit(found, f"no column is headed {missing[0]!r}")
    if not names:
        raise no_fit(found, "no column of names")
    if names[0].title and len(table.headed(names[0].title)) > 1:
        raise table.sheet.refusal(table.top, "tables stand side by side: put one under the other")
    return found


def _what_is_missing(found: Candidates) -> str:
    if not any(wins.holds == "number" for wins in found.wins):
        return "no column of wins"
    if len(found.wins) > 1:
        return "no column of games or losses for each of the wins"
    return "no column of games or losses"


def _the_only_reading(plans: list[Plan]) -> Plan:
    faults = {plan: _faults(plan) for plan in plans}
    fewest = min(faults.values())
    readings: dict[str, Plan] = {}
    for plan in plans:
        if faults[plan] == fewest:
            readings.setdefault(str(trial_scores(plan)), plan)
    first, *rivals = readings.values()
    if not rivals:
        return first
    likely = [plan for plan in readings.values() if p_value(plan) > NEVER]
    calls = "".join(f"\n  {plan.call()}" for plan in likely or readings.values())
    cause = "these columns can be read in more than one way, with different counts"
    raise first.table.sheet.refusal(first.table.top, f"{cause}. Say which is right:{calls}")


def _faults(plan: Plan) -> tuple[object, ...]:
    """What counts against a plan, the worst first. `doubts` reports the columns that lose."""
    is_unfilled = not any(column.filled for column in plan.roles["wins"])
    doubt = max(_doubt(column) for column in plan.counted)
    has_bad_cells = trial_scores(plan) is None
    return is_unfilled, doubt, has_bad_cells


def _doubt(column: Column) -> tuple[bool, bool]:
    cells_speak = column.holds in ("marks", "fraction") and column.says.role
    return (False, False) if cells_speak else column.says.doubt


def _check_has_headings(plan: Plan) -> None:
    """Over a column of W and L, a W is a player's first game, unless the names have a heading."""
    are_games = all(holds(column.title) == column.holds == "marks" for column in plan.counted)
    if are_games and not plan.has_named_players:
        cause = "no headings were found: add a row such as Name, Game 1, Game 2"
        raise NoResultsError(plan.table.sheet.refusal(plan.table.top, cause))


def _check_filled_in(plan: Plan) -> None:
    table = plan.table
    if table.is_from_a_room and not table.rows:  # Nobody had played there yet.
        return
    has_wins = any(any(column.cells) for column in plan.roles["wins"])
    blanks_count = plan.keywords.blank == 0 and plan.roster.named
    if has_wins or blanks_count:
        return
    cause = f"{table.sheet} is empty: nothing is filled in under {plan.roles['wins'][0]}"
    if table.rows:
        cause += f". Type 0 for no wins. {_FORMULAS}"
    raise NoResultsError(cause)
