"""Telling the rows that sum up a class from the rows of its players."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from ..engine.words import wins_in_games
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
    for line in _unlabelled_totals(players) or _unlabelled_totals(players[::-1]):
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
    totals = [line for line in lines if _is_total(line)]
    players = _players_with_max(lines, totals)
    labelled = [line for line in lines if statistic(line.name) and line not in players]
    right = [
        line
        for line in labelled
        if any(_is_statistic(line, section) for section in _sections(line, lines, players))
    ]
    found = []
    for line in labelled:
        others = [other for other in right if other is not line]
        # Max is a label only beside Min or a sure label, and never beside Highest.
        paired = any({name_key(line.name), name_key(o.name)} == {"max", "min"} for o in others)
        vouched = totals or paired or not all(map(_is_also_a_name, others))
        needed = all(statistic(other.name) is not statistic(line.name) for other in others)
        could_be = line in right and len(players) > 2 and needed
        if (could_be and vouched) if _is_also_a_name(line) else line in right:
            found.append(line)
            report.leave_out(
                sheet, {line.row: line.name}, _NOT_A_PLAYER, warn=_is_also_a_name(line)
            )
        elif not _is_also_a_name(line) or (could_be and name_key(line.name) == "max"):
            report.warn(
                f"{sheet}, row {line.row}: {line.name!r} was counted as a player, "
                "but may sum up the class. If it does, delete that row."
            )
    return found


def _players_with_max(lines: list[Line], totals: list[Line]) -> list[Line]:
    """Max is surely a player if a total takes him in, or else if he stands among the players."""
    plain = [line for line in lines if not statistic(line.name) and not _is_total(line)]
    namesakes = list(filter(_is_also_a_name, lines))
    for end in range(len(namesakes), -1, -1):
        if any(_adds_up(total, plain + namesakes[:end]) for total in totals):
            return plain + namesakes[:end]
    return plain + [line for line in namesakes if plain and plain[0].row < line.row < plain[-1].row]


def _is_also_a_name(line: Line) -> bool:
    return name_key(line.name) in _ALSO_NAMES


def _is_statistic(line: Line, players: list[Line]) -> bool:
    """Each count is the statistic of its column, or the line copies the player whose wins are."""
    if not players or not (of := statistic(line.name)):
        return False
    right = [
        role
        for role, number in line.counts.items()
        if number == of([player.counts.get(role, 0) for player in players])
    ]
    copied = "wins" in right and any(line.counts.items() <= p.counts.items() for p in players)
    return copied or (bool(right) and line.counts.keys() - {"losses"} <= set(right))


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
        f"{line.name!r} looks like a total, but the players add up to "
        f"{wins_in_games(wins, games)}: correct it, or if it is a player, write '{line.name}",
    )


def _unlabelled_totals(players: list[Line]) -> list[Line]:
    """Lines that add up those above them too neatly for chance.

    One line that equals two others may be chance, unless the whole list is made of such sections.
    """
    everyone, section = Counter[str](), Counter[str]()
    totals, subtotals, start = [], [], 0
    for at, line in enumerate(players):
        counts = Counter(line.counts)
        if at > 2 and counts["games"] and counts == everyone:
            totals.append(line)
        everyone.update(counts)
        if at - start > 1 and counts["games"] and counts == section:
            subtotals.append(line)
            start, section = at + 1, Counter()
        else:
            section.update(counts)
    rest = players[start:]
    in_sections = len(subtotals) > 1 and all(_adds_up(line, subtotals) for line in rest)
    return subtotals + rest if in_sections else totals
