"""Wins in games, against the odds."""

import math
from dataclasses import KW_ONLY, dataclass, field, replace
from fractions import Fraction
from typing import Any

from .. import odds
from ..engine.checks import game_count
from ..engine.not_a_number import not_a_number
from ..engine.rules import CLOCK, Rules, RulesName
from ..engine.size import Size
from . import binomial
from .baseline import Baseline
from .checks import checked_chance
from .sentences import Sentences

_MOST_GAMES = 10**15


@not_a_number("a Luck is not a number: use luck.wins, luck.games, luck.rate or luck.p_value")
@dataclass(frozen=True, init=False, repr=False)
class Luck:
    """How a number of wins compares with a chance: the game's exact one, unless you give your own.

    >>> print(Luck(0, 36))  # doctest: +NORMALIZE_WHITESPACE
    0 wins in 36 games (0.0%). 1 in 13 predicts 2.8, and 0 to 6 is usual.
    Unlucky, but within the usual range: 5.6% of fair runs do this badly or worse.
    The p-value, 0.112, is twice that, because it counts luck in both directions.
    >>> Luck(30, 100, chance=0.25).usual_wins(level=0.9)
    (18, 32)
    """

    wins: int
    games: int
    _: KW_ONLY
    chance: Fraction | float
    ranks: int
    suits: int
    rules: RulesName
    # `dataclasses.replace` passes every field back in. This one tells a chance that came from the
    # odds, which must follow a new size or new rules, from one that the caller gave.
    _from_odds: Fraction | None = field(compare=False)

    def __init__(
        self,
        wins: int,
        games: int,
        *,
        chance: Fraction | float | None = None,
        ranks: int = 13,
        suits: int = 4,
        rules: RulesName = "clock",
        _from_odds: Fraction | None = None,
    ) -> None:
        played_by = Rules(rules, Size(ranks, suits))
        games = game_count(games, high=_MOST_GAMES)
        wins = game_count(wins, "wins")
        if wins > games:
            raise ValueError(f"there can't be more wins ({wins:,}) than games ({games:,})")
        if chance is None or chance is _from_odds:
            chance = _from_odds = odds.expectation(played_by).win
        else:
            chance, _from_odds = checked_chance(chance), None
        vars(self).update(wins=wins, games=games, chance=chance, _from_odds=_from_odds)
        vars(self).update(ranks=played_by.size.ranks, suits=played_by.size.suits, rules=rules)

    @classmethod
    def of(cls, rules: Rules, wins: int, games: int) -> "Luck":
        return cls(wins, games, ranks=rules.size.ranks, suits=rules.size.suits, rules=rules.name)

    @property
    def played_by(self) -> Rules:
        return Rules(self.rules, Size(self.ranks, self.suits))

    @property
    def baseline(self) -> Baseline:
        return Baseline(self.chance, self.played_by if self._from_odds else None)

    @property
    def words(self) -> Sentences:
        return Sentences(self.wins, self.games, self.baseline)

    @property
    def rate(self) -> float:
        """Wins divided by games, or NaN with no games."""
        return self.wins / self.games if self.games else math.nan

    @property
    def expected_wins(self) -> float:
        return float(self.games * self.chance)

    def usual_wins(self, level: float = binomial.LEVEL) -> tuple[int, int]:
        """The fewest and the most wins in the central `level` of fair runs of this many games."""
        low, high = binomial.usual_wins(self.games, self.chance, level)
        return int(low), int(high)

    def interval(self, level: float = binomial.LEVEL) -> tuple[float, float]:
        """The win chances that these games fit: the Clopper-Pearson confidence interval."""
        return binomial.clopper_pearson(self.wins, self.games, level)

    @property
    def at_least(self) -> float:
        """The chance of this many wins or more."""
        return binomial.at_least(self.wins, self.games, self.chance)

    @property
    def at_most(self) -> float:
        """The chance of this many wins or fewer."""
        return binomial.at_most(self.wins, self.games, self.chance)

    @property
    def p_value(self) -> float:
        """Twice the smaller of `at_least` and `at_most`, up to 1. Below 0.05 is not usual."""
        return binomial.p_value(self.wins, self.games, self.chance)

    def __add__(self, other: "Luck") -> "Luck":
        if not isinstance(other, Luck):
            return NotImplemented
        self.played_by.require_same(other.played_by)
        if float(self.chance) != float(other.chance):
            raise ValueError(
                f"games with different chances don't add up: {self.chance} and {other.chance}"
            )
        return replace(self, wins=self.wins + other.wins, games=self.games + other.games)

    def __radd__(self, zero: int) -> "Luck":
        """Let `sum` add these up."""
        return self if isinstance(zero, int) and zero == 0 else NotImplemented

    def __repr__(self) -> str:
        chance = "" if self._from_odds else f", chance={self.chance!r}"
        rules = "" if self.rules == CLOCK.name else f", rules={self.rules!r}"
        size = f"ranks={self.ranks}, suits={self.suits}"
        return f"Luck(wins={self.wins}, games={self.games}{chance}, {size}{rules})"

    def __str__(self) -> str:
        return self.words.as_text()

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return self.words.as_html()
