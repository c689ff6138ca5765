import subprocess
import sys
from fractions import Fraction
from itertools import accumulate
from math import comb

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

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


def test_the_usual_range_does_not_wait_for_scipy():
    code = (
        "import sys; from clock_widget import Luck; from clock_widget.stats import curves;"
        "curves.band(curves.checkpoints(1, 10**9, 120), 1 / 13); Luck(1, 13).usual_wins();"
        "print('scipy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
