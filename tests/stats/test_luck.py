import copy
import math
import pickle
from dataclasses import FrozenInstanceError, replace
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from clock_widget import Deal, Luck, Tally, odds, play

lucks = st.integers(1, 3000).flatmap(
    lambda games: st.builds(
        Luck,
        st.integers(0, games // 2),
        st.just(games),
        ranks=st.integers(3, 13),
        rules=st.sampled_from(["clock", "watch"]),
        chance=st.none() | st.floats(0.001, 0.999),
    )
)


@given(lucks, st.sampled_from([0.8, 0.9, 0.95, 0.99]))
def test_luck_agrees_with_scipy_and_with_itself(luck, level):
    wins, games, chance = luck.wins, luck.games, float(luck.chance)
    tails = [stats.binomtest(wins, games, chance, side).pvalue for side in ("less", "greater")]
    low, high = luck.usual_wins(level)
    least, most = luck.interval(level=level)
    assert (low, high) == stats.binom.interval(level, games, chance)
    assert [luck.at_most, luck.at_least] == pytest.approx(tails, rel=1e-6, abs=1e-200)
    assert luck.p_value == pytest.approx(min(1, 2 * min(tails)), rel=1e-6, abs=1e-200)
    assert (least, most) == pytest.approx(
        stats.binomtest(wins, games).proportion_ci(level), abs=1e-9
    )
    assert (low <= wins <= high) == (luck.p_value >= 1 - level) == (least <= chance <= most)


def test_the_chance_is_the_games_own_unless_one_is_given():
    assert Luck(1, 9).chance == Fraction(1, 13)
    assert Luck(1, 9, ranks=3, suits=2, rules="watch").chance == Fraction(77, 90)
    assert Luck(1, 9, chance=Fraction(1, 3)).chance == Fraction(1, 3)
    assert Luck(1, 30, chance=0.1).chance == 0.1
    assert Luck(1, 8, chance=np.float32(0.25)).expected_wins == 2


def test_a_tally_of_watch_is_compared_with_best_play_whatever_was_chosen():
    luck = Tally([play(Deal.numbered(3), rules="watch", choose="smallest")]).luck
    assert luck.chance == odds.win_chance(rules="watch", choose="biggest")
    assert "Best play (37.4%) predicts" in str(luck)
    assert "Best play (37.4%) predicts" in luck._repr_html_()


def test_no_games_say_nothing():
    luck = Luck(0, 0)
    assert math.isnan(luck.rate)
    assert (luck.usual_wins(), luck.interval(), luck.p_value) == ((0, 0), (0, 1), 1)
    assert str(luck) == "No games yet. The chance of a win is 1 in 13."
    assert str(Luck(0, 0, chance=0.3)) == "No games yet. The chance of a win is 30%."
    assert "best play" in str(Luck(0, 0, rules="watch"))


@pytest.mark.parametrize(
    ("luck", "words"),
    [
        (Luck(10, 130), "ordinary luck"),
        (Luck(0, 36), "Unlucky, but within the usual range: 5.6%"),
        (Luck(0, 60), "Unusually unlucky: about 1 fair run in 120"),
        (Luck(4, 20), "6.3% of fair runs do this well or better. The p-value, 0.126, is twice"),
        (Luck(50, 100), "probably chosen, badly shuffled or miscounted"),
        (Luck(30, 100, chance=0.25), "1 in 4 predicts"),
        (Luck(30, 100, chance=0.3), "A chance of 30% predicts"),
        (Luck(30, 30, chance=0.9999), "A chance of 99.99% predicts"),
        (Luck(90, 100, chance=0.3), "the chance for games like these is probably higher"),
        (Luck(26, 100, rules="watch"), "Unusually low: about 1 best-play run in"),
        (Luck(2865, 10_000, rules="watch"), "probably chosen, miscounted or not played best"),
    ],
)
def test_the_verdict_is_honest(luck, words):
    assert words in str(luck)
    assert words in luck._repr_html_()


@pytest.mark.parametrize("against", [{"rules": "watch"}, {"chance": Fraction(1, 12)}])
@pytest.mark.parametrize("wins", [0, 1000])
def test_only_clocks_own_odds_blame_the_shuffle(wins, against):
    luck = Luck(wins, 1000, **against)
    assert "in a million" in str(luck)
    assert "shuffl" not in str(luck) + luck._repr_html_()


def test_the_table_tells_the_interval_from_the_usual_range():
    table = Luck(30, 200)._repr_html_()
    assert "<th>Usual wins (95% of runs)</th><th>95% interval for the chance</th>" in table
    assert "<td>8 to 23</td><td>10.4% to 20.7%</td>" in table


def test_luck_adds_up():
    assert sum([Luck(1, 10), Luck(np.int64(2), 2e1)]) == Luck(3, 30)
    assert Luck(1, 4, chance=0.25) + Luck(2, 4, chance=Fraction(1, 4)) == Luck(3, 8, chance=0.25)
    assert Luck(1, 4) + Luck(2, 4, chance=1 / 13) == Luck(3, 8)
    assert sum([Luck(1, 4, rules="watch")] * 2) == Luck(2, 8, rules="watch")


@pytest.mark.parametrize(
    ("other", "words"),
    [({"suits": 2}, "sizes"), ({"rules": "watch"}, "rules"), ({"chance": 0.5}, "chances")],
)
def test_different_games_are_not_equal_and_never_add_up(other, words):
    assert len({Luck(1, 10), Luck(1, 10), Luck(1, 10, **other)}) == 2
    with pytest.raises(ValueError, match=f"different {words}"):
        Luck(1, 10) + Luck(1, 10, **other)


@pytest.mark.parametrize(
    "copied", [copy.copy, copy.deepcopy, lambda luck: pickle.loads(pickle.dumps(luck))]
)
def test_replace_changes_only_the_fields_that_it_names_and_equal_lucks_read_alike(copied):
    luck = copied(Luck(1, 10))
    assert replace(luck, ranks=4).chance == Fraction(1, 13)
    assert replace(luck, ranks=4, chance=None) == Luck(1, 10, ranks=4)
    given = Luck(1, 10, chance=Fraction(1, 13))
    assert (given, repr(given), str(given)) == (luck, repr(luck), str(luck))
    assert replace(replace(luck, chance=0.5), wins=2, ranks=4).chance == 0.5
    assert Luck(1, 10, ranks=4, chance=luck.chance).chance == Fraction(1, 13)
    with pytest.raises(FrozenInstanceError):
        luck.chance = 0.5


def test_the_repr_makes_the_same_luck_again():
    assert repr(Luck(1, 10)) == "Luck(wins=1, games=10, ranks=13, suits=4)"
    for luck in (Luck(1, 10, rules="watch"), Luck(1, 10, chance=Fraction(1, 3))):
        assert eval(repr(luck)) == luck


@pytest.mark.parametrize(
    ("mistake", "error", "words"),
    [
        (lambda: Luck(3, 2), ValueError, r"more wins \(3\) than games \(2\)"),
        (lambda: Luck(1, 2, chance=25), ValueError, "chance .* 0.25 .* not 25"),
        (lambda: Luck(1, 2, chance=math.nan), ValueError, "chance .* not nan"),
        (lambda: Luck(1, 2, chance="1/4"), TypeError, "chance .* not '1/4'"),
        (lambda: Luck(1, 2, chance=True), TypeError, "chance .* not True"),
        (lambda: Luck(1, 2, rules="Watch"), ValueError, "'clock' or 'watch'"),
        (lambda: Luck(1, 2).interval(95), ValueError, "level .* 0.95 for 95%, not 95"),
        (lambda: Luck(0, 0).usual_wins(level=1), ValueError, "level .* not 1"),
        (lambda: Luck(1, 2).usual_wins(level="95%"), TypeError, "level .* not '95%'"),
    ],
)
def test_a_mistake_is_named(mistake, error, words):
    with pytest.raises(error, match=words):
        mistake()


@pytest.mark.parametrize(
    ("wins", "chance", "verdict"),
    [(0, 0, "luck in that"), (1, 0, "is higher"), (9, 1, "luck in that"), (8, 1, "is lower")],
)
def test_what_is_impossible_or_certain_is_not_luck(wins, chance, verdict):
    said = str(Luck(wins, 9, chance=chance))
    assert said.endswith(f"{verdict}.")
    assert "usual" not in said
