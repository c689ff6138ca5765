"""A run: many games that are counted at once, and then shown on screen from a script."""

import base64
import math
from dataclasses import dataclass, replace

import numpy as np

from ..stats import curves
from ..stats.tally import Tally, ledger_of
from .game_state import GameState
from .script import script
from .state import RunScript, Script, SmallClock

BUTTON_SECONDS = 3
MOST_SECONDS = 600

_SMALL_CLOCKS = 100
_IN_MOSAIC = 10_000
_TOTALS_PER_POWER_OF_TEN = 100


@dataclass(frozen=True, eq=False)
class Run:
    """A run on screen: the last games of `tally`. It ends when the tally or the game changes."""

    script: RunScript
    tally: Tally
    table: GameState
    shown: Tally
    """`tally`, as far as the screen has shown it."""

    def after_showing(self, games: int) -> "Run":
        """The run once the screen has shown this many of its games."""
        to_come = max(self.script["games"] - max(games, 0), 0)
        shown = self.tally[:-to_come] if to_come else self.tally
        return self if len(shown) == len(self.shown) else replace(self, shown=shown)


def run_script(run_id: int, games: Tally, seconds: float) -> RunScript:
    """All that the browser needs to show a run. It is a few kilobytes, however long the run."""
    counts = _counts_past_mosaic(len(games))
    wins = ledger_of(games).wins_after(counts).tolist()
    won = np.packbits(games[:_IN_MOSAIC].won, bitorder="little")
    return RunScript(
        id=run_id,
        seconds=seconds,
        games=len(games),
        first=_first_game(run_id, games),
        clocks=_small_clocks(games[:_SMALL_CLOCKS]),
        in_mosaic=min(len(games), _IN_MOSAIC),
        won=base64.b64encode(won.tobytes()).decode(),
        totals=list(zip(counts, wins, strict=True)),
    )


def _first_game(run_id: int, games: Tally) -> Script:
    """The script of the run's first game. In Watch, it has only the choice that was made."""
    ledger = ledger_of(games)
    whole = script(run_id, games.deal(0), ledger.rules, with_odds=False)
    chosen = ledger.blocks[0].swap(0)
    return whole | {"swaps": [swap for swap in whole["swaps"] if swap["hour"] == chosen]}


def _small_clocks(games: Tally) -> list[SmallClock]:
    """How each game ended: its cards turned, and a bit for each hour that is all face up."""
    size = ledger_of(games).rules.size
    hours = np.array(size.hours[:-1])
    face_up = (games.rows()[:, :, np.newaxis] == hours).sum(axis=1)
    finished = (face_up == size.suits) @ (1 << np.arange(len(hours)))
    return list(zip(games.turned.tolist(), finished.tolist(), strict=True))


def _counts_past_mosaic(games: int) -> list[int]:
    """The numbers of games at which a long run shows its total. Each power of ten is one."""
    counts: set[int] = set()
    start = _IN_MOSAIC
    while start < games:
        end = min(10 * start, games)
        steps = math.ceil(_TOTALS_PER_POWER_OF_TEN * math.log10(end / start))
        counts.update(curves.checkpoints(start, end, steps + 1))
        start = end
    return sorted(counts)
