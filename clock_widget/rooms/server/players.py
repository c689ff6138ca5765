"""The rules for players: who gets a seat, under what name, and which games and guesses count."""

import datetime as dt
import hashlib
from collections.abc import Collection
from functools import lru_cache
from itertools import count

from ... import odds
from ...engine import numbering
from ...engine.deal import Deal
from ...engine.game import play
from ...engine.rules import CLOCK
from ...stats import binomial
from ...stats.records import Records
from ..names import LONGEST_NAME, loose_key, visible_key
from . import limits
from .model import Entry, Player, Room, Round
from .refusals import NotAllowedError, NotFoundError
from .store import Store

numbered_deal = lru_cache(maxsize=limits.MOST_PLAYERS)(Deal.numbered)
"""Each deal is needed twice: to send its script, and to count it."""

LUCK_FROM_GAMES = 13
CLOSED = "the teacher has closed this room"


def can_guess(round_: Round, entry: Entry) -> bool:
    """A player's first game may have begun before the round did, but their second can't have."""
    return round_.withholds_odds and not entry.started and entry.games < 2


class Players:
    """A player is known by a token, and has one open deal, which the server picked."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._player_rate = limits.RateLimit(limits.PLAYER_GAMES_A_MINUTE, "one player")
        self._room_rate = limits.RateLimit(limits.ROOM_GAMES_A_MINUTE, "one room")

    def seat(self, room_name: str, token: str) -> tuple[Room, Player]:
        room, player = self._store.room(room_name), self._store.player(room_name, _hash(token))
        if not (room and player):
            raise NotFoundError("you are no longer in this room")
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
            raise NotAllowedError(CLOSED)
        if room and room.locked:
            raise NotAllowedError("the teacher has locked this room, so nobody new can join")
        if room and room.players >= limits.MOST_PLAYERS:
            raise NotAllowedError(f"this room is full, at {room.players:,} players")
        if not room and (rooms := store.room_count()) >= limits.MOST_ROOMS:
            raise NotAllowedError(
                f"this server is full, at {rooms:,} rooms, so only the teacher can make another"
            )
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
            )

    def report(
        self,
        room_name: str,
        token: str,
        finished: Collection[int],
        guess: float | None = None,
        started: bool = False,
    ) -> tuple[Room, Player]:
        """Take whatever counts from a player's report, and return the room and player after it.

        They made the `guess`, then `started` a game or not, then `finished` or dropped these deals.
        What doesn't count is ignored, so a report can be repeated. A closed room takes nothing.
        """
        room, player = self.seat(room_name, token)
        if room.closed or not (finished or started or guess is not None):
            return room, player
        with self._store.writing():
            if room.round and (started or guess is not None):
                self._take_guess(room.round, player, guess, started)
            if player.open_deal in finished:
                self._count_game(room, player)
            if dailies := _open_dailies().intersection(finished):
                self._store.update_player(player.id, daily=max(player.daily, *dailies))
            return self.seat(room_name, token)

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
        entry = self._store.entry(player.id, round_.number)
        if can_guess(round_, entry):
            entry = entry._replace(guess=entry.guess if guess is None else guess, started=started)
            self._store.save_entry(player.id, round_.number, entry)

    def _count_game(self, room: Room, player: Player) -> None:
        """Play the player's open deal, add it to every total, and pick their next."""
        self._player_rate.spend(player.id)
        self._room_rate.spend(room.name)
        outcome = play(numbered_deal(player.open_deal))
        today = numbering.todays_daily()
        round_number = self._count_for_round(room.round, player, outcome.won) if room.round else 0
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
        entry = self._store.entry(player.id, round_.number)
        if entry.games >= round_.games_each:
            return 0
        entry = entry._replace(games=entry.games + 1, wins=entry.wins + won)
        self._store.save_entry(player.id, round_.number, entry)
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
