"""Wins in games, against the odds."""

import math
from dataclasses import KW_ONLY, dataclass, replace
from fractions import Fraction
from typing import Any

from ..engine.checks import game_count
from ..engine.exact import expectation
from ..engine.rules import CLOCK, Rules, RulesName
from ..engine.size import Size
from . import binomial
from .baseline import Baseline
from .checks import checked_chance
from .sentences import Sentences

_MOST_GAMES = 10**15


@dataclass(frozen=True, init=False, repr=False)
class Luck:
    """How a number of wins compares with a chance. It prints as a verdict, and adds with ``+``.

    Parameters
    ----------
    wins : int
        How many games were won.
    games : int
        How many games were played.
    chance : float or Fraction, optional
        The chance of a win, from 0 to 1. By default it is the game's exact chance, as a Fraction.
    ranks, suits : int, default 13 and 4
        The size of the clock: 2 to 13 piles, with 1 to 4 cards in each.
    rules : {"clock", "watch"}, default "clock"
        Which game was played. Watch's exact chance is that of best play.

    Examples
    --------
    >>> print(Luck(0, 36))  # doctest: +NORMALIZE_WHITESPACE
    0 wins in 36 games (0.0%). 1 in 13 predicts 2.8, and 0 to 6 is usual.
    Unlucky, but within the usual range: 5.6% of fair runs do this badly or worse.
    The p-value, 0.112, is twice that, because it counts luck in both directions.
    >>> Luck(30, 100, chance=0.25).expected_wins
    25.0
    """

    wins: int
    games: int
    _: KW_ONLY
    chance: Fraction | float
    ranks: int
    suits: int
    rules: RulesName

    def __init__(
        self,
        wins: int,
        games: int,
        *,
        chance: Fraction | float | None = None,
        ranks: int = 13,
        suits: int = 4,
        rules: RulesName = "clock",
    ) -> None:
        played_by = Rules(rules, Size(ranks, suits))
        games = game_count(games, high=_MOST_GAMES)
        wins = game_count(wins, "wins")
        if wins > games:
            raise ValueError(f"there can't be more wins ({wins:,}) than games ({games:,})")
        chance = expectation(played_by).win if chance is None else checked_chance(chance)
        vars(self).update(wins=wins, games=games, chance=chance)
        vars(self).update(ranks=played_by.size.ranks, suits=played_by.size.suits, rules=rules)

    @property
    def rate(self) -> float:
        """Wins divided by games, or NaN with no games."""
        return self.wins / self.games if self.games else math.nan

    @property
    def expected_wins(self) -> float:
        """The mean number of wins in this many games: the games times the chance."""
        return float(self.games * self.chance)

    def usual_wins(self, level: float = binomial.LEVEL) -> tuple[int, int]:
        """Find the range of wins that is usual in this many games.

        Parameters
        ----------
        level : float, default 0.95
            The share of fair runs that the range must hold, above 0 and below 1.

        Returns
        -------
        tuple of (int, int)
            The fewest and the most wins in the central range of the binomial distribution.

        Examples
        --------
        >>> Luck(30, 100, chance=0.25).usual_wins(level=0.9)
        (18, 32)
        """
        low, high = binomial.usual_wins(self.games, self.chance, level)
        return int(low), int(high)

    def interval(self, level: float = binomial.LEVEL) -> tuple[float, float]:
        """Find the Clopper-Pearson confidence interval for the chance of a win.

        Parameters
        ----------
        level : float, default 0.95
            The confidence level, above 0 and below 1.

        Returns
        -------
        tuple of (float, float)
            The lowest and the highest chance that these games fit.

        Examples
        --------
        >>> low, high = Luck(15, 50).interval()
        >>> round(low, 2), round(high, 2)
        (0.18, 0.45)
        """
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
        rules_of(self).require_same(rules_of(other))
        if float(self.chance) != float(other.chance):
            raise ValueError(
                f"games with different chances don't add up: {self.chance} and {other.chance}"
            )
        return replace(self, wins=self.wins + other.wins, games=self.games + other.games)

    def __radd__(self, zero: int) -> "Luck":
        """Let `sum` add these up."""
        return self if isinstance(zero, int) and zero == 0 else NotImplemented

    def __repr__(self) -> str:
        chance = "" if baseline_of(self).rules else f", chance={self.chance!r}"
        rules = "" if self.rules == CLOCK.name else f", rules={self.rules!r}"
        size = f"ranks={self.ranks}, suits={self.suits}"
        return f"Luck(wins={self.wins}, games={self.games}{chance}, {size}{rules})"

    def __str__(self) -> str:
        return sentences_of(self).as_text()

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        return sentences_of(self).as_html()


def luck_of(rules: Rules, wins: int, games: int) -> Luck:
    return Luck(wins, games, ranks=rules.size.ranks, suits=rules.size.suits, rules=rules.name)


def rules_of(luck: Luck) -> Rules:
    return Rules(luck.rules, Size(luck.ranks, luck.suits))


def baseline_of(luck: Luck) -> Baseline:
    """The chance that the wins are compared with, and its game if it is that game's exact one."""
    rules = rules_of(luck)
    is_exact = luck.chance == expectation(rules).win
    return Baseline(luck.chance, rules if is_exact else None)


def sentences_of(luck: Luck) -> Sentences:
    return Sentences(luck.wins, luck.games, baseline_of(luck))
