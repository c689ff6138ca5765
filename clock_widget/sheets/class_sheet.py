"""A teacher's own sheet: a row for each player, and perhaps some totals."""

from collections.abc import Iterator

from ..engine.words import counted
from .columns import Record, Table
from .names import from_text, is_average, is_total, tidy

_COUNTS = ("wins", "games", "losses")

_Score = tuple[int, int]
"""Wins and games."""


def players_of(table: Table, doubts: list[str]) -> Iterator[tuple[Record, str, _Score]]:
    """Each player's row, name and result. A row that is left out adds to `doubts`."""
    if not table.has_players:
        table.require("name")
    table.require("wins")
    table.require("games", "losses")
    players: list[_Score] = []
    totals: list[tuple[Record, list[_Score]]] = []
    since_total, last = 0, ""
    for record in table.records():
        name = _name(record)
        if is_average(name) or not any(map(record.cells.get, _COUNTS)):
            doubts.append(f"{table.sheet.place}, row {record.row} was left out: it has no results")
        elif not name or is_total(name):
            totals.append((record, players[since_total:]))
            since_total = len(players)
        else:
            players.append(_wins_and_games(record))
            yield record, (last := from_text(name)), players[-1]
    for record, section in totals:
        _check_total(record, section, players)
    if len(players) > 3 and players[-1] == _sum(players[:-1]) != (0, 0):
        doubts.append(
            f"{table.sheet.place}: {last!r} was counted as a player, but equals the sum of "
            "the others. If that row is the total, name it Total."
        )


def _name(record: Record) -> str:
    first, name, last = (record.cells.get(part, "") for part in ("first name", "name", "last name"))
    if last:
        return tidy(f"{first or name} {last}")
    # Beside a first name, "Name" may be the whole name or only the surname.
    return tidy(name if first in name.split() else f"{first} {name}")


def _sum(scores: list[_Score]) -> _Score:
    return sum(wins for wins, _ in scores), sum(games for _, games in scores)


def _check_total(record: Record, *sums_of: list[_Score]) -> None:
    """A row with no player is left out only if it adds up others, so that nobody is lost."""
    name = _name(record)
    given = {column: record.count(column) for column in _COUNTS if record.cells.get(column)}
    for rows in sums_of:
        wins, games = _sum(rows)
        sums = {"wins": wins, "games": games, "losses": games - wins}
        if given.items() <= sums.items() and (name or len(rows) > 1):
            return
    if not name:
        raise record.refusal("the name is empty")
    raise record.refusal(
        f"{name!r} looks like a total, but the players add up to {counted(wins, 'win')} in "
        f"{counted(games, 'game')}: correct it, or if it is a player, write '{name}"
    )


def _wins_and_games(record: Record) -> _Score:
    wins = record.count("wins")
    losses_given = bool(record.cells.get("losses")) or "games" not in record.cells
    games = wins + record.count("losses") if losses_given else record.count("games")
    if record.cells.get("games") and (stated := record.count("games")) != games:
        raise record.refusal(f"wins and losses add up to {games:,}, but games is {stated:,}")
    if wins > games:
        raise record.refusal(f"there are more wins ({wins:,}) than games ({games:,})")
    return wins, games
