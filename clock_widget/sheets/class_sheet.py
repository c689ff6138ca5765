"""Reading a teacher's own sheet, or a form's responses."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from ..stats.export import DAILY
from .cells import count, is_blank, outcome, require_count, says_away, says_won_or_lost
from .columns import Column, Said, grids, headings_in
from .exports import rules_of
from .files import NoResultsError, Sheet
from .layout import Layout
from .name_columns import name_columns, told_apart
from .names import is_average, is_total, statistic
from .report import Reading, Report, Score
from .result_columns import choose_result_columns
from .summary_rows import Line, without_summaries

_FORMULAS = (
    "If those cells hold formulas, they were never calculated: "
    "open the file in a spreadsheet program, and save it again."
)


def find_layout(sheet: Sheet, said: Said) -> Layout:
    """The layout under the first row that works as headings."""
    refusals: dict[NoResultsError, tuple[int, int]] = {}
    for grid in grids(sheet, said):
        try:
            return _filled_in(Layout(grid, said))
        except NoResultsError as refusal:
            refusals[refusal] = min(len(grid.headings), 3), headings_in(grid.headings, said)
    raise max(refusals, key=refusals.__getitem__)


def _filled_in(layout: Layout) -> Layout:
    for role, headings in layout.said.items():
        layout.roles[role].extend(c for heading in headings for c in layout.grid.headed(heading))
    for heading in (heading for headings in layout.said.values() for heading in headings):
        if not layout.grid.headed(heading):
            raise layout.refusal(f"no column is headed {heading!r}")
    layout.name = layout.name or name_columns(layout)
    choose_result_columns(layout)
    counted = layout.has_counts and not layout.wins[0].mostly(says_won_or_lost)
    guessed = not (layout.said or any(column.role for column in layout.name))
    if guessed and not counted and all(outcome(c.heading) is not None for c in layout.wins):
        raise layout.refusal("no headings were found, as this row looks like results")
    if not layout.name:
        raise layout.refusal("no column of names")
    first, *twins = layout.grid.headed(layout.name[0].heading)
    if first.heading and len(layout.wins) > 1 and any(c.cells != first.cells for c in twins):
        cause = "two lists of names stand side by side: move one under the other"
        raise layout.grid.sheet.refusal(layout.grid.top, cause)
    return layout


def read_class_sheet(layout: Layout, report: Report) -> Reading:
    grid, sheet = layout.grid, layout.grid.sheet
    grid.require_whole_cells()
    above = {
        row: cells[0] for row, cells in sheet.opening if row < grid.top and _has_results(cells)
    }
    report.leave_out(sheet, above, "above the headings")
    players = without_summaries(list(_lines(layout, report)), sheet, report)
    index = {row: at for at, row in enumerate(grid.rows)}
    names = told_apart(layout, {index[line.row]: line.name for line in players})
    reading = Reading(sheet, str(layout))
    about_rules = grid.headed("ranks") + grid.headed("suits")
    about_rules += [
        column for column in grid.headed("rules") if "watch" in map(str.lower, column.cells)
    ]
    for at, name in names.items():
        with sheet.at_row(grid.rows[at]):
            cells = {column.heading.lower(): column.cells[at] for column in about_rules}
            reading.play_by(rules_of(cells, sheet), grid.rows[at])
            reading.scores.append(Score(name, *_score(layout, at), grid.rows[at]))
    _check_whole(layout, reading)
    for warning in layout.warnings:
        report.warn(f"{sheet}: {warning}")
    return reading


def _has_results(cells: list[str]) -> bool:
    return sum(map(str.isdecimal, cells)) >= 2


def _check_whole(layout: Layout, reading: Reading) -> None:
    """Warn of results that no class would have."""
    wins, games = reading.total
    if layout.grid.rows and not games and (layout.grid.sheet.tab or not reading.scores):
        layout.warnings.append(f"every count is empty or 0. {_FORMULAS}")
    blanks = any("" in column.cells for column in layout.wins)
    if blanks and not layout.has_counts and wins == games > 1:
        layout.warnings.append("no game is marked as lost. An empty cell is not counted as a game.")


def _lines(layout: Layout, report: Report) -> Iterator[Line]:
    """The rows that hold results."""
    grid, sheet = layout.grid, layout.grid.sheet
    kinds = grid.headed("kind")
    left_out: dict[str, dict[int, str]] = defaultdict(dict)
    for at, (row, name) in enumerate(zip(grid.rows, layout.names, strict=True)):
        # A label such as "Highest" may stand in another column than the names.
        labels = (column.cells[at] for column in layout.unused)
        name = name or next((c for c in labels if is_average(c) or statistic(c)), "")
        lessons = list(_lessons(layout, at))
        if is_average(name):
            left_out["not a player"][row] = name
        elif not lessons:
            left_out["no results"][row] = name
        elif any(column.cells[at].lower() == DAILY for column in kinds):
            left_out["everyone plays the same daily"][row] = name
        elif is_total(name) and not layout.has_counts:
            report.leave_out(sheet, {row: name}, "a total", warn=False)
        else:
            with sheet.at_row(row):
                counts = _counts(layout, at, name)
            yield Line(row, name, counts)
    for reason, rows in left_out.items():
        report.leave_out(sheet, rows, reason)


def _lessons(layout: Layout, at: int) -> Iterator[dict[str, Column]]:
    """Each set of columns, by role, in which this row has a result."""
    roles = {role: columns for role, columns in layout.roles.items() if columns and role != "name"}
    for columns in zip(*roles.values(), strict=True):
        cells = [column.cells[at] for column in columns]
        if not layout.has_counts:
            absent = is_blank(cells[0])
        else:
            no_wins = not any(map(str.isdigit, cells[0]))
            no_games = all(not any(map(str.isdigit, c)) or count(c) == 0 for c in cells[1:])
            absent = (no_wins and no_games) or (says_away(cells[0]) and not cells[0][0].isdigit())
        if not absent:
            yield dict(zip(roles, columns, strict=True))


def _counts(layout: Layout, at: int, name: str) -> dict[str, float]:
    """A player's counts in full, or as many as a line that sums up the class gives."""
    try:
        wins, games = _score(layout, at)
    except ValueError:
        counts: dict[str, float] = {}
        for role, column in (pair for lesson in _lessons(layout, at) for pair in lesson.items()):
            with suppress(ValueError):
                cell = column.cells[at]
                counts[role] = counts.get(role, 0) + (count(cell) or float(cell.replace(",", ".")))
        if counts and (not name or is_total(name) or statistic(name)):
            return counts
        raise
    return {"wins": wins, "games": games, "losses": games - wins}


