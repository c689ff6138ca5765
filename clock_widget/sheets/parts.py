"""The two ways in which cells give a score: as counts, or as a mark for each game.

A part reads one row, and gives None if the player had no part in that lesson or game.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from .cells import Score, date_refusal, fraction_in, holds, marks_in, require_count
from .keywords import Blank
from .table import Column, Table


class BlankError(ValueError):
    """A cell could mean no wins or an absence, and the caller hasn't said which."""


@dataclass(frozen=True)
class Counts:
    """A number of wins, with games or losses beside it, in its heading, or in it, as in 1/10."""

    wins: Column
    games: Column | None = None
    losses: Column | None = None

    @property
    def columns(self) -> dict[str, Column]:
        roles = {"wins": self.wins, "games": self.games, "losses": self.losses}
        return {role: column for role, column in roles.items() if column}

    @property
    def has_partner(self) -> bool:
        return bool(self.games or self.losses)

    def read(self, table: Table, at: int, blank: Blank) -> Score | None:
        """The games are 0 if nothing here says them."""
        cell = self.wins.cells[at]
        if holds(cell) == "away" or self._played_none(at):
            return None
        if holds(cell) == "nothing":
            if not _blank_is_zero(blank):
                return None
            wins = 0
        elif fraction := fraction_in(cell):
            wins = fraction.wins
        else:
            wins = _count(table, self.wins, "wins", at)
        return Score(wins, self._games(table, at, wins))

    def _played_none(self, at: int) -> bool:
        """Whether the cells for games and losses have none, and the wins agree."""
        beside = [column.cells[at] for column in (self.games, self.losses) if column]
        if not beside or self.wins.says.out_of:
            return False
        is_unsaid = holds(self.wins.cells[at]) in ("nothing", "none")
        return is_unsaid and all(_is_no_games(cell, self.wins.cells[at]) for cell in beside)

    def _games(self, table: Table, at: int, wins: int) -> int:
        """A row may say its games in several ways, which must agree."""
        stated = {}
        if fraction := fraction_in(self.wins.cells[at]):
            stated[f"{self.wins} says"] = fraction.games
        if self.losses and (self.losses.cells[at] or not self.games):
            stated["wins and losses add up to"] = wins + _count(table, self.losses, "losses", at)
        if self.games and self.games.cells[at]:
            stated["games is"] = _count(table, self.games, "games", at)
        elif self.wins.says.out_of and not fraction:
            stated["the heading says"] = self.wins.says.out_of
        elif self.games and not stated:
            _count(table, self.games, "games", at)  # It refuses the empty cell.
        if not stated:
            return self._usual_games if wins == 0 else 0
        if len(set(stated.values())) > 1:
            raise ValueError(", but ".join(f"{what} {games:,}" for what, games in stated.items()))
        games = max(stated.values())
        check_possible(Score(wins, games))
        return games

    @cached_property
    def _usual_games(self) -> int:
        """Among 1/10 and 2/10, a 0 or a dash is 0/10."""
        fractions = filter(None, map(fraction_in, self.wins.cells))
        games = {fraction.games for fraction in fractions}
        return games.pop() if len(games) == 1 else 0


@dataclass(frozen=True)
class Marks:
    """A column of W and L, or the like. `only_wins` says that its table marks no lost game."""

    wins: Column
    only_wins: bool

    @property
    def columns(self) -> dict[str, Column]:
        return {"wins": self.wins}

    def read(self, table: Table, at: int, blank: Blank) -> Score | None:
        cell = self.wins.cells[at]
        kind = holds(cell)
        if kind == "away" or (kind == "nothing" and not self.only_wins):
            return None
        with _in_cell(table, self.wins, at):
            if kind == "time":
                raise date_refusal(cell, str(self.wins))
            if kind in ("nothing", "none", "number") and self.has_several_in_a_cell:
                raise ValueError(f"{self.wins} is {cell!r}: write W or L for each game, or absent")
            if kind == "none" and self.only_wins:
                return Score(0, 1)
            if kind in ("nothing", "none"):
                return Score(0, 1) if _blank_is_zero(blank) else None
            if score := marks_in(cell) or fraction_in(cell):
                return score
            raise ValueError(f"{self.wins} is {cell!r}: write W for won or L for lost")

    @cached_property
    def has_several_in_a_cell(self) -> bool:
        scores = filter(None, map(marks_in, self.wins.cells))
        return any(score.games > 1 for score in scores)


Part = Counts | Marks


def marks_for(columns: list[Column]) -> list[Marks]:
    """Where only the wins are ticked, an empty cell may be a lost game."""
    scores = [marks_in(cell) for column in columns for cell in column.filled]
    only_wins = all(score.wins == score.games for score in scores if score)
    return [Marks(column, only_wins) for column in columns]


def check_possible(score: Score) -> None:
    if score.wins > score.games:
        raise ValueError(f"there are more wins ({score.wins:,}) than games ({score.games:,})")


def _blank_is_zero(blank: Blank) -> bool:
    if blank is None:
        raise BlankError
    return blank == 0


def _is_no_games(cell: str, wins: str) -> bool:
    """An empty cell beside a dash for no wins is a count that is missing."""
    if holds(cell) == "nothing":
        return holds(wins) == "nothing"
    return holds(cell) in ("away", "none") or cell == "0"


def _count(table: Table, column: Column, role: str, at: int) -> int:
    with _in_cell(table, column, at):
        return require_count(column.cells[at], role, table.sheet.separator)


@contextmanager
def _in_cell(table: Table, column: Column, at: int) -> Iterator[None]:
    """Add a cell's address to its refusal."""
    try:
        yield
    except BlankError:
        raise
    except ValueError as error:
        raise ValueError(f"{error} ({table.address(column, at)})") from None
