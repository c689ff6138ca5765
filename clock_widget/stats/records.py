"""A player's records, kept up one game at a time."""

from typing import NamedTuple

from ..engine.rules import Rules


class Records(NamedTuple):
    """
    >>> Records().after(Rules(), 40).after(Rules(), 30).after(Rules(), 52)
    Records(best_score=1020, losses_in_a_row=0, most_losses_in_a_row=2)
    """

    best_score: int = 0
    losses_in_a_row: int = 0
    most_losses_in_a_row: int = 0

    def after(self, rules: Rules, turned: int) -> "Records":
        """The records once a game that turned this many cards is added."""
        losses = 0 if rules.won(turned) else self.losses_in_a_row + 1
        best_score = max(self.best_score, rules.score(turned))
        return Records(best_score, losses, max(self.most_losses_in_a_row, losses))
