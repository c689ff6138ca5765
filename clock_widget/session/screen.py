"""What a session's screen shows, and which games its charts are of."""

import secrets
from functools import lru_cache

from ..engine.rules import CLOCK
from ..stats.tally import Tally, ledger_of
from . import chart, words
from .all_time import AllTime, record_of
from .games import Games
from .room_state import RoomState
from .script import script
from .state import Notice, Place, PlayerRecord, Published, Scope


class Screen:
    def __init__(self, games: Games) -> None:
        self._games = games
        self._all_time = AllTime(games.logbook) if games.logbook and games.rules == CLOCK else None
        self._looked_during: tuple[int, int] | None = None
        self.scope: Scope = "clock"
        self.odds_can_wait = False
        """Whether to keep the odds back, with no guess asked, until the first game has ended."""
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
        return self.all_time.tally if self.all_time else self._games.now.tally

    def open_game(self, games: Games, fewest: int, most: int) -> None:
        """Practise on any one of the charts' games that turned from `fewest` to `most` cards."""
        ledger = ledger_of(self.tally)
        counts = {n: int(count) for n, count in enumerate(ledger.counts) if fewest <= n <= most}
        nth = secrets.randbelow(sum(counts.values()) or 1)
        for turned, count in counts.items():
            if nth < count:
                index = ledger.index_of(turned, nth)
                games.deal_again(ledger.deal(index), index + 1)
                return
            nth -= count

    @property
    def _has_no_deals(self) -> bool:
        supply = self._games.supply
        return supply.fell_short or (supply.is_used_up and self._games.current.game.over)

    def about_deals(self) -> str | None:
        """A sentence on which deals the clock plays, or None if that can't be mistaken."""
        games, supply = self._games, self._games.supply
        if supply.own is None:
            return words.RANDOM_AFTER_PRACTICE if games.went_on_from_given else None
        if self._has_no_deals:
            return words.own_deals_ran_out(len(supply.own))
        return words.playing_own_deals(len(supply.own))

    def state(self, room: RoomState | None, notices: list[Notice]) -> Published:
        """All that the browser draws from. While the odds are withheld, none of it holds them."""
        games, game_state, settings = self._games, self._games.current, self._games.settings
        if game_state.game.over or games.now.tally.games:
            self.odds_can_wait = False
        is_withheld = self.odds_can_wait or (room and room["withholds_odds"])
        with_odds = settings["show_odds"] and not is_withheld
        logbook, all_time, rules = games.logbook, self.all_time, games.rules
        self._look_at_history()
        _, class_games = settings["class_total"] or (0, 0)
        drawn = self._chart(self.tally, with_odds=with_odds, class_games=class_games)
        drawn = drawn | {
            "scope": self._choice_of_scope(),
            "records": all_time.records(games.open_number()) if all_time else None,
        }
        if logbook and logbook.trouble:
            notices = [Notice(about="history", cause=logbook.trouble), *notices]
        if about_deals := self.about_deals():
            notice = Notice(about="no deals" if self._has_no_deals else "deals", cause=about_deals)
            notices = [*notices, notice]
        is_kept = game_state.position and games.is_for_history(game_state)
        saved = bool(is_kept and logbook and logbook.is_saved)
        return Published(
            autoplaying=games.autoplay.running,
            turned=game_state.game.turned,
            score=game_state.game.score,
            chance=float(game_state.game.chance),
            status=game_state.status,
            wins=games.now.tally.wins,
            games=games.now.tally.games,
            _games_left=games.autoplay.games_left,
            _script=self._script(game_state.id, game_state.deal, rules, with_odds=with_odds),
            _label=game_state.label,
            _place=Place(
                game=game_state.id, position=game_state.position, swap=game_state.swap, saved=saved
            ),
            _run=games.run.script if games.run else None,
            _odds=chart.odds(rules) if with_odds else None,
            _odds_can_wait=self.odds_can_wait,
            _chart=drawn,
            _band=chart.band(drawn["curve"]["reach"], rules) if with_odds else None,
            _record=self._record(),
            _room=room,
            _notices=notices,
        )

    def _look_at_history(self) -> None:
        """Read the history's new games. Another kernel may be using it, so don't for every card."""
        game_state = self._games.current
        stretch = (game_state.id, self._games.now.played.games) if game_state.in_play else None
        is_one_more_card = stretch and stretch == self._looked_during and self.scope == "clock"
        if self._all_time and not is_one_more_card:
            self._all_time.update()
        self._looked_during = stretch

    def _choice_of_scope(self) -> Scope | None:
        if not self._all_time or self._games.settings["lesson"]:
            return None
        return self.scope if self._all_time.tally or self._games.now.tally else None

    def _record(self) -> PlayerRecord:
        """The player's record: the history's, or this clock's if its games are kept out of that."""
        if self._all_time and self._games.supply.is_random:
            return self._all_time.record()
        return record_of(self._games.now.played)
