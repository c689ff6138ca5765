"""The Luck panel's side of a table: which games it shows, and what its controls do with them."""

import io
import secrets

from ..engine import numbering
from ..stats import export
from ..stats.tally import Tally
from . import panel
from .script import Json
from .table import Table

_SPREADSHEET_ROWS = 2**20 - 1


class LuckView:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.all_time = False

    def games(self) -> Tally:
        return self._table.all_time() if self.all_time else self._table.tally

    def panel(self) -> Json:
        table, today = self._table, numbering.today()
        games, dailies = self.games(), table.dailies()
        turned = dailies.get(numbering.daily_number(today))
        return panel.luck_panel(games) | {
            "scope": table.logbook and ("all" if self.all_time else "clock"),
            "records": panel.records(games, dailies) if self.all_time else None,
            "daily": turned and panel.daily_line(today, turned, table.size),
        }

    def open_game(self, turned: int) -> None:
        """Practise on one of the games that turned this many cards."""
        games = self.games()
        if 0 <= turned < len(games.counts) and (choices := int(games.counts[turned])):
            self._table.deal_given(games.deal(games.index_of(turned, secrets.randbelow(choices))))


def download(games: Tally, name: str | None) -> tuple[Json, list[bytes]]:
    """The reply to the Download button, and the file that goes with it."""
    if games.games > _SPREADSHEET_ROWS:
        too_many = f"A spreadsheet holds {_SPREADSHEET_ROWS:,} games, and this is {games.games:,}."
        return {"error": f"{too_many} To save them all, run clock.tally.to_csv('games.csv')."}, []
    text = io.StringIO(newline="")
    export.write_csv(games.rules, games.blocks, text)
    return {"file": f"{name or 'clock-games'}.csv"}, [text.getvalue().encode()]
