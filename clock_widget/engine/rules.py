"""Which game is played, on what size of clock: what wins, what it scores, and its chance.

Whatever plays a game or gives its odds branches on the rules with a `match` that ends in
`assert_never`. Add a name to `RulesName`, and the type checker lists those places. What is only for
Clock, such as the lesson or the history, compares with `CLOCK` and so leaves a new game out.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Literal, assert_never, get_args

from . import watch
from .size import FULL, Size
from .words import listed

RulesName = Literal["clock", "watch"]
NAMES: tuple[RulesName, ...] = get_args(RulesName)

CARD_POINTS = 10
WIN_POINTS = 500


@cache
def last_card_chance(winners: int, cards: int) -> Fraction:
    """The chance that the last of `cards` is one of `winners`. With none left, the game is won."""
    return Fraction(winners, cards) if cards else Fraction(1)


@dataclass(frozen=True, slots=True)
class Rules:
    """Clock has no choices. Watch is Clock with one: where the last King gets a second chance."""

    name: RulesName = "clock"
    size: Size = FULL

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or self.name not in NAMES:
            error = ValueError if isinstance(self.name, str) else TypeError
            raise error(f"rules must be {listed(map(repr, NAMES), 'or')}, not {self.name!r}")

    @property
    def title(self) -> str:
        return self.name.capitalize()

    @property
    def has_choice(self) -> bool:
        match self.name:
            case "clock":
                return False
            case "watch":
                return True
            case _:
                assert_never(self.name)

    @property
    def begins_as_clock(self) -> bool:
        """Whether playing a deal shows how it would end in Clock."""
        match self.name:
            case "clock" | "watch":
                return True
            case _:
                assert_never(self.name)

    @property
    def turned_to_win(self) -> int:
        return self.size.cards

    def won(self, turned: int) -> bool:
        return turned == self.turned_to_win

    def score(self, turned: int) -> int:
        return CARD_POINTS * turned + WIN_POINTS * self.won(turned)

    def chance(self, kings: int, face_down: int, others: Iterable[int]) -> Fraction:
        """Best play's chance of a win, before any choice is made.

        Of the cards that are `face_down`, some are `kings`, and `others` counts each other rank.
        """
        match self.name:
            case "clock":
                return last_card_chance(kings, face_down)
            case "watch":
                return watch.best_chance(kings, tuple(others))
            case _:
                assert_never(self.name)

    def require_same(self, other: "Rules") -> None:
        if other.size != self.size:
            raise ValueError(
                f"games on clocks of different sizes don't add up: {self.size}, and {other.size}"
            )
        if other.name != self.name:
            raise ValueError(
                f"games played by different rules don't add up: {self.name!r} and {other.name!r}"
            )

    def check_choose(self, choose: object) -> None:
        """Refuse a strategy where there is no choice, since it would silently do nothing."""
        if not self.has_choice and choose != watch.BEST:
            raise ValueError(
                f"{self.title} has no choices, so choose={choose!r} needs rules='watch'"
            )


CLOCK = Rules()
