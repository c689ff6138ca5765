"""Going down a table's rows: each is a player's, or a fixed rule leaves it out and lists it.

No row is left out because of its result.
"""

from collections import defaultdict
from enum import Enum

from ..engine.rules import Rules
from ..stats.export import DAILY, SIMULATED
from ..storage.names import name_key, tidy
from .cells import holds
from .columns import GAP, Columns
from .exports import names_a_variant, rules_of
from .keywords import Keywords
from .names import from_text, is_label
from .remarks import Reading, Remarks, Share, rows_named, some
from .repeats import settle_repeats
from .scores import BlankError, CrossesError, NoGamesError, Scores
from .sheet import NoResultsError
from .table import Column
from .totals import like_totals

_MOST_LISTED = 40
_FORMULAS = "If it holds formulas, they were never calculated: open the file, and save it again"

Shares = dict[int, Share]
"""What each player's row holds, by its index."""


class Reason(Enum):
    """Why a row was left out."""

    SKIPPED = "named in skip"
    LABELLED = "not a player"
    ABSENT = "absent"
    REPLACED = "a later row has the same name"
    DAILY = "everyone plays the same daily"
    NO_GAMES = "no games"


class Rows:
    """Sorts one table's rows into players' results and rows that are left out."""

    def __init__(self, columns: Columns, keywords: Keywords, remarks: Remarks) -> None:
        self._columns = columns
        self._table = columns.table
        self._keywords = keywords
        self._remarks = remarks
        self._names = [self._name(at) for at in range(len(self._table.rows))]
        self._left_out: dict[Reason, list[int]] = defaultdict(list)

    def read(self) -> list[Reading]:
        """A reading for each kind of game that the table holds."""
        self._check_filled_in()
        shares = self._shares(self._players())
        readings = []
        for (rules, is_simulated), rows in self._by_kind(shares).items():
            own = {at: shares[at] for at in rows}
            kept = settle_repeats(self._columns, own, self._keywords, self._remarks)
            self._left_out[Reason.REPLACED] += [at for at in own if at not in kept]
            reading = self._reading(list(kept.values()), rules, is_simulated)
            reading.doubts = like_totals(self._columns, own)
            readings.append(reading)
        self._report()
        return readings or [self._reading([], None, is_simulated=False)]

    def _reading(self, shares: list[Share], rules: Rules | None, is_simulated: bool) -> Reading:
        columns = str(self._columns)
        if self._keywords.games_each:
            columns += f"; {self._keywords.games_each:,} games each"
        return Reading(
            sheet=self._table.sheet,
            columns=columns,
            shares=shares,
            rules=rules,
            first_row=self._table.rows[0] if shares else 0,
            is_simulated=is_simulated,
            is_from_a_room=self._table.is_from_a_room,
        )

    def _name(self, at: int) -> str:
        name = tidy(" ".join(column.cells[at] for column in self._columns.names))
        # A label such as Total may stand in another column than the names.
        others = (column.cells[at] for column in self._columns.unread)
        return name or next(filter(is_label, others), "")

    def _check_filled_in(self) -> None:
        table = self._table
        nobody_has_played = table.is_from_a_room and not table.rows
        has_wins = any(any(column.cells) for column in self._columns.wins)
        blanks_count = self._keywords.blank == 0 and any(self._names)
        if nobody_has_played or has_wins or blanks_count:
            return
        cause = f"{table.sheet} is empty: nothing is filled in under {self._columns.wins[0]}"
        if table.rows:
            cause += f". Type 0 for no wins. {_FORMULAS}"
        raise NoResultsError(cause)

    def _players(self) -> list[int]:
        players = []
        for at in range(len(self._names)):
            if reason := self._why_no_player(at):
                self._left_out[reason].append(at)
            else:
                players.append(at)
        return players

    def _why_no_player(self, at: int) -> Reason | None:
        name = self._names[at]
        if self._keywords.skips(from_text(name)):
            return Reason.SKIPPED
        if is_label(name) and self._keywords.skip != []:
            return Reason.LABELLED
        if self._kind(at) == DAILY:
            return Reason.DAILY
        has_no_wins = all(holds(wins.cells[at]) == "nothing" for wins in self._columns.wins)
        if has_no_wins and self._says_away(at):
            return Reason.ABSENT
        if name:
            return None
        if all(holds(column.cells[at]) == "nothing" for column in self._columns.counted):
            return Reason.NO_GAMES
        cause = "the name is empty. Type the player's name, or Total if this row is not a player's"
        raise self._table.sheet.refusal(self._table.rows[at], cause)

    def _shares(self, players: list[int]) -> Shares:
        different = {name_key(self._names[at]) for at in players}
        scores = Scores(self._columns, self._keywords, players, len(different) < len(players))
        shares = {}
        blanks = []
        for at in players:
            try:
                score = scores.of(at)
            except BlankError:
                blanks.append(at)
                continue
            except CrossesError:
                raise self._crosses_question(at) from None
            except NoGamesError as error:
                raise self._games_question(str(error)) from None
            except ValueError as error:
                raise self._cell_question(at, error) from None
            if score:
                name, row = self._names[at], self._table.rows[at]
                shares[at] = Share(from_text(name), score, row, name.startswith("'"))
            elif self._keywords.blank == "absent" or self._says_away(at):
                self._left_out[Reason.ABSENT].append(at)
            else:
                self._left_out[Reason.NO_GAMES].append(at)
        if blanks:
            raise self._blank_question(blanks, "a lost game" if scores.marked else "no wins")
        return shares

    def _says_away(self, at: int) -> bool:
        others = self._columns.counted + self._columns.unread
        return any(holds(column.cells[at]) == "away" for column in others)

    def _kind(self, at: int) -> str:
        """A row's `kind` cell, such as "simulated". Pasted exports have that column."""
        return "".join(column.cells[at].lower() for column in self._table.headed("kind"))

    def _by_kind(self, shares: Shares) -> dict[tuple[Rules, bool], list[int]]:
        """The rows, by their rules and by whether they were simulated."""
        saying: dict[str, Column] = {}
        for column in self._columns.unread:
            if column.heading.lower() in ("ranks", "suits"):
                saying[column.heading.lower()] = column
            elif names_a_variant(column.cells):
                saying.setdefault("rules", column)
        rows = defaultdict(list)
        for at in shares:
            with self._table.sheet.at_row(self._table.rows[at]):
                rules = rules_of({key: column.cells[at] for key, column in saying.items()})
            rows[rules, self._kind(at) == SIMULATED].append(at)
        return rows

    def _report(self) -> None:
        for reason, rows in self._left_out.items():
            if not rows:
                continue
            verb = "was" if len(rows) == 1 else "were"
            text = f"{self._place(rows)} {verb} left out ({self._who(rows)}): {reason.value}"
            if reason in (Reason.DAILY, Reason.NO_GAMES):
                self._remarks.warn(text)
            else:
                self._remarks.note(text)
        for reason in (Reason.SKIPPED, Reason.LABELLED):
            self._remarks.not_players += [
                from_text(self._names[at]) for at in self._left_out[reason]
            ]

    def _place(self, rows: list[int]) -> str:
        numbers = [self._table.rows[at] for at in rows]
        return f"{self._table.sheet}, {rows_named(numbers, _MOST_LISTED)}"

    def _who(self, rows: list[int]) -> str:
        return some((repr(self._names[at]) for at in rows), _MOST_LISTED)

    def _cell_question(self, at: int, cause: ValueError) -> ValueError:
        text = f"{self._place([at])}: {cause}"
        kinds = {holds(column.cells[at]) for column in self._columns.counted}
        if kinds <= {"number", "nothing"}:  # As in a total or an average, under any name.
            name = from_text(self._names[at])
            text += f".\nMend the row, or name {name!r} in skip= if that is not a player"
        return ValueError(text)

    def _games_question(self, wins: str) -> ValueError:
        found = self._table.with_headings(f"no column of games or losses goes with {wins}")
        return ValueError(
            f"{found}.\nAdd one, or say its heading. If every row is the same number of games, "
            f"say that number, as in games=10:{self._keywords.call(games=GAP)}"
        )

    def _crosses_question(self, at: int) -> ValueError:
        return ValueError(
            f"{self._place([at])}: a cell is empty, and every mark in the sheet is a cross. If the "
            "crosses are wins, write W for each, and L for a lost game. If they are lost games, "
            f"and an empty cell is no game:{self._keywords.call(blank='absent')}"
        )

    def _blank_question(self, blanks: list[int], zero: str) -> ValueError:
        calls = self._keywords.call(blank=0) + self._keywords.call(blank="absent")
        return ValueError(
            f"{self._place(blanks)}: a result is blank for {self._who(blanks)}. That could mean "
            f"{zero} or an absence. Type 0 or absent in each cell, or say which:{calls}"
        )
