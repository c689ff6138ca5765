"""ClockWidget: the notebook widget. Its traits and messages link a session to the browser."""

import copy
import inspect
import json
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Unpack

import numpy as np
import traitlets

from ..engine import numbering
from ..engine.checks import duration, game_count, whole_number
from ..engine.deal import Deal
from ..engine.game import Game
from ..engine.given import OneDeal, as_deal
from ..engine.outcome import Outcome
from ..engine.rules import RulesName
from ..engine.table import Move
from ..engine.words import counted, wins_in_games
from ..rooms.member import Member
from ..session import words
from ..session.autoplay import Autoplay
from ..session.requests import Requests
from ..session.run import MOST_SECONDS
from ..session.session import FOLLOWING, Session
from ..session.settings import DEFAULTS, Controls, View, changed, check_lesson
from ..session.state import Message, Published, Status
from ..stats.simulation import MOST_GAMES
from ..stats.tally import Tally
from ..storage.history import History, file_of
from .base import AnyWidget, IpywidgetKeywords
from .fixed import DealSequence, FixedKeywords, fixed_property
from .hosts import is_published
from .traits import (
    GameTrait,
    LeftOut,
    ReadOnlyTrait,
    SessionTrait,
    SettingError,
    SettingTrait,
    as_trait_error,
    default,
)

StepName = Literal["show", "guess", "play", "more", "reveal", "why"]

_STATIC = Path(__file__).parent / "static"


def _read_static(name: str) -> str:
    return (_STATIC / name).read_text("utf-8")


