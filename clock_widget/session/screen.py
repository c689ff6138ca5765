"""What a session's screen shows, and which games its charts are of."""

import secrets
from functools import lru_cache

from ..stats.tally import Tally
from . import chart
from .all_time import AllTime
from .room_state import RoomState
from .script import script
from .session import Session
from .state import Notice, Place, Published, Scope


class Screen:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._all_time = AllTime(session.logbook) if session.logbook else None
        self.scope: Scope = "clock"
        # Most changes are one card, which alters neither of these.
        self._script = lru_cache(maxsize=1)(script)
        self._chart = lru_cache(maxsize=1)(chart.chart)

    @property
    def all_time(self) -> AllTime | None:
        """The history's games, while the charts are of those."""
        return self._all_time if self.scope == "all" else None

    @property
    def tally(self) -> Tally:
        """The games in the charts."""
        return self.all_time.tally if self.all_time else self._session.now.tally

    def open_game(self, fewest: int, most: int) -> None:
        """Practise on any one of the charts' games that turned from `fewest` to `most` cards."""
        tally = self.tally
        counts = {n: int(games) for n, games in enumerate(tally.counts) if fewest <= n <= most}
        nth = secrets.randbelow(sum(counts.values()) or 1)
        for turned, games in counts.items():
            if nth < games:
                index = tally.index_of(turned, nth)
                self._session.deal_again(tally.deal(index), index + 1)
                return
            nth -= games

    def state(self, show_odds: bool, room: RoomState | None, notices: list[Notice]) -> Published:
        """While the odds are withheld, nothing that the browser draws from has them."""
        session, progress = self._session, self._session.progress
        with_odds = show_odds and not (room and room["withholds_odds"])
        logbook, all_time, rules = session.logbook, self.all_time, session.rules
        if all_time:
            all_time.update(session.open_number())
        drawn = self._chart(self.tally, with_odds=with_odds)
        drawn = drawn | {
            "scope": self.scope if logbook else None,
            "records": all_time.records() if all_time else None,
        }
        if logbook and logbook.trouble:
            notices = [Notice(about="history", cause=logbook.trouble), *notices]
        saved = bool(progress.position and progress.for_history and logbook and logbook.is_saved)
        return Published(
            autoplaying=session.autoplay.running,
            turned=progress.game.turned,
            score=progress.game.score,
            chance=float(progress.game.chance),
            status=progress.status,
            wins=session.now.tally.wins,
            games=session.now.tally.games,
            _games_left=session.autoplay.games_left,
            _script=self._script(progress.id, progress.deal, rules, with_odds=with_odds),
            _label=progress.label,
            _place=Place(
                game=progress.id, position=progress.position, swap=progress.swap, saved=saved
            ),
            _odds=chart.odds(rules) if with_odds else None,
            _chart=drawn,
            _band=chart.band(drawn["run"]["reach"], rules) if with_odds else None,
            _room=room,
            _notices=notices,
        )
