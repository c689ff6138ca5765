from fractions import Fraction
from itertools import accumulate
from math import comb

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from clock_widget import Luck
from clock_widget.stats import binomial, curves


@pytest.mark.parametrize("chance", [1 / 13, 0.3738189, 1 / 2, 1e-5, 0.999])
def test_the_usual_range_is_scipys_for_any_number_of_games(chance):
    games = [*range(1, 400), *curves.checkpoints(400, 10**10, 120)]
    assert np.array_equal(
        binomial.usual_wins(games, chance), stats.binom.interval(0.95, games, chance)
    )


@given(st.integers(1, 10**7), st.floats(1e-9, 1 - 1e-9), st.floats(0.01, 0.999999))
def test_the_usual_range_is_scipys_at_any_level(games, chance, level):
    assert binomial.usual_wins(games, chance, level) == stats.binom.interval(level, games, chance)


@pytest.mark.parametrize("chance", [Fraction(n, 4) for n in range(5)])
@pytest.mark.parametrize("tail", [Fraction(1, 2**n) for n in range(2, 9)])
def test_a_tail_exactly_on_its_limit_is_not_lost_to_rounding(chance, tail):
    for n in range(12):
        chances = (comb(n, k) * chance**k * (1 - chance) ** (n - k) for k in range(n + 1))
        so_far = list(accumulate(chances))
        exact = tuple(sum(share < limit for share in so_far) for limit in (tail, 1 - tail))
        assert binomial.usual_wins(n, chance, 1 - 2 * tail) == exact


def test_a_tiny_chance_is_not_rounded_to_none():
    assert binomial.at_most(0, 10**15, 1e-17) == pytest.approx(np.exp(-0.01))


@pytest.mark.parametrize("chance", [0, 1e-300, 1e-9, Fraction(1, 13), 0.5, 1 - 1e-9, 1])
def test_the_tails_of_a_few_games_are_the_exact_sums(chance):
    p = Fraction(chance)
    for games in (0, 1, 2, 7, 20):
        chances = [comb(games, k) * p**k * (1 - p) ** (games - k) for k in range(games + 1)]
        for wins in range(games + 1):
            luck = Luck(wins, games, chance=chance)
            exact = float(sum(chances[wins:])), float(sum(chances[: wins + 1]))
            assert (luck.at_least, luck.at_most) == pytest.approx(exact, rel=1e-11, abs=1e-305)


def test_a_simple_tail_prints_simply():
    assert [Luck(k, 3, chance=0.5).at_least for k in range(4)] == [1, 0.875, 0.5, 0.125]


@pytest.mark.parametrize("chance", [0, 5e-324, 1 - Fraction(1, 10**30), 1])
@pytest.mark.parametrize("games", [5, 10**15])
@pytest.mark.filterwarnings("error")
def test_a_chance_at_the_very_edge_allows_one_result(games, chance):
    luck = Luck(games * round(chance), games, chance=chance)
    assert (luck.usual_wins(), luck.p_value) == ((luck.wins, luck.wins), 1)
