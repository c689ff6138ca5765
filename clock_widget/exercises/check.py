"""A check for each exercise. It says how the student's function did, and returns True if right."""

import math
from collections.abc import Iterator
from numbers import Integral, Real

import numpy as np

from ..engine.deal import Deal
from ..engine.game import Game, play
from ..engine.size import FULL
from ..engine.words import listed
from .marking import Answer, exercise

_DEALS = range(1, 101)
_FOUR_KINGS_AT_ONCE = 74461


@exercise
def my_game(answer: Answer) -> str:
    numbers = [*_DEALS, _FOUR_KINGS_AT_ONCE]
    for deal in map(Deal.numbered, numbers):
        piles = {
            hour: [card.rank for card in reversed(pile)]
            for hour, pile in zip(FULL.hours, deal.piles, strict=True)
        }
        given, turned = (
            answer.ask(piles, shown=f"the piles of deal {deal.number}"),
            play(deal).turned,
        )
        if _near(given, turned - 1):
            raise answer.wrong(
                turned, "Only one short! The first card and the last King count too."
            )
        if not _near(given, turned):
            raise answer.wrong(
                turned,
                "Start at hour 13, take each card from the end of its list, and count the cards\n"
                f"until you reach an empty pile. To watch this deal: ClockWidget({deal.number})",
            )
    return f"Your game agrees with ours on all {len(numbers)} deals that we tried."


@exercise
def my_strategy(answer: Answer) -> str:
    for choices in _choices():
        _hour(answer, choices)
    return "Your strategy always picks a pile that is allowed. Now, how often does it win?"


@exercise
def best_strategy(answer: Answer) -> str:
    for choices in _choices():
        best = [hour for hour, cards in choices.items() if cards == max(choices.values())]
        if _hour(answer, choices) not in best:
            raise answer.wrong(listed(best, "or"), "Which pile makes k / m as big as it can be?")
    return "That is best play. No strategy wins more often."


@exercise
def share_ahead(answer: Answer) -> str:
    for ours, theirs, share, hint in [
        ([5, 2, 7, 6], [3, 4, 1, 0], 3 / 4, "Count the matches that ours won, then divide."),
        ([4, 4, 1, 9, 0], [4, 3, 1, 2, 8], 2 / 5, "A draw is a match, but nobody is ahead in it."),
        ([1, 2], [2, 3], 0, "Compare the two lists place by place: zip(ours, theirs) pairs them."),
    ]:
        if not _near(answer.ask(ours, theirs), share):
            raise answer.wrong(share, hint)
    return "It counts the matches, and leaves out the draws."


@exercise
def my_chance(answer: Answer) -> str:
    for choices in _choices():
        for hour, cards in choices.items():
            left = sum(choices.values())
            if not _near(answer.ask(choices, hour), cards / left):
                raise answer.wrong(
                    f"{cards / left:.3g}",
                    "k is the number of cards at that hour, and m the number at all the hours "
                    "together.",
                )
    return "That is the exact chance, for every pile that we tried."


@exercise
def share_caught(answer: Answer) -> str:
    ranges = [(0.1, 0.4), (0.2, 0.5), (0.35, 0.6), (0.05, 0.25)]
    for intervals, chance, share, hint in [
        (ranges, 0.38, 3 / 4, "Count the intervals that have the chance inside, then divide."),
        (ranges, 0.15, 2 / 4, "An interval also misses if it is all above the chance."),
        (ranges[:3], 0.55, 1 / 3, "Divide by the number of intervals that you were given."),
    ]:
        if not _near(answer.ask(intervals, chance), share):
            raise answer.wrong(f"{share:.3g}", hint)
    return "It counts the intervals that catch the chance."


@exercise
def my_interval(answer: Answer) -> str:
    for wins, games in [(30, 100), (10, 40), (600, 1000)]:
        given, rate = answer.ask(wins, games), wins / games
        error = math.sqrt(rate * (1 - rate) / games)
        # A student who has met the normal curve may well use 1.96 for 2.
        if not any(_near(given, (rate - z * error, rate + z * error)) for z in (2, 1.96)):
            raise answer.wrong(
                f"about ({rate - 2 * error:.3f}, {rate + 2 * error:.3f})",
                f"Here the rate is {rate:g}, and the standard error is {error:.4f}.\n"
                "Return two numbers: the low end, then the high end.",
            )
    return "That is the rule that opinion polls use."


@exercise
def update(answer: Answer) -> str:
    for prior, results, posterior in [
        ((1, 1), [True, False, False], (2, 3)),
        ((5, 20), [False, True, True, True, False], (8, 22)),
        ((2, 7), [], (2, 7)),
    ]:
        if not _near(answer.ask(prior, results), posterior):
            raise answer.wrong(
                posterior, "Each win adds 1 to the first number, and each loss to the second."
            )
    return "That is all there is to updating a Beta prior."


def _choices() -> Iterator[dict[int, int]]:
    """The choices that some real games of Watch come to."""
    for number in _DEALS:
        game = Game(Deal.numbered(number), rules="watch")
        while not (game.choices or game.over):
            game.step()
        if game.choices:
            yield game.choices


def _hour(answer: Answer, choices: dict[int, int]) -> int:
    hour = answer.ask(choices)
    if isinstance(hour, bool) or not isinstance(hour, Integral) or int(hour) not in choices:
        raise answer.wrong(
            f"one of the hours {listed(choices, 'or')}",
            "Return an hour, which comes before a colon, and not its number of cards.",
        )
    return int(hour)


def _near(given: object, wanted: float | tuple[float, ...]) -> bool:
    """Near enough for an answer that was rounded to three places."""
    if isinstance(wanted, tuple):
        ends = given.tolist() if isinstance(given, np.ndarray) else given
        fits = isinstance(ends, tuple | list) and len(ends) == len(wanted)
        return fits and all(map(_near, ends, wanted))  # type: ignore[arg-type]
    return isinstance(given, Real) and math.isclose(given, wanted, abs_tol=0.0006)
