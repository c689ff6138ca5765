"""The columns that a layout may use, sorted by what their headings and their cells say."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from .cells import holds, marks_in
from .headings import words
from .keywords import Keywords
from .parts import Counts, Part
from .plan import Plan
from .roster import Roster
from .table import Column


@dataclass(frozen=True)
class Candidates:
    """`given` has the columns that the caller named, which leave no room for others."""

    roster: Roster
    keywords: Keywords
    given: dict[str, list[Column]]

    def plan(self, parts: Sequence[Part], one_row_each: bool = False) -> Plan:
        return Plan(self.roster, self.keywords, parts, self.keywords.games_each, one_row_each)

    @cached_property
    def free(self) -> list[Column]:
        taken = set(self.roster.columns).union(*self.given.values())
        return [column for column in self.roster.table.columns if column not in taken]

    @cached_property
    def wins(self) -> list[Column]:
        """Every column that could hold wins, whether as counts or as marks."""
        return self.given.get("wins") or [column for column in self.free if _could_be_wins(column)]

    @cached_property
    def marks(self) -> list[Column]:
        """The columns of W and L, or the like."""
        return [wins for wins in self.wins if self._is_marks(wins)]

    @cached_property
    def counts(self) -> dict[Column, list[Counts]]:
        """The columns of numbers of wins, and the ways in which each could get its games."""
        counts = {}
        for wins in self.wins:
            if wins not in self.marks and (ways := self._ways(wins)):
                counts[wins] = ways
        return counts

    def series(self, columns: Sequence[Column]) -> list[list[Column]]:
        """The columns that add up, such as Monday's and Friday's, or Game 1 and Game 2."""
        groups = defaultdict(list)
        for column in columns:
            if "wins" in self.given:
                groups["given"].append(column)
            elif _is_in_series(column, columns):
                groups[" ".join(column.says.unknown)].append(column)
        return [group for group in groups.values() if len(group) > 1]

    def alone(self, columns: Sequence[Column]) -> list[Column]:
        """The columns that are in no series."""
        in_series = set[Column]().union(*self.series(columns))
        return [column for column in columns if column not in in_series]

    def _ways(self, wins: Column) -> list[Counts]:
        games = self._partners(wins, "games")
        losses = self._partners(wins, "losses")
        says_own_games = wins.says.out_of or has_fractions(wins)
        if says_own_games and not self._has_sure_partner(wins):
            return [Counts(wins)]
        if not games and not losses:
            return [Counts(wins)] if self.keywords.games_each else []
        least = min(column.says.doubt for column in games + losses)
        games = [column for column in games if column.says.doubt == least or self._gave_games]
        losses = [column for column in losses if column.says.doubt == least or self._gave_games]
        if games:
            return [Counts(wins, column, next(iter(losses), None)) for column in games]
        return [Counts(wins, losses=column) for column in losses]

    def _is_marks(self, wins: Column) -> bool:
        is_numbered_game = wins.says.is_one_game and bool(wins.says.label)
        is_binary = self._is_binary(wins)
        if wins.holds in ("marks", "answer"):
            return is_numbered_game or not is_binary or not self._asks_for_a_number(wins)
        has_partner = self._partners(wins, "games") or self._partners(wins, "losses")
        if has_partner or wins.says.out_of or has_fractions(wins):
            return False
        if is_numbered_game:
            return True
        return is_binary and not self.keywords.games_each and self._ones_are_games(wins)

    def _asks_for_a_number(self, wins: Column) -> bool:
        """Where a number was asked for, "Won" or "no" is not one game's result."""
        has_games = len(self.wins) == 1 and self._has_sure_partner(wins)
        has_numbers = any(holds(wins.cells[at]) == "number" for at in self.roster.named)
        says_how_many = wins.says.role == "wins" and not wins.says.is_one_game
        return bool(wins.says.out_of) or has_games or (says_how_many and has_numbers)

    def _is_binary(self, wins: Column) -> bool:
        """Whether each filled cell could be one game's result."""
        cells = [wins.cells[at] for at in self.roster.named]
        scores = [
            marks_in(cell) for cell in cells if holds(cell) not in ("nothing", "away", "none")
        ]
        return bool(scores) and all(score and score.games == 1 for score in scores)

    def _ones_are_games(self, wins: Column) -> bool:
        """A column of 0s and 1s may be wins in ten games, unless something says otherwise."""
        is_one_of_several = len(self.given.get("wins", [])) > 1
        asks_of_one_game = wins.says.is_one_game and (self.roster.has_repeats or "?" in wins.title)
        return is_one_of_several or asks_of_one_game or bool(self._game_numbers)

    @cached_property
    def _game_numbers(self) -> list[Column]:
        """Columns that run 1, 2, 3 beside names that repeat."""
        if not self.roster.has_repeats:
            return []
        return [column for column in self.free if self.roster.is_numbering(column)]

    @property
    def _gave_games(self) -> bool:
        return bool(self.keywords.games_each) or "games" in self.given or "losses" in self.given

    def _has_sure_partner(self, wins: Column) -> bool:
        partners = self._partners(wins, "games") + self._partners(wins, "losses")
        return any(column.says.is_clear or self._gave_games for column in partners)

    def _partners(self, wins: Column, role: str) -> list[Column]:
        """The columns of games, or of losses, that could go with a column of wins."""
        if self._gave_games:
            columns = self.given.get(role, [])
            if len(columns) == len(self.wins):
                return [columns[self.wins.index(wins)]]
        else:
            columns = [column for column in self.free if _could_count(column, role)]
            if self._game_numbers and self._is_binary(wins):
                columns = [column for column in columns if column not in self._game_numbers]
        twins = [column for column in self.wins if column.says.scope == wins.says.scope]
        alike = [column for column in columns if column.says.scope == wins.says.scope]
        if len(twins) == len(alike) > 1:  # Won, Lost, Won, Lost
            return [alike[twins.index(wins)]]
        needs_its_own = len(self.wins) > 1 and (wins.says.label or self._gave_games)
        if alike or needs_its_own:
            return alike
        scopes = {column.says.scope for column in self.wins}
        return [column for column in columns if column.says.scope not in scopes]


