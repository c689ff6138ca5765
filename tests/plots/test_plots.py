from collections import Counter

import matplotlib.pyplot as plt
import numpy as np
import pytest
from scipy import stats

from clock_widget import Luck, Tally, odds, plots, simulate


def line(ax, label):
    return next(line for line in ax.lines if label in line.get_label())


def words(ax):
    ax.figure.canvas.draw()
    return " ".join(text.get_text() for text in [*ax.texts, *ax.get_legend().texts])


@pytest.mark.parametrize("games", [1, 10, 150_000])
def test_win_rate_draws_the_true_running_rate_in_a_few_hundred_points(games):
    tally = simulate(games // 2, seed=1) + simulate(games - games // 2, seed=2)
    ax = plots.win_rate(tally)
    x, y = line(ax, " game").get_data()
    assert len(x) <= 400
    assert x[-1] == games
    assert y == pytest.approx(tally.won.cumsum()[np.array(x) - 1] / x)
    assert line(ax, "1 in 13").get_ydata()[0] == 1 / 13
    assert ax.get_ylim()[0] < y[-1] < ax.get_ylim()[1]


def test_the_band_is_the_usual_range_and_says_what_it_holds():
    ax = plots.win_rate(simulate(100, seed=1, ranks=4))
    corners = ax.collections[0].get_paths()[0].vertices
    assert set(corners[corners[:, 0] == 100, 1]) == {
        n / 100 for n in Luck(0, 100, ranks=4).usual_wins()
    }
    assert "at each number of games" in words(ax)


def test_win_rate_takes_several_tallies_of_one_size():
    runs = [simulate(50, seed=seed) for seed in range(3)]
    assert words(plots.win_rate(runs)) == words(plots.win_rate(*runs))
    assert words(plots.win_rate(runs)).count("in 50 games") == 3
    with pytest.raises(ValueError, match="different sizes"):
        plots.win_rate(runs[0], simulate(5, ranks=3))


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


def test_class_results_shows_each_player_and_the_pool_with_names_as_text():
    ax = plots.class_results({r"$\nonsense$": Luck(9, 30), "Bo": Luck(1, 70), "Away": Luck(0, 0)})
    _, players, pooled = ax.collections
    assert players.get_offsets().tolist() == [[30, 0.3], [70, 1 / 70]]
    assert pooled.get_offsets().tolist() == [[100, 0.1]]
    assert r"$\nonsense$" in words(ax)


@pytest.mark.parametrize(
    "plot",
    [
        lambda ax: plots.win_rate(Tally(), ax=ax),
        lambda ax: plots.cards_turned(Tally(), ax=ax),
        lambda ax: plots.wins_per_player(Tally(), 20, ax=ax),
        lambda ax: plots.class_results({}, ax=ax),
    ],
)
def test_with_no_games_a_plot_draws_the_expectation_on_the_given_axes(plot):
    _, ax = plt.subplots()
    assert plot(ax) is ax
    assert ax.lines
    assert "No games have been played" in words(ax)


def test_a_mistake_is_named_and_leaves_no_figure():
    with pytest.raises(TypeError, match=r"clock\.tally"):
        plots.win_rate(Luck(1, 2))
    with pytest.raises(ValueError, match=r"games_each .* 1 to 10, not 11"):
        plots.wins_per_player(simulate(10), 11)
    assert plt.get_fignums() == []