class ClockWidget(AnyWidget):
    """A game of Clock to show in a notebook. Every method but `autoplay` does its work at once.

    The keywords from `rules` to `suits` are fixed when the clock is made. Those from `controls` on
    are traits, which can be set later. Every trait can be observed and linked.

    Parameters
    ----------
    deal : Deal, int, Outcome or pack of cards, optional
        A deal to practise on, which doesn't count. By default the clock deals a fresh one.
    rules : {"clock", "watch"}, default "clock"
        Which game to play. Watch is Clock with one choice.
    seed : int, numpy.random.Generator or numpy.random.SeedSequence, optional
        Makes the fresh deals, bulk games included, the same on every run.
    deals : Tally, list or array, optional
        Deals to play and count in order, in place of fresh ones. Not with `seed` or `room`.
    history : bool or History, default True
        False keeps no games on disk, and a `History` keeps them in a file of your choice. Under
        Voilà, True keeps none.
    room : str, optional
        The link of a room to play in.
    name : str, optional
        The player's name in the room, and the name of the file that Download saves.
    ranks, suits : int, optional
        The size of the clock. By default it is that of `deal` or `deals`, or else 13 and 4.
    controls : {"pile", "anywhere"}, default "pile"
        Whether the player taps the lit pile, or taps anywhere twice for each card.
    pace : float, default 0.8
        Seconds a card in auto-play, from 0.001 to 60.
    show_odds : bool, default True
        False keeps the answer back everywhere on the clock, and asks for a guess.
    guess : int, optional
        How many of 100 games the player expects to win.
    view : {"both", "clock", "charts", "table"}, default "both"
        What shows. "table" has no buttons, so only the program deals.
    sound : bool, default False
        Whether to play quiet sounds.
    lesson : {"show", "guess", "play", "more", "reveal", "why"}, optional
        The lesson's step. "show" starts it.
    class_total : tuple of (int, int), optional
        The class's own wins and games, to mark on the chart.
    class_spread : tuple of int, optional
        How many pupils had 0, 1, 2 ... wins in their ten games. It sets `class_total`.
    **keywords
        `layout` and the other keywords of every ipywidget.

    Attributes
    ----------
    deal : Deal
        The deal on the clock. Set one to practise on it.
    deal_number : int
        Its number, or 0 if it has none. Set another to practise on it.
    autoplaying : bool
        Whether auto-play runs. Set it to pause or resume.
    status : {"dealt", "started", "choosing", "won", "lost"}
        How far the game on the clock has got. This and the traits below are read-only.
    turned, score : int
        The cards face up, and the score, in the game on the clock.
    chance : float
        The chance of a win from here.
    wins, games : int
        How many counted games were won, and how many there are.
    tally : Tally
        The counted games.
    shown : Tally
        `tally`, as far as the screen has shown it. It lags only during a `run`.
    played : Tally
        `tally` without the games that were played in bulk.

    Examples
    --------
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

    controls = SettingTrait[Controls, Controls]()
    pace = SettingTrait[float, float]()
    show_odds = SettingTrait[bool, bool]()
    guess = SettingTrait[int | None, int | None]()
    view = SettingTrait[View, View]()
    sound = SettingTrait[bool, bool]()
    lesson = SettingTrait[StepName | None, StepName | None]()
    class_total = SettingTrait[tuple[int, int] | None, Sequence[int] | None]()
    class_spread = SettingTrait[tuple[int, ...] | None, Iterable[int] | None]()
    _page = SettingTrait[int, int]()
    _typed = SettingTrait[dict[str, str], dict[str, str]]()

    def _check_deal(self, given: object) -> Deal:
        return as_deal(given, self._fixed.rules.size)

    def _set_deal(self, deal: OneDeal) -> None:
        with self._session.changing() as games:
            games.deal_given(deal)

    def _check_deal_number(self, given: object) -> int:
        lowest = 1 if self.deal_number else 0  # 0 only says that a typed-in deal has no number.
        with as_trait_error():
            return whole_number(given, "deal_number", lowest, numbering.LAST_NUMBER)

    def _set_deal_number(self, number: int) -> None:
        if number != self.deal_number:
            self._set_deal(number)

    def _check_autoplaying(self, given: object) -> bool:
        if not isinstance(given, bool):
            raise traitlets.TraitError(f"autoplaying must be True or False, not {given!r}")
        return given

    def _set_autoplaying(self, running: bool) -> None:
        with self._session.changing() as games:
            if running:
                games.resume()
            else:
                games.autoplay = games.autoplay.paused()

    deal = GameTrait[Deal, OneDeal](
        _check_deal, _set_deal, help="The Deal on the clock. Set one to practise on it."
    )
    deal_number = GameTrait[int, int](
        _check_deal_number,
        _set_deal_number,
        help="The deal's number, or 0 if it has none. Set another to practise on it.",
    )
    autoplaying = GameTrait[bool, bool](
        _check_autoplaying, _set_autoplaying, help="Whether auto-play runs."
    ).tag(sync=True)
    status = ReadOnlyTrait[Status](help='"dealt", "started", "choosing", "won" or "lost".').tag(
        sync=True
    )
    turned = ReadOnlyTrait[int](help="How many cards are face up.").tag(sync=True)
    score = ReadOnlyTrait[int](help="The score of the game on the clock.").tag(sync=True)
    chance = ReadOnlyTrait[float](help="The chance of a win from here.").tag(sync=True)
    wins = ReadOnlyTrait[int](help="How many of the counted games were won.").tag(sync=True)
    games = ReadOnlyTrait[int](help="How many games this clock has counted.").tag(sync=True)
    tally = ReadOnlyTrait[Tally](help="This clock's counted games.")
    shown = ReadOnlyTrait[Tally](help="The tally, as far as a run on screen has shown it.")
    played = ReadOnlyTrait[Tally](help="The tally without its bulk games.")

    # What the browser draws from. Their types are in `Published`.
    _games_left = ReadOnlyTrait[object](help="Auto-play's games to go.").tag(sync=True)
    _script = ReadOnlyTrait[object](help="All that can happen to the deal.").tag(sync=True)
    _label = ReadOnlyTrait[object](help="Which deal it is, and whether it counts.").tag(sync=True)
    _place = ReadOnlyTrait[object](help="How far the game has got.").tag(sync=True)
    _run = ReadOnlyTrait[object](help="Many games to show.").tag(sync=True)
    _odds = ReadOnlyTrait[object](help="The exact chances, unless withheld.").tag(sync=True)
    _odds_can_wait = ReadOnlyTrait[object](help="True only on the site.").tag(sync=True)
    _chart = ReadOnlyTrait[object](help="The numbers behind the charts.").tag(sync=True)
    _band = ReadOnlyTrait[object](help="The usual range of wins.").tag(sync=True)
    _record = ReadOnlyTrait[object](help="The player's record, for a game's result.").tag(sync=True)
    _room = ReadOnlyTrait[object](help="What the room last said.").tag(sync=True)
    _notices = ReadOnlyTrait[object](help="What the player should be told.").tag(sync=True)

    def __init__(
        self,
        deal: OneDeal | None = None,
        *,
        rules: RulesName = "clock",
        seed: "int | np.random.Generator | np.random.SeedSequence | None" = None,
        deals: Iterable[Any] | None = None,
        history: bool | History = True,
        room: str | None = None,
        name: str | None = None,
        ranks: int | None = None,
        suits: int | None = None,
        controls: Controls = default("pile"),
        pace: float = default(0.8),
        show_odds: bool = default(True),
        guess: int | None = default(None),
        view: View = default("both"),
        sound: bool = default(False),
        lesson: StepName | None = default(None),
        class_total: Sequence[int] | None = default(None),
        class_spread: Iterable[int] | None = default(None),
        **keywords: "Unpack[IpywidgetKeywords]",
    ) -> None:
        self._check_keywords(keywords)
        offered = {
            "controls": controls,
            "pace": pace,
            "show_odds": show_odds,
            "guess": guess,
            "view": view,
            "sound": sound,
            "lesson": lesson,
            "class_total": class_total,
            "class_spread": class_spread,
        }
        given = {key: value for key, value in offered.items() if not isinstance(value, LeftOut)}
        with as_trait_error():
            settings = changed(DEFAULTS, {key: getattr(self, key) for key in DEFAULTS} | given)
        fixed = FixedKeywords.read(deal, rules, ranks, suits, seed, deals, history, room, name)
        with as_trait_error():
            check_lesson(settings["lesson"], fixed.rules, in_room=room is not None)
        self._fixed = fixed
        session = self._session = Session(
            deal,
            rules=fixed.rules,
            seed=fixed.seed,
            deals=fixed.deals,
            history=file_of(fixed.history) if fixed.history else None,
            room=None if room is None else Member(room, name, fixed.seed, fixed.rules),
            settings=settings,
        )
        self._told: dict[str, Any] = dict(session.snapshot)
        self._telling = threading.RLock()
        self._notification_holds = 0
        self._sync_holds = 0
        self._unsent: set[str] = set()
        session.send, session.after_change = self._carry, self._tell_observers
        # traitlets now runs a subclass's validators and observers on each keyword that was given.
        super().__init__(**keywords, **{key: session.snapshot.get(key) for key in given})
        requests = Requests(session, name, self._how_to_save_all)
        self.on_msg(lambda _clock, request, _buffers: requests.answer(_as_json(request)))

    @fixed_property
    def rules(self) -> RulesName:
        """Which game this clock plays: "clock" or "watch"."""
        return self._fixed.rules.name

    @fixed_property
    def ranks(self) -> int:
        """How many piles this clock has."""
        return self._fixed.rules.size.ranks

    @fixed_property
    def suits(self) -> int:
        """How many cards are dealt to each pile."""
        return self._fixed.rules.size.suits

    @fixed_property
    def seed(self) -> int | None:
        """The seed of this clock's fresh deals as a whole number, or None if they are random."""
        return self._fixed.seed

    @fixed_property
    def deals(self) -> Sequence[Deal] | None:
        """The deals that this clock was given to play, or None if it was given none."""
        stored = self._fixed.deals
        return None if stored is None else DealSequence(stored, self._fixed.rules.size)

    @fixed_property
    def history(self) -> History | Literal[False]:
        """The `History` that keeps this clock's games, or False if none does."""
        return self._fixed.history or False

    @fixed_property
    def room(self) -> str | None:
        """The link of the room in which this clock plays, or None."""
        return self._fixed.room

    @fixed_property
    def name(self) -> str | None:
        """The player's name, or None."""
        return self._fixed.name

    @property
    def outcome(self) -> Outcome | None:
        """How the game on the clock ended, or None until it is over."""
        return self.game.outcome

    @property
    def game(self) -> Game:
        """A copy of the game on the clock."""
        return copy.copy(self._session.snapshot["game"])

    def step(self) -> Move:
        """Turn one card, and put it under its hour. At Watch's choice, make the best one.

        Returns
        -------
        Move
            The card, where it came from, and where it went.

        Raises
        ------
        GameOverError
            If the game has ended.

        Examples
        --------
        >>> ClockWidget(2).step()
        Move(card=Card(5, 'H'), source=13, target=5)
        """
        with self._session.changing() as games:
            return games.step()

    def swap(self, hour: int) -> Move:
        """Make Watch's choice: the King replaces a pile's bottom card, which is then played.

        Parameters
        ----------
        hour : int
            The pile to choose, which must be one of ``clock.game.choices``.

        Returns
        -------
        Move
            The move of the pile's bottom card.

        Examples
        --------
        >>> clock = ClockWidget(3, rules="watch")
        >>> while clock.status != "choosing":
        ...     move = clock.step()
        >>> clock.swap(8).source
        8
        """
        with self._session.changing() as games:
            return games.swap(hour)

    def play_to_end(self) -> Outcome:
        """Finish the game on the clock. It deals no other: for that, call `new_game`.

        Returns
        -------
        Outcome
            How the game ended.

        Raises
        ------
        GameOverError
            On a second call for the same game. Its result stays in `outcome`.

        Examples
        --------
        >>> ClockWidget(25).play_to_end().turned
        51
        """
        with self._session.changing() as games:
            return games.play_to_end()

    def new_game(self) -> None:
        """Deal again. A game that has been started still counts, with its real outcome.

        Examples
        --------
        >>> clock = ClockWidget(seed=1)
        >>> move = clock.step()
        >>> clock.new_game()
        >>> clock.status, clock.games
        ('dealt', 1)
        """
        self._session.new_game()

    def reset(self) -> None:
        """Empty the tally, as Reset tally does. The history keeps its games.

        Examples
        --------
        >>> clock = ClockWidget()
        >>> games = clock.simulate(100)
        >>> clock.reset()
        >>> clock.games
        0
        """
        with self._session.changing() as games:
            games.reset()

    def daily(self) -> None:
        """Deal today's daily, which is the same for everyone.

        Examples
        --------
        >>> clock = ClockWidget()
        >>> clock.daily()
        >>> len(str(clock.deal_number))  # YYYYMMDD
        8
        """
        self.set_trait("deal", numbering.todays_daily())

    def autoplay(self, games: int | float = 1) -> None:
        """Play games on screen, card by card, once the clock is showing.

        It returns at once, before any card is turned. Each game counts as it ends.

        Parameters
        ----------
        games : int, default 1
            How many games to play, starting with the one on the clock.

        Examples
        --------
        >>> clock = ClockWidget(pace=0.1)
        >>> clock.autoplay(3)
        >>> clock.autoplaying, clock.games
        (True, 0)
        """
        count = game_count(games, low=1, high=MOST_GAMES)
        with self._session.changing() as on_clock:
            on_clock.autoplay = Autoplay(running=True, games_left=count)
            if count > 1:
                on_clock.go_on_from_given()

    def pause(self) -> None:
        """Pause auto-play. Setting `autoplaying` to True resumes it.

        Examples
        --------
        >>> clock = ClockWidget()
        >>> clock.autoplay(3)
        >>> clock.pause()
        >>> clock.autoplaying
        False
        """
        self.autoplaying = False

    def run(self, games: int | float, *, seconds: float = 20) -> Tally:
        """Play and count many games at once, and then show them on screen.

        With `seed` or `deals`, it starts with the deal on the clock, if that is untouched and
        would count. The trait `shown` follows the screen.

        Parameters
        ----------
        games : int
            How many games to play, up to 100,000,000.
        seconds : float, default 20
            About how long the showing takes, from 0 to 600. A few games take less.

        Returns
        -------
        Tally
            These games, which are also added to `tally`.

        Examples
        --------
        >>> clock = ClockWidget(seed=1)
        >>> clock.run(130_000, seconds=10).wins
        9966
        """
        count = game_count(games, high=MOST_GAMES)
        showing = duration(seconds, "seconds", MOST_SECONDS)
        played = self._session.run(count, showing, for_a_program=True)
        _warn_if_short(played, count)
        return played

    def simulate(self, games: int | float) -> Tally:
        """Play and count many games at once, without showing their cards.

        Parameters
        ----------
        games : int
            How many games to play, up to 100,000,000.

        Returns
        -------
        Tally
            These games, which are also added to `tally`.

        Examples
        --------
        >>> clock = ClockWidget()
        >>> clock.simulate(1000).games, clock.simulate(10).games, clock.games
        (1000, 10, 1010)
        """
        count = game_count(games, high=MOST_GAMES)
        played = self._session.simulate(count)
        _warn_if_short(played, count)
        return played

    def on_finish(self, callback: Callable[[Outcome], object]) -> None:
        """Call a function for each game that ends on the clock, or is dropped and counted.

        Parameters
        ----------
        callback : callable
            It is given the game's `Outcome`. If it raises an error, that is shown on the clock.

        Examples
        --------
        >>> clock = ClockWidget(2)
        >>> clock.on_finish(lambda outcome: print(outcome.score))
        >>> outcome = clock.play_to_end()
        1020
        """
        if not callable(callback):
            raise TypeError(f"callback must be a function that takes an Outcome, not {callback!r}")
        self._session.on_finish.add(callback)

    def close(self) -> None:
        """Remove the clock's views, and warn of any games that can't be written to the history.

        Examples
        --------
        >>> clock = ClockWidget()
        >>> clock.close()
        """
        if self.comm:
            self._session.close()
        super().close()

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take the browser's changes, except to read-only traits, which ipywidgets would allow."""
        for name, value in sync_data.items():
            if name == "autoplaying" or name not in Published.__annotations__:
                with self._session.for_screen("observer"), suppress(traitlets.TraitError):
                    super().set_state({name: _as_json(value) if name in DEFAULTS else value})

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
        """Tell of each trait that has changed, in order, even if an observer raises an error."""
        if self._notification_holds:
            return
        now = self._session.snapshot
        names = [name for name in (*DEFAULTS, *FOLLOWING) if now.get(name) is not self._told[name]]
        with ExitStack() as last_first:
            for name in reversed(names):
                last_first.callback(self._tell_observers_of, name)

    def _tell_observers_of(self, name: str) -> None:
        """An observer may change the session again. The others then hear only of the latest."""
        with self._telling:
            old = self._told[name]
            new = self._told[name] = self._session.snapshot.get(name)
        if old == new and (not isinstance(new, Deal) or old.number == new.number):
            return
        change = traitlets.Bunch(name=name, old=old, new=new, owner=self, type="change")
        if name in DEFAULTS:
            self.notify_change(change)
        else:  # The widget's own method would send the trait a second time.
            traitlets.HasTraits.notify_change(self, change)

    def _check_keywords(self, keywords: Iterable[str]) -> None:
        """Refuse an unknown keyword, of which traitlets itself would only warn."""
        traits = self.traits().items()
        known = {name for name, trait in traits if not isinstance(trait, SessionTrait)}
        if unknown := set(keywords) - known - {"model_id"}:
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

    if not TYPE_CHECKING:  # A type checker would let any name at all be set.

        def __setattr__(self, name: str, value: object) -> None:
            """Refuse `clock.autoplay = True`, which would do nothing but hide the method."""
            is_method = name[0] != "_" and inspect.isfunction(getattr(type(self), name, None))
            if is_method and not callable(value):
                raise SettingError(
                    f"{name} is a method, so call it: clock.{name}(). What can be set is a trait, "
                    "as in clock.autoplaying = True or clock.deal = 2"
                )
            super().__setattr__(name, value)

    def __repr__(self) -> str:
        deal = f"deal {self.deal_number}" if self.deal_number else "a typed-in deal"
        turned = counted(self.turned, "card")
        record = wins_in_games(self.wins, self.games)
        return f"<{type(self).__name__} on {deal}, {turned} turned, {record}>"

    def __str__(self) -> str:
        """The clock in text, which shows where widgets can't, as in a notebook opened again."""
        record = wins_in_games(self.wins, self.games)
        about_deals = self._session.screen.about_deals() or ""
        text = f"To play, run this cell again in a notebook.\n\n{self.game}\n{record}."
        return f"{text} {about_deals}".rstrip()

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)
        if bundle:
            bundle[0]["text/plain"] = str(self)
        return bundle


def _warn_if_short(played: Tally, asked_for: int) -> None:
    if played.games < asked_for:
        short = f"this clock's deals ran out after {played.games:,} of these {asked_for:,} games"
        warnings.warn(short, stacklevel=3)


def _as_json(value: object) -> Any:
    """In JupyterLite, the browser's null arrives as an object of Pyodide's and not as None."""
    return json.loads(json.dumps(value, default=lambda _: None))
