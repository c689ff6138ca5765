"""A `Luck` in words, and as a table."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from ..engine.words import one_in, wins_in_games
from . import binomial

if TYPE_CHECKING:
    from .luck import Luck

_ORDINARY = 0.1
_HARDLY_EVER = 1e-6


class _Words(NamedTuple):
    """How to speak of too few wins or too many, and of what could explain far too few or many."""

    run: str
    runs: str
    mood: str
    advice: str


def as_text(luck: Luck) -> str:
    return f"{comparison(luck)} {verdict(luck)} {_p_value(luck)}".rstrip()


def as_html(luck: Luck) -> str:
    low, high = luck.usual_wins()
    columns = {
        "Games": f"{luck.games:,}",
        "Wins": f"{luck.wins:,}",
        "Win rate": _percent(luck.rate, luck) if luck.games else "none yet",
        f"{_predictor(luck)} predicts": f"{_expected(luck)} wins",
        f"Usual wins ({binomial.LEVEL:.0%} of runs)": f"{low:,} to {high:,}",
        f"{binomial.LEVEL:.0%} interval for the chance": " to ".join(
            _percent(end, luck) for end in luck.interval()
        ),
    }
    heads = "".join(f"<th>{head}</th>" for head in columns)
    cells = "".join(f"<td>{cell}</td>" for cell in columns.values())
    return (
        f'<table style="margin-left:0"><thead><tr>{heads}</tr></thead>'
        f"<tbody><tr>{cells}</tr></tbody></table><p>{verdict(luck)} {_p_value(luck)}</p>"
    )


def summary(luck: Luck) -> str:
    """The wins beside the prediction, with no statistics."""
    if not luck.games:
        return f"No games yet. {_odds(luck)}"
    return f"{wins_in_games(luck.wins, luck.games)}. {_predictor(luck)} predicts {_expected(luck)}."


def comparison(luck: Luck) -> str:
    """The wins beside the prediction and the usual range."""
    if not luck.games:
        return summary(luck)
    low, high = luck.usual_wins()
    return (
        f"{wins_in_games(luck.wins, luck.games)} ({_percent(luck.rate, luck)}). "
        f"{_predictor(luck)} predicts {_expected(luck)}, and {low:,} to {high:,} is usual."
    )


def verdict(luck: Luck) -> str:
    """Whether this is usual. It speaks only of games played: the next one owes nothing to them."""
    if not luck.games:
        return ""
    tail, high = luck.p_value / 2, luck.at_least < luck.at_most
    if tail > _ORDINARY:
        return f"That is ordinary luck{' for best play' if _against_best_play(luck) else ''}."
    run, runs, mood, advice = _words(luck, high)
    how = "well or better" if high else "badly or worse"
    if tail >= binomial.tail_outside(binomial.LEVEL):
        share = f"{tail:.1%} of {runs}"
        return f"{mood.capitalize()}, but within the usual range: {share} do this {how}."
    if tail >= _HARDLY_EVER:
        rarity = float(f"{1 / tail:.2g}")
        return f"Unusually {mood}: about 1 {run} in {rarity:,.0f} does this {how}."
    return f"Fewer than 1 {run} in a million does this {how}, so {advice}."


def _words(luck: Luck, high: bool) -> _Words:
    """Only Clock's own odds leave nothing but the shuffle and the counting to blame."""
    if _against_best_play(luck):
        advice = "check how the games were counted" if high else "other choices would win more"
        return _Words("best-play run", "best-play runs", "lucky" if high else "low", advice)
    if luck._from_odds:
        advice = "check how the games were shuffled and counted"
        return _Words("fair run", "fair runs", "lucky" if high else "unlucky", advice)
    advice = f"the real chance is probably {'higher' if high else 'lower'}"
    return _Words("run", "runs with that chance", "high" if high else "low", advice)


def _p_value(luck: Luck) -> str:
    """Wherever the verdict quotes one tail, say why `p_value` is a different number."""
    if not _HARDLY_EVER <= luck.p_value / 2 <= _ORDINARY:
        return ""
    return (
        f"The p-value, {_rounded(luck.p_value, 3)}, is twice that, "
        "because it counts luck in both directions."
    )


def _against_best_play(luck: Luck) -> bool:
    return luck.rules == "watch" and luck._from_odds is not None


def _odds(luck: Luck) -> str:
    if _against_best_play(luck):
        return f"With best play, the chance of a win is {_chance(luck)}."
    if luck._from_odds:
        return f"Clock comes out 1 time in {luck._from_odds.denominator}."
    return f"The chance of a win is {_chance(luck)}."


def _predictor(luck: Luck) -> str:
    chance = _chance(luck)
    if _against_best_play(luck):
        return f"Best play ({chance})"
    return f"A chance of {chance}" if chance.endswith("%") else chance


def _chance(luck: Luck) -> str:
    chance = float(luck.chance)
    figures = 3 if chance < 0.999 else 12  # Nearly certain must not round to 100%.
    return one_in(chance) or f"{_rounded(100 * chance, figures)}%"


def _expected(luck: Luck) -> str:
    return f"{luck.expected_wins:,.{1 if luck.expected_wins < 1000 else 0}f}"


def _percent(share: float, luck: Luck) -> str:
    """More games earn more decimal places, so that the ends of an interval stay apart."""
    return f"{share:.{1 if luck.games < 10**4 else 2 if luck.games < 10**7 else 3}%}"


def _rounded(number: float, figures: int) -> str:
    return np.format_float_positional(number, precision=figures, fractional=False, trim="-")