def _score(layout: Layout, at: int) -> tuple[int, int]:
    scores = [_wins_and_games(layout, lesson, at) for lesson in _lessons(layout, at)]
    return sum(wins for wins, _ in scores), sum(games for _, games in scores)


def _wins_and_games(layout: Layout, lesson: dict[str, Column], at: int) -> tuple[int, int]:
    cells = {role: column.cells[at] for role, column in lesson.items()}

    def number(role: str) -> int:
        if not lesson[role].filled:
            raise ValueError(f"{role} is empty, like every cell under {lesson[role]}. {_FORMULAS}")
        return require_count(cells[role], role, layout.grid.sheet.separator)

    if not layout.has_counts:
        if (won := outcome(cells["wins"])) is None:
            raise ValueError(
                f"{lesson['wins']} is {cells['wins']!r}: write W for won or L for lost"
            )
        return won, 1
    wins = number("wins")
    by_losses = bool(cells.get("losses")) or "games" not in cells
    games = wins + number("losses") if by_losses else number("games")
    if cells.get("games") and (stated := number("games")) != games:
        raise ValueError(f"wins and losses add up to {games:,}, but games is {stated:,}")
    if wins > games:
        raise ValueError(f"there are more wins ({wins:,}) than games ({games:,})")
    return wins, games
