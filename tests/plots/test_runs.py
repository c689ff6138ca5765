"""The forms that games may come in, and those that are refused."""

from itertools import repeat

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest

from clock_widget import Deal, Luck, Tally, play, plots, simulate
from tests.plots.looking import line, picture, words

OUTCOMES = [play(Deal.numbered(n)) for n in range(1, 41)]
TALLY = Tally(OUTCOMES)
NAMES = {"plots": plots, "TALLY": TALLY, "Luck": Luck, "np": np, "pd": pd, "repeat": repeat}
FORMS = {
    "list": lambda results: results.tolist(),
    "array": lambda results: results,
    "floats": lambda results: results.astype(float),
    "generator": lambda results: (result for result in results),
    "column": lambda results: pd.Series(results, index=range(40, 0, -1)),
    "nullable column": lambda results: pd.Series(results).convert_dtypes(),
    "outcomes": lambda _: OUTCOMES,
}


@pytest.mark.parametrize("form", FORMS)
def test_plain_results_plot_as_their_tally_does(form):
    assert picture(plots.win_rate(FORMS[form](TALLY.won))) == picture(plots.win_rate(TALLY))
    turned = plots.cards_turned(FORMS[form](TALLY.turned))
    assert picture(turned) == picture(plots.cards_turned(TALLY))


@pytest.mark.parametrize(
    "plot",
    [
        plots.win_rate,
        plots.cards_turned,
        plots.belief,
        lambda runs: plots.wins_per_player(runs, 10),
        lambda runs: plots.intervals(runs, 10),
    ],
)
def test_labelled_runs_are_all_named_and_their_labels_are_only_text(plot):
    labels = [r"$\nonsense$", "_hidden", "3 riffles", "4 riffles", "5 riffles", 7000]
    said = words(plot({label: simulate(30, seed=n) for n, label in enumerate(labels)}))
    assert [label for label in labels if str(label).lstrip("_") not in said] == []


def test_each_label_goes_with_its_own_line_which_needs_no_colour():
    ax = plots.win_rate({"none yet": [], "good": [1, 1, 0, 1], "bad": [0, 0, 0, 0]})
    good, bad = line(ax, "good"), line(ax, "bad")
    assert (good.get_ydata()[-1], bad.get_ydata()[-1]) == (0.75, 0)
    assert good.get_marker() != bad.get_marker()


def test_win_rate_takes_several_tallies():
    runs = [simulate(50, seed=seed) for seed in range(30)]
    assert words(plots.win_rate(runs[:3])) == words(plots.win_rate(*runs[:3]))
    assert words(plots.win_rate(runs[0], runs[1:3])).count("in 50 games") == 3
    assert "30 runs" in words(plots.win_rate(set(runs)))


def test_different_games_share_a_histogram_only_without_their_odds():
    runs = {"full": TALLY, "small": simulate(5, ranks=3)}
    with pytest.raises(ValueError, match=r"different sizes.*show_odds=False"):
        plots.cards_turned(runs)
    assert "small" in words(plots.cards_turned(runs, show_odds=False))


def test_a_list_follows_the_tally_beside_it():
    ax = plots.win_rate({"mine": [True, False], "ours": simulate(5, ranks=3)})
    assert "1 in 3" in ax.get_title()


@pytest.mark.parametrize(
    ("call", "error", "reason"),
    [
        ("win_rate([0, 2, 0])", ValueError, "game 2 is 2, so the wins can't be told"),
        ("win_rate({'Bo': [44, 52]})", ValueError, "game 1 of 'Bo' is 44.*turned == 52"),
        ("win_rate(pd.Series([1, None]))", ValueError, "game 2 is nan"),
        ("win_rate(pd.Series([True, None], dtype='boolean'))", ValueError, "game 2 is nan"),
        ("cards_turned([44, pd.NA])", ValueError, "game 2 is nan"),
        ("win_rate(repeat(True))", ValueError, "up to 10,000,000 results.*islice"),
        ("win_rate(repeat(TALLY))", ValueError, "up to 10,000 runs"),
        ("cards_turned({'Bo': repeat(TALLY[0])})", ValueError, "up to 1,000,000 outcomes"),
        ("chance(repeat(TALLY[0]))", ValueError, "up to 1,000,000 outcomes"),
        ("win_rate(TALLY, TALLY, label='Us')", ValueError, "label= is for one run"),
        ("win_rate(TALLY, color='purpel')", ValueError, "color must be .* not 'purpel'"),
        ("belief(TALLY, prior=(1e-300, 1))", ValueError, "must be from 1e-12 to 1e.12"),
        ("win_rate([True, None])", TypeError, "game 2 is None"),
        ("win_rate(['won', 'lost'])", TypeError, "game 1 is 'won'"),
        ("win_rate(np.ones((3, 4)))", ValueError, "a table"),
        ("win_rate(TALLY.to_frame())", ValueError, "give one column"),
        ("win_rate({True, False})", TypeError, "in order"),
        ("win_rate(Luck(1, 2))", TypeError, r"clock\.tally"),
        ("win_rate()", TypeError, "needs games"),
        ("win_rate(TALLY, chance=25, show_odds=False)", ValueError, "chance must be .* not 25"),
        ("win_rate(TALLY, show_odds='no')", TypeError, "show_odds must be True or False"),
        ("cards_turned([True, False])", ValueError, "look like wins and losses"),
        ("cards_turned([44, 97])", ValueError, "game 2 is 97.*from 4 to 52"),
        ("cards_turned([44.5])", ValueError, "whole number"),
        ("wins_per_player(TALLY, 41)", ValueError, "games_each .* 1 to 40, not 41"),
        ("intervals(TALLY, 10, level=95)", ValueError, "level must be .* not 95"),
        ("belief(TALLY, prior=(0, 1))", ValueError, "prior must be two numbers above 0"),
        ("belief(TALLY, prior=0.5)", TypeError, "prior must be two numbers"),
        ("class_results([Luck(1, 2)])", TypeError, "dict from name to Luck"),
        ("class_results({'Ada': (1, 1)})", TypeError, r"'Ada' must be a Luck\(wins, games\)"),
    ],
)
def test_a_mistake_is_named_and_leaves_no_figure(call, error, reason):
    with pytest.raises(error, match=reason):
        eval(f"plots.{call}", NAMES)
    assert plt.get_fignums() == []
