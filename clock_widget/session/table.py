"""The game on a clock, and the fair counting of its games. Nothing here knows of a browser."""

from collections import deque
from dataclasses import dataclass
from enum import Enum, auto

from ..engine import numbering
from ..engine.deal import Deal
from ..engine.game import Game, Outcome, play
from ..engine.rules import Rules
from ..engine.size import FULL, Size
from ..stats.tally import Tally
from ..storage.history import Results, as_games
from ..storage.logbook import Logbook
from .script import PRACTICE, Label

_LATE_ROUNDS = 100


class Kind(Enum):
    FRESH = auto()
    SEEDED = auto()
    PRACTICE = auto()


@dataclass
class Round:
    """One deal's time on the clock. `position` counts half-moves, as the script does."""

    id: int
    outcome: Outcome
    kind: Kind
    label: Label
    position: int = 0
    counts: bool = False
    closed: bool = False

    @property
    def deal(self) -> Deal:
        return self.outcome.deal

    @property
    def end(self) -> int:
        return 2 * self.outcome.turned

    @property
    def turned(self) -> int:
        return (self.position + 1) // 2

    def game(self) -> Game:
        game = Game(self.deal)
        for _ in range(self.turned):
            game.step()
        return game


class Table:
    """A game counts from its first turned card, and shows in the tallies once it is closed."""

    round: Round

    def __init__(self, size: Size, seed: int | None, logbook: Logbook | None) -> None:
        self.size = size
        self.logbook = logbook
        self.tally = self.played = Tally.of(Rules("clock", size))
        self._next_seeded = None if seed is None else numbering.first_of_seed(seed)
        self._counted: Results = {}
        self._rounds = 0
        self._closed: list[Round] = []
        # A busy kernel may hear of a game's first card only after Python has dealt the next game.
        self._untouched: deque[Round] = deque(maxlen=_LATE_ROUNDS)

    def deal_fresh(self, note: str = "") -> None:
        if (seeded := self.reserve(1)) is None:
            drawn = iter(numbering.fresh_number, None)
            self.deal_chosen(next(n for n in drawn if n not in self._counted), note)
        else:
            deal = self.numbered(seeded)
            self._lay(deal, Kind.SEEDED, Label.of(deal, note))

    def deal_chosen(self, number: int, note: str) -> None:
        """Lay a fresh deal whose number was drawn elsewhere, unless it is in play already."""
        if not self._in_play(number):
            deal = self.numbered(number)
            self._lay(deal, Kind.FRESH, Label.of(deal, note))

    def deal_given(self, deal: Deal) -> None:
        """Lay a deal that was picked by hand: practice, unless it is today's daily, unplayed."""
        number = numbering.todays_daily()
        if deal.number != number:
            self._lay(deal, Kind.PRACTICE, Label.of(deal, PRACTICE))
        elif not self._in_play(number):
            played = number in self._counted or number in self.dailies()
            kind, note = (Kind.PRACTICE, f"Played. {PRACTICE}") if played else (Kind.FRESH, "")
            self._lay(deal, kind, Label.of(deal, note, daily=True))

    def numbered(self, number: int) -> Deal:
        return Deal.numbered(number, ranks=self.size.ranks, suits=self.size.suits)

    def reserve(self, games: int) -> int | None:
        """Use up the seed's next deals, and return the first one's number. None with no seed."""
        first = self._next_seeded
        if first is not None:
            self._next_seeded = first + games
        return first

    def move(self, game_id: int, position: int) -> None:
        """Move a game on. A position behind, past the end or in a closed game does nothing."""
        round_ = next((r for r in (self.round, *self._untouched) if r.id == game_id), None)
        if round_ is None or round_.closed or not round_.position < position <= round_.end:
            return
        if not round_.position:
            self._count(round_)
        round_.position = round_.end if position == round_.end - 1 else position
        if round_.position == round_.end or round_ is not self.round:
            self._close(round_)

    def started_number(self) -> int | None:
        """The number of the deal on the clock, once a card of it has been turned."""
        return self.round.deal.number if self._rounds and self.round.position else None

    def take_closed(self) -> list[Round]:
        """The rounds that have ended, or been dropped and counted, since the last call."""
        closed, self._closed = self._closed, []
        return closed

    def reset(self) -> None:
        self.tally = self.played = Tally.of(Rules("clock", self.size))

    def all_time(self) -> Tally:
        return (
            as_games(self._settled(self.logbook.read()))
            if self.logbook
            else Tally.of(Rules("clock", FULL))
        )

    def dailies(self) -> Results:
        """The dailies that have been played, here or in any notebook."""
        numbers = numbering.DAILY_NUMBERS
        here = {number: turned for number, turned in self._counted.items() if number in numbers}
        return self._settled(here | (self.logbook.read(numbers) if self.logbook else {}))

    def _settled(self, results: Results) -> Results:
        """Leave out the game still on the clock, so as not to give its result away."""
        if self._rounds and self.round.counts and not self.round.closed:
            results.pop(self.round.deal.number or 0, None)
        return results

    def _in_play(self, number: int) -> bool:
        return bool(self._rounds) and self.round.deal.number == number and not self.round.closed

    def _lay(self, deal: Deal, kind: Kind, label: Label) -> None:
        if self._rounds and not self.round.closed:
            if self.round.position:
                self._close(self.round)
            else:
                self._untouched.append(self.round)
        self._rounds += 1
        self.round = Round(self._rounds, play(deal), kind, label)

    def _count(self, round_: Round) -> None:
        number, turned = round_.deal.number, round_.outcome.turned
        if round_.kind is Kind.PRACTICE or number is None or number in self._counted:
            return
        round_.counts = True
        self._counted[number] = turned
        if self.logbook and round_.kind is not Kind.SEEDED:
            self.logbook.write(number, turned)

    def _close(self, round_: Round) -> None:
        round_.closed = True
        if round_.counts:
            game = Tally.of(
                Rules("clock", self.size),
                [round_.deal.number or round_.deal],
                [round_.outcome.turned],
            )
            self.tally += game
            self.played += game
            if self.logbook:
                self.logbook.catch_up()
        if round_.counts or round_.position == round_.end:
            self._closed.append(round_)
