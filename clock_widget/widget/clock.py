"""ClockWidget: traits over a session."""

import copy
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from ..engine import numbering
from ..engine.checks import game_count
from ..engine.deal import Deal
from ..engine.game import Game, Move, Outcome
from ..engine.rules import RulesName
from ..engine.words import wins_in_games
from ..session.autoplay import Autoplay
from ..session.session import Session
from ..session.state import Published, Status
from ..stats.simulation import MOST_GAMES
from ..stats.tally import Tally
from ..storage.history import History
from .download import Download
from .in_room import InRoom
from .options import check_keywords, chosen_logbook, chosen_rules
from .requests import Requests
from .shared import SharedSession
from .traits import Seconds, SessionTrait, WholeNumber

_STATIC = Path(__file__).parent / "static"


class ClockWidget(anywidget.AnyWidget):
    """A game of Clock to show in a notebook. Every method but `autoplay` does its work at once.

    deal       A `Deal` or its number, to practise on. By default a fresh one.
    controls   "pile" to tap the lit pile, or "anywhere" to tap anywhere twice.
    pace       Seconds a card in auto-play.
    show_odds  False to ask for a guess, and keep the answer back until Reveal.
    guess      How many of 100 games the player expects to win.
    view       "both", "clock" or "charts".
    sound      True for quiet sounds.
    rules      "clock", or "watch" for the game with one choice.
    seed       Makes the fresh deals, bulk games included, the same on every run.
    history    False to keep nothing, or a `History` to keep games somewhere else.
    room       A room's link, in which to play as `name`.
    ranks, suits   The size of a small clock.

    It also takes `layout` and the other keywords of every ipywidget. Besides the first seven above,
    these traits can be observed and linked: autoplaying, status, turned, score, chance, wins,
    games, tally and played.

    >>> clock = ClockWidget(2)
    >>> clock.observe(lambda change: print(change.new), "status")
    >>> outcome = clock.play_to_end()
    won
    """

    # As text, not paths: anywidget would watch the files, and so keep every clock alive for good.
    _esm = traitlets.Unicode((_STATIC / "widget.js").read_text("utf-8")).tag(sync=True)
    _css = traitlets.Unicode((_STATIC / "widget.css").read_text("utf-8")).tag(sync=True)

    controls = traitlets.Enum(("pile", "anywhere"), "pile").tag(sync=True)
    pace = Seconds(0.8, min=0.001, max=60).tag(sync=True)
    show_odds = traitlets.Bool(True).tag(sync=True)
    guess = WholeNumber(None, allow_none=True, min=0, max=100).tag(sync=True)
    view = traitlets.Enum(("both", "clock", "charts"), "both").tag(sync=True)
    sound = traitlets.Bool(False).tag(sync=True)
    _changes = traitlets.Int().tag(sync=True, echo_update=False)

    def _set_deal(self, deal: Deal | int) -> None:
        with self._shared.changing() as session:
            session.deal_given(deal)

    def _set_autoplaying(self, running: object) -> None:
        if not isinstance(running, bool):
            raise traitlets.TraitError(f"autoplaying must be True or False, not {running!r}")
        with self._shared.changing() as session:
            if running:
                session.resume()
            else:
                session.autoplay = session.autoplay.paused()

    deal = SessionTrait[Deal](_set_deal)
    autoplaying = SessionTrait[bool](_set_autoplaying).tag(sync=True)
    status = SessionTrait[Status]().tag(sync=True)
    turned = SessionTrait[int]().tag(sync=True)
    score = SessionTrait[int]().tag(sync=True)
    chance = SessionTrait[float]().tag(sync=True)
    wins = SessionTrait[int]().tag(sync=True)
    games = SessionTrait[int]().tag(sync=True)
    tally = SessionTrait[Tally]()
    played = SessionTrait[Tally]()

    # What the browser draws from. Their types are in `Published`.
    _games_left = SessionTrait[object]().tag(sync=True)
    _script = SessionTrait[object]().tag(sync=True)
    _label = SessionTrait[object]().tag(sync=True)
    _place = SessionTrait[object]().tag(sync=True)
    _odds = SessionTrait[object]().tag(sync=True)
    _chart = SessionTrait[object]().tag(sync=True)
    _band = SessionTrait[object]().tag(sync=True)
    _room = SessionTrait[object]().tag(sync=True)
    _notices = SessionTrait[object]().tag(sync=True)

    def __init__(
        self,
        deal: Deal | int | None = None,
        *,
        controls: str = "pile",
        pace: float = 0.8,
        show_odds: bool = True,
        guess: int | None = None,
        view: str = "both",
        sound: bool = False,
        rules: RulesName = "clock",
        seed: int | None = None,
        history: bool | History = True,
        room: str | None = None,
        name: str | None = None,
        ranks: int | None = None,
        suits: int | None = None,
        **keywords: Any,
    ) -> None:
        check_keywords(self, keywords)
        if not isinstance(name, str | None):
            raise TypeError(f"name must be text, such as 'Table 4', not {name!r}")
        self.controls, self.pace, self.show_odds = controls, pace, show_odds
        self.guess, self.view, self.sound = guess, view, sound
        chosen = chosen_rules(rules, deal, ranks, suits)
        in_room = None if room is None else InRoom(room, name, seed, chosen)
        session = Session(chosen, seed, chosen_logbook(history, chosen))
        self._shared = SharedSession(self, session, in_room)
        if deal is None:
            self._shared.new_game()
        else:
            self.deal = deal
            self._shared.refresh_room()
        super().__init__(**keywords)
        self.observe(lambda _: self._shared.refresh(), ["show_odds", "guess"])
        download = Download(self, self._shared.screen, name)
        self.on_msg(Requests(self._shared, download, self.send).answer)

    @property
    def game(self) -> Game:
        """A copy of the game on the clock."""
        game: Game = self._shared.snapshot["game"]
        return copy.copy(game)

    def step(self) -> Move:
        """Turn one card, and put it under its hour. At Watch's choice, make the best one."""
        with self._shared.changing() as session:
            return session.step()

    def play_to_end(self) -> Outcome:
        """Finish the game on the clock."""
        with self._shared.changing() as session:
            return session.play_to_end()

    def new_game(self) -> None:
        """Deal again. A game that has been started still counts, with its real outcome."""
        self._shared.new_game()

    def daily(self) -> None:
        """Deal today's daily, which is the same for everyone."""
        self.deal = numbering.todays_daily()

    def autoplay(self, games: int | float = 1) -> None:
        """Play this many games on screen, once the clock is showing. Returns at once."""
        count = game_count(games, low=1, high=MOST_GAMES)
        with self._shared.changing() as session:
            session.autoplay = Autoplay(running=True, games_left=count)

    def pause(self) -> None:
        """Pause auto-play. Setting `autoplaying` to True resumes it."""
        self.autoplaying = False

    def simulate(self, games: int | float) -> Tally:
        """Play this many games at once, add them to `tally`, and return them."""
        return self._shared.simulate(game_count(games, high=MOST_GAMES))

    def on_finish(self, callback: Callable[[Outcome], object]) -> None:
        """Call `callback(outcome)` for each game that ends, or is dropped and counted."""
        if not callable(callback):
            raise TypeError(f"callback must be a function that takes an Outcome, not {callback!r}")
        self._shared.callbacks.append(callback)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take what the browser may write. ipywidgets would let it write read-only traits too."""
        for name, value in sync_data.items():
            if name == "autoplaying" or name not in Published.__annotations__:
                with self._shared.showing_errors("observer"), suppress(traitlets.TraitError):
                    super().set_state({name: value})

    def __repr__(self) -> str:
        """What shows where widgets can't, as in a notebook that has been opened again."""
        record = wins_in_games(self.wins, self.games)
        return f"To play, run this cell again in a notebook.\n\n{self.game}\n{record}."

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)
        if bundle:
            bundle[0]["text/plain"] = repr(self)  # Before 0.11, anywidget cuts it short.
        return bundle
