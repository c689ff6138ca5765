"""Tails and intervals, against values that mpmath works out to 50 figures."""

from fractions import Fraction
from math import expm1, log, sqrt

import mpmath as mp
import pytest

from clock_widget import Luck


def exact_tails(wins, games, chance):
    """The chances of `wins` or more and of fewer: the Beta density, integrated by mpmath."""
    with mp.workdps(50):
        a, b, x = mp.mpf(wins), mp.mpf(games - wins + 1), mp.mpf(chance)
        if flipped := x > a / (a + b):
            a, b, x = b, a, 1 - x
        scale = mp.loggamma(a + b) - mp.loggamma(a) - mp.loggamma(b)
        width = 1 / (abs(a / x - (b - 1) / (1 - x)) + mp.sqrt(a / x**2 + (b - 1) / (1 - x) ** 2))

        def density(steps):
            t = x - steps * width
            return mp.exp(scale + (a - 1) * mp.log(t) + (b - 1) * mp.log1p(-t))

        cuts = sorted({min(steps, x / width) for steps in (0, 3, 12, 40, 150)})
        tail = width * mp.quad(density, cuts, method="gauss-legendre", maxdegree=4)
        return (float(1 - tail), float(tail)) if flipped else (float(tail), float(1 - tail))


SIZES = [3000, 10**6, 10**9, 10**12, 10**15]


def some_wins(games):
    return [1, 2, 1000, games // 13, games // 2, games - 1000, games - 1]


@pytest.mark.parametrize("games", SIZES)
def test_the_tails_are_right_to_six_figures_for_any_number_of_games(games):
    for wins in some_wins(games):
        rate = wins / games
        chances = [rate + z * sqrt(rate * (1 - rate) / games) for z in (-30, -0.9, 0, 2, 30)]
        for chance in (chance for chance in chances if 0 < chance < 1):
            luck, one_fewer = (Luck(k, games, chance=chance) for k in (wins, wins - 1))
            exact = pytest.approx(exact_tails(wins, games, chance), rel=1e-6, abs=1e-305)
            assert (luck.at_least, one_fewer.at_most) == exact, luck


@pytest.mark.parametrize("games", SIZES)
@pytest.mark.parametrize("level", [1e-9, 0.95, 1 - 1e-15])
def test_an_intervals_ends_are_right_to_twelve_figures_for_any_number_of_games(games, level):
    def either_side(end):
        return end * (1 - 1e-12), min(end * (1 + 1e-12), 1 - Fraction(1, 10**40))

    tail = (1 - level) / 2
    for wins in some_wins(games):
        low, high = Luck(wins, games).interval(level)
        assert 0 < low <= wins / games <= high <= 1
        before, after = (exact_tails(wins, games, x)[0] for x in either_side(low))
        assert before < tail < after
        before, after = (exact_tails(wins + 1, games, x)[1] for x in either_side(high))
        assert before > tail > after
    nothing, everything = Luck(0, games).interval(level), Luck(games, games).interval(level)
    assert nothing == pytest.approx((0, -expm1(log(tail) / games)), rel=1e-12, abs=0)
    assert everything == pytest.approx((tail ** (1 / games), 1), rel=1e-12, abs=0)


@pytest.mark.parametrize("games", [10**9, 10**9 + 1, 10**12, 10**15])
@pytest.mark.parametrize("chance", [1e-7, Fraction(1, 13), 0.5])
def test_the_usual_range_is_right_to_the_last_win(games, chance):
    low, high = Luck(0, games, chance=chance).usual_wins()
    assert exact_tails(low, games, chance)[1] < 0.025 <= exact_tails(low + 1, games, chance)[1]
    assert exact_tails(high + 1, games, chance)[0] <= 0.025 < exact_tails(high, games, chance)[0]
