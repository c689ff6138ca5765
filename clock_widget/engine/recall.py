"""An outcome whose result is known, and whose game is played again only to give its cards.

That is what lets NumPy or a loop run through a long tally in a moment.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Self

from .deal import Deal
from .rules import Rules


class Recallable:
    """The part of `Outcome` that knows its deal, or else how to find it."""

    __slots__ = ("_play_again",)
    deal: Deal

    @classmethod
    def _recalled(
        cls, rules: Rules, turned: int, swap: int | None, play_again: Callable[[], Self]
    ) -> Self:
        outcome = object.__new__(cls)
        known = {
            "won": rules.won(turned),
            "turned": turned,
            "score": rules.score(turned),
            "rules": rules.name,
            "_swap": swap,
            "_play_again": play_again,
        }
        for name, value in known.items():
            object.__setattr__(outcome, name, value)
        return outcome

    @property
    def _is_recalled(self) -> bool:
        """Whether it came out of a tally, and so may have been picked for its result."""
        return hasattr(self, "_play_again")

    if not TYPE_CHECKING:  # A type checker would take any name at all for an attribute.

        def __getattr__(self, name: str) -> object:
            if name in ("deal", "last_card"):
                played = self._play_again()
                object.__setattr__(self, "deal", played.deal)
                object.__setattr__(self, "last_card", played.last_card)
            return object.__getattribute__(self, name)
