"""A check for each exercise. It says how the student did, and returns True if right.

A function is tried on many seeded random cases, the simplest first, and shown the first that fails.
"""

import math
from collections.abc import Callable
from itertools import cycle
from numbers import Integral
from random import Random
from typing import Any

from ..engine.deal import Deal
from ..engine.game import play
from ..engine.outcome import Outcome
from ..engine.size import CENTRE, FULL
from ..engine.words import listed
from .marking import Answer, exercise, is_near
from .one_number import (
    as_lucky,
    best_play_wins,
    chance_now,
    even_chance,
    expected_total,
    four_kings,
    games_for_one_percent,
    games_of_evidence,
    highest_after_losses,
    highest_chance,
    smaller_p_value,
    two_packs,
)

__all__ = [
    "as_lucky",
    "best_play_wins",
    "best_strategy",
    "chance_now",
    "even_chance",
    "expected_total",
    "four_kings",
    "games_for_one_percent",
    "games_of_evidence",
    "highest_after_losses",
    "highest_chance",
    "my_chance",
    "my_game",
    "my_interval",
    "my_strategy",
    "share_ahead",
    "share_caught",
    "share_last",
    "smaller_p_value",
    "turned_from",
    "two_packs",
    "update",
]

_FOUR_KINGS_AT_ONCE = 74461


def __dir__() -> list[str]:
    """Tab offers the checks, and not the module's imports."""
    return __all__


@exercise
def my_game(answer: Answer) -> str:
    outcomes = _some_games()
    for outcome in outcomes:
        deal, turned = outcome.deal, outcome.turned
        piles = _piles_of(deal)
        if is_near(answer.ask(piles, shown=f"the piles of deal {deal.number}"), turned - 1):
            raise answer.wrong(turned, "One short! The first card and the last King count too.")
        answer.expect(
            turned,
            "Start at hour 13, take each card from the end of its list, and count the cards\n"
            f"until you reach an empty pile. To watch this deal: ClockWidget({deal.number})",
        )
    return f"Your game agrees with ours on all {len(outcomes)} deals that we tried."


@exercise
def turned_from(answer: Answer) -> str:
    hint = "Begin at `start`, which may not be 13, and count every card until a pile is empty."
    for outcome, start in zip(_some_games(), cycle(reversed(FULL.hours))):
        # With these two names swapped, the ordinary game is the one that begins at `start`.
        names = {hour: hour for hour in FULL.hours} | {start: CENTRE, CENTRE: start}
        ordinary = _piles_of(outcome.deal)
        piles = {hour: [names[card] for card in ordinary[names[hour]]] for hour in FULL.hours}
        answer.ask(piles, start)
        answer.expect(outcome.turned, hint)
    return "It plays from any pile."


@exercise
def share_last(answer: Answer) -> str:
    def case(random: Random, size: int) -> tuple[list[list[int]], int]:
        return [random.sample([1, 1, 2, 2, 13, 13], 6) for _ in range(size)], random.choice([1, 13])

    hint = "Count the rows in which row[-1] is that rank, and divide by how many rows there are."
    for rows, rank in _cases(case):
        answer.ask(rows, rank)
        answer.expect(sum(row[-1] == rank for row in rows) / len(rows), hint)
    return "It counts the rows that end in that rank."


@exercise
def my_strategy(answer: Answer) -> str:
    for choices in _cases(_choices):
        _hour(answer, choices)
    return "Your strategy always picks a pile that is allowed. Now, how often does it win?"


@exercise
def best_strategy(answer: Answer) -> str:
    for choices in _cases(_choices):
        best = [hour for hour, cards in choices.items() if cards == max(choices.values())]
        if _hour(answer, choices) not in best:
            raise answer.wrong(listed(best, "or"), "Which pile makes k / m as big as it can be?")
    return "That is best play. No strategy wins more often."


