"""Every game in the history, kept up to date by reading only what is new."""

import datetime as dt
from itertools import count, takewhile

from ..engine import numbering
from ..engine.rules import CLOCK
from ..stats.ledger import Ledger
from ..stats.records import Records
from ..stats.tally import Tally, ledger_of, tally_of
from ..storage.history import Row
from ..storage.logbook import Logbook
from .state import AllTimeFigures, PlayerRecord


def record_of(tally: Tally) -> PlayerRecord:
    ledger = ledger_of(tally)
    furthest = int(ledger.counts.nonzero()[0].max(initial=0))
    return PlayerRecord(
        games=tally.games,
        wins=tally.wins,
        best_score=ledger.rules.score(furthest),
        dailies_in_a_row=0,
        is_kept=False,
    )


class AllTime:
    def __init__(self, logbook: Logbook) -> None:
        self._logbook = logbook
        self._is_whole = True
        self._start_again()

    def _start_again(self) -> None:
        self.tally = Tally()
        self._records = Records()
        self._last: Row | None = None
        self._seen: set[int] = set()
        self._waiting: dict[int, int] = {}

    def update(self) -> None:
        """Read the history's new games. After an interrupted update, read them all again."""
        if not self._is_whole:
            self._start_again()
        self._is_whole = False
        self._take_new_games()
        self._is_whole = True

    def _take_new_games(self) -> None:
        """Take in new games, except those whose result would spoil a game that can still be played.

        Those are the games in play on any clock, wherever it is, and an unfinished daily of today.
        """
        rows = self._logbook.rows_from(self._last.id if self._last else 0)
        if rows is not None and self._last and rows[:1] != [self._last]:  # It has been cleared.
            self._start_again()
            rows = self._logbook.rows_from(0)
        self._last = rows[-1] if rows else self._last
        self._waiting |= {row.deal: row.turned for row in rows or ()} | self._logbook.unsaved()

        daily = numbering.todays_daily()
        withheld = self._logbook.in_play(self._waiting)
        if daily in self._waiting:  # It is one try, however many clocks have it open.
            has_ended = self._logbook.has_ended(daily)
            withheld = withheld - {daily} if has_ended else withheld | {daily}
        fresh = {deal: n for deal, n in self._waiting.items() if deal not in self._seen}
        new = {deal: n for deal, n in fresh.items() if deal not in withheld}
        self._waiting = {deal: n for deal, n in fresh.items() if deal in withheld}
        self._seen.update(new)
        self.tally += tally_of(Ledger.of(CLOCK, list(new), list(new.values())))
        for turned in new.values():
            self._records = self._records.after(CLOCK, turned)

    def records(self, on_screen: int | None) -> AllTimeFigures:
        daily_unfinished = numbering.todays_daily() in self._waiting.keys() - {on_screen}
        counts = enumerate(ledger_of(self.tally).counts.tolist())
        points = sum(CLOCK.score(turned) * games for turned, games in counts)
        return AllTimeFigures(
            best_score=self._records.best_score,
            mean_score=points / max(self.tally.games, 1),
            losses_in_a_row=self._records.losses_in_a_row,
            most_losses_in_a_row=self._records.most_losses_in_a_row,
            dailies_in_a_row=self._dailies_in_a_row(),
            daily_unfinished=daily_unfinished,
        )

    def record(self) -> PlayerRecord:
        return record_of(self.tally) | {
            "dailies_in_a_row": self._dailies_in_a_row(),
            "is_kept": True,
        }

    def _dailies_in_a_row(self) -> int:
        """How many days in a row the daily was played. Today's can't break the streak yet."""
        return self._played(0) + len(list(takewhile(self._played, count(1))))

    def _played(self, days_ago: int) -> bool:
        return numbering.daily_number(numbering.today() - dt.timedelta(days_ago)) in self._seen
