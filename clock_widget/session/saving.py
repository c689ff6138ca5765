"""A session as JSON, to outlast a reload or a restart. Its deals must all have numbers.

Only the numbers are kept, and the games are played again from them. People keep this format in
their browsers and in a room's database, so an old version must go on opening.
"""

from collections.abc import Callable
from typing import NotRequired, TypedDict

from ..engine.game import Game, finish, replay
from ..stats.tally import Tally
from .games import Games
from .progress import Progress
from .state import Label

VERSION = 1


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


def save(games: Games, settings: dict[str, object]) -> Saved:
    progress = games.progress
    game = SavedGame(
        id=progress.id,
        label=progress.label,
        for_history=progress.for_history,
        over=progress.game.over,
        position=progress.position,
        swap=progress.swap,
    )
    runs = _runs(games.now.tally)
    return Saved(
        version=VERSION, settings=settings, runs=runs, seeded=games.supply.taken, game=game
    )


def restore(games: Games, saved: Saved, simulate: Callable[[int, int], Tally]) -> None:
    """`simulate` takes a number of games and the first deal's number."""
    if saved["version"] != VERSION:
        raise ValueError("it was saved by a newer release of Clock")
    tally = played = Tally.of(games.rules)
    for run in saved["runs"]:
        if "simulated" in run:
            tally += simulate(run["simulated"], run["first"])
        else:
            again = replay(games.numbered(run["first"]), games.rules.name, run["swap"])
            one = Tally([finish(again)])
            tally, played = tally + one, played + one

    game = saved["game"]
    deal = games.numbered(game["label"]["number"] or 0)
    dealt = Progress(0, Game(deal, rules=games.rules.name), game["label"], game["for_history"])
    games.take_up(tally, played, dealt.moved_to(game["position"], game["swap"]))
    games.supply.taken = saved["seeded"]
    if "seen" in game:
        games.move(games.progress.id, *game["seen"])


def _runs(tally: Tally) -> list[SavedRun]:
    runs: list[SavedRun] = []
    for block in tally.blocks:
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
    """A tally cuts a long simulation into blocks, and here it is one run again."""
    last = runs[-1] if runs else None
    if last and "simulated" in last and last["first"] + last["simulated"] == deals.start:
        last["simulated"] += len(deals)
    else:
        runs.append(SavedRun(first=deals.start, simulated=len(deals)))
