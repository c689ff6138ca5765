"""Playing a deal."""

import copy
from collections import Counter
from fractions import Fraction
from typing import Any, assert_never

from . import watch
from .deal import Deal, size_of
from .given import OneDeal, as_deal
from .outcome import Outcome
from .rules import Rules, RulesName, last_card_chance
from .size import CENTRE, pile_name
from .table import CardTable, Move
from .text_clock import text_clock
from .watch import Strategy, StrategyName
from .words import counted, listed


class GameOverError(RuntimeError):
    """The error for playing on in a game that has ended.

    Examples
    --------
    >>> game = Game(74461)
    >>> try:
    ...     while True:
    ...         move = game.step()
    ... except GameOverError:
    ...     print(game.turned)
    4
    """


class Game:
    """A deal in play, one card at a time. It prints as a clock in text, and can be pickled.

    Parameters
    ----------
    deal : Deal, int, Outcome or pack of cards
        The deal to play, in any form that `play` takes.
    rules : {"clock", "watch"}, default "clock"
        Which game to play. Watch is Clock with one choice.
    choose : {"biggest", "first", "smallest"} or callable, default "biggest"
        How `step` makes Watch's choice. A function takes `choices`, and returns an hour.

    Examples
    --------
    >>> game = Game(2)
    >>> game.step()
    Move(card=Card(5, 'H'), source=13, target=5)
    >>> game.hint
    "Turn the top card at 5 o'clock."
    """

    def __init__(
        self,
        deal: OneDeal,
        *,
        rules: RulesName = "clock",
        choose: StrategyName | Strategy = "biggest",
    ) -> None:
        self._deal = as_deal(deal)
        self._rules = Rules(rules, size_of(self._deal))
        self._choose = watch.strategy(choose)
        self._rules.check_choose(choose)
        self._table = CardTable(self._deal)
        self._swapped_at: int | None = None

    def step(self) -> Move:
        """Turn the next card, and put it under its hour. At Watch's choice, `choose` chooses.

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
        >>> Game(2).step().card
        Card(5, 'H')
        """
        if self._table.can_turn:
            return self._table.turn_one()
        choices = self._require_choices()
        return self.swap(watch.chosen_hour(self._choose(dict(choices)), choices, "choose returned"))

    def swap(self, hour: int) -> Move:
        """Make Watch's choice: the King replaces a pile's bottom card, which is then played.

        Parameters
        ----------
        hour : int
            The pile to choose, which must be one of `choices`.

        Returns
        -------
        Move
            The move of the pile's bottom card.

        Examples
        --------
        >>> game = Game(3, rules="watch")
        >>> while not game.choices:
        ...     move = game.step()
        >>> game.choices
        {3: 1, 8: 2}
        >>> game.swap(8).source
        8
        """
        self._swapped_at = watch.chosen_hour(hour, self._require_choices(), "swap was given")
        return self._table.swap_king(self._swapped_at)

    @property
    def deal(self) -> Deal:
        """The deal that is being played."""
        return self._deal

    @property
    def turned(self) -> int:
        """How many cards are face up."""
        return len(self._table.face_up)

    @property
    def score(self) -> int:
        """The score so far: 10 for each card turned, and 500 for a win."""
        return self._rules.score(self.turned)

    @property
    def choices(self) -> dict[int, int]:
        """How many cards are face down at each hour that may be chosen. Empty with no choice."""
        if self._table.can_turn:
            return {}
        match self._rules.name:
            case "clock":
                return {}
            case "watch":
                left = {hour: len(pile) for hour, pile in self._table.face_down.items() if pile}
                return {} if self._swapped_at else left
            case _:
                assert_never(self._rules.name)

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return not self._table.can_turn and not self.choices

    @property
    def chance(self) -> Fraction:
        """The chance of a win from here, for someone who can't see the face-down cards."""
        size = self._rules.size
        seen = Counter(card.rank for card in self._table.face_up)
        unseen = {rank: size.suits - seen[rank] for rank in size.hours}
        kings = unseen.pop(CENTRE)
        face_down = size.cards - self.turned
        if self._swapped_at:  # The King comes back straight after the last card of that hour.
            return last_card_chance(unseen[self._swapped_at], face_down - kings)
        return self._rules.chance(kings, face_down, unseen.values())

    @property
    def hint(self) -> str:
        """A sentence that says what to do next."""
        if choices := self.choices:
            return f"Choose a pile for the King: {listed(choices, 'or')} o'clock."
        if self.over:
            return "The last King is up, so there is nothing left to turn."
        return f"Turn the top card at {pile_name(self._table.hour)}."

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None until it is over."""
        if not self.over:
            return None
        return Outcome(
            self._deal,
            won=self._rules.won(self.turned),
            turned=self.turned,
            score=self.score,
            last_card=self._table.face_up[-1],
            rules=self._rules.name,
            swap=self._swapped_at,
        )

    def __copy__(self) -> "Game":
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _table=copy.copy(self._table))
        return twin

    def __str__(self) -> str:
        outcome = self.outcome
        name = "Typed-in deal" if self._deal.number is None else f"Deal {self._deal.number}"
        state = self.hint if outcome is None else "Won!" if outcome.won else "Lost."
        return (
            f"{text_clock(self._table.face_down, self._table.face_up)}\n\n"
            f"{name}: {counted(self.turned, 'card')} turned, score {self.score:,}. {state}"
        )

    def __repr__(self) -> str:
        return f"<Game of {self._deal!r}, {counted(self.turned, 'card')} turned>"

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))

    def _require_choices(self) -> dict[int, int]:
        if self.over:
            raise GameOverError("the last King is up, so this game is over: start a new one")
        if not (choices := self.choices):
            raise ValueError(
                "there is nothing to choose now: swap is for a game with rules='watch', "
                "once its last King is up"
            )
        return choices


def play(
    deal: OneDeal, *, rules: RulesName = "clock", choose: StrategyName | Strategy = "biggest"
) -> Outcome:
    """Play one deal to its end.

    Parameters
    ----------
    deal : Deal, int, Outcome or pack of cards
        A `Deal`, a deal's number, an `Outcome` to play again, or a whole pack in any form that
        `Deal.from_pack` takes. A number or a pack is the full clock's: for a small clock, make
        the `Deal` first.
    rules : {"clock", "watch"}, default "clock"
        Which game to play. Watch is Clock with one choice.
    choose : {"biggest", "first", "smallest"} or callable, default "biggest"
        Which pile to choose in Watch. Ties go to the lowest hour, and "biggest" is best play.
        A function takes a dict from hour to cards face down, and returns an hour.

    Returns
    -------
    Outcome
        How the game ended.

    Examples
    --------
    >>> play(25).turned
    51
    >>> play(3, rules="watch", choose=min).turned
    50
    """
    return finish(Game(deal, rules=rules, choose=choose))


def replay(deal: Deal, rules: RulesName, swap: int | None) -> Game:
    """A new game that will make the same choice as an earlier one, if that had a choice."""
    if swap is None:
        return Game(deal, rules=rules)
    return Game(deal, rules=rules, choose=lambda _choices: swap)


def finish(game: Game) -> Outcome:
    """Play a game on to its end, and return how it ended."""
    while True:
        game._table.turn_cards()
        if (outcome := game.outcome) is not None:
            return outcome
        game.step()
