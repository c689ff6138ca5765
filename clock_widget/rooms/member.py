"""A clock that plays in a room: what it tells the room, and what its screen is told."""

from ..engine.rules import CLOCK, Rules
from ..session.games import Ended
from ..session.progress import Progress
from ..session.room_state import RoomState
from . import words
from .client import RoomClient
from .report import Report

_REFRESH_SECONDS = 0.5  # A refresh waits less than a game does, since taps queue behind it.


class Member:
    """Its methods may wait for the room, so they are never called with the clock's lock held."""

    def __init__(self, link: str, name: str | None, seed: int | None, rules: Rules) -> None:
        if name is None:
            raise ValueError("a room needs a name to play under, such as name='Table 4'")
        if seed is not None:
            raise ValueError("a room picks its own deals, so it can't be used with a seed")
        if rules.size != CLOCK.size:
            raise ValueError(f"a room plays the full clock, not one of {rules.size}")
        if rules != CLOCK:
            raise ValueError(f"a room plays Clock, so it can't be used with rules={rules.name!r}")
        self._room = RoomClient(link, name)
        self._started = 0  # The id of the last game whose first card has been reported.
        self._guess: int | None = None

    @property
    def state(self) -> RoomState | None:
        return self._room.state

    @property
    def trouble(self) -> str | None:
        room, state = self._room, self.state
        if room.trouble or not state:
            return room.trouble
        if room.similar:
            return words.SIMILAR.format(state["name"], room.similar)
        if room.too_late:
            return words.TOO_LATE
        return words.TWO_CLOCKS if state["two_clocks"] else None

    def next_deal(self, leaving: int | None, guess: int | None) -> int | None:
        """Hand in the started game that is being left, and return the room's next deal, if any."""
        self._tell(guess, Report(finished=(leaving,) if leaving else ()))
        return self._room.open_deal

    def follow(self, ended: list[Ended], progress: Progress, guess: int | None) -> bool:
        """Called after every change to the clock. Returns whether the room was told anything."""
        reports = [self._report(game, over=counted) for game, counted in ended]
        if progress.position and progress.id > self._started:
            reports.append(self._report(progress, over=False))
        if not reports and guess != self._guess:
            reports.append(Report())
        for report in reports:
            self._tell(guess, report)
        return bool(reports)

    def fix_guess(self, guess: int | None) -> None:
        """Bulk games don't count for the room, but they do show the player the answer."""
        if self.state and self.state["takes_guess"]:
            self._tell(guess, Report(started=True, deal=0))

    def refresh(self, guess: int | None) -> None:
        """The browser asks for this every so often, while the clock is showing."""
        # Until the room first answers, the clock can't know to withhold the odds.
        self._tell(guess, Report(), _REFRESH_SECONDS if self.state or self.trouble else None)

    def _report(self, game: Progress, over: bool) -> Report:
        number = game.deal.number if game.label["ranked"] or game.label["daily"] else None
        is_new, self._started = game.id > self._started, max(game.id, self._started)
        return Report(None, is_new, (number,) if number and over else (), number or 0)

    def _tell(self, guess: int | None, report: Report, seconds: float | None = None) -> None:
        """A guess goes when it changes, and until the room has a first round to enter it in."""
        has_round = self._room.trouble or (self.state and self.state["round"])
        if guess != self._guess or not has_round:
            report = report._replace(guess=guess)
        self._guess = guess
        is_news = report.guess is not None or report.started or report.finished
        self._room.tell(report if is_news else None, seconds)
