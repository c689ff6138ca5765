"""A clock that plays in a room: what it tells the room, and what its screen is told."""

from ..engine.rules import CLOCK, Rules
from ..session.game_state import GameState
from ..session.games import Ended
from ..session.room_state import RoomState
from . import words
from .client import RoomClient
from .protocol import Actions

_REFRESH_SECONDS = 0.5  # A refresh waits less than a game does, since taps queue behind it.


class Member:
    """A clock's link to its room. Its methods may wait, so call none under the clock's lock."""

    def __init__(self, link: str, name: str | None, seed: int | None, rules: Rules) -> None:
        if name is None:
            raise ValueError("a room needs a name to play under, such as name='Table 4'")
        if seed is not None:
            raise ValueError("a room picks its own deals, so it can't be used with a seed")
        if rules.size != CLOCK.size:
            raise ValueError(f"a room plays the full clock, not one of {rules.size}")
        if rules != CLOCK:
            raise ValueError(f"a room plays Clock, so it can't be used with rules={rules.name!r}")
        self._room = RoomClient(link, name)
        self._started = 0  # The id of the last game whose first card has been reported.
        self._guess: int | None = None

    @property
    def state(self) -> RoomState | None:
        return self._room.state

    @property
    def trouble(self) -> str | None:
        room, state = self._room, self.state
        if room.trouble or not state:
            return room.trouble
        if room.similar:
            return words.SIMILAR.format(state["name"], room.similar)
        if room.too_late:
            return words.TOO_LATE
        return words.TWO_CLOCKS if state["two_clocks"] else None

    def next_deal(self, leaving: int | None, guess: int | None) -> int | None:
        """Hand in the started game that is being left, and return the room's next deal, if any."""
        self._tell(guess, Actions(finished=leaving) if leaving else Actions())
        return self._room.open_deal

    def follow(self, ended: list[Ended], game_state: GameState, guess: int | None) -> bool:
        """Report games that have begun or ended, and a new guess. Returns whether there was any."""
        news = [self._actions(game, over=counted) for game, counted in ended]
        if game_state.position and game_state.id > self._started:
            news.append(self._actions(game_state, over=False))
        if not news and guess != self._guess:
            news.append(Actions())
        for actions in news:
            self._tell(guess, actions)
        return bool(news)

    def repeat_guess(self, guess: int) -> None:
        """Send a guess that was set again, since the room may have begun a new round unheard."""
        self._tell(guess, Actions(guess=guess))

    def fix_guess(self, guess: int | None) -> None:
        """Make the player's guess final, since bulk games are about to show them the answer."""
        if self.state and self.state["takes_guess"]:
            self._tell(guess, Actions(started=0))

    def refresh(self, guess: int | None) -> None:
        """Ask the room for news. The browser calls for this now and then while the clock shows."""
        # Until the room first answers, the clock can't know to withhold the odds.
        self._tell(guess, Actions(), _REFRESH_SECONDS if self.state or self.trouble else None)

    def _actions(self, game: GameState, over: bool) -> Actions:
        number = game.deal.number if game.label["ranked"] or game.label["daily"] else None
        actions = Actions()
        if game.id > self._started:
            self._started = game.id
            actions["started"] = number or 0
        if number and over:
            actions["finished"] = number
        return actions

    def _tell(self, guess: int | None, actions: Actions, seconds: float | None = None) -> None:
        """Send actions to the room, with the guess if it is new or the room has no round yet."""
        has_round = self._room.trouble or (self.state and self.state["round"])
        if guess is not None and (guess != self._guess or not has_round):
            actions["guess"] = guess
        self._guess = guess
        self._room.tell(actions, seconds)
