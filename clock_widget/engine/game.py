"""Playing a deal."""

import copy
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NoReturn, assert_never

from . import watch
from .cards import Card
from .deal import Deal
from .given import OneDeal, as_deal
from .not_a_number import not_a_number
from .recall import Recallable
from .rules import Rules, RulesName, last_card_chance
from .size import CENTRE, pile_name
from .text_clock import text_clock
from .watch import Strategy, StrategyName
from .words import counted, listed


class GameOverError(RuntimeError):
    """A step was asked of a game that has ended."""


@not_a_number("a Move is not a number: use move.card.rank, move.source or move.target")
@dataclass(frozen=True, slots=True)
class Move:
    """`card` was turned at hour `source` and put under hour `target`. The centre is 13."""

    card: Card
    source: int
    target: int


@not_a_number(
    "an Outcome is not a number, nor True or False: use its .won, .turned or .score. A tally has "
    "an array of each, as in tally.won. Tally([outcome]) makes a tally, and sum() adds tallies up"
)
@dataclass(frozen=True, slots=True)
class Outcome(Recallable):
    """How a deal ended. `last_card` is the King that ended it."""

    deal: Deal
    won: bool
    turned: int
    score: int
    last_card: Card
    rules: RulesName = field(default="clock", kw_only=True)
    # The hour that was chosen in Watch. With the deal, it settles every move.
    _swap: int | None = field(default=None, kw_only=True, compare=False, repr=False)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move of the game, in order.

        >>> [str(move.card) for move in play(74461).moves]
        ['KH', 'KS', 'KD', 'KC']
        """
        game = replay(self.deal, self.rules, self._swap)
        moves = []
        while not game.over:
            moves.append(game.step())
        return tuple(moves)

    def __bool__(self) -> NoReturn:
        raise TypeError(
            "an Outcome is neither true nor false: to ask whether the game was won, use "
            "outcome.won (or tally.won), and to ask whether it is over, `outcome is not None`"
        )


class Game:
    """A deal in play. In Watch, `choose` chooses unless you call `swap`.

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
        self._rules = Rules(rules, self._deal.size)
        self._choose = watch.strategy(choose)
        self._rules.check_choose(choose)
        self._face_down = dict(zip(self._rules.size.hours, self._deal.piles, strict=True))
        self._face_up: dict[int, tuple[Card, ...]] = dict.fromkeys(self._face_down, ())
        self._hour = CENTRE
        self._turned = 0
        self._swapped_at: int | None = None

    def step(self) -> Move:
        """Turn the next card, and put it under its hour."""
        if pile := self._face_down[self._hour]:
            self._face_down[self._hour] = pile[1:]
            self._turned += 1
            return self._place(pile[0], self._hour)
        choices = self._require_choices()
        return self.swap(watch.chosen_hour(self._choose(dict(choices)), choices, "choose returned"))

    def swap(self, hour: int) -> Move:
        """Make Watch's choice: the King replaces this pile's bottom card, which is then played.

        >>> game = Game(Deal.numbered(3), rules="watch")
        >>> while not game.choices:
        ...     move = game.step()
        >>> game.choices
        {3: 1, 8: 2}
        >>> game.swap(8).source
        8
        """
        hour = watch.chosen_hour(hour, self._require_choices(), "swap was given")
        *kings, king = self._face_up[CENTRE]
        *above, bottom = self._face_down[hour]
        self._face_up[CENTRE] = tuple(kings)
        self._face_down[hour] = (*above, king)
        self._swapped_at = hour
        return self._place(bottom, hour)

    @property
    def deal(self) -> Deal:
        return self._deal

    @property
    def turned(self) -> int:
        """How many cards are face up."""
        return self._turned

    @property
    def score(self) -> int:
        return self._rules.score(self._turned)

    @property
    def choices(self) -> dict[int, int]:
        """At Watch's choice, the cards face down at each hour that may be chosen. Else empty."""
        if self._face_down[self._hour]:
            return {}
        match self._rules.name:
            case "clock":
                return {}
            case "watch":
                left = {hour: len(pile) for hour, pile in self._face_down.items() if pile}
                return {} if self._swapped_at else left
            case _:
                assert_never(self._rules.name)

    @property
    def over(self) -> bool:
        return not self._face_down[self._hour] and not self.choices

    @property
    def chance(self) -> Fraction:
        """The chance of a win from here, for someone who can't see the face-down cards."""
        face_down = self._rules.size.cards - self._turned
        kings = self._unseen(CENTRE)
        if self._swapped_at:  # The King comes back straight after the last card of that hour.
            return last_card_chance(self._unseen(self._swapped_at), face_down - kings)
        others = (self._unseen(rank) for rank in self._face_up if rank != CENTRE)
        return self._rules.chance(kings, face_down, others)

    @property
    def hint(self) -> str:
        """The next step."""
        if choices := self.choices:
            return f"Choose a pile for the King: {listed(choices, 'or')} o'clock."
        if self.over:
            return "The last King is up, so there is nothing left to turn."
        return f"Turn the top card at {pile_name(self._hour)}."

    @property
    def outcome(self) -> Outcome | None:
        if not self.over:
            return None
        won = self._rules.won(self._turned)
        king = self._face_up[CENTRE][-1]
        return Outcome(
            self._deal,
            won,
            self._turned,
            self.score,
            king,
            rules=self._rules.name,
            _swap=self._swapped_at,
        )

    def __copy__(self) -> "Game":
        twin = object.__new__(type(self))
        vars(twin).update(
            vars(self), _face_down=copy.copy(self._face_down), _face_up=copy.copy(self._face_up)
        )
        return twin

    def __str__(self) -> str:
        outcome = self.outcome
        name = "Typed-in deal" if self._deal.number is None else f"Deal {self._deal.number}"
        state = self.hint if outcome is None else "Won!" if outcome.won else "Lost."
        return (
            f"{text_clock(self._face_down, self._face_up)}\n\n"
            f"{name}: {counted(self._turned, 'card')} turned, score {self.score:,}. {state}"
        )

    def __repr__(self) -> str:
        return f"<Game of {self._deal!r}, {counted(self._turned, 'card')} turned>"

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))

    def _unseen(self, rank: int) -> int:
        return self._rules.size.suits - len(self._face_up[rank])

    def _place(self, card: Card, source: int) -> Move:
        self._face_up[card.rank] += (card,)
        self._hour = card.rank
        return Move(card, source, card.rank)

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
    """Play a deal to its end. Give a `Deal`, its number, an `Outcome`, or a pack of cards.

    >>> play(25).turned
    51
    >>> play(Deal.numbered(3), rules="watch", choose=min).turned
    50
    """
    return finish(Game(deal, rules=rules, choose=choose))


def replay(deal: Deal, rules: RulesName, swap: int | None) -> Game:
    """A new game that will make the same choice as an earlier one, if that had a choice."""
    if swap is None:
        return Game(deal, rules=rules)
    return Game(deal, rules=rules, choose=lambda _choices: swap)


def finish(game: Game) -> Outcome:
    while (outcome := game.outcome) is None:
        game.step()
    return outcome
