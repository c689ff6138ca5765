"""How big a clock is, and where its piles lie."""

from dataclasses import dataclass
from functools import cache

from .cards import KING, SUITS, Card
from .checks import whole_number
from .words import counted

CENTRE = KING
"""The centre counts as hour 13, so every card belongs at the hour of its rank."""


@dataclass(frozen=True, slots=True)
class Size:
    """A clock of `ranks` piles, the centre among them, with `suits` cards in each."""

    ranks: int = 13
    suits: int = 4

    def __post_init__(self) -> None:
        object.__setattr__(self, "ranks", whole_number(self.ranks, "ranks", 2, KING))
        object.__setattr__(self, "suits", whole_number(self.suits, "suits", 1, len(SUITS)))

    @property
    def cards(self) -> int:
        return self.ranks * self.suits

    @property
    def hours(self) -> tuple[int, ...]:
        """The hour of each pile, in order, ending with the centre."""
        return (*range(1, self.ranks), CENTRE)

    @property
    def pack(self) -> tuple[Card, ...]:
        """Every card, by rank and then by suit."""
        return _pack(self)

    def __str__(self) -> str:
        return f"{self.ranks} ranks by {counted(self.suits, 'suit')}"


FULL = Size()


@cache
def _pack(size: Size) -> tuple[Card, ...]:
    return tuple(Card(rank, suit) for rank in size.hours for suit in SUITS[: size.suits])


def pile_name(hour: int) -> str:
    return "the centre" if hour == CENTRE else f"{hour} o'clock"
