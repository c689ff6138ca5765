"""Which rows are worked out from other rows. Their numbers tell, in any language."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import count as count_from
from itertools import takewhile

from ..stats.luck import Luck
from .cells import count, fraction_in, marks_in
from .names import is_label, label, name_key
from .plan import Plan

_Numbers = Counter[tuple[str, str]]
"""Numbers by a column's letter and by what they count: the "number" in a cell, or its "games"."""

_SURE_ROWS = 3
"""One row may equal two others by chance, but hardly three."""
_SURE_CHANCE = 0.001
_ODD_CHANCE = 0.05
_HOW_TO_KEEP = "If it is a player, put ' before the name"


class Totals:
    """Sorts a table's rows into `players` and the three kinds that are not.

    `sums` are sure. `worked_out` have names such as Max or Table 1, so the caller is told of them.
    `suspects` stay among the players, though their numbers could be worked out.
    """

    def __init__(self, plan: Plan, rows: list[int]) -> None:
        self._plan = plan
        self._names = plan.roster.names
        self._amounts = {at: self._amount(at) for at in rows}
        labelled = [at for at in rows if not self._names[at] or label(self._names[at]) == "total"]
        self.players = dict.fromkeys(at for at in rows if at not in labelled)
        self.sums: list[int] = []
        self.worked_out: list[int] = []
        self.suspects: list[int] = []
        everyone = self._total(self.players)
        # A total that takes in Max, or Team Rocket, shows that they played.
        if not any(self._says(at, everyone) for at in labelled):
            self._take_extremes()
            self._take_groups()
            self._take_unlabelled()
        self._take_labelled(labelled)

    def _take(self, rows: list[int], kind: list[int]) -> None:
        for at in rows:
            self.players.pop(at, None)
            kind.append(at)

    def _take_labelled(self, rows: list[int]) -> None:
        """A row called Total, or with no name, must be a sum."""
        everyone = self._total(self.players)
        for at in rows:
            name = self._names[at]
            if name and (self._says(at, everyone) or self._sums_a_run(at, self.players, least=1)):
                self.sums.append(at)
            elif name:
                cause = f"{name!r} looks like a total, but the players' rows add up differently"
                raise self._refusal(at, f"{cause}. {_HOW_TO_KEEP}")
            elif len(self.players) > 1 and self._says(at, everyone):
                self.sums.append(at)
            else:
                raise self._refusal(at, "the name is empty")

    def _take_extremes(self) -> None:
        """Max and Min, outside the list of players and with its most or fewest wins."""
        plain = self._plain_rows()
        if len(plain) < _SURE_ROWS:
            return
        wins = [self._wins(at) for at in plain]
        extremes = []
        for at in self.players:
            name = self._names[at]
            is_outside = not plain[0] < at < plain[-1]
            record = min(wins) if name_key(name).startswith(("min", "low")) else max(wins)
            if label(name) == "extreme" and is_outside and self._wins(at) == record:
                extremes.append(at)
        names = {name_key(self._names[at]): at for at in extremes}
        if any(map(is_label, self._names)) or {"max", "min"} <= names.keys():
            self._take(extremes, self.worked_out)
        elif "max" in names:
            self.suspects.append(names["max"])

    def _take_groups(self) -> None:
        """Rows such as Table 1 or Girls, which sum up their neighbours or share out the class."""
        plain = dict.fromkeys(self._plain_rows())
        if len(plain) < 2:
            return
        everyone = self._total(plain)
        groups = [at for at in self.players if label(self._names[at]) == "group"]
        wholes = [at for at in groups if self._says(at, everyone) and self._is_telling(at)]
        shares = [at for at in groups if at not in wholes]
        if self._total(shares) != everyone:
            shares = [at for at in shares if self._is_telling(at)]
            shares = [at for at in shares if self._sums_a_run(at, plain, least=2)]
        self._take(wholes, self.sums if len(plain) >= _SURE_ROWS else self.worked_out)
        self._take(shares, self.worked_out)

    def _is_telling(self, at: int) -> bool:
        """Whether a row has any number but 0, which is the sum of many a run of players."""
        return any(self._stated(at).values())

    def _take_unlabelled(self) -> None:
        """Totals under any name, which may stand below their rows or above them."""
        downwards = list(self.players)
        for rows in (downwards, downwards[::-1]):
            totals = self._closing_totals(rows)
            if self._plan.table.is_from_a_room:
                self.suspects += totals
            elif any(self._wins(at) for at in totals):  # No wins match all too easily.
                self._take(totals, self.sums)
                return
        if not self._plan.table.is_from_a_room:
            self._question_sums(downwards)
            self._question_sums(downwards[::-1])

    def _closing_totals(self, rows: list[int]) -> list[int]:
        """The last row if it sums up the rest, and subtotals if every section ends in one."""
        if len(rows) <= _SURE_ROWS:
            return []
        *others, last = rows
        for sections, grand in ((rows, []), (others, [last])):
            subtotals = self._subtotals(sections)
            players = self._total(at for at in sections if at not in subtotals)
            if subtotals and all(self._is_sure_sum(at, players) for at in grand):
                return subtotals + grand
        return [last] if self._is_sure_sum(last, self._total(others)) else []

    def _subtotals(self, rows: list[int]) -> list[int]:
        subtotals = []
        section = _Numbers()
        length = 0
        for at in rows:
            if length > 1 and self._is_sure_sum(at, section):
                subtotals.append(at)
                section = _Numbers()
                length = 0
            else:
                section.update(self._amounts[at])
                length += 1
        return subtotals if len(subtotals) > 1 and length == 0 else []

    def _question_sums(self, rows: list[int]) -> None:
        """Any other row that sums up all those before it may be a total, or a coincidence."""
        so_far = _Numbers()
        for before, at in enumerate(rows):
            is_last = at == rows[-1]
            closes_a_list = is_last and before >= _SURE_ROWS
            is_sum = self._is_sum(at, so_far, _ODD_CHANCE if closes_a_list else _SURE_CHANCE)
            if is_sum and before >= _SURE_ROWS:
                cause = f"{self._names[at]!r} is the sum of {before} rows beside it"
                advice = "If it is a total, delete it and any other row that is not a player's"
                raise self._refusal(at, f"{cause}. {advice}. {_HOW_TO_KEEP}")
            if is_sum and before > 1 and is_last:
                self.suspects.append(at)
            so_far.update(self._amounts[at])

    def _is_sure_sum(self, at: int, total: _Numbers) -> bool:
        return self._is_sum(at, total, _SURE_CHANCE)

    def _is_sum(self, at: int, total: _Numbers, chance: float) -> bool:
        """Wins often match by luck, so the games must too, or else be too few for those wins."""
        if self._names[at].startswith("'") or not self._says(at, total):
            return False
        wins_alone = {(column.letter, "number") for column in self._plan.roles["wins"]}
        if self._stated(at).keys() - wins_alone:
            return True
        with suppress(ValueError):
            score = self._plan.score(at, blank="absent")
            return score is not None and Luck(*score).at_least < chance
        return True

    def _sums_a_run(self, at: int, players: dict[int, None], least: int) -> bool:
        """Whether a row sums up the players just above it, or those just below."""
        for step in (-1, 1):
            neighbours = count_from(at + step, step)
            reach = takewhile(lambda row: row in players or self._is_gap(row), neighbours)
            run = [row for row in reach if row in players]
            if len(run) >= least and self._says(at, self._total(run)):
                return True
        return False

    def _is_gap(self, at: int) -> bool:
        """Whether a row is a player's who has no result."""
        is_in_table = 0 <= at < len(self._names)
        return is_in_table and at not in self._amounts and not label(self._names[at])

    def _says(self, at: int, total: _Numbers) -> bool:
        """Whether a row's numbers are the total's. It need not give them all."""
        stated = self._stated(at)
        return bool(stated) and all(total[key] == number for key, number in stated.items())

    def _stated(self, at: int) -> _Numbers:
        """The numbers in a row, or none if it has a mark, as no total does."""
        stated = _Numbers()
        for column in self._plan.counted:
            cell = column.cells[at]
            if (number := count(cell)) is not None:
                stated[column.letter, "number"] = number
            elif fraction := fraction_in(cell):
                stated[column.letter, "number"] = fraction.wins
                stated[column.letter, "games"] = fraction.games
            elif marks_in(cell):
                return _Numbers()
        return stated

    def _amount(self, at: int) -> _Numbers:
        """What a row adds to the total of each column."""
        amount = _Numbers()
        for column in self._plan.counted:
            cell = column.cells[at]
            if score := fraction_in(cell) or marks_in(cell):
                amount[column.letter, "number"] = score.wins
            else:
                amount[column.letter, "number"] = count(cell) or 0
            if score and count(cell) is None:
                amount[column.letter, "games"] = score.games
            elif cell:
                amount[column.letter, "games"] = column.says.out_of or 0
        return amount

    def _total(self, rows: Iterable[int]) -> _Numbers:
        total = _Numbers()
        for at in rows:
            total.update(self._amounts[at])
        return total

    def _wins(self, at: int) -> int:
        amount = self._amounts[at]
        return sum(amount[column.letter, "number"] for column in self._plan.roles["wins"])

    def _plain_rows(self) -> list[int]:
        return [at for at in self.players if not label(self._names[at])]

    def _refusal(self, at: int, cause: str) -> ValueError:
        table = self._plan.table
        return table.sheet.refusal(table.rows[at], cause)
