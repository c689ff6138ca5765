"""What a room shows: to anyone, to one player, and on the projector.

While a round withholds the odds, nothing here gives them, or anything worked out from them.
"""

import time
from collections import Counter
from fractions import Fraction
from functools import partial
from statistics import median
from typing import Any, NamedTuple

from ... import odds
from ...engine.rules import CLOCK
from ...engine.words import wins_in_games
from ...session import chart
from ...session.lesson import is_practice
from ...session.room_state import Board, ClassPlace, RoomState, RoundState
from ...session.script import script
from ...session.state import Odds
from ...stats import binomial
from ...stats.luck import Luck
from .boards import boards
from .model import Part, Player, Result, Room, Round
from .players import can_guess, counts_for, numbered_deal
from .store import Store

Json = dict[str, Any]

_CROWD = 100
_CROWD_SECONDS = 0.5
_LATEST_GAMES = 20


class _Class(NamedTuple):
    """The part of a player's view that is about everyone, and so is slow to work out."""

    boards: list[Board]
    pooled: tuple[int, int]
    players_by_wins: Counter[int]


class Views:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._classes: dict[str, tuple[float, _Class]] = {}
        self.changes = 0
        """Counts the teacher's changes, so that a phone can ask cheaply if it has missed one."""

    def note_change(self) -> None:
        """Make the next views from the store, so that a teacher's change shows at once."""
        self.changes += 1
        self._classes.clear()

    def standings(self, room: Room) -> Json:
        """The documented summary of a room, less its round."""
        return {
            "room": room.name,
            "closed": room.closed,
            "locked": room.locked,
            "players": room.players,
            "games": room.games,
            "wins": room.wins,
            "comparison": f"{wins_in_games(room.wins, room.games)}."
            if room.withholds_odds
            else Luck(room.wins, room.games).words.summary,
            "boards": boards(self._store, room) if room.step else self._class(room).boards,
        }

    def public(self, name: str) -> Json:
        room = (found := self._store.room(name)) or Room(name)
        round_ = room.round and _round_totals(room.round, self._results(room))
        return self.standings(room) | {"exists": found is not None, "round": round_}

    def for_player(self, room: Room, player: Player, two_clocks: bool) -> RoomState:
        round_, everyone = room.round, self._class(room)
        number = round_.number if round_ else 0
        in_room = Part(games=player.games, wins=player.wins)
        own = self._store.part(player.id, number) if round_ else in_room
        latest = self._store.latest_games(player.id, number, _LATEST_GAMES)
        return RoomState(
            name=room.name,
            player=player.name,
            deal=player.open_deal,
            for_round=round_ is not None and counts_for(round_, round_.step, player),
            hidden=bool(player.hidden),
            closed=room.closed,
            two_clocks=two_clocks,
            withholds_odds=room.withholds_odds,
            takes_guess=round_ is not None and can_guess(round_, own) and not room.closed,
            guess=own.guess,
            round=round_state(round_) if round_ else None,
            games=own.games,
            wins=own.wins,
            latest=[(turned, CLOCK.won(turned)) for turned in latest],
            place=_place(own.wins, everyone) if _has_place(room, own.games) else None,
            total=(player.wins, player.games),
            pooled=everyone.pooled,
            boards=everyone.boards,
        )

    def projector(self, room: Room) -> Json:
        wins_after = partial(self._store.wins_after, room.name)
        luck, run = Luck(room.wins, room.games), chart.run(room.games, wins_after)
        shown = self.standings(room) | {"run": run, "band": None, "round": None}
        shown |= {"exists": True, "odds": shown_odds(room)}
        if not room.withholds_odds:
            shown["band"] = chart.band(run["reach"], CLOCK)
            shown["comparison"] = f"{luck.words.comparison} {luck.words.explained_verdict}"
        if round_ := room.round:
            results = self._results(room)
            shown["boards"] = shown["boards"] if round_.shows_names else []
            shown["round"] = _round_totals(round_, results) | {
                "shows_names": round_.shows_names,
                "pupils": [_pupil(_public_name(round_, result), result) for result in results],
                "answer": _answer(round_, results) if round_.revealed else None,
            }
        return shown

    def for_teacher(self, room: Room) -> Json:
        """A paced round that can still be played comes with its pupils, all by name."""
        pupils = self._results(room) if room.step and not room.closed else []
        return room._asdict() | {
            "round": room.round and room.round._asdict(),
            "pupils": [_pupil(result.name, result) for result in pupils],
        }

    def lesson(self, room: Room, round_: Round) -> Json:
        """The settings of the projector's clock that follow the room."""
        results = self._results(room)
        guesses = _public_guesses(round_, results)
        wins, games = sum(r.wins for r in results), sum(r.games for r in results)
        return {
            "lesson": round_.step,
            "show_odds": round_.revealed,
            "guess": int(median(guesses) + 0.5) if guesses else None,
            "class_total": (wins, games) if games else None,
        }

    def _results(self, room: Room) -> list[Result]:
        if room.round:
            return self._store.round_results(room.name, room.round.number)
        return self._store.results(room.name)

    def _class(self, room: Room) -> _Class:
        """A crowd asks hundreds of times a second, so it shares each half second's answer."""
        now = time.monotonic()
        if room.players > _CROWD and room.name in self._classes:
            made, everyone = self._classes[room.name]
            if now - made < _CROWD_SECONDS:
                return everyone
        results = self._results(room)
        everyone = _Class(
            [] if room.step else boards(self._store, room),
            (sum(r.wins for r in results), sum(r.games for r in results)),
            Counter(r.wins for r in results if _has_place(room, r.games)),
        )
        if room.players > _CROWD:
            self._classes[room.name] = now, everyone
        return everyone


