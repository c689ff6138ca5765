"""What each plot draws, and what it keeps back."""

import re
from collections import Counter
from itertools import product

import matplotlib.pyplot as plt
import numpy as np
import pytest
from scipy import stats

from clock_widget import Deal, Luck, Tally, odds, play, plots, simulate
from tests.plots.looking import line, picture, words

OF_WINS = {
    "win_rate": plots.win_rate,
    "wins_per_player": lambda games, **options: plots.wins_per_player(games, 10, **options),
    "intervals": lambda games, **options: plots.intervals(games, 10, **options),
    "belief": plots.belief,
    "stacks": lambda games, **options: plots.class_results({"A": games, "B": games}, **options),
    "funnel": lambda games, **options: plots.class_results(
        {"A": games, "B": games + games}, **options
    ),
}
ALL = OF_WINS | {"cards_turned": plots.cards_turned}
WATCH = Tally(play(Deal.numbered(n), rules="watch") for n in range(1, 61))


@pytest.mark.parametrize("games", [1, 10, 150_000])
def test_win_rate_draws_the_true_running_rate_in_a_few_hundred_points(games):
    tally = simulate(games // 2, seed=1) + simulate(games - games // 2, seed=2)
    ax = plots.win_rate(tally)
    x, y = line(ax, " game").get_data()
    assert len(x) <= 500
    assert x[-1] == games
    assert y == pytest.approx(tally.won.cumsum()[np.array(x) - 1] / x)
    assert line(ax, "1 in 13").get_ydata()[0] == 1 / 13
    assert ax.get_ylim()[0] < y[-1] < ax.get_ylim()[1]


@pytest.mark.parametrize(("games", "scale"), [(30, "linear"), (400, "linear"), (1000, "log")])
def test_the_axis_is_plain_up_to_a_few_hundred_games(games, scale):
    assert plots.win_rate(simulate(games, seed=1)).get_xscale() == scale
    assert plots.class_results({"A": Luck(1, 5), "B": Luck(2, games)}).get_xscale() == scale


@pytest.mark.parametrize(("ranks", "chance"), [(4, None), (13, 0.25)])
def test_the_band_is_the_usual_range_and_says_what_it_holds(ranks, chance):
    ax = plots.win_rate(simulate(100, seed=1, ranks=ranks), chance=chance)
    corners = ax.collections[0].get_paths()[0].vertices
    assert set(corners[corners[:, 0] == 100, 1]) == {0.17, 0.34}
    assert "at each number of games" in words(ax)
    assert ax.get_title() == "Does the win rate settle at 1 in 4?"


def test_cards_turned_sets_the_games_beside_the_exact_chances():
    tally = simulate(500, seed=1, ranks=4, suits=2)
    ax = plots.cards_turned(tally)
    assert [bar.get_height() for bar in ax.patches] == [
        (tally.turned == n).mean() for n in range(2, 9)
    ]
    exact = odds.turned_chances(ranks=4, suits=2)
    assert list(line(ax, "Exact").get_ydata()) == [float(p) for p in exact.values()]


@pytest.mark.parametrize("each", [1, 7, 100])
def test_wins_per_player_shares_the_games_out_in_order(each):
    tally = simulate(70_003, seed=1) + simulate(100, seed=2)
    players = tally.games // each
    wins = Counter(tally.won[: players * each].reshape(-1, each).sum(axis=1))
    ax = plots.wins_per_player(tally, each)
    bars = {round(bar.get_center()[0]): bar.get_height() for bar in ax.patches if bar.get_height()}
    x, y = line(ax, "binomial").get_data()
    assert bars == {n: times / players for n, times in wins.items()}
    assert y == pytest.approx(stats.binom.pmf(x, each, 1 / 13))


def test_intervals_marks_those_that_miss_and_counts_more_than_it_draws():
    tally = simulate(12_000, seed=1)
    ends = [
        tuple(stats.binomtest(wins, 50).proportion_ci(0.8))
        for wins in tally.won.reshape(-1, 50).sum(axis=1).tolist()
    ]
    caught = [low <= 1 / 13 <= high for low, high in ends]
    ax = plots.intervals(tally, games_each=50, level=0.8)
    catching, _, missing, _ = ax.collections
    for bars, catches in ((catching, True), (missing, False)):
        wanted = [[(n + 1, ends[n][0]), (n + 1, ends[n][1])] for n in range(100)]
        wanted = np.compress(np.equal(caught[:100], catches), wanted, axis=0)
        assert np.array(bars.get_segments()) == pytest.approx(wanted)
    assert f"100 of 240 intervals are drawn. In all, {sum(caught)} catch it" in words(ax)


@pytest.mark.parametrize(
    "luck", [Luck(0, 5), Luck(0, 10**6), Luck(3, 30), Luck(7_689_814, 10**8), Luck(998, 10**9)]
)
def test_belief_draws_the_prior_and_its_posterior_in_view(luck):
    ax = plots.belief(luck, prior=(2, 5), chance=luck.rate)
    x, before = line(ax, "Beta(2, 5)").get_data()
    _, after = line(ax, "After").get_data()
    posterior = stats.beta(2 + luck.wins, 5 + luck.games - luck.wins)
    assert before == pytest.approx(stats.beta.pdf(x, 2, 5))
    assert after == pytest.approx(posterior.pdf(x), rel=1e-4, abs=1e-9)
    assert np.trapezoid(after, x) == pytest.approx(1, abs=0.01)
    assert np.ptp(ax.get_xlim()) < 200 * (luck.wins + 2) ** 0.5 / (luck.games + 7)


@pytest.mark.parametrize("plot", ALL)
def test_watch_is_compared_with_best_play_and_says_so(plot):
    said = words(ALL[plot](WATCH))
    assert "best play" in said.lower()
    assert "1 in 13" not in said


def test_best_plays_odds_are_the_ones_drawn():
    best = float(odds.win_chance(rules="watch"))
    assert line(plots.win_rate(WATCH), "Best play").get_ydata()[0] == best
    assert line(plots.cards_turned(WATCH), "Exact").get_ydata()[-1] == best


@pytest.mark.parametrize("plot", OF_WINS)
@pytest.mark.parametrize("games", [[], [True] + [False] * 39])
def test_without_the_odds_the_picture_is_the_same_whatever_they_are(plot, games):
    def pictures(show_odds):
        return {picture(OF_WINS[plot](games, chance=p, show_odds=show_odds)) for p in (None, 0.6)}

    assert len(pictures(show_odds=False)) == 1
    assert len(pictures(show_odds=True)) == 2


@pytest.mark.parametrize("plot", ALL)
def test_without_the_odds_no_word_speaks_of_them(plot):
    said = words(ALL[plot](simulate(40, seed=1), show_odds=False)).lower()
    assert re.findall(r"1 in 13|7\.69|usual|exact|predict|outside|band|catch|miss", said) == []


def test_without_the_odds_the_same_cards_turned_look_the_same_in_either_game():
    as_watch = plots.cards_turned(WATCH, show_odds=False)
    assert picture(as_watch) == picture(plots.cards_turned(WATCH.turned, show_odds=False))


@pytest.mark.parametrize("plot", ALL)
def test_with_no_games_a_plot_draws_the_expectation_on_the_given_axes(plot):
    _, ax = plt.subplots()
    assert ALL[plot](Tally(), ax=ax) is ax
    assert ax.lines
    assert "No games have been played" in words(ax)


def test_a_long_run_has_its_early_games_for_whoever_widens_the_axis():
    tally = simulate(200_000, seed=1)
    ax = plots.win_rate(tally)
    games, _ = line(ax, " games (").get_data()
    assert ax.get_xlim()[0] == 20
    assert list(games[:20]) == list(range(1, 21))
    assert ax.collections[0].get_paths()[0].vertices[:, 0].min() == 1


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("luck", [Luck(0, 0), Luck(0, 10**6), Luck(10**6, 10**6), Luck(3, 30)])
@pytest.mark.parametrize("prior", list(product([1e-12, 1e12], repeat=2)))
def test_belief_draws_the_most_extreme_priors_that_it_accepts(luck, prior):
    ax = plots.belief(luck, prior)
    assert all(np.isfinite(curve.get_ydata()).all() for curve in ax.lines)
    assert "Before" in words(ax)
