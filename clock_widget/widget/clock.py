"""ClockWidget: the table, kept in step with the browser."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from ..engine import numbering
from ..engine.checks import game_count
from ..engine.deal import Deal
from ..engine.game import Game, Move, Outcome
from ..engine.size import FULL, Size
from ..session.luck_view import LuckView, download
from ..session.script import Json, script
from ..session.table import Round, Table
from ..stats.sentences import own_summary
from ..stats.simulation import MOST_GAMES, simulate
from ..stats.tally import Tally
from ..storage.history import History
from ..storage.logbook import Logbook
from .options import Pace, chosen_history, chosen_room, chosen_size

_STATIC = Path(__file__).parent / "static"
_BULK_BUTTONS = (10, 100, 1000, 1_000_000)


class ClockWidget(anywidget.AnyWidget):
    """A game of Clock to show in a notebook. Every method but `autoplay` does its work at once.

    deal      A `Deal` or its number, to practise on. By default a fresh one.
    controls  "pile" to tap the lit pile, or "anywhere" to tap anywhere twice.
    pace      Seconds a card in auto-play.
    seed      Makes the fresh deals, bulk games included, the same on every run.
    history   False to keep nothing, or a `History` to keep games somewhere else.
    room      A leaderboard room's link, in which to play as `name`.
    ranks, suits   The size of a small clock.

    >>> ClockWidget(2).play_to_end().won
    True
    """

    _esm = _STATIC / "widget.js"
    _css = _STATIC / "widget.css"

    controls = traitlets.Enum(("pile", "anywhere"), default_value="pile").tag(sync=True)
    pace = Pace().tag(sync=True)

    # Only Python writes these, so no old echo can win. The browser sends requests instead.
    _script = traitlets.Dict().tag(sync=True)
    _cursor = traitlets.Dict().tag(sync=True)
    _order = traitlets.Any().tag(sync=True)
    _line = traitlets.Unicode().tag(sync=True)
    _luck = traitlets.Dict().tag(sync=True)
    _boards = traitlets.Any().tag(sync=True)
    _notices = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        deal: Deal | int | None = None,
        *,
        controls: str = "pile",
        pace: float = 0.8,
        seed: int | None = None,
        history: bool | History = True,
        room: str | None = None,
        name: str | None = None,
        ranks: int | None = None,
        suits: int | None = None,
    ) -> None:
        # JupyterLab may deliver the browser's requests on another thread than the cells'.
        self._lock = threading.RLock()
        self.controls = controls
        self.pace = pace
        size = chosen_size(deal, ranks, suits)
        kept = chosen_history(history)
        logbook = Logbook(kept, partial(self._say, "history")) if kept and size == FULL else None
        self._table = Table(size, seed, logbook)
        self._room = chosen_room(room, name, seed, size)
        self._name = name
        self._callbacks: list[Callable[[Outcome], object]] = []
        self._view = LuckView(self._table)
        self._shown: tuple[Tally, bool] | None = None
        self._orders = 0
        if deal is None:
            self.new_game()
        else:
            self.deal = deal
        super().__init__()
        self.on_msg(self._on_request)

    @property
    def deal(self) -> Deal:
        """The deal on the clock. Set it to a `Deal` or a number to practise on that."""
        return self._table.round.deal

    @deal.setter
    def deal(self, deal: Deal | int) -> None:
        if not isinstance(deal, Deal):
            deal = self._table.numbered(deal)
        if Size.of(deal) != self._table.size:
            raise ValueError(f"this clock is {self._table.size}, and that deal is {Size.of(deal)}")
        with self._changing() as table:
            table.deal_given(deal)
            self._shown = None  # It may be a daily that another clock has played since.

    @property
    def game(self) -> Game:
        """A snapshot of the game on the clock."""
        with self._lock:
            return self._table.round.game()

    @property
    def tally(self) -> Tally:
        """A snapshot of all this clock's counted games."""
        return self._table.tally

    @property
    def played(self) -> Tally:
        """The same, without the bulk games."""
        return self._table.played

    def step(self) -> Move:
        """Turn one card, and put it under its hour."""
        with self._changing() as table:
            game = table.round.game()
            move = game.step()
            table.move(table.round.id, 2 * game.turned)
        return move

    def play_to_end(self) -> Outcome:
        """Finish the game on the clock."""
        with self._changing() as table:
            round_ = table.round
            table.move(round_.id, round_.end)
        return round_.outcome

    def new_game(self) -> None:
        """Deal again. A game that has been started still counts, with its real outcome."""
        if self._room is None:
            with self._changing() as table:
                table.deal_fresh()
            return
        with self._lock:
            leaving = self._table.started_number()
        number = self._room.next_deal(leaving)
        with self._changing() as table:
            if number is None:
                table.deal_fresh("Unranked")
            else:
                table.deal_chosen(number, self._room.standing)

    def daily(self) -> None:
        """Deal today's daily, which is the same for everyone."""
        self.deal = numbering.todays_daily()

    def autoplay(self, games: int | float = 1) -> None:
        """Play this many games on screen, once the clock is showing. Returns at once."""
        self._give_order(game_count(games, low=1, high=MOST_GAMES))

    def pause(self) -> None:
        """Stop auto-play."""
        self._give_order(0)

    def simulate(self, games: int | float) -> Tally:
        """Play this many games at once, add them to `tally`, and return them."""
        count = game_count(games, high=MOST_GAMES)
        with self._lock:
            first, size = self._table.reserve(count), self._table.size
        bulk = simulate(count, first=first, ranks=size.ranks, suits=size.suits)
        with self._changing() as table:
            table.tally += bulk
        return bulk

    def on_finish(self, callback: Callable[[Outcome], object]) -> None:
        """Call `callback(outcome)` for each game that ends, or is dropped and counted."""
        if not callable(callback):
            raise TypeError(f"callback must be a function that takes an Outcome, not {callback!r}")
        self._callbacks.append(callback)

    def set_state(self, sync_data: Json) -> None:
        """Take the two settings from the browser, and nothing else."""
        for name in ("controls", "pace"):
            if name in sync_data:
                with self._lock, suppress(traitlets.TraitError):
                    value = self.traits()[name].validate(self, sync_data[name])
                    super().set_state({name: value})

    def __repr__(self) -> str:
        """What shows where widgets can't."""
        return f"{self.game}\n{self._line}"

    @contextmanager
    def _changing(self) -> Iterator[Table]:
        """Change the table under the lock and show it. Then, unlocked, tell who should know."""
        with self._lock, self.hold_sync():
            yield self._table
            closed = self._table.take_closed()
            self._show()
        for round_ in closed:
            self._announce(round_)

    def _show(self) -> None:
        table, round_ = self._table, self._table.round
        if self._script.get("game") != round_.id:
            self._script = script(round_.id, round_.deal, round_.label)
        self._cursor = {"game": round_.id, "position": round_.position}
        if self._shown != (table.tally, self._view.all_time):
            self._shown = table.tally, self._view.all_time
            self._line = own_summary(self.played.luck)
            self._luck = self._view.panel()
        if self._room:
            self._boards = self._room.boards
            self._say("room", self._room.trouble)

    def _announce(self, round_: Round) -> None:
        if self._room and self._room.report(round_.deal.number):
            with self._lock, self.hold_sync():
                self._show()
        for callback in self._callbacks:
            try:
                callback(round_.outcome)
            except Exception as error:  # Raised during a click, it would be seen by nobody.
                fault = f"{type(error).__name__}: {error}"
                self._say("on_finish", f"After {round_.label.title}, on_finish raised {fault}")

    def _say(self, topic: str, text: str | None) -> None:
        with self._lock:
            self._notices = {k: v for k, v in (self._notices | {topic: text}).items() if v}

    def _give_order(self, games: int) -> None:
        with self._lock:
            self._orders += 1
            self._order = {"id": self._orders, "games": games}

    def _on_request(self, _widget: object, request: object, _buffers: object) -> None:
        """Every request says where its game has got to, and gets a reply."""
        match request:
            case {"ticket": str(ticket), "game": int(game_id), "position": int(position)}:
                reply: Json = {}
                buffers: list[bytes] = []
                try:
                    with self._changing() as table:
                        table.move(game_id, position)
                        current = game_id == table.round.id
                        if not current:  # In a flood, the server may have dropped an update.
                            self.send_state(["_script", "_cursor", "_line", "_luck"])
                    reply, buffers = self._obey(request, current)
                finally:
                    # Not called "id": ipykernel remembers every id that a widget sends, for good.
                    self.send(reply | {"ticket": ticket}, buffers)

    def _obey(self, request: Any, current: bool) -> tuple[Json, list[bytes]]:
        """A request for another deal must be about the current game, so a double click is one."""
        match request:
            case {"type": "new"} if current:
                self.new_game()
            case {"type": "daily"} if current:
                self.daily()
            case {"type": "open", "turned": int(turned)} if current:
                with self._changing():
                    self._view.open_game(turned)
            case {"type": "bulk", "games": int(games)} if games in _BULK_BUTTONS:
                self._view.all_time = False
                self.simulate(games)
            case {"type": "reset"}:
                with self._changing() as table:
                    table.reset()
            case {"type": "scope", "scope": "clock" | "all" as scope} if self._table.logbook:
                with self._changing():
                    self._view.all_time = scope == "all"
            case {"type": "obeyed", "order": int(order)}:
                with self._lock:
                    if order == self._orders:
                        self._order = None
            case {"type": "download"}:
                with self._lock:
                    shown = self._view.games()
                return download(shown, self._name)
        return {}, []
