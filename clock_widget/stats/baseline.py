"""The chance that wins are compared with."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from ..engine.rules import Rules


@dataclass(frozen=True)
class Baseline:
    """A chance to compare wins with. `rules` is the game whose exact chance it is, if any."""

    chance: Fraction | float
    rules: Rules | None
    beside_picked_games: bool = False
    """Whether it is shown beside picked games, and so is labelled as the chance of all games."""

    @property
    def best_play(self) -> bool:
        return self.rules is not None and self.rules.has_choice

    @property
    def percent(self) -> str:
        figures = 3 if self.chance < 0.999 else 12  # Nearly certain must not round to 100%.
        return f"{rounded(100 * float(self.chance), figures)}%"

    @property
    def name(self) -> str:
        """
        >>> Baseline(1 / 13, Rules()).name, Baseline(0.3, None).name
        ('1 in 13', '30%')
        """
        chance = float(self.chance)
        times = round(1 / chance) if 1e-6 <= chance < 1 else 0
        return f"1 in {times:,}" if times and 1 / times == chance else self.percent


def rounded(number: float, figures: int) -> str:
    return np.format_float_positional(number, precision=figures, fractional=False, trim="-")
