"""The odds that a plot sets its games beside. With `show_odds=False` it is given none to draw."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from ..engine.rules import Rules
from ..engine.size import Size
from ..engine.words import one_in
from ..odds import expectation
from ..stats.checks import checked_chance
from ..stats.luck import Luck

Chance = Fraction | float | None


@dataclass(frozen=True)
class Odds:
    """`rules` is the game whose exact chance this is, or None for a chance of the caller's own."""

    chance: float
    rules: Rules | None

    @property
    def best_play(self) -> bool:
        return self.rules is not None and self.rules.has_choice

    @property
    def name(self) -> str:
        """
        >>> Odds(1 / 13, Rules()).name, Odds(0.3, None).name
        ('1 in 13', '30%')
        """
        return one_in(self.chance) or self._percent

    @property
    def label(self) -> str:
        if self.best_play:
            return f"Best play: {self._percent}"
        return f"{'Chance' if self.name == self._percent else self.name}: {self._percent}"

    def of_best_play(self, words: str) -> str:
        """Add to a label that Watch's odds are best play's."""
        return f"{words}, with best play" if self.best_play else words

    @property
    def _percent(self) -> str:
        return f"{100 * self.chance:.3g}%"


def shown_odds(lucks: Iterable[Luck], chance: Chance, show_odds: bool) -> Odds | None:
    """The chance given, or else the one that all these games share."""
    if not isinstance(show_odds, bool):
        raise TypeError(f"show_odds must be True or False, not {show_odds!r}")
    own = None if chance is None else Odds(float(checked_chance(chance)), None)
    if not show_odds:
        return None
    if own:
        return own
    first, *others = sorted(lucks, key=lambda luck: not luck.games) or [Luck(0, 0)]
    try:
        sum((luck for luck in others if luck.games), first)
    except ValueError as error:
        raise ValueError(f"{error}. To plot them together, pass show_odds=False") from None
    rules = Rules(first.rules, Size.of(first))
    return Odds(float(first.chance), rules if first.chance == expectation(rules).win else None)
