"""Which of a sheet's columns hold the names and the results."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from ..engine.words import listed
from .cells import count, is_number
from .columns import Column, Grid, Said, headings_in
from .files import NoResultsError
from .headings import undated
from .names import is_total, name_key, tidy


@dataclass
class Layout:
    """The columns for each role. The first of `wins` goes with the first of `games`, and so on.

    With no `games` and no `losses`, each cell of `wins` is the outcome of one game.
    """

    grid: Grid
    said: Said
    name: list[Column] = field(default_factory=list)
    wins: list[Column] = field(default_factory=list)
    games: list[Column] = field(default_factory=list)
    losses: list[Column] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        roles = self.roles if self.has_counts else {"name": self.name, "won or lost": self.wins}
        return "; ".join(f"{role} from {listed(used)}" for role, used in roles.items() if used)

    @property
    def roles(self) -> dict[str, list[Column]]:
        return {"name": self.name, "wins": self.wins, "games": self.games, "losses": self.losses}

    @property
    def unused(self) -> list[Column]:
        used = [column for columns in self.roles.values() for column in columns]
        return [column for column in self.grid.columns if column not in used]

    @property
    def has_counts(self) -> bool:
        return bool(self.games or self.losses)

    @cached_property
    def names(self) -> list[str]:
        """Each row's name. Beside a first name, "Name" may be the whole name or the surname."""
        names = [""] * len(self.grid.rows)
        for column in self.name:
            whole = column.role == "name" and self.name[0].role == "first name"
            names = [
                tidy(cell if whole and name in cell.split() else f"{name} {cell}")
                for name, cell in zip(names, column.cells, strict=True)
            ]
        return names

    @property
    def names_repeat(self) -> bool:
        return len(set(map(name_key, self.names))) < len(self.names)

    def runs(self, column: Column) -> bool:
        """Whether a column's numbers run 1, 2, 3: all the way down, or for most players."""
        players = defaultdict(list)
        for name, cell in zip(self.names, column.cells, strict=True):
            if (number := count(cell)) and not is_total(name):
                players[name_key(name)].append(number)
        numbers = [number for own in players.values() for number in own]
        in_order = numbers == list(range(1, len(numbers) + 1))
        in_runs = sum(len(own) for own in players.values() if len(set(own)) == max(own) > 1)
        # A few players may well have played 1, 2 and 3 games.
        enough = len(numbers) > (2 if len(numbers) > len(players) else 4)
        return enough and (in_order or 2 * in_runs > len(numbers))

    def call(self, **instead: list[Column]) -> str:
        """The call that asks for these columns."""
        sheet = self.grid.sheet
        keywords = [] if sheet.tab is None else [f"sheet={sheet.tab!r}"]
        for role, columns in (self.roles | instead).items():
            if headings := list(dict.fromkeys(column.heading for column in columns)):
                keywords.append(f"{role}={headings if len(headings) > 1 else headings[0]!r}")
        return f"read_results({', '.join([repr(str(sheet.path)), *keywords])})"

    def refusal(self, cause: str) -> NoResultsError:
        """Name the cause, list the headings, and offer the call that the cells suggest."""
        place, headings = f"{self.grid.sheet}, row {self.grid.top}", self.grid.headings
        if any(map(is_number, headings)) and not headings_in(headings, self.said):
            return NoResultsError(f"{place}: no headings were found: add Name, Wins and Games")
        if not self.grid.rows:
            cause = "there are no rows below this one"
        return NoResultsError(
            f"{place}: {cause}. The headings are {listed(map(repr, headings))}.\n"
            f"Say which is which, as in {self._likeliest().call()}"
        )

    def _likeliest(self) -> "Layout":
        """Fill the gaps: names are the most varied text, and wins are the smallest counts."""
        gap = [Column("...", [""] * len(self.grid.rows))]
        unused = [column for column in self.unused if column.heading]
        text = sorted((c for c in unused if c.has_text), key=lambda c: -len(set(c.filled)))
        likely = Layout(self.grid, {}, self.name or text[:1] or gap, losses=self.losses)
        row_numbers = list(range(1, len(self.grid.rows) + 1))
        counts = [
            column
            for column in sorted(unused, key=lambda column: sum(column.counts))
            if column.has_counts and not column.has_times
            if not likely.runs(column) and column.counts != row_numbers
        ]
        outcomes = [column for column in unused if column.has_outcomes]
        likely.wins = self.wins or _with_its_like(counts) or outcomes or gap
        if not self.losses and (counts or self.wins or not outcomes):
            others = [column for column in counts if column not in likely.wins]
            likely.games = self.games or _with_its_like(others) or gap
        return likely


def _with_its_like(columns: list[Column]) -> list[Column]:
    """The first column and its other lessons: "Victoires" and "Victoires 2"."""
    like = [column for column in columns if undated(column.heading) == undated(columns[0].heading)]
    return sorted(like, key=lambda column: column.heading)
