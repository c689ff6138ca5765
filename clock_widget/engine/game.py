"""Playing a deal."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from .cards import Card
from .deal import Deal
from .size import CENTRE, Size, pile_name
from .text_clock import text_clock
from .words import counted


class GameOverError(RuntimeError):
    """A step was asked of a game that has ended."""


@dataclass(frozen=True, slots=True)
class Move:
    """`card` was turned at hour `source` and put under hour `target`. The centre is 13."""

    card: Card
    source: int
    target: int


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a deal came out. `last_card` is the King that ended it."""

    deal: Deal
    won: bool
    turned: int
    score: int
    last_card: Card


class Game:
    """A deal in play.

    >>> game = Game(Deal.numbered(2))
    >>> game.step()
    Move(card=Card(5, 'H'), source=13, target=5)
    >>> game.hint
    "Turn the top card at 5 o'clock."
    """

    def __init__(self, deal: Deal) -> None:
        if not isinstance(deal, Deal):
            raise TypeError(f"deal must be a Deal, such as Deal.numbered(2), not {deal!r}")
        self._deal = deal
        self._size = Size.of(deal)
        piles = zip(self._size.hours, deal.piles, strict=True)
        self._face_down = {hour: list(pile) for hour, pile in piles}
        self._face_up: dict[int, list[Card]] = {hour: [] for hour in self._face_down}
        self._hour = CENTRE
        self._turned = 0

    def step(self) -> Move:
        """Turn the next card, and put it under its hour."""
        if self.over:
            raise GameOverError("the last King is up, so this game is over: start a new one")
        card = self._face_down[self._hour].pop(0)
        move = Move(card, source=self._hour, target=card.rank)
        self._face_up[move.target].append(card)
        self._hour = move.target
        self._turned += 1
        return move

    @property
    def deal(self) -> Deal:
        return self._deal

    @property
    def turned(self) -> int:
        return self._turned

    @property
    def score(self) -> int:
        return self._size.score(self._turned)

    @property
    def over(self) -> bool:
        return len(self._face_up[CENTRE]) == self._size.suits

    @property
    def chance(self) -> Fraction:
        """The chance of a win from here, for someone who can't see the face-down cards."""
        cards_down = self._size.cards - self._turned
        kings_down = self._size.suits - len(self._face_up[CENTRE])
        return Fraction(kings_down, cards_down) if cards_down else Fraction(1)

    @property
    def hint(self) -> str:
        """The next step, which is forced."""
        if self.over:
            return "The last King is up, so there is nothing left to turn."
        return f"Turn the top card at {pile_name(self._hour)}."

    @property
    def outcome(self) -> Outcome | None:
        if not self.over:
            return None
        won = self._turned == self._size.cards
        return Outcome(self._deal, won, self._turned, self.score, self._face_up[CENTRE][-1])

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


def play(deal: Deal) -> Outcome:
    """Play a deal to its end.

    >>> play(Deal.numbered(25)).turned
    51
    """
    game = Game(deal)
    while (outcome := game.outcome) is None:
        game.step()
    return outcome
