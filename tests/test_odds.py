from collections import Counter, defaultdict
from fractions import Fraction

import pytest

from clock_widget import Game, odds, play

SMALL = [(3, 2, 90), (4, 2, 2520), (3, 3, 1680), (2, 4, 70), (5, 1, 120)]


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
