"""Telling the rows that sum up a class from the rows of its players."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from ..engine.words import counted
from .files import Sheet
from .names import is_group, is_total, name_key, statistic
from .report import Report

_ALSO_NAMES = ("max", "min", "best", "top", "high", "low", "most", "mode", "range", "count")
_NOT_A_PLAYER = "worked out from other rows. To count it as a player, put ' before the name"


@dataclass(frozen=True, eq=False)
class Line:
    """A row with results. `counts` holds such wins, games and losses as it gives."""

    row: int
    name: str
    counts: dict[str, float]


def without_summaries(lines: list[Line], sheet: Sheet, report: Report) -> list[Line]:
    """The players' lines. Another is left out only if its numbers bear out its label."""
    statistics = _statistics(lines, sheet, report)
    lines = [line for line in lines if line not in statistics]
    groups = _group_totals(lines)
    players = [line for line in lines if line not in groups and not _is_total(line)]
    for line in filter(_is_total, lines):
        _require_total(line, lines, players, sheet)
    totals = {line.row: line.name for line in filter(_is_total, lines)}
    report.leave_out(sheet, totals, "the sum of other rows", warn=False)
    report.leave_out(sheet, {line.row: line.name for line in groups}, _NOT_A_PLAYER)
    for line in _unlabelled_totals(players):
        report.warn(
            f"{sheet}, row {line.row}: {line.name!r} was counted as a player, but equals the sum "
            "of others. If that row is a total, name it Total."
        )
    return players


def _is_total(line: Line) -> bool:
    return not line.name or is_total(line.name)


def _adds_up(line: Line, others: list[Line]) -> bool:
    return all(number == _sum(others, role) for role, number in line.counts.items())


def _sum(lines: list[Line], role: str) -> float:
    return sum(line.counts.get(role, 0) for line in lines)


def _sections(line: Line, lines: list[Line], players: list[Line]) -> Iterator[list[Line]]:
    """The players that a line might sum up: all of them, or those just above or just below it."""
    at, is_player = lines.index(line), set(players).__contains__
    yield players
    yield list(takewhile(is_player, reversed(lines[:at])))
    yield list(takewhile(is_player, lines[at + 1 :]))


def _statistics(lines: list[Line], sheet: Sheet, report: Report) -> list[Line]:
    """Lines such as "Highest" and "Median", where they are so."""
    labelled = [line for line in lines if statistic(line.name)]
    totals = [line for line in lines if _is_total(line)]
    others = [line for line in lines if line not in labelled + totals]
    # Max is a player if he stands among the players, or if a total takes him in.
    namesakes = [line for line in labelled if name_key(line.name) in _ALSO_NAMES]
    inside = [line for line in namesakes if others and others[0].row < line.row < others[-1].row]
    for end in range(len(namesakes) + 1):
        if any(_adds_up(total, others + namesakes[:end]) for total in totals):
            inside = namesakes[:end]
    players = others + inside
    right = [
        line
        for line in labelled
        if line not in inside
        if any(_is_statistic(line, section) for section in _sections(line, lines, players))
    ]
    found = []
    for line in (line for line in labelled if line not in inside):
        company = [other for other in right + totals if other is not line]
        alone = not company or any(statistic(c.name) is statistic(line.name) for c in company)
        if line in right and (line not in namesakes or not (alone or len(players) < 3)):
            found.append(line)
            warn = line in namesakes
            report.leave_out(sheet, {line.row: line.name}, _NOT_A_PLAYER, warn=warn)
        elif line not in namesakes or (line in right and line is lines[-1] and len(players) > 2):
            report.warn(
                f"{sheet}, row {line.row}: {line.name!r} was counted as a player, "
                "but may sum up the class. If it does, delete that row."
            )
    return found


def _is_statistic(line: Line, players: list[Line]) -> bool:
    """Each count is the statistic of its column, or the line copies the player whose wins are."""
    if not players or not (of := statistic(line.name)):
        return False
    right = [
        role
        for role, number in line.counts.items()
        if number == of([player.counts.get(role, 0) for player in players])
    ]
    copied = any(line.counts.items() <= player.counts.items() for player in players)
    return "wins" in right and (copied or line.counts.get("games") is None or "games" in right)


def _group_totals(lines: list[Line]) -> list[Line]:
    """Lines such as "Table 1" and "Year 7", where they add up the players."""
    groups = [line for line in lines if is_group(line.name) and not _is_total(line)]
    players = [line for line in lines if not is_group(line.name) and not _is_total(line)]
    parts = [line for line in groups if not _adds_up(line, players)]
    if len(players) > 1 and all(_sum(parts, r) == _sum(players, r) for r in ("wins", "games")):
        return groups
    return [
        line
        for line in groups
        if any(len(s) > 1 and _adds_up(line, s) for s in _sections(line, lines, players))
    ]


def _require_total(line: Line, lines: list[Line], players: list[Line], sheet: Sheet) -> None:
    """A row with no player must add up others, so that nobody is lost."""
    sections = list(_sections(line, lines, players))
    if any(_adds_up(line, section) and (line.name or len(section) > 1) for section in sections):
        return
    if not line.name:
        raise sheet.refusal(line.row, "the name is empty")
    wins, games = (int(_sum(players, role)) for role in ("wins", "games"))
    raise sheet.refusal(
        line.row,
        f"{line.name!r} looks like a total, but the players add up to {counted(wins, 'win')} in "
        f"{counted(games, 'game')}: correct it, or if it is a player, write '{line.name}",
    )


def _unlabelled_totals(players: list[Line]) -> list[Line]:
    """Lines that add up others too neatly for chance. One that equals just two others is chance."""
    everyone = {role: _sum(players, role) for role in ("wins", "games")}
    ends = players[:1] + players[-1:]
    halves = [p for p in ends if all(2 * p.counts.get(r, 0) == n for r, n in everyone.items())]
    grand_total = halves[-1:] if len(players) > 3 and everyone["games"] else []
    return _subtotals(players) or _subtotals(players[::-1]) or grand_total


def _subtotals(players: list[Line]) -> list[Line]:
    """The lines that each add up those since the last, if the list is made of such sections."""
    found: list[Line] = []
    start, sums = 0, Counter[str]()
    for at, line in enumerate(players):
        if at - start > 1 and sums["games"] and sums == Counter(line.counts):
            found.append(line)
            start, sums = at + 1, Counter()
        else:
            sums.update(line.counts)
    rest = players[start:]
    if len(found) < 2 or not all(_adds_up(line, found) for line in rest):
        return []
    return found + rest
