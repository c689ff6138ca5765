"""One row's wins and games. A cell that can't be read exactly is refused, by its address."""

from functools import cached_property

from .cells import (
    CROSSES,
    Score,
    date_refusal,
    fraction_in,
    holds,
    marks_in,
    require_count,
    total_of,
)
from .columns import Columns, ScorePart
from .headings import Meaning
from .keywords import Keywords
from .table import Column


class BlankError(ValueError):
    """A cell could mean no wins or an absence, and the caller hasn't said which."""


class CrossesError(ValueError):
    """A column has only crosses and empty cells, so a cross could mean a win or a loss."""


class NoGamesError(ValueError):
    """Nothing says how many games a number of wins is out of."""


class Scores:
    """Reads the wins and games in the rows `players`. A column holds either marks or counts."""

    def __init__(
        self, columns: Columns, keywords: Keywords, players: list[int], names_repeat: bool
    ) -> None:
        self._columns = columns
        self._table = columns.table
        self._keywords = keywords
        self._names_repeat = names_repeat
        self._cells = {wins: {wins.cells[at] for at in players} for wins in columns.wins}
        self.marked = {part.wins for part in columns.parts if self._is_marked(part)}

    def of(self, at: int) -> Score | None:
        """A row's score, or None if it has no games."""
        scores = [self._part(part, at) for part in self._columns.parts]
        played = [score for score in scores if score]
        if not played:
            return None
        wins, games = total_of(played)
        games_each = self._keywords.games_each
        if games_each and games not in (0, games_each):
            raise ValueError(f"there are {games:,} games, but the call says {games_each:,}")
        score = Score(wins, games_each or games)
        _check_possible(score)
        return score if score.games else None

    def _says(self, wins: Column) -> Meaning:
        """What a heading says, apart from whatever the caller's keywords overrule."""
        given = self._keywords.given
        if "games" not in given and "losses" not in given:
            return wins.says
        may_be_counts = "wins" in given and wins.says.role == "game"
        return wins.says._replace(out_of=None, role="result" if may_be_counts else wins.says.role)

    def _is_marked(self, part: ScorePart) -> bool:
        """Whether a column marks single games, as W or 1 does, and doesn't count wins."""
        wins = part.wins
        says = self._says(wins)
        if says.role in ("game", "wins") or says.out_of:
            return says.role == "game"
        kinds = {holds(cell) for cell in self._cells[wins]}
        if kinds & {"marks", "answer"}:
            return True
        if "fraction" in kinds or part.games or part.losses or self._keywords.games_each:
            return False
        numbers = [cell for cell in self._cells[wins] if holds(cell) == "number"]
        return all(map(marks_in, numbers)) and self._ones_are_games(wins)

    def _ones_are_games(self, wins: Column) -> bool:
        """Whether a column of 0s and 1s marks single games. It could also be wins in ten games."""
        if len(self._keywords.headings.get("wins", [])) > 1:
            return True
        if wins.says.role != "result":
            return False
        if "?" in wins.heading or self._table.headed("deal"):
            return True
        has_lessons = any(column.says.role == "lesson" for column in self._columns.unread)
        could_count_a_lesson = has_lessons and holds(wins.heading) == "marks"  # As Won could.
        return self._names_repeat and not could_count_a_lesson

    def _part(self, part: ScorePart, at: int) -> Score | None:
        """A row's score in one lesson or game, or None. Its games are 0 if left to `games=`."""
        cell = part.wins.cells[at]
        played_none = not self._says(part.wins).out_of and _played_none(part, at)
        if holds(cell) == "away" or played_none:
            return None
        try:
            own = self._marks(part.wins, cell) if part.wins in self.marked else self._wins(part, at)
        except (BlankError, CrossesError):
            raise
        except ValueError as error:
            raise self._in_cell(error, part.wins, at) from None
        return own and Score(own.wins, self._games(part, at, own))

    def _wins(self, part: ScorePart, at: int) -> Score | None:
        cell = part.wins.cells[at]
        if holds(cell) == "nothing":
            return self._blank(Score(0, 0))
        if fraction := _fraction(part.wins, cell):
            return fraction
        if holds(cell) in ("marks", "answer"):
            advice = "write a number, or head the column Result if each mark is a game"
            raise ValueError(f"wins is {cell!r}: {advice}")
        return Score(require_count(cell, "wins", self._table.sheet.separator), 0)

    def _marks(self, wins: Column, cell: str) -> Score | None:
        kind = holds(cell)
        if kind == "time":
            raise date_refusal(cell, str(wins))
        if kind in ("nothing", "none", "number") and wins in self._with_several_in_a_cell:
            raise ValueError(f"{wins} is {cell!r}: write W or L for each game, or absent")
        if kind == "nothing" and self._marks_only_crosses and self._keywords.blank is None:
            raise CrossesError
        if kind == "nothing":
            return self._blank(Score(0, 1)) if self._marks_only_wins else None
        if kind == "none":
            return Score(0, 1) if self._marks_only_wins else self._blank(Score(0, 1))
        if score := marks_in(cell) or _fraction(wins, cell):
            return score
        raise ValueError(f"{wins} is {cell!r}: write W for won or L for lost")

    def _blank(self, no_wins: Score) -> Score | None:
        if self._keywords.blank is None:
            raise BlankError
        return no_wins if self._keywords.blank == 0 else None

    def _games(self, part: ScorePart, at: int, own: Score) -> int:
        """A row's number of games. If the row gives it in several ways, they must agree."""
        stated = {}
        if own.games:
            stated[f"{part.wins} says"] = own.games
        if part.losses and (part.losses.cells[at] or not part.games):
            stated["wins and losses add up to"] = own.wins + self._count(part.losses, "losses", at)
        if part.games and part.games.cells[at]:
            stated["games is"] = self._count(part.games, "games", at)
        elif (out_of := self._says(part.wins).out_of) and not own.games:
            stated["the heading says"] = out_of
        elif part.games and not stated:
            self._count(part.games, "games", at)  # It refuses the empty cell.
        if len(set(stated.values())) > 1:
            raise ValueError(", but ".join(f"{what} {games:,}" for what, games in stated.items()))
        if not stated:
            return self._unstated_games(part.wins, at, own.wins)
        games = max(stated.values())
        _check_possible(Score(own.wins, games))
        return games

    def _unstated_games(self, column: Column, at: int, wins: int) -> int:
        """The games for a cell with no "out of". Among 1/10 and 2/10, a 0 or a dash is 0/10."""
        if self._keywords.games_each:
            return 0
        others = self._fractions_games[column]
        if not others:
            raise NoGamesError(column)
        if wins > 0 or len(others) > 1:
            cause = f"the wins have no games: write them in the form {wins} out of 10"
            raise self._in_cell(cause, column, at)
        return min(others)

    def _count(self, column: Column, role: str, at: int) -> int:
        try:
            return require_count(column.cells[at], role, self._table.sheet.separator)
        except ValueError as error:
            raise self._in_cell(error, column, at) from None

    def _in_cell(self, cause: object, column: Column, at: int) -> ValueError:
        return ValueError(f"{cause} ({self._table.address(column, at)})")

    @cached_property
    def _fractions_games(self) -> dict[Column, set[int]]:
        return {
            column: {score.games for score in map(fraction_in, cells) if score}
            for column, cells in self._cells.items()
        }

    @cached_property
    def _marks_in(self) -> dict[Column, list[Score]]:
        return {one: list(filter(None, map(marks_in, self._cells[one]))) for one in self.marked}

    @cached_property
    def _with_several_in_a_cell(self) -> set[Column]:
        marks = self._marks_in
        return {column for column in marks if any(score.games > 1 for score in marks[column])}

    @cached_property
    def _marks_only_crosses(self) -> bool:
        marks = {cell[0] for wins in self.marked for cell in self._cells[wins] if marks_in(cell)}
        return bool(marks) and marks <= set(CROSSES)

    @cached_property
    def _marks_only_wins(self) -> bool:
        """Whether every mark is a win, in which case an empty cell may be a lost game."""
        scores = (score for marks in self._marks_in.values() for score in marks)
        return all(score.wins == score.games for score in scores)


def _fraction(wins: Column, cell: str) -> Score | None:
    score = fraction_in(cell)
    if score and "/" in cell and wins.says.names_losses_too:
        raise ValueError(
            f"{wins} is {cell!r}, where {score.games} could be the losses or the games: "
            f"write {score.wins} out of {score.wins + score.games}, "
            f"or {score.wins} out of {score.games}"
        )
    return score


def _played_none(part: ScorePart, at: int) -> bool:
    """Whether the cells for games and losses have none, and the wins agree."""
    wins = part.wins.cells[at]
    beside = [column.cells[at] for column in (part.games, part.losses) if column]
    if not beside or holds(wins) not in ("nothing", "none"):
        return False
    return all(_is_no_games(cell, wins) for cell in beside)


def _is_no_games(cell: str, wins: str) -> bool:
    """Whether a cell of games or losses says that none were played.

    An empty cell says so only if the cell for wins is empty too.
    """
    if holds(cell) == "nothing":
        return holds(wins) == "nothing"
    return holds(cell) in ("away", "none") or cell == "0"


def _check_possible(score: Score) -> None:
    if score.wins > score.games:
        raise ValueError(f"there are more wins ({score.wins:,}) than games ({score.games:,})")
