"""A session as JSON, to outlast a reload or a restart. Its deals must all have numbers.

Only the numbers are kept, and the games are played again from them. People keep this format in
their browsers, so an old version must go on opening.
"""

from collections.abc import Callable, Iterator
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
    runs = list(_runs(games.now.tally))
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


def _runs(tally: Tally) -> Iterator[SavedRun]:
    for block in tally.blocks:
        start = 0
        for part in block.parts:
            if isinstance(part, range):
                yield SavedRun(first=part.start, simulated=len(part))
            else:
                for index, number in enumerate(part.numbers.tolist(), start):
                    yield SavedRun(first=number, swap=block.swap(index))
            start += len(part)
