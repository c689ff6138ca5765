"""What a room shows: to anyone, to one player, on the projector and to the teacher.

While a round withholds the odds, nothing here gives them, or anything worked out from them. While
it keeps names off the wall, only `for_teacher` gives them, and `for_player` gives the player's own.
"""

import secrets
import time
from collections import Counter
from fractions import Fraction
from functools import partial
from statistics import median
from typing import NamedTuple

from ...engine.exact import expectation
from ...engine.rules import CLOCK
from ...engine.words import wins_in_games
from ...session import chart
from ...session.lesson import is_practice
from ...session.room_state import ClassPlace, Leaderboard, RoomState, RoundState
from ...session.state import Odds
from ...stats import binomial
from ...stats.luck import Luck, sentences_of
from ..protocol import (
    Invitation,
    Projected,
    Pupil,
    RoundAnswer,
    RoundTotals,
    ShownBoards,
    ShownRound,
    Standings,
    TeachersRoom,
)
from .boards import boards
from .model import Part, Player, Result, Room, Round
from .players import can_guess, round_for_open_deal
from .store import Store

_CROWD = 100
_CROWD_SECONDS = 0.5
_LATEST_GAMES = 20


class _Class(NamedTuple):
    """The part of a player's view that is about the whole class, which is slow to work out."""

    boards: list[Leaderboard]
    players_by_wins: Counter[int]


class Views:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._classes: dict[str, tuple[float, _Class]] = {}
        self.changes = secrets.randbelow(10**9)
        """A number that differs after a teacher's change or a restart, which phones poll."""

    def note_change(self) -> None:
        """Note a teacher's change, and forget the cached views so that it shows at once."""
        self.changes += 1
        self._classes.clear()

    def standings(self, name: str) -> Standings:
        found = self._store.room(name)
        room, round_ = found or Room(name), found.round if found else None
        record = f"{wins_in_games(room.wins, room.games)}."
        luck = Luck(room.wins, room.games)
        return Standings(
            room=name,
            exists=found is not None,
            closed=room.closed,
            locked=room.locked,
            players=room.players,
            games=room.games,
            wins=room.wins,
            comparison=record if room.withholds_odds else sentences_of(luck).summary,
            boards=boards(self._store, room) if round_ else self._class(room).boards,
            round=_round_totals(round_, self._results(room, round_)) if round_ else None,
        )

    def for_player(self, room: Room, player: Player, two_clocks: bool) -> RoomState:
        round_ = room.round
        number = round_.number if round_ else 0
        in_room = Part(games=player.games, wins=player.wins)
        own = self._store.part(player.id, number) if round_ else in_room
        latest = self._store.latest_games(player.id, number, _LATEST_GAMES)
        everyone = None if round_ else self._class(room)
        deals_round = round_for_open_deal(player, number, round_.step) if round_ else None
        return RoomState(
            name=room.name,
            # A number, or a name that is hidden already, would say who else is in the room.
            player=player.name if room.shows_names else player.typed_name,
            deal=player.open_deal,
            for_round=deals_round == number,
            hidden=bool(player.hidden) and room.shows_names,
            closed=room.closed,
            two_clocks=two_clocks,
            withholds_odds=room.withholds_odds,
            takes_guess=round_ is not None and can_guess(round_, own) and not room.closed,
            guess=own.guess,
            round=_round_state(round_) if round_ else None,
            games=own.games,
            wins=own.wins,
            latest=[(turned, CLOCK.won(turned)) for turned in latest],
            place=_place(own.wins, everyone) if everyone and own.games else None,
            pooled=(room.wins, room.games) if everyone else None,
            boards=everyone.boards if everyone else [],
        )

    def projector(self, name: str, invitation: Invitation, for_teacher: bool) -> Projected:
        found = self._store.room(name)
        room = found or Room(name)
        round_ = room.round
        shown = _shown_round(room, round_, self._results(room, round_)) if round_ else None
        if shown and not for_teacher:
            # With two replies, anyone could match a new guess to the pupil who had just made it.
            shown["pupils"] = [pupil | {"guessed": None} for pupil in shown["pupils"]]
        return Projected(
            closed=room.closed,
            locked=room.locked,
            players=room.players,
            odds=shown_odds(room) if found else None,
            round=shown,
            boards=self._shown_boards(room) if found and not round_ else None,
            invitation=invitation,
            clock=None,
        )

    def for_teacher(self, room: Room) -> TeachersRoom:
        shown = None
        if room.round:
            results = self._results(room, room.round)
            by_name = [_pupil(result.name, result) for result in results]
            shown = _shown_round(room, room.round, results) | {"pupils": by_name}
        return TeachersRoom(
            name=room.name,
            closed=room.closed,
            locked=room.locked,
            players=room.players,
            games=room.games,
            wins=room.wins,
            round=shown,
        )

    def _results(self, room: Room, round_: Round) -> list[Result]:
        return self._store.round_results(room.name, round_.number)

    def _shown_boards(self, room: Room) -> ShownBoards:
        said = sentences_of(Luck(room.wins, room.games))
        run = chart.curve(room.games, partial(self._store.wins_after, room.name))
        return ShownBoards(
            comparison=f"{said.comparison} {said.explained_verdict}",
            boards=self._class(room).boards,
            run=run,
            band=chart.band(run["reach"], CLOCK),
        )

    def _class(self, room: Room) -> _Class:
        """The whole class's part of a view. In a crowded room it is cached for half a second."""
        now = time.monotonic()
        if room.players > _CROWD and room.name in self._classes:
            made, everyone = self._classes[room.name]
            if now - made < _CROWD_SECONDS:
                return everyone
        wins = (result.wins for result in self._store.results(room.name) if result.games)
        everyone = _Class(boards(self._store, room), Counter(wins))
        if room.players > _CROWD:
            self._classes[room.name] = now, everyone
        return everyone


