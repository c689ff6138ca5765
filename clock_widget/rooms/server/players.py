"""The rules for players: who gets a seat, under what name, and which games and guesses count."""

import datetime as dt
import hashlib
from functools import lru_cache
from itertools import count

from ... import odds
from ...engine import numbering
from ...engine.deal import Deal
from ...engine.game import play
from ...engine.rules import CLOCK
from ...session.lesson import class_plays
from ...stats import binomial
from ...stats.records import Records
from .. import words
from ..names import LONGEST_NAME, loose_key, visible_key
from ..report import Report
from . import limits
from .model import Part, Player, Room, Round
from .refusals import NOT_ALLOWED, NOT_FOUND, RefusedError
from .store import Store

numbered_deal = lru_cache(maxsize=limits.MOST_PLAYERS)(Deal.numbered)
"""Each deal is needed twice: to send its script, and to count it."""

LUCK_FROM_GAMES = 13


def can_guess(round_: Round, part: Part) -> bool:
    """A player's first game may have begun before the round did, but their second can't have."""
    return round_.withholds_odds and not part.started and part.games < 2


def counts_for(round_: Round, step: str | None, player: Player) -> bool:
    """Whether the player's open deal would count for this round, if it ended at this step."""
    if player.begun is None:
        return not round_.step or class_plays(step)
    return player.begun == round_.number or not (round_.step or player.begun)