@exercise
def share_ahead(answer: Answer) -> str:
    hint = "zip(ours, theirs) pairs the matches. A draw is a match, but nobody is ahead in it."
    for ours, theirs in _cases(lambda r, n: [r.choices(range(3 * n), k=n) for _ in range(2)]):
        answer.ask(ours, theirs)
        answer.expect(sum(a > b for a, b in zip(ours, theirs, strict=True)) / len(ours), hint)
    return "It counts the matches, and leaves out the draws."


@exercise
def my_chance(answer: Answer) -> str:
    hint = "k is the number of cards at that hour, and m the number at all the hours together."
    for choices, hour in ((piles, hour) for piles in _cases(_choices) for hour in piles):
        answer.ask(choices, hour)
        answer.expect(choices[hour] / sum(choices.values()), hint)
    return "That is the exact chance, for every pile that we tried."


@exercise
def share_caught(answer: Answer) -> str:
    def case(random: Random, size: int) -> tuple[list[tuple[float, ...]], float]:
        """Players with the same wins have the same interval, so some come twice."""
        few = [tuple(sorted(n / 10 for n in random.choices(range(11), k=2))) for _ in range(size)]
        return random.choices(few, k=size), random.randrange(5, 100, 10) / 100

    hint = "Count each interval that has the chance between its ends, and divide by how many."
    for intervals, chance in _cases(case):
        answer.ask(intervals, chance)
        answer.expect(sum(low <= chance <= high for low, high in intervals) / len(intervals), hint)
    return "It counts the intervals that catch the chance."


@exercise
def my_interval(answer: Answer) -> str:
    for wins, games in _cases(lambda r, n: sorted([r.randint(0, 2**n), r.randint(1, 2**n)])):
        given, rate = answer.ask(wins, games), wins / games
        error = math.sqrt(rate * (1 - rate) / games)
        # A student may well use 1.96 for 2, or stop the ends at 0 and 1.
        ends = [(rate - z * error, rate + z * error) for z in (2, 1.96)]
        ends += [(max(0, low), min(top, high)) for low, high in ends for top in (1, math.inf)]
        if not any(is_near(given, pair) for pair in ends):
            hint = f"Here the rate is {rate:.4g}, and the standard error is {error:.4g}."
            answer.expect(ends[0], f"{hint}\nReturn two numbers: the low end, then the high end.")
    return "That is the rule that opinion polls use."


@exercise
def update(answer: Answer) -> str:
    hint = "Each win adds 1 to the first number, and each loss to the second."
    for prior, results in _cases(
        lambda r, n: (tuple(r.sample(range(1, 9 * n), 2)), r.choices([True, False], k=n - 1))
    ):
        answer.ask(prior, results)
        answer.expect((prior[0] + results.count(True), prior[1] + results.count(False)), hint)
    return "That is all there is to updating a Beta prior."


def _some_games() -> list[Outcome]:
    """Some seeded games to try an answer on, the shortest first."""
    numbers = [_FOUR_KINGS_AT_ONCE, *Random(1).sample(range(1, 10_000), 200)]
    return sorted(map(play, numbers), key=lambda outcome: outcome.turned)


def _piles_of(deal: Deal) -> dict[int, list[int]]:
    """A deal as a student keeps it: a list of ranks for each hour, with the top card last."""
    ranks = ([card.rank for card in reversed(pile)] for pile in deal.piles)
    return dict(zip(FULL.hours, ranks, strict=True))


def _cases(make: Callable[[Random, int], Any]) -> list[Any]:
    """Seeded test cases from `make`: twenty-five of each size, from 1 to 12."""
    random = Random(1)
    return [make(random, size) for size in range(1, 13) for _ in range(25)]


def _choices(random: Random, piles: int) -> dict[int, int]:
    return {hour: random.randint(1, 4) for hour in sorted(random.sample(range(1, 13), piles))}


def _hour(answer: Answer, choices: dict[int, int]) -> int:
    hour = answer.ask(choices)
    if isinstance(hour, bool) or not isinstance(hour, Integral) or int(hour) not in choices:
        hint = "Return an hour, which comes before a colon, and not its number of cards."
        raise answer.wrong(f"one of the hours {listed(choices, 'or')}", hint)
    return int(hour)