def shown_odds(room: Room) -> Odds | None:
    """The odds for a room's pages, or None if withheld. They lack the lists that no page draws."""
    return None if room.withholds_odds else chart.odds(CLOCK) | {"turned": [], "wins_each": []}


def lesson_settings(shown: ShownRound) -> dict[str, object]:
    """The settings of the projector's clock that follow the room."""
    guesses = shown["guesses"]
    return {
        "lesson": shown["step"],
        "_page": shown["page"],
        "show_odds": shown["revealed"] or not shown["guess_first"],
        "guess": int(median(guesses) + 0.5) if guesses else None,
        "class_total": (shown["wins"], shown["games"]) if shown["games"] else None,
    }


def _round_state(round_: Round) -> RoundState:
    return RoundState(
        number=round_.number,
        games_each=round_.games_each,
        guess_first=round_.guess_first,
        revealed=round_.revealed,
        step=round_.step,
    )


def _round_totals(round_: Round, results: list[Result]) -> RoundTotals:
    could_be_copied = is_practice(round_.step) and not round_.revealed
    guesses = [result.guess for result in results if result.guess is not None]
    return RoundTotals(
        **_round_state(round_),
        games=sum(result.games for result in results),
        wins=sum(result.wins for result in results),
        # Sorted, since the order of joining would say whose each one is.
        guesses=[] if could_be_copied else sorted(guesses),
    )


def _shown_round(room: Room, round_: Round, results: list[Result]) -> ShownRound:
    return ShownRound(
        **_round_totals(round_, results),
        page=round_.page,
        shows_names=room.shows_names,
        takes_guesses=round_.takes_guesses,
        guessed=sum(result.guess is not None for result in results),
        pupils=[_pupil(_public_name(room, result), result) for result in results],
        answer=_answer(room, round_, results) if round_.revealed else None,
    )


def _pupil(name: str | None, result: Result) -> Pupil:
    return Pupil(name=name, games=result.games, wins=result.wins, guessed=result.guess is not None)


def _answer(room: Room, round_: Round, results: list[Result]) -> RoundAnswer:
    """What Reveal shows: the chance of each number of wins, and everyone who guessed closest."""
    chance = expectation(CLOCK).win
    guesses = {result.guess for result in results if result.guess is not None}
    misses = {guess: abs(Fraction(guess) - 100 * chance) for guess in guesses}
    best = min(misses, key=misses.__getitem__, default=None)
    closest = [result for result in results if result.guess == best]
    return RoundAnswer(
        chances=binomial.chances(round_.games_each, chance),
        closest=[] if best is None else [(_public_name(room, it), best) for it in closest],
    )


def _public_name(room: Room, result: Result) -> str | None:
    return result.name if room.shows_names and not result.hidden else None


def _place(wins: int, everyone: _Class) -> ClassPlace:
    ahead = sum(players for theirs, players in everyone.players_by_wins.items() if theirs > wins)
    # A crowd's counts may be half a second old, and so not have this player yet.
    among = max(everyone.players_by_wins.total(), ahead + 1)
    return ClassPlace(rank=ahead + 1, joint=everyone.players_by_wins[wins] > 1, among=among)
