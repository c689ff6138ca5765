"""A session as JSON, to outlast a reload or a restart. Its deals must all have numbers.

Only the numbers are kept, and the games are played again from them. People keep this format in
their browsers and in a room's database, so an old version must go on opening.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NotRequired, TypedDict, cast

from ..engine.game import Game, finish, replay
from ..stats.tally import Tally, ledger_of
from . import words
from .game_state import GameState
from .games import Games
from .settings import Settings, usable
from .state import Label

VERSION = 1

Simulate = Callable[[int, int], Tally]
"""It takes a number of games, and the first deal's number."""

_DAMAGE = (LookupError, TypeError, ValueError)


class SavedGame(TypedDict):
    id: int
    label: Label
    for_history: bool
    over: bool
    position: int
    swap: int | None
    seen: NotRequired[tuple[int, int | None]]
    """The position and the swap on screen, which may be ahead of a busy Python."""


class SavedRun(TypedDict):
    """Some simulated games on consecutive deals, or one game that was played on the clock."""

    first: int
    simulated: NotRequired[int]
    swap: NotRequired[int | None]


class Saved(TypedDict):
    version: int
    settings: dict[str, object]
    runs: list[SavedRun]
    seeded: int
    """How many of a seed's deals have been used."""
    game: SavedGame


def save(games: Games) -> Saved:
    game_state = games.current
    game = SavedGame(
        id=game_state.id,
        label=game_state.label,
        for_history=game_state.for_history,
        over=game_state.game.over,
        position=game_state.position,
        swap=game_state.swap,
    )
    return Saved(
        version=VERSION,
        settings=dict(games.settings),
        runs=_runs(games.now.tally),
        seeded=games.supply.taken,
        game=game,
    )


def restore(games: Games, saved: Any, simulate: Simulate) -> str | None:
    """Restore each part of a saved session that can be read. Returns what to say of any other."""
    match saved:
        case {"version": int(version)} if version > VERSION:
            return words.SAVED_BY_NEWER
        case {"version": 1, "settings": dict(), "runs": list(), "seeded": int()}:
            lost = [
                *_restore_settings(games, saved["settings"]),
                *_restore_runs(games, saved["runs"], simulate),
                *_restore_game(games, saved),
            ]
            return words.left_behind(lost) if lost else None
    return words.UNREADABLE


def _restore_settings(games: Games, settings: dict[str, object]) -> list[str]:
    kept = usable(settings)
    games.settings = cast(Settings, games.settings | kept)
    return [f"the setting {name!r}" for name in settings if name not in kept]


def _restore_runs(games: Games, runs: list[SavedRun], simulate: Simulate) -> list[str]:
    tally = played = games.no_games()
    unreadable = 0
    for run in runs:
        try:
            if "simulated" in run:
                tally += simulate(run["simulated"], run["first"])
            else:
                again = replay(games.numbered(run["first"]), games.rules.name, run["swap"])
                one = Tally([finish(again)])
                tally, played = tally + one, played + one
        except _DAMAGE:
            unreadable += 1
    games.take_up_tallies(tally, played)
    return [f"{unreadable:,} of its results"] if unreadable else []


def _restore_game(games: Games, saved: Saved) -> list[str]:
    games.supply = replace(games.supply, taken=saved["seeded"])
    try:
        game = saved["game"]
        label = cast(Label, {key: dict(game["label"])[key] for key in Label.__annotations__})
        on_table = Game(games.numbered(label["number"] or 0), rules=games.rules.name)
        dealt = GameState(int(game["id"]), on_table, label, game["for_history"])
        games.take_up(dealt.moved_to(game["position"], game["swap"]))
        if "seen" in game:
            games.move(dealt.id, *game["seen"])
    except _DAMAGE:
        games.deal_fresh()
        return ["the game in play"]
    return []


def _runs(tally: Tally) -> list[SavedRun]:
    runs: list[SavedRun] = []
    for block in ledger_of(tally).blocks:
        start = 0
        for part in block.parts:
            if isinstance(part, range):
                _add_simulated(runs, part)
            else:
                numbers = enumerate(part.numbers.tolist(), start)
                runs += [SavedRun(first=number, swap=block.swap(at)) for at, number in numbers]
            start += len(part)
    return runs


def _add_simulated(runs: list[SavedRun], deals: range) -> None:
    """Add some simulated deals to `runs`, joining them to the last run if they follow it."""
    last = runs[-1] if runs else None
    if last and "simulated" in last and last["first"] + last["simulated"] == deals.start:
        last["simulated"] += len(deals)
    else:
        runs.append(SavedRun(first=deals.start, simulated=len(deals)))
