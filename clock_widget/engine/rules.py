"""Which game is played, on what size of clock: what wins, what it scores, and its chance."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Literal

from . import watch
from .size import FULL, Size

RulesName = Literal["clock", "watch"]

CARD_POINTS = 10
WIN_POINTS = 500


@dataclass(frozen=True, slots=True)
class Rules:
    """Clock has no choices. Watch is Clock with one: where the last King gets a second chance."""

    name: RulesName = "clock"
    size: Size = FULL

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or self.name not in ("clock", "watch"):
            error = ValueError if isinstance(self.name, str) else TypeError
            raise error(f"rules must be 'clock' or 'watch', not {self.name!r}")

    @property
    def has_choice(self) -> bool:
        return self.name == "watch"

    @property
    def turned_to_win(self) -> int:
        return self.size.cards

    def won(self, turned: int) -> bool:
        return turned == self.turned_to_win

    def score(self, turned: int) -> int:
        return CARD_POINTS * turned + WIN_POINTS * self.won(turned)

    def chance(self, kings: int, others: Iterable[int]) -> Fraction:
        """Best play's chance of a win, before any choice is made.

        `kings` are still face down, and `others` counts the face-down cards of each other rank.
        """
        counts = tuple(others)
        if self.has_choice:
            return watch.win_chance(kings, counts, watch.BEST)
        return last_card_chance(kings, kings + sum(counts))

    def require_same(self, other: "Rules") -> None:
        self.size.require_same(other.size)
        if other.name != self.name:
            raise ValueError(
                f"games played by different rules don't add up: {self.name!r} and {other.name!r}"
            )

    def check_choose(self, choose: object) -> None:
        """Refuse a strategy for Clock, where it would silently do nothing."""
        if not self.has_choice and choose != watch.BEST:
            raise ValueError(f"Clock has no choices, so choose={choose!r} needs rules='watch'")


CLOCK = Rules()


@cache
def last_card_chance(winners: int, cards: int) -> Fraction:
    """The chance that the last of `cards` is one of `winners`. With none left, the game is won."""
    return Fraction(winners, cards) if cards else Fraction(1)
