"""ClockWidget: a session, carried by traits and comm messages."""

import copy
import inspect
import json
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from ..engine import numbering
from ..engine.checks import duration, game_count, whole_number
from ..engine.deal import Deal
from ..engine.game import Game, Move, Outcome
from ..engine.given import OneDeal
from ..engine.rules import RulesName
from ..engine.words import counted, wins_in_games
from ..rooms.member import Member
from ..session import words
from ..session.autoplay import Autoplay
from ..session.requests import Requests
from ..session.run import MOST_SECONDS
from ..session.session import FOLLOWING, Session
from ..session.settings import DEFAULTS, changed, check_lesson
from ..session.state import Message, Published, Status
from ..stats.own_deals import ManyDeals
from ..stats.simulation import MOST_GAMES
from ..stats.tally import Tally
from ..storage.history import History
from .fixed import Fixed
from .hosts import is_published
from .traits import HasSettings, SessionTrait, SettingError, as_trait_error, listing_settings

_STATIC = Path(__file__).parent / "static"


def _read_static(name: str) -> str:
    return (_STATIC / name).read_text("utf-8")


@listing_settings
class ClockWidget(anywidget.AnyWidget, HasSettings):
    """A game of Clock to show in a notebook. Every method but `autoplay` does its work at once.

    deal          A `Deal`, its number, an `Outcome` or a pack, to practise on.
    rules         "clock", or "watch" for the game with one choice.
    seed          Makes the fresh deals, bulk games included, the same on every run.
    deals         A `Tally`, or a list of deals, to play and count in place of fresh ones.
    history       False to keep nothing, or a `History` to keep games somewhere else.
    room          A room's link, in which to play as `name`.
    ranks, suits  The size of a small clock.

    It also takes each setting, such as `pace` or `lesson`, and `layout` and the other keywords of
    every ipywidget. The settings can be observed and linked, and so can deal, deal_number,
    autoplaying, status, turned, score, chance, wins, games, tally, shown and played.

    >>> clock = ClockWidget(2)
    >>> clock.observe(lambda change: print(change.new), "status")
    >>> outcome = clock.play_to_end()
    won
    """

    # As text, not paths: anywidget would watch the files, and so keep every clock alive for good.
    _esm = traitlets.Unicode(_read_static("widget.js"), help="The clock's code.").tag(sync=True)
    _css = traitlets.Unicode(_read_static("widget.css"), help="The clock's styles.").tag(sync=True)

    # marimo runs a widget's cells again only when the browser writes a trait.
    _changes = traitlets.Int(help="Counts changes made on screen.").tag(
        sync=True, echo_update=False
    )

    def _set_deal(self, deal: OneDeal) -> None:
        with self._session.changing() as games:
            games.deal_given(deal)

    def _set_deal_number(self, given: object) -> None:
        lowest = 1 if self.deal_number else 0  # 0 only says that a typed-in deal has no number.
        with as_trait_error():
            number = whole_number(given, "deal_number", lowest, numbering.LAST_NUMBER)
        if number != self.deal_number:
            self._set_deal(number)

    def _set_autoplaying(self, running: object) -> None:
        if not isinstance(running, bool):
            raise traitlets.TraitError(f"autoplaying must be True or False, not {running!r}")
        with self._session.changing() as games:
            if running:
                games.resume()
            else:
                games.autoplay = games.autoplay.paused()

    deal = SessionTrait[Deal](_set_deal, help="The Deal on the clock. Set one to practise on it.")
    deal_number = SessionTrait[int](
        _set_deal_number,
        help="The deal's number, or 0 if it has none. Set another to practise on it.",
    )
    autoplaying = SessionTrait[bool](_set_autoplaying, help="Whether auto-play runs.").tag(
        sync=True
    )
    status = SessionTrait[Status](help='"dealt", "started", "choosing", "won" or "lost".').tag(
        sync=True
    )
    turned = SessionTrait[int](help="How many cards are face up.").tag(sync=True)
    score = SessionTrait[int](help="The score of the game on the clock.").tag(sync=True)
    chance = SessionTrait[float](help="The chance of a win from here.").tag(sync=True)
    wins = SessionTrait[int](help="How many of the counted games were won.").tag(sync=True)
    games = SessionTrait[int](help="How many games this clock has counted.").tag(sync=True)
    tally = SessionTrait[Tally](help="This clock's counted games.")
    shown = SessionTrait[Tally](help="The tally, as far as a run on screen has shown it.")
    played = SessionTrait[Tally](help="The tally without its bulk games.")

    # What the browser draws from. Their types are in `Published`.
    _games_left = SessionTrait[object](help="Auto-play's games to go.").tag(sync=True)
    _script = SessionTrait[object](help="All that can happen to the deal.").tag(sync=True)
    _label = SessionTrait[object](help="Which deal it is, and whether it counts.").tag(sync=True)
    _place = SessionTrait[object](help="How far the game has got.").tag(sync=True)
    _run = SessionTrait[object](help="Many games to show.").tag(sync=True)
    _odds = SessionTrait[object](help="The exact chances, unless withheld.").tag(sync=True)
    _odds_can_wait = SessionTrait[object](help="True only on the site.").tag(sync=True)
    _chart = SessionTrait[object](help="The numbers behind the charts.").tag(sync=True)
    _band = SessionTrait[object](help="The usual range of wins.").tag(sync=True)
    _record = SessionTrait[object](help="The player's record, for a game's result.").tag(sync=True)
    _room = SessionTrait[object](help="What the room last said.").tag(sync=True)
    _notices = SessionTrait[object](help="What the player should be told.").tag(sync=True)

    def __init__(
        self,
        deal: OneDeal | None = None,
        *,
        rules: RulesName = "clock",
        seed: int | None = None,
        deals: ManyDeals | None = None,
        history: bool | History = True,
        room: str | None = None,
        name: str | None = None,
        ranks: int | None = None,
        suits: int | None = None,
        **keywords: Any,
    ) -> None:
        self._check_keywords(keywords)
        fixed = Fixed.read(deal, rules, ranks, suits, seed, deals, history, room, name)
        # A setting that is left out takes its trait's default, which a subclass may have changed.
        given = {key: keywords[key] if key in keywords else getattr(self, key) for key in DEFAULTS}
        with as_trait_error():
            settings = changed(DEFAULTS, given)
            check_lesson(settings["lesson"], fixed.rules, in_room=room is not None)
        self._fixed = fixed
        session = self._session = Session(
            deal,
            rules=fixed.rules,
            seed=seed,
            deals=fixed.deals,
            history=fixed.history.file if fixed.history else None,
            room=None if room is None else Member(room, name, seed, fixed.rules),
            settings=settings,
        )
        self._told: dict[str, Any] = dict(session.snapshot)
        self._telling = threading.RLock()
        self._notification_holds = 0
        self._sync_holds = 0
        self._unsent: set[str] = set()
        session.send, session.after_change = self._carry, self._tell_observers
        super().__init__(**keywords | session.settings)
        requests = Requests(session, name, self._how_to_save_all)
        self.on_msg(lambda _clock, request, _buffers: requests.answer(_as_json(request)))

    @property
    def rules(self) -> RulesName:
        """Which game this clock plays: "clock" or "watch"."""
        return self._fixed.rules.name

    @property
    def ranks(self) -> int:
        """How many piles this clock has."""
        return self._fixed.rules.size.ranks

    @property
    def suits(self) -> int:
        """How many cards are dealt to each pile."""
        return self._fixed.rules.size.suits

    @property
    def seed(self) -> int | None:
        """The seed of this clock's fresh deals, if it has one."""
        return self._fixed.seed

    @property
    def outcome(self) -> Outcome | None:
        """How the game on the clock ended, or None until it is over."""
        return self.game.outcome

    @property
    def game(self) -> Game:
        """A copy of the game on the clock."""
        return copy.copy(self._session.snapshot["game"])

    def step(self) -> Move:
        """Turn one card, and put it under its hour. At Watch's choice, make the best one."""
        with self._session.changing() as games:
            return games.step()

    def swap(self, hour: int) -> Move:
        """Make Watch's choice: the King replaces this pile's bottom card, which is then played."""
        with self._session.changing() as games:
            return games.swap(hour)

    def play_to_end(self) -> Outcome:
        """Finish the game on the clock."""
        with self._session.changing() as games:
            return games.play_to_end()

    def new_game(self) -> None:
        """Deal again. A game that has been started still counts, with its real outcome."""
        self._session.new_game()

    def reset(self) -> None:
        """Empty the tally, as Reset tally does. The history keeps its games."""
        with self._session.changing() as games:
            games.reset()

    def daily(self) -> None:
        """Deal today's daily, which is the same for everyone."""
        self.deal = numbering.todays_daily()

    def autoplay(self, games: int | float = 1) -> None:
        """Play this many games on screen, once the clock is showing. Returns at once."""
        count = game_count(games, low=1, high=MOST_GAMES)
        with self._session.changing() as on_clock:
            on_clock.autoplay = Autoplay(running=True, games_left=count)
            if count > 1:
                on_clock.go_on_from_given()

    def pause(self) -> None:
        """Pause auto-play. Setting `autoplaying` to True resumes it."""
        self.autoplaying = False

    def run(self, games: int | float, *, seconds: float = 20) -> Tally:
        """Play and count this many games at once, and then show them in about `seconds`."""
        count = game_count(games, high=MOST_GAMES)
        showing = duration(seconds, "seconds", MOST_SECONDS)
        played = self._session.run(count, showing, for_a_program=True)
        _warn_if_short(played, count)
        return played

    def simulate(self, games: int | float) -> Tally:
        """Play this many games at once, add them to `tally`, and return them."""
        count = game_count(games, high=MOST_GAMES)
        played = self._session.simulate(count)
        _warn_if_short(played, count)
        return played

    def on_finish(self, callback: Callable[[Outcome], object]) -> None:
        """Call `callback(outcome)` for each game that ends, or is dropped and counted."""
        if not callable(callback):
            raise TypeError(f"callback must be a function that takes an Outcome, not {callback!r}")
        self._session.on_finish.append(callback)

    def close(self) -> None:
        """Remove the clock's views, and try once more to write any games that are unsaved."""
        if self.comm:
            self._session.close()
        super().close()

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take what the browser may write. ipywidgets would let it write read-only traits too."""
        for name, value in sync_data.items():
            if name == "autoplaying" or name not in Published.__annotations__:
                with self._session.for_screen("observer"), suppress(traitlets.TraitError):
                    super().set_state({name: _as_json(value) if name in DEFAULTS else value})

    @traitlets.validate("lesson")
    def _check_lesson(self, proposal: traitlets.Bunch) -> object:
        with as_trait_error():
            self._session.check_lesson(proposal["value"])
        return proposal["value"]

    def notify_change(self, change: traitlets.Bunch) -> None:
        """The session follows a setting before its observers are told, so they see what it did."""
        name = change["name"]
        try:
            if name in DEFAULTS and getattr(self, name) != self._session.settings.get(name):
                with self._session.blaming("clock"):
                    self._session.change({name: getattr(self, name)})
        finally:
            super().notify_change(change)

    @contextmanager
    def hold_sync(self) -> Iterator[None]:
        """Send the browser nothing, of the game or the settings, until the block ends."""
        with super().hold_sync():
            self._sync_holds += 1
            try:
                yield
            finally:
                self._sync_holds -= 1
                self._send_unsent()

    @contextmanager
    def hold_trait_notifications(self) -> Iterator[None]:
        """Tell observers nothing until the block ends, and then only where each trait got to."""
        try:
            with super().hold_trait_notifications():
                self._notification_holds += 1
                try:
                    yield
                finally:
                    self._notification_holds -= 1
        finally:
            self._tell_observers()

    def _carry(self, message: Message) -> None:
        if "reply" in message:
            self.send(message["reply"])
        else:
            self._unsent |= message["state"].keys() - DEFAULTS.keys()
            self._send_unsent()

    def _send_unsent(self) -> None:
        if self.comm and not self._sync_holds and (names := set(self._unsent)):
            self.send_state(names)
            self._unsent -= names

    def _tell_observers(self) -> None:
        """An observer may change the session again. The others then hear only of the latest."""
        if self._notification_holds:
            return
        for name in (*DEFAULTS, *FOLLOWING):
            with self._telling:
                old = self._told[name]
                new = self._told[name] = self._session.snapshot.get(name)
            if old == new and (not isinstance(new, Deal) or old.number == new.number):
                continue
            if name in DEFAULTS:
                setattr(self, name, new)
            else:
                change = traitlets.Bunch(name=name, old=old, new=new, owner=self, type="change")
                # Not the widget's own method, which would send the trait a second time.
                traitlets.HasTraits.notify_change(self, change)

    def _check_keywords(self, keywords: dict[str, Any]) -> None:
        """traitlets itself would only warn of a keyword that it doesn't know."""
        known = {name for name, kind in self.traits().items() if not isinstance(kind, SessionTrait)}
        if unknown := keywords.keys() - known - {"model_id"}:
            raise TypeError(
                f"{type(self).__name__} has no keyword {min(unknown)!r}: "
                "help(ClockWidget) lists those that it takes"
            )

    def _how_to_save_all(self) -> str:
        if is_published():
            return words.PLAY_FEWER
        of_all_time = self._session.screen.all_time
        owner = f"clock_widget.{self._fixed.history!r}" if of_all_time else None
        return words.save_from_a_cell(owner)

    def __setattr__(self, name: str, value: object) -> None:
        """Python would let a method be replaced, or a fixed keyword be set to no effect."""
        if name in _METHODS:
            raise SettingError(f"{name} is a method, so call it: clock.{name}(). {_SETTABLE}")
        if name not in Fixed.KEYWORDS or self.has_trait(name):  # A subclass may have such a trait.
            super().__setattr__(name, value)
        elif "_fixed" not in vars(self) or not self._fixed.already_has(name, value):
            raise SettingError(
                f"{name} is fixed when a clock is made: make a new clock, with "
                f"ClockWidget({name}=...)"
            )

    def __repr__(self) -> str:
        deal = f"deal {self.deal_number}" if self.deal_number else "a typed-in deal"
        turned = counted(self.turned, "card")
        record = wins_in_games(self.wins, self.games)
        return f"<{type(self).__name__} on {deal}, {turned} turned, {record}>"

    def __str__(self) -> str:
        """What shows where widgets can't, as in a notebook that has been opened again."""
        record = wins_in_games(self.wins, self.games)
        about_deals = self._session.screen.about_deals() or ""
        text = f"To play, run this cell again in a notebook.\n\n{self.game}\n{record}."
        return f"{text} {about_deals}".rstrip()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)
        if bundle:
            bundle[0]["text/plain"] = str(self)
        return bundle


_METHODS = {
    name
    for name, member in vars(ClockWidget).items()
    if inspect.isfunction(member) and name[0] != "_" and not hasattr(anywidget.AnyWidget, name)
}
_SETTABLE = "What can be set is a trait, as in clock.autoplaying = True or clock.deal = 2"


def _warn_if_short(played: Tally, asked_for: int) -> None:
    if played.games < asked_for:
        short = f"this clock's deals ran out after {played.games:,} of these {asked_for:,} games"
        warnings.warn(short, stacklevel=3)


def _as_json(value: object) -> Any:
    """In JupyterLite, the browser's null arrives as an object of Pyodide's and not as None."""
    return json.loads(json.dumps(value, default=lambda _: None))
