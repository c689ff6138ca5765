import math
from collections import Counter, defaultdict
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from clock_widget import Game, Luck, odds, play

SMALL = [(3, 2, 90), (4, 2, 2520), (3, 3, 1680), (2, 4, 70), (5, 1, 120)]

lucks = st.integers(1, 3000).flatmap(
    lambda games: st.builds(
        Luck, st.integers(0, games // 4), st.just(games), ranks=st.integers(2, 13)
    )
)


@pytest.mark.parametrize(("ranks", "suits", "count"), SMALL)
def test_playing_every_deal_gives_the_formulas_exactly(ranks, suits, count):
    outcomes = [play(deal) for deal in odds.all_deals(ranks, suits)]
    layouts = {tuple(card.rank for pile in o.deal.piles for card in pile) for o in outcomes}
    turned = Counter(outcome.turned for outcome in outcomes)
    size = {"ranks": ranks, "suits": suits}
    assert len(outcomes) == len(layouts) == count
    assert (
        Fraction(sum(o.won for o in outcomes), count)
        == odds.win_chance(**size)
        == Fraction(1, ranks)
    )
    assert {n: Fraction(times, count) for n, times in turned.items()} == odds.turned_chances(**size)
    assert all(outcome.won == (not outcome.deal.loops()) for outcome in outcomes)


def test_the_chance_in_mid_game_is_the_share_of_such_games_that_win():
    wins_after = defaultdict(list)
    for deal in odds.all_deals(3, 3):
        game, seen, won = Game(deal), (), play(deal).won
        while not game.over:
            seen += (game.step().card.rank,)
            wins_after[seen, game.chance].append(won)
    assert all(Fraction(sum(wins), len(wins)) == chance for (_, chance), wins in wins_after.items())


def test_the_full_clock_has_its_published_mean_and_variance():
    chances = odds.turned_chances()
    mean = sum(n * p for n, p in chances.items())
    variance = sum((n - mean) ** 2 * p for n, p in chances.items())
    assert (sum(chances.values()), mean, variance) == (1, Fraction("42.4"), Fraction("67.84"))


def test_all_deals_is_lazy_and_refuses_too_many_at_once():
    assert next(odds.all_deals(6, 2)).ranks == 6
    with pytest.raises(ValueError, match="63,063,000 deals"):
        odds.all_deals(4, 4)


@given(lucks)
def test_luck_agrees_with_scipy_and_with_itself(luck):
    chance = 1 / luck.ranks
    tails = (
        stats.binomtest(luck.wins, luck.games, chance, side).pvalue for side in ("less", "greater")
    )
    low, high = luck.usual_wins()
    least, most = luck.interval()
    assert (low, high) == stats.binom.interval(0.95, luck.games, chance)
    assert luck.p_value == pytest.approx(min(1, 2 * min(tails)), rel=1e-6, abs=1e-200)
    assert (least, most) == pytest.approx(
        stats.binomtest(luck.wins, luck.games).proportion_ci(), abs=1e-9
    )
    assert (low <= luck.wins <= high) == (luck.p_value >= 0.05) == (least <= chance <= most)


def test_the_usual_range_is_exact_for_the_longest_run():
    assert Luck(0, 10**8).usual_wins() == stats.binom.interval(0.95, 10**8, 1 / 13)


def test_no_games_say_nothing():
    luck = Luck(0, 0)
    assert math.isnan(luck.rate)
    assert (luck.usual_wins(), luck.interval(), luck.p_value) == ((0, 0), (0, 1), 1)
    assert "No games yet" in str(luck)


@pytest.mark.parametrize(
    ("luck", "words"),
    [
        (Luck(10, 130), "ordinary luck"),
        (Luck(0, 36), "Unlucky, but within the usual range: 5.6%"),
        (Luck(0, 60), "Unusually unlucky: about 1 fair run in 120"),
        (Luck(4, 20), "Lucky, but within the usual range"),
        (Luck(50, 100), "check how the games were shuffled"),
    ],
)
def test_the_verdict_is_honest(luck, words):
    assert words in str(luck)
    assert words in luck._repr_html_()


def test_luck_adds_up_on_one_size_of_clock():
    assert sum([Luck(1, 10), Luck(np.int64(2), 2e1)]) == Luck(3, 30)
    with pytest.raises(ValueError, match="different sizes"):
        Luck(1, 10) + Luck(1, 10, suits=2)
    with pytest.raises(ValueError, match=r"more wins \(3\) than games \(2\)"):
        Luck(3, 2)