class Players:
    """A player is known by a token, and has one open deal, which the server picked."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._player_rate = limits.RateLimit(limits.PLAYER_GAMES_A_MINUTE, "one player")
        self._room_rate = limits.RateLimit(limits.ROOM_GAMES_A_MINUTE, "one room")

    def seat(self, room_name: str, token: str) -> tuple[Room, Player]:
        room, player = self._store.room(room_name), self._store.player(room_name, _hash(token))
        if not (room and player):
            raise RefusedError(NOT_FOUND, words.NO_SEAT)
        return room, player

    def meant_room(self, name: str) -> str | None:
        """A room whose name may have been mistyped as this.

        The first pupil to mistype it makes a room, so one with a round is offered even then.
        """
        typed, key = self._store.room(name), loose_key(name)
        if typed and typed.round:
            return None
        rooms = sorted(self._store.rooms(), key=lambda room: not room.round)
        likelier = (room.name for room in rooms if room.round or not typed)
        return next((other for other in likelier if loose_key(other) == key), None)

    def join(self, room_name: str, token: str, name: str) -> None:
        """Seat a newcomer, and make the room if it is new. A known token keeps its first name."""
        store = self._store
        if store.player(room_name, _hash(token)):
            return
        room = store.room(room_name)
        if room and room.closed:
            raise RefusedError(NOT_ALLOWED, words.CLOSED)
        if room and room.locked:
            raise RefusedError(NOT_ALLOWED, words.LOCKED)
        if room and room.players >= limits.MOST_PLAYERS:
            raise RefusedError(NOT_ALLOWED, words.ROOM_FULL.format(room.players))
        if not room and (rooms := len(store.rooms())) >= limits.MOST_ROOMS:
            raise RefusedError(NOT_ALLOWED, words.SERVER_FULL.format(rooms))
        with store.writing():
            store.add_room(room_name)
            free_name, number = self._free_name(room_name, name)
            store.add_player(
                room_name,
                token_hash=_hash(token),
                name=free_name,
                name_key=visible_key(free_name),
                typed_key=loose_key(name),
                name_number=number,
                hidden=self._was_hidden(room_name, name),
                open_deal=numbering.fresh_number(),
                first_round=room.round.number if room and room.round else 0,
            )

    def report(self, room_name: str, token: str, report: Report) -> tuple[Room, Player]:
        """Take whatever counts, unless the room is closed. Returns the room and player after it."""
        store, (room, player) = self._store, self.seat(room_name, token)
        if room.closed or not (report.finished or report.started or report.guess is not None):
            return room, player
        round_, step = self._when(room, report)
        with store.writing():
            fixes_guess = report.started and round_ is not None and not round_.step
            if report.started and report.deal in (None, player.open_deal):
                for_round = round_.number if round_ and round_.step and class_plays(step) else 0
                fixes_guess |= bool(for_round)
                player = player._replace(begun=for_round or player.begun or 0)
                store.update_player(player.id, begun=player.begun)
            if round_ and (fixes_guess or report.guess is not None):
                self._take_guess(round_, player, report.guess, fixes_guess)
            if player.open_deal in report.finished:
                its_round = store.round(room.name, player.begun) if player.begun else round_
                counts = its_round and counts_for(its_round, step, player)
                self._count_game(room, player, its_round if counts else None)
            if dailies := _open_dailies().intersection(report.finished):
                store.update_player(player.id, daily=max(player.daily, *dailies))
            return self.seat(room_name, token)

    def was_too_late(self, room: Room, player: Player, report: Report) -> bool:
        """Whether a report that has been taken had a guess that wasn't."""
        if report.guess is None or not (round_ := self._when(room, report)[0]):
            return False
        return (
            round_.guess_first and self._store.part(player.id, round_.number).guess != report.guess
        )

    def _when(self, room: Room, report: Report) -> tuple[Round | None, str | None]:
        if report.round is None:
            return room.round, room.step
        return self._store.round(room.name, report.round), report.step

    def _free_name(self, room: str, name: str) -> tuple[str, int]:
        """The name, with the next number added if it is taken."""
        if not self._store.is_taken(room, visible_key(name)):
            return name, 1
        numbers = count(self._store.last_name_number(room, loose_key(name)) + 1)
        numbered = ((f"{name[: LONGEST_NAME - len(f' {n}')].rstrip()} {n}", n) for n in numbers)
        return next(new for new in numbered if not self._store.is_taken(room, visible_key(new[0])))

    def _was_hidden(self, room: str, name: str) -> bool:
        """Whether this is a hidden name again, perhaps with punctuation or a number added."""
        spellings = (name, visible_key(name).rstrip("0123456789"))
        return any(self._store.is_hidden(room, loose_key(spelling)) for spelling in spellings)

    def _take_guess(
        self, round_: Round, player: Player, guess: float | None, started: bool
    ) -> None:
        part = self._store.part(player.id, round_.number)
        if can_guess(round_, part):
            part = part._replace(guess=part.guess if guess is None else guess, started=started)
            self._store.save_part(player.id, round_.number, part)

    def _count_game(self, room: Room, player: Player, round_: Round | None) -> None:
        """Play the player's open deal, add it to every total, and pick their next."""
        self._player_rate.spend(player.id)
        self._room_rate.spend(room.name)
        outcome = play(numbered_deal(player.open_deal))
        today = numbering.todays_daily()
        round_number = self._count_for_round(round_, player, outcome.won) if round_ else 0
        self._store.add_game(room, player, outcome, today, round_number)

        if player.day != today:
            player = player._replace(day_games=0, best_score=0)
        games, wins, day_games = player.games + 1, player.wins + outcome.won, player.day_games + 1
        records = Records(player.best_score, player.losing_run, player.longest_run)
        records = records.after(CLOCK, outcome.turned)
        luck = _chance_of_at_least(wins, games) if games >= LUCK_FROM_GAMES else None
        self._store.update_player(
            player.id,
            open_deal=numbering.fresh_number(),
            begun=None,
            games=games,
            wins=wins,
            luck=luck,
            losing_run=records.losses_in_a_row,
            longest_run=records.most_losses_in_a_row,
            day=today,
            day_games=day_games,
            best_score=records.best_score,
            best_after=day_games if records.best_score > player.best_score else player.best_after,
        )

    def _count_for_round(self, round_: Round, player: Player, won: bool) -> int:
        """Returns the round's number, or 0 if the player already has all their games."""
        part = self._store.part(player.id, round_.number)
        if part.games >= round_.games_each:
            return 0
        part = part._replace(games=part.games + 1, wins=part.wins + won)
        self._store.save_part(player.id, round_.number, part)
        return round_.number


@lru_cache(maxsize=4096)
def _chance_of_at_least(wins: int, games: int) -> float:
    """Most of a class have the same few records."""
    return float(binomial.at_least(wins, games, float(odds.expectation(CLOCK).win)))


def _hash(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def _open_dailies() -> set[int]:
    """Today's daily, and yesterday's, which someone may have started before midnight."""
    return {numbering.daily_number(numbering.today() - dt.timedelta(ago)) for ago in (0, 1)}
