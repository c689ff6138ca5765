"""Reading a table's rows: each is a player's, sums up others, or is reported."""

from collections import defaultdict
from contextlib import suppress
from itertools import takewhile

from ..engine.words import wins_in_games
from ..stats.export import DAILY
from .cells import count
from .doubts import doubts
from .exports import names_a_variant, rules_of
from .headings import Said
from .layout import Layout, Results, total_of
from .names import from_text, is_label, label, name_key
from .players import told_apart
from .remarks import Reading, Remarks, Share, rows_named, some

_FIGURE, _TOTAL = "not a player", "the sum of other rows"
_WORKED_OUT = "worked out from other rows. To count it as a player, put ' before the name"


def read_table(layouts: list[Layout], said: Said, remarks: Remarks) -> list[Reading]:
    """A reading for each of Clock and Watch that the table holds."""
    layout, table, sheet = layouts[0], layouts[0].table, layouts[0].table.sheet
    results = _players(layout, remarks)
    names = {at: from_text(layout.names[at]) for at in results}
    about = {heading: c for heading in ("ranks", "suits") for c in table.headed(heading)}
    if games := [c for c in layout.unused if names_a_variant(c.cells)]:
        about["rules"] = games[0]
    elif "name" not in said:
        names = told_apart(layout, names, remarks)
    readings: dict[str, Reading] = {}
    for at, name in names.items():
        with sheet.at_row(row := table.rows[at]):
            rules = rules_of({key: column.cells[at] for key, column in about.items()})
            readings.setdefault(rules.name, Reading(sheet, str(layout))).play_by(rules, row)
        readings[rules.name].shares.append(Share(name, *results[at], row))
    remarks.warnings += [f"{sheet}: {doubt}" for doubt in doubts(layouts, results, said)]
    return list(readings.values()) or [Reading(sheet, str(layout))]


def _players(layout: Layout, remarks: Remarks) -> Results:
    table, sheet, names, results = layout.table, layout.table.sheet, layout.names.copy(), {}
    left_out: dict[str, list[int]] = defaultdict(list)
    for at, name in enumerate(names):
        # A label such as "Highest" may stand in another column than the names.
        names[at] = name or next(filter(is_label, (c.cells[at] for c in layout.unused)), "")
        if label(names[at]) == "figure":
            left_out[_FIGURE].append(at)
        elif not any(stint.has_result(at) for stint in layout.stints):
            left_out["no results"].append(at)
        elif any(column.cells[at].lower() == DAILY for column in table.headed("kind")):
            left_out["everyone plays the same daily"].append(at)
        elif not name or label(name) == "total":
            left_out[_TOTAL].append(at)
        else:
            with sheet.at_row(table.rows[at]):
                results[at] = layout.result(at)
    # A total that takes in Max shows that he played.
    if not any(_is_total(layout, at, results, only_all=True) for at in left_out[_TOTAL]):
        left_out[_WORKED_OUT] = _worked_out(names, results, any(map(is_label, names)))
    players = {at: result for at, result in results.items() if at not in left_out[_WORKED_OUT]}
    for at in (at for at in left_out[_TOTAL] if not _is_total(layout, at, players, not names[at])):
        found = f"the players have {wins_in_games(*total_of(players.values()))}"
        cause = f"{names[at]!r} looks like a total, but {found}. If it is a player, put ' first"
        raise sheet.refusal(table.rows[at], cause if names[at] else "the name is empty")
    for reason, rows in filter(lambda pair: pair[1], left_out.items()):
        which, who = rows_named([table.rows[at] for at in rows]), (repr(names[at]) for at in rows)
        line = f"{sheet}, {which} {'were' if rows[1:] else 'was'} left out ({some(who)}): {reason}"
        (remarks.notes if reason in (_FIGURE, _TOTAL) else remarks.warnings).append(line)
    maxes = [at for at in _extremes(names, players) if name_key(names[at]) == "max"]
    sums = _adding_up(players) or _adding_up(dict(reversed(players.items())))
    for at in sums or maxes * (not left_out[_TOTAL]):
        place = f"{sheet}, row {table.rows[at]}: {names[at]!r}"
        remarks.warn(f"{place} was counted as a player, but may be worked out from other rows")
    return players


def _is_total(layout: Layout, at: int, players: Results, only_all: bool) -> bool:
    """A total may give only some of its counts, and one alone may stand in any column."""
    sums = _sums(at, players, least=1)[: 1 if only_all else 3]
    cells = [column.cells[at] for stint in layout.stints for column in stint.columns.values()]
    if layout.stints[0].is_marked:
        return all(count(cell) is not None for cell in cells if cell)
    with suppress(ValueError):
        if layout.result(at) in sums:
            return bool(layout.names[at]) or len(players) > 1
    return any({*map(count, cells)} - {None} in ({wins}, {games}) for wins, games in sums)


def _worked_out(names: list[str], results: Results, has_others: bool) -> list[int]:
    """Rows such as "Max" or "Table 1", where their place and their numbers say that they are so."""
    plain = {at: result for at, result in results.items() if not label(names[at])}
    extremes = _extremes(names, results)
    if not (has_others or {name_key(names[at]) for at in extremes} >= {"max", "min"}):
        extremes = []
    groups = [at for at in results if label(names[at]) == "group" and len(plain) > 1]
    everyone = total_of(plain.values())
    if total_of(results[at] for at in groups if results[at] != everyone) != everyone:
        groups = [at for at in groups if results[at] in _sums(at, plain, least=2)]
    return extremes + groups


def _sums(at: int, players: Results, least: int) -> list[tuple[int, int]]:
    """What a row might sum up: all the players, or those just above or just below it."""
    ways = (range(at - 1, -1, -1), range(at + 1, max(players, default=0) + 1))
    runs = [list(players), *(list(takewhile(players.__contains__, way)) for way in ways)]
    return [total_of(players[row] for row in run) for run in runs if len(run) >= least]


def _extremes(names: list[str], results: Results) -> list[int]:
    wins = {at: result[0] for at, result in results.items() if not label(names[at])}
    ends = [at for at in results if label(names[at]) == "extreme" and len(wins) > 2]
    ends = [at for at in ends if not min(wins) < at < max(wins)]
    return [at for at in ends if results[at][0] in (min(wins.values()), max(wins.values()))]


def _adding_up(players: Results) -> list[int]:
    """One row may equal two others by chance, but not three, nor section after section."""
    everyone = section = (0, 0)
    totals, subtotals, length = [], [], 0
    for nth, (at, result) in enumerate(players.items()):
        totals += [at] * (nth > 2 and result == everyone)
        ends = length > 1 and result == section
        subtotals += [at] * ends
        everyone = total_of([everyone, result])
        section, length = ((0, 0), 0) if ends else (total_of([section, result]), length + 1)
    return subtotals if len(subtotals) > 1 and length < 2 else totals