def deal(room: Room, number: int) -> Json:
    """What a room's page needs to play this deal."""
    with_odds = not room.withholds_odds
    return {"deal": number, "script": script(0, numbered_deal(number), CLOCK, with_odds=with_odds)}


def shown_odds(room: Room) -> Odds | None:
    """Without the long lists of chances, which no page of a room draws."""
    return None if room.withholds_odds else chart.odds(CLOCK) | {"turned": [], "wins_each": []}


def round_state(round_: Round) -> RoundState:
    return RoundState(
        number=round_.number,
        games_each=round_.games_each,
        guess_first=round_.guess_first,
        revealed=round_.revealed,
        step=round_.step,
    )


def _round_totals(round_: Round, results: list[Result]) -> Json:
    return {
        **round_state(round_),
        "games": sum(result.games for result in results),
        "wins": sum(result.wins for result in results),
        # Sorted, since the order of joining would say whose each one is.
        "guesses": sorted(_public_guesses(round_, results)),
    }


def _pupil(name: str | None, result: Result) -> tuple[str | None, int, int, bool]:
    return name, result.games, result.wins, result.guess is not None


def _public_guesses(round_: Round, results: list[Result]) -> list[float]:
    """Until the class has moved on from Guess, nobody can copy."""
    secret = is_practice(round_.step) and not round_.revealed
    return [] if secret else [result.guess for result in results if result.guess is not None]


def _answer(round_: Round, results: list[Result]) -> Json:
    """What Reveal shows: the chance of each number of wins, and everyone who guessed closest."""
    chance, games = odds.expectation(CLOCK).win, round_.games_each
    misses = {r: abs(Fraction(r.guess) - 100 * chance) for r in results if r.guess is not None}
    least = min(misses.values(), default=None)
    return {
        "chances": binomial.chances(games, chance),
        "closest": [
            (_public_name(round_, r), r.guess) for r, miss in misses.items() if miss == least
        ],
    }


def _public_name(round_: Round, result: Result) -> str | None:
    return result.name if round_.shows_names and not result.hidden else None


def _has_place(room: Room, games: int) -> bool:
    return not room.step and games >= (room.round.games_each if room.round else 1)


def _place(wins: int, everyone: _Class) -> ClassPlace:
    ahead = sum(players for theirs, players in everyone.players_by_wins.items() if theirs > wins)
    # A crowd's counts may be half a second old, and so not have this player yet.
    among = max(everyone.players_by_wins.total(), ahead + 1)
    return ClassPlace(rank=ahead + 1, joint=everyone.players_by_wins[wins] > 1, among=among)
