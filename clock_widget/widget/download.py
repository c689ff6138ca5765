"""The Download button's file. It travels as text, a part at a time, which every host can carry."""

import io
import sys

from ..session.screen import Screen
from ..session.state import Reply
from ..stats import export
from ..stats.tally import Tally

_SPREADSHEET_ROWS = 2**20 - 1


class Download:
    def __init__(self, clock: object, screen: Screen, name: str | None) -> None:
        self._clock = clock
        self._screen = screen
        self._name = name
        self._tally = Tally()

    def fill(self, reply: Reply, part: int) -> None:
        """The first part fixes which games are saved, since more may be played meanwhile."""
        if part == 0:
            self._tally = self._screen.tally
        tally = self._tally
        if tally.games > _SPREADSHEET_ROWS:
            self._tally = Tally()
            reply["refused"] = (
                f"A spreadsheet holds {_SPREADSHEET_ROWS:,} games, and this is {tally.games:,}. "
                f"To save them all, run {self._owner()}.tally.to_csv('games.csv') in a cell."
            )
            return
        file = io.StringIO(newline="")
        export.write_csv(tally.rules, tally.blocks[part : part + 1], file)
        text = file.getvalue().partition("\n")[2] if part else file.getvalue()
        name = self._name or f"{tally.rules.name}-games"
        reply["file"] = f"{name}.csv", len(tally.blocks), text

    def _owner(self) -> str:
        """What a cell would have to write to reach the games in the charts."""
        if all_time := self._screen.all_time:
            return f"clock_widget.{all_time.history!r}"
        names = [n for n, value in vars(sys.modules["__main__"]).items() if value is self._clock]
        # IPython calls a cell's result _7, and for a short while also _.
        return min(names, key=lambda n: (n[0] == "_", not n.strip("_")), default="this_clock")
