"""The rules for players: who gets a seat, under what name, and which games and guesses count."""

import datetime as dt
import hashlib
from functools import lru_cache
from itertools import count
from typing import Any

from ...engine import numbering
from ...engine.exact import expectation
from ...engine.rules import CLOCK
from ...session.lesson import LessonStep, class_plays
from ...stats import binomial
from ...stats.records import Records
from .. import words
from ..names import LONGEST_NAME, loose_key, visible_key
from ..protocol import PlayerReport
from . import limits
from .dealing import cards_turned
from .model import Part, Player, Room, Round
from .refusals import GONE, INVALID, NOT_ALLOWED, NOT_FOUND, RefusedError
from .store import Store

LUCK_FROM_GAMES = 13
_REMEMBERED_GUESSES = 50


def can_guess(round_: Round, part: Part) -> bool:
    return round_.takes_guesses and not (part.started or part.games)


def round_for_open_deal(player: Player, round_: int, step: LessonStep | None) -> int:
    """The round that the player's open deal counts for, or would if begun now. 0 is none."""
    if player.begun is not None:
        return player.begun
    return round_ if class_plays(step) else 0


class Players:
    """Seats players and counts their games. Each has a token, and one open deal that we picked."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._player_rate = limits.RateLimit(limits.PLAYER_GAMES_A_MINUTE, "one player")
        self._room_rate = limits.RateLimit(limits.ROOM_GAMES_A_MINUTE, "one room")

    def seat(self, room_name: str, token: str) -> tuple[Room, Player]:
        room, player = self._store.room(room_name), self._store.player(room_name, _hash(token))
        if not room:
            raise RefusedError(GONE, words.ROOM_GONE)
        if not player:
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
        """Seat a newcomer, and make the room if it is new. A known token keeps its seat."""
        store = self._store
        room = store.room(room_name)
        if room and (player := store.player(room_name, _hash(token))):
            self._correct_name(room, player, name)
            return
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
            store.add_player(
                room_name,
                token_hash=_hash(token),
                open_deal=numbering.fresh_number(),
                first_round=room.round.number if room and room.round else 0,
                **self._name_columns(room_name, name),
            )

    def report(self, room: Room, player: Player, report: PlayerReport) -> tuple[Room, Player]:
        """Count a report's guess and game, if they count. Returns the updated room and player."""
        stamp, finished = report["stamp"], report.get("finished")
        if "guess" in report and "guess_id" not in report:
            raise RefusedError(INVALID, words.NO_GUESS_ID)
        round_ = self._round(room, stamp["round"])
        for_round = round_.number if round_ and class_plays(stamp["step"]) else 0
        fixes_guess = "started" in report and bool(for_round)
        with self._store.writing():
            if round_ and (fixes_guess or "guess" in report):
                self._take_guess(round_, player, report, fixes_guess)
            if report.get("started") == player.open_deal:
                player = self._changed(player, begun=for_round or player.begun or 0)
            if finished == player.open_deal:
                number = round_for_open_deal(player, stamp["round"], stamp["step"])
                return self._count_game(room, player, self._round(room, number))
            if finished and finished in _open_dailies():
                player = self._changed(player, daily=max(player.daily, finished))
        return room, player

    def was_too_late(self, room: Room, player: Player, report: PlayerReport) -> bool:
        """Whether the guess in a report that has been handled came too late for the latest round.

        An earlier round's guess is old news, and the player may still have this round's to make.
        """
        round_ = room.round
        is_for_round = round_ and round_.number == report["stamp"]["round"]
        if not ("guess" in report and round_ and is_for_round and round_.guess_first):
            return False
        part = self._store.part(player.id, round_.number)
        return part.guess != report["guess"] and not _was_taken(report, part)

    def _changed(self, player: Player, **columns: Any) -> Player:
        self._store.update_player(player.id, **columns)
        return player._replace(**columns)

    def _round(self, room: Room, number: int) -> Round | None:
        if room.round and room.round.number == number:
            return room.round
        return self._store.round(room.name, number) if number else None

    def _correct_name(self, room: Room, player: Player, name: str) -> None:
        """Rename a player who joins again before any game, as after a reply that was lost."""
        is_final = player.games or player.hidden or room.locked or room.closed
        if is_final or name == player.typed_name:
            return
        with self._store.writing():
            # Their old name must not count as taken.
            self._store.update_player(player.id, name_key="", typed_key="")
            self._store.update_player(player.id, **self._name_columns(room.name, name))

    def _name_columns(self, room: str, name: str) -> dict[str, object]:
        """All that is stored about the name that a player has typed."""
        free_name, number = self._free_name(room, name)
        return {
            "name": free_name,
            "typed_name": name,
            "name_key": visible_key(free_name),
            "typed_key": visible_key(name),
            "name_number": number,
            "hidden": self._store.is_hidden(room, visible_key(name)),
        }

    def _free_name(self, room: str, name: str) -> tuple[str, int]:
        """The name, with the next number added if it is taken."""
        if not self._store.is_taken(room, visible_key(name)):
            return name, 1
        numbers = count(self._store.last_name_number(room, visible_key(name)) + 1)
        numbered = ((f"{name[: LONGEST_NAME - len(f' {n}')].rstrip()} {n}", n) for n in numbers)
        return next(new for new in numbered if not self._store.is_taken(room, visible_key(new[0])))

    def _take_guess(
        self, round_: Round, player: Player, report: PlayerReport, started: bool
    ) -> None:
        part = self._store.part(player.id, round_.number)
        if not can_guess(round_, part) or _was_taken(report, part):
            return
        part = part._replace(started=started)
        if "guess" in report:
            ids = [*part.guess_ids.split(), str(report["guess_id"])][-_REMEMBERED_GUESSES:]
            part = part._replace(guess=report["guess"], guess_ids=" ".join(ids))
        self._store.save_part(player.id, round_.number, part)

    def _count_game(self, room: Room, player: Player, round_: Round | None) -> tuple[Room, Player]:
        """Play the player's open deal, add it to every total, and pick their next."""
        self._player_rate.spend(player.id)
        self._room_rate.spend(room.name)
        turned = cards_turned(player.open_deal)
        won = CLOCK.won(turned)
        today = numbering.todays_daily()
        round_number = self._count_for_round(round_, player, won) if round_ else 0
        room = room._replace(games=room.games + 1, wins=room.wins + won)
        self._store.add_game(room, player, turned, today, round_number)

        if player.day != today:
            player = player._replace(day_games=0, best_score=0)
        games, wins, day_games = player.games + 1, player.wins + won, player.day_games + 1
        records = Records(player.best_score, player.losing_run, player.longest_run)
        records = records.after(CLOCK, turned)
        luck = _chance_of_at_least(wins, games) if games >= LUCK_FROM_GAMES else None
        return room, self._changed(
            player,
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
        """Add a game to a round, and return its number, or 0 if the player had all their games."""
        part = self._store.part(player.id, round_.number)
        if part.games >= round_.games_each:
            return 0
        part = part._replace(games=part.games + 1, wins=part.wins + won)
        self._store.save_part(player.id, round_.number, part)
        return round_.number


def _was_taken(report: PlayerReport, part: Part) -> bool:
    """Whether this guess has been counted. A request that timed out may arrive after its retry."""
    return "guess" in report and str(report["guess_id"]) in part.guess_ids.split()


@lru_cache(maxsize=4096)
def _chance_of_at_least(wins: int, games: int) -> float:
    """The chance of this many wins or more. It is cached, since many pupils share a record."""
    return float(binomial.at_least(wins, games, float(expectation(CLOCK).win)))


def _hash(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def _open_dailies() -> set[int]:
    """Today's daily, and yesterday's, which someone may have started before midnight."""
    return {numbering.daily_number(numbering.today() - dt.timedelta(ago)) for ago in (0, 1)}
