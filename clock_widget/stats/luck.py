"""Wins in games, against the odds."""

import math
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any

from ..engine.checks import game_count
from ..engine.size import Size
from ..engine.words import counted
from . import binomial

_MOST_GAMES = 10**15
_HARDLY_EVER = 1e-6


@dataclass(frozen=True)
class Luck:
    """How a number of wins compares with what the odds predict.

    >>> print(Luck(0, 36))  # doctest: +NORMALIZE_WHITESPACE
    0 wins in 36 games (0.0%). 1 in 13 predicts 2.8, and 0 to 6 is usual.
    Unlucky, but within the usual range: 5.6% of fair runs do this badly or worse.
    """

    wins: int
    games: int
    _: KW_ONLY
    ranks: int = 13
    suits: int = 4

    def __post_init__(self) -> None:
        size = Size.of(self)
        games = game_count(self.games, high=_MOST_GAMES)
        wins = game_count(self.wins, "wins")
        if wins > games:
            raise ValueError(f"there can't be more wins ({wins:,}) than games ({games:,})")
        vars(self).update(wins=wins, games=games, ranks=size.ranks, suits=size.suits)

    @property
    def rate(self) -> float:
        """Wins divided by games, or NaN with no games."""
        return self.wins / self.games if self.games else math.nan

    @property
    def expected_wins(self) -> float:
        return self.games / self.ranks

    def usual_wins(self) -> tuple[int, int]:
        """The fewest and the most wins in the central 95% of fair runs of this many games."""
        low, high = binomial.usual_wins(self.games, 1 / self.ranks)
        return int(low), int(high)

    def interval(self) -> tuple[float, float]:
        """The win chances that these games fit: the 95% Clopper-Pearson interval."""
        return binomial.clopper_pearson(self.wins, self.games)

    @property
    def p_value(self) -> float:
        """Twice the smaller exact tail, at most 1. It is below 0.05 outside `usual_wins`."""
        return min(1.0, 2 * min(_tails(self)))

    def __add__(self, other: "Luck") -> "Luck":
        if not isinstance(other, Luck):
            return NotImplemented
        Size.of(self).require_same(Size.of(other))
        return replace(self, wins=self.wins + other.wins, games=self.games + other.games)

    def __radd__(self, zero: int) -> "Luck":
        """Let `sum` add these up."""
        return self if zero == 0 else NotImplemented

    def __str__(self) -> str:
        return f"{comparison(self)} {verdict(self)}".rstrip()

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        low, high = self.usual_wins()
        columns = {
            "Games": f"{self.games:,}",
            "Wins": f"{self.wins:,}",
            "Win rate": _rate(self) if self.games else "none yet",
            f"1 in {self.ranks} predicts": f"{_expected(self)} wins",
            "Usual (95%)": f"{low:,} to {high:,} wins",
        }
        heads = "".join(f"<th>{head}</th>" for head in columns)
        cells = "".join(f"<td>{cell}</td>" for cell in columns.values())
        return (
            f'<table style="margin-left:0"><thead><tr>{heads}</tr></thead>'
            f"<tbody><tr>{cells}</tr></tbody></table><p>{verdict(self)}</p>"
        )


def summary(luck: Luck) -> str:
    """The wins beside the prediction, with no statistics."""
    if not luck.games:
        return f"No games yet. Clock comes out 1 time in {luck.ranks}."
    return f"{_record(luck)}. 1 in {luck.ranks} predicts {_expected(luck)}."


def own_summary(luck: Luck) -> str:
    """The same, said to the player, about the games that they have played out."""
    if not luck.games:
        return f"Your own wins will show here. The odds are 1 in {luck.ranks}."
    return f"You have {summary(luck)}"


def comparison(luck: Luck) -> str:
    """The wins beside the prediction and the usual range."""
    if not luck.games:
        return summary(luck)
    low, high = luck.usual_wins()
    return (
        f"{_record(luck)} ({_rate(luck)}). 1 in {luck.ranks} predicts "
        f"{_expected(luck)}, and {low:,} to {high:,} is usual."
    )


def verdict(luck: Luck) -> str:
    """Whether this is usual. It speaks only of games played: the next one owes nothing to them."""
    if not luck.games:
        return ""
    as_bad, as_good = _tails(luck)
    tail = min(as_bad, as_good)
    if tail > 0.1:
        return "That is ordinary luck."
    mood, how = ("Lucky", "well or better") if as_good < as_bad else ("Unlucky", "badly or worse")
    if tail >= binomial.TAIL:
        return f"{mood}, but within the usual range: {tail:.1%} of fair runs do this {how}."
    if tail >= _HARDLY_EVER:
        runs = float(f"{1 / tail:.2g}")
        return f"Unusually {mood.lower()}: about 1 fair run in {runs:,.0f} does this {how}."
    return (
        f"Fewer than 1 fair run in a million does this {how}, "
        "so check how the games were shuffled and counted."
    )


def _tails(luck: Luck) -> tuple[float, float]:
    terms = luck.wins, luck.games, 1 / luck.ranks
    return float(binomial.at_most(*terms)), float(binomial.at_least(*terms))


def _record(luck: Luck) -> str:
    return f"{counted(luck.wins, 'win')} in {counted(luck.games, 'game')}"


def _expected(luck: Luck) -> str:
    return f"{luck.expected_wins:,.{1 if luck.expected_wins < 1000 else 0}f}"


def _rate(luck: Luck) -> str:
    return f"{luck.rate:.1%}" if luck.games < 10_000 else f"{luck.rate:.2%}"
