"""The cards on the table during a game, and the two ways in which they move."""

from dataclasses import dataclass

from .cards import Card
from .deal import Deal, size_of
from .size import CENTRE, FULL


@dataclass(frozen=True, slots=True)
class Move:
    """One card that was turned, and put under its hour.

    Parameters
    ----------
    card : Card
        The card that was turned.
    source : int
        The hour of the pile that it came from. The centre is 13.
    target : int
        The hour that it was put under, which is its rank.

    Examples
    --------
    >>> from clock_widget import Game
    >>> Game(2).step()
    Move(card=Card(5, 'H'), source=13, target=5)
    """

    card: Card
    source: int
    target: int


class CardTable:
    """Each hour's face-down cards, top card first, and the face-up cards in the order turned."""

    def __init__(self, deal: Deal) -> None:
        self.face_down = dict(zip(size_of(deal).hours, deal.piles, strict=True))
        self.face_up: list[Card] = []
        self.hour = CENTRE

    @property
    def can_turn(self) -> bool:
        """Whether the pile to play from has a card. It has none once the last King is up."""
        return bool(self.face_down[self.hour])

    def turn_cards(self, most: int = FULL.cards) -> None:
        """Turn this many cards, or stop sooner at the last King."""
        for _ in range(most):
            pile = self.face_down[self.hour]
            if not pile:
                break
            card = pile[0]
            self.face_down[self.hour] = pile[1:]
            self.face_up.append(card)
            self.hour = card.rank

    def turn_one(self) -> Move:
        source = self.hour
        self.turn_cards(1)
        return Move(self.face_up[-1], source, self.hour)

    def swap_king(self, hour: int) -> Move:
        """Put the last King face down in place of this hour's bottom card, and play that card."""
        *above, bottom = self.face_down[hour]
        king = self.face_up.pop()
        self.face_down[hour] = (*above, king)
        self.face_up.append(bottom)
        self.hour = bottom.rank
        return Move(bottom, hour, self.hour)

    def __copy__(self) -> "CardTable":
        twin = object.__new__(CardTable)
        twin.face_down = self.face_down.copy()
        twin.face_up = self.face_up.copy()
        twin.hour = self.hour
        return twin
