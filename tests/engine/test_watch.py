import copy
import pickle
from collections import Counter, defaultdict
from fractions import Fraction

import numpy as np
import pytest

from clock_widget import Deal, Game, GameOverError, Tally, odds, play

SMALL_CLOCKS = [(3, 2), (4, 2), (3, 3)]
CHANCES = {
    "biggest": ["77/90", "89/120", "181/210"],
    "first": ["5/6", "17/24", "5/6"],
    "smallest": ["73/90", "569/840", "169/210"],
}


def at_the_choice(number, **options):
    game = Game(Deal.numbered(number), rules="watch", **options)
    while not game.choices:
        game.step()
    return game


def finish(game):
    while not game.over:
        game.step()
    return game.outcome


@pytest.mark.parametrize("choose", CHANCES)
@pytest.mark.parametrize(("ranks", "suits"), SMALL_CLOCKS)
def test_playing_every_deal_of_a_small_clock_gives_the_exact_odds(ranks, suits, choose):
    rules = {"rules": "watch", "choose": choose}
    seen = Counter(play(deal, **rules).turned for deal in odds.all_deals(ranks, suits))
    shares = {turned: Fraction(games, seen.total()) for turned, games in seen.items()}
    assert odds.turned_chances(ranks=ranks, suits=suits, **rules) == shares
    published = CHANCES[choose][SMALL_CLOCKS.index((ranks, suits))]
    assert odds.win_chance(ranks=ranks, suits=suits, **rules) == Fraction(published)


def test_the_full_clocks_odds():
    chances = [odds.win_chance(rules="watch", choose=choose) for choose in CHANCES]
    assert chances == pytest.approx([0.3738189, Fraction(113741, 360360), 0.2864745], abs=1e-7)
    assert sum(odds.turned_chances(rules="watch").values()) == 1


@pytest.mark.parametrize(("ranks", "suits"), [(4, 2), (3, 3), (5, 1)])
def test_the_chance_at_any_point_is_the_share_of_such_games_that_best_play_wins(ranks, suits):
    results = defaultdict(list)
    for deal in odds.all_deals(ranks, suits):
        game, seen, won = Game(deal, rules="watch"), (), play(deal, rules="watch").won
        while not game.over:
            seen += (game.step().target,)
            results[seen, game.chance].append(won)
    for (_, chance), wins in results.items():
        assert Fraction(sum(wins), len(wins)) == chance


def test_the_choice_decides_the_game_and_the_swap_turns_no_new_card():
    game = at_the_choice(3)
    assert (game.choices, game.over, game.chance) == ({3: 1, 8: 2}, False, Fraction(2, 3))
    assert "3 or 8 o'clock" in game.hint
    other = copy.copy(game)
    assert game.swap(np.int64(3)).card == game.deal.piles[2][-1]
    assert (game.turned, game.choices, other.turned) == (49, {}, 49)
    assert (finish(game).turned, finish(other).turned) == (50, 51)
    with pytest.raises(GameOverError):
        game.swap(8)


def test_a_copy_plays_on_without_the_original():
    game = Game(Deal.numbered(2))
    game.step()
    assert finish(copy.copy(game)).won
    assert (game.turned, game.over, finish(game).turned) == (1, False, 52)


@pytest.mark.parametrize(
    ("answer", "error"), [(5, ValueError), (None, TypeError), ("8", TypeError), (True, TypeError)]
)
def test_a_strategys_bad_answer_is_named_and_changes_nothing(answer, error):
    game = at_the_choice(3, choose=lambda choices: choices.clear() or answer)
    with pytest.raises(error, match=f"choose returned {answer!r}.*3 or 8"):
        game.step()
    assert game.choices == {3: 1, 8: 2}


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda deal: play(deal, rules="Watch"), ValueError, "'clock' or 'watch'"),
        (lambda deal: play(deal, rules="watch", choose="best"), ValueError, "'biggest'"),
        (lambda deal: play(deal, choose="smallest"), ValueError, "needs rules='watch'"),
        (lambda deal: Game(deal, rules="watch").swap(3), ValueError, "nothing to choose"),
        (lambda deal: odds.win_chance(rules="watch", choose=min), TypeError, "Game and play"),
        (lambda deal: Tally([play(deal), play(deal, rules="watch")]), ValueError, "rules"),
    ],
)
def test_a_mistake_about_the_rules_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call(Deal.numbered(3))


@pytest.mark.parametrize(
    "keywords", [{}, {"rules": "watch"}, {"rules": "watch", "choose": "first"}]
)
def test_a_game_can_be_pickled_and_played_on(keywords):
    game = Game(Deal.numbered(3), **keywords)
    game.step()
    twin = pickle.loads(pickle.dumps(game))
    while not twin.over:
        twin.step()
    assert (game.turned, twin.outcome) == (1, play(game.deal, **keywords))
