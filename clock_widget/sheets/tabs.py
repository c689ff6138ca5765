"""Reading one file: which of its tabs and tables hold the results, and whether they add up."""

from itertools import combinations
from pathlib import Path

from .choosing import choose_plans
from .exports import Export, Exports, export_in, names_a_variant
from .files import read_sheets
from .finding import tables_in
from .headings import is_about_guesses, meaning
from .keywords import Keywords, spelled_call
from .names import name_key
from .plan import Plan
from .reading import read_table
from .remarks import Reading, Remarks, some
from .sheet import NoResultsError, Sheet
from .table import Table


def read_file(path: Path, keywords: Keywords, exports: Exports, remarks: Remarks) -> list[Reading]:
    found: list[Export] = []
    tables: list[Table] = []
    for sheet in _chosen_sheets(path, keywords, remarks):
        if export := export_in(sheet):
            found.append(export)
        else:
            tables += tables_in(sheet, keywords)
    choices = []
    refusals = []
    for table in _without_other_subjects(tables, remarks):
        try:
            choices.append(choose_plans(table, keywords))
        except NoResultsError as refusal:
            refusals.append(refusal)
    leave_out(refusals, remarks, any_read=bool(found or choices))
    if found and not any(plans[0].has_named_players for plans in choices):
        _warn_of_repeats([plans[0].table.sheet for plans in choices], remarks)
        return [exports.read(export) for export in found]
    _warn_of_repeats([export.sheet for export in found], remarks)
    return _read_plainest(choices, remarks)


def leave_out(refusals: list[NoResultsError], remarks: Remarks, any_read: bool) -> None:
    """A register or a page of notes is no fault, as long as something beside it has results."""
    if not any_read:
        raise NoResultsError("\n".join(map(str, refusals))) from None
    for refusal in refusals:
        first_line = str(refusal).splitlines()[0]
        remarks.warn(f"a whole table was left out: {first_line}")


def _chosen_sheets(path: Path, keywords: Keywords, remarks: Remarks) -> list[Sheet]:
    sheets = read_sheets(path, keywords)
    tabs = [sheet.tab for sheet in sheets if sheet.tab is not None]
    if tabs and keywords.tab is not None:
        wanted = name_key(keywords.tab)
        sheets = [sheet for sheet in sheets if name_key(sheet.tab or "") == wanted]
        if not sheets:
            only = some(map(repr, tabs))
            raise NoResultsError(f"{path} has no sheet {keywords.tab!r}, only {only}")
    else:
        for sheet in sheets:
            if sheet.is_hidden:
                remarks.note(f"{sheet}: a hidden tab")
        sheets = [sheet for sheet in sheets if not sheet.is_hidden]
    sheets = [sheet for sheet in sheets if sheet.opening]
    if not sheets:
        raise NoResultsError(f"{path} is empty")
    return sheets


def _without_other_subjects(tables: list[Table], remarks: Remarks) -> list[Table]:
    """Beside other tables, one that is called Predictions or Watch is not the class's results."""
    subjects = {table: _other_subject(table) for table in tables}
    if all(subjects.values()):
        return tables
    for table, subject in subjects.items():
        if subject:
            place = f"{table.sheet}, from row {table.top}"
            remarks.warn(f"{place} was left out: {subject!r} doesn't sound like games of Clock")
    return [table for table in tables if not subjects[table]]


def _other_subject(table: Table) -> str | None:
    for title in table.titles:
        if is_about_guesses(title) or names_a_variant([title]):
            return title
    return None


def _read_plainest(choices: list[list[Plan]], remarks: Remarks) -> list[Reading]:
    """Beside a table of named players' counts, others are likely to be summaries or workings."""
    best = max(_plainness(plans[0]) for plans in choices)
    readings = []
    places = []
    others = []
    for plans in choices:
        table = plans[0].table
        if _plainness(plans[0]) == best:
            readings += read_table(plans, remarks)
            places.append(f"{table.sheet}, from row {table.top}")
        else:
            others.append(table.sheet)
    _check_tabs_add_up(readings, choices[0][0].keywords)
    _warn_of_repeats(others, remarks)
    if len(places) > 1:
        remarks.warn(f"several tables were added up: {some(places)}. sheet= chooses a tab")
    return readings


def _plainness(plan: Plan) -> tuple[bool, bool]:
    return plan.has_named_players, not plan.is_marked


def _warn_of_repeats(sheets: list[Sheet], remarks: Remarks) -> None:
    if sheets:
        remarks.warn(f"{some(sheets)} was left out, as it may repeat other results")


def _check_tabs_add_up(readings: list[Reading], keywords: Keywords) -> None:
    """One class on two tabs is two lessons only if the tabs' names are understood."""
    for first, second in combinations(readings, 2):
        tabs = [first.sheet.tab or "", second.sheet.tab or ""]
        if first.sheet is second.sheet or all(map(_could_be_a_lesson, tabs)):
            continue
        names = [{name_key(share.name) for share in one.shares} for one in (first, second)]
        if 2 * len(names[0] & names[1]) > min(map(len, names)):
            path = str(first.sheet.path)
            calls = [spelled_call([path], keywords.given | {"sheet": tab}) for tab in tabs]
            raise ValueError(
                f"{path}: the tabs {tabs[0]!r} and {tabs[1]!r} list the same players. If both are "
                "games that were played, call them Lesson 1 and Lesson 2. If not, say which is:\n"
                f"  {calls[0]}\n  {calls[1]}"
            )


def _could_be_a_lesson(tab: str) -> bool:
    says = meaning(tab)
    return not says.unknown and not says.is_total and says.role not in ("aside", "games")