def has_fractions(column: Column) -> bool:
    """Cells such as 1/10, or the dates that a spreadsheet makes of them."""
    return column.holds == "time" or any(holds(cell) == "fraction" for cell in column.filled)


def _could_be_wins(column: Column) -> bool:
    """Won and Lost speak for themselves, under any heading but a guess's."""
    says = column.says
    is_a_date = says.role == "when" and not says.label and column.holds == "fraction"
    if column.holds in ("marks", "fraction") and not is_a_date:
        return says.role in (None, "when", "wins", "games")
    if column.holds == "answer" and says.is_one_game:
        return True
    if column.holds == "time":  # Its refusal says that 1/10 was turned into a date.
        return says.role == "wins" and not says.unknown
    is_unmarked_game = column.holds == "nothing" and says.is_one_game and bool(says.label)
    return is_unmarked_game or _could_count(column, "wins")


def _could_count(column: Column, role: str) -> bool:
    """Under a clear heading even wrong cells are taken, so that they get a clear refusal."""
    if column.says.role != role or column.holds in ("marks", "fraction"):
        return False
    return column.holds == "number" or column.says.is_clear


def _is_in_series(column: Column, columns: Sequence[Column]) -> bool:
    says = column.says
    says_nothing = says.role is None and not says.unknown
    same_heading = [other for other in columns if words(other.title) == words(column.title)]
    labels = {word for other in columns for word in other.says.label}
    lacks_a_first = bool(labels & {"2", "second"}) and not labels & {"1", "first"}
    is_the_first = lacks_a_first and not says.is_total  # Wins, before Wins 2.
    return bool(says.label) or says_nothing or len(same_heading) > 1 or is_the_first
