"""The plots for a question of one's own."""

from itertools import count

import numpy as np
import pandas as pd
import pytest

from clock_widget import Game, odds, play, plots, simulate
from tests.plots.looking import line, words


@pytest.fixture(scope="module")
def tally():
    return simulate(3000, seed=1)


def test_each_group_has_its_rate_and_interval_beside_the_chance_of_all_games(tally):
    first = tally.rows()[:, 0]
    ax = plots.win_rate_by(tally, pd.Series(first, name="First card"))
    groups = [tally[first == rank] for rank in range(1, 14)]
    [bars] = ax.collections
    assert list(line(ax, "Win rate").get_ydata()) == [group.rate for group in groups]
    assert [tuple(bar[:, 1]) for bar in bars.get_segments()] == [g.luck.interval() for g in groups]
    assert line(ax, "All games").get_ydata()[0] == 1 / 13
    assert ax.get_xlabel() == "First card"


def test_a_few_groups_are_named_with_their_sizes():
    ax = plots.win_rate_by([1, 0, 0], ["$red$", "black", "$red$"], show_odds=False)
    assert [tick.get_text() for tick in ax.get_xticklabels()] == ["$red$\n2 games", "black\n1 game"]
    assert "All games" not in words(ax)


@pytest.mark.parametrize(
    ("groups", "complaint"),
    [
        ([1, 2], "3,000 games"),
        (lambda outcome: outcome.won, "one value for each game"),
        (np.zeros((3000, 52)), r"rows\(\)\[:, 0\]"),
        (range(3000), "3,000 different values"),
        (np.full(3000, np.nan), "NaN"),
    ],
)
def test_bad_groups_are_refused(tally, groups, complaint):
    with pytest.raises((TypeError, ValueError), match=complaint):
        plots.win_rate_by(tally, groups)


def test_the_live_chance_is_the_games_own():
    game, chances = Game(25), [1 / 13]
    while not game.over:
        game.step()
        chances.append(float(game.chance))
    ax = plots.chance([play(2), play(25)])
    assert list(line(ax, "1 lost").get_ydata()) == chances
    assert line(ax, "1 won").get_ydata()[-1] == 1
    assert line(ax, "1 won").get_marker() != line(ax, "1 lost").get_marker()


@pytest.mark.parametrize(("rules", "chance"), [("clock", 1 / 3), ("watch", 77 / 90)])
def test_over_every_deal_the_average_chance_never_moves(rules, chance):
    ax = plots.chance(simulate(deals=odds.all_deals(3, 2), rules=rules))
    assert line(ax, "Average").get_ydata() == pytest.approx([chance] * 7)


def test_the_live_chance_says_what_it_leaves_out_and_needs_cards(tally):
    assert "first 200 of 3,000 games" in words(plots.chance(tally))
    assert "No games" in words(plots.chance(tally[:0]))
    with pytest.raises(TypeError, match="give a Tally"):
        plots.chance(tally.won)


def test_different_games_are_each_drawn_against_their_own_odds(tally):
    watch, small = simulate(deals=tally, rules="watch"), simulate(500, seed=1, ranks=4)
    ax = plots.win_rate({"A": tally, "B": watch, "C": small})
    for run, game, games in [
        ("A", "Clock.", tally),
        ("B", "Watch.", watch),
        ("C", "4 ranks", small),
    ]:
        assert line(ax, game).get_ydata()[0] == float(games.luck.chance)
        assert line(ax, game).get_color() == line(ax, f"{run}: ").get_color()
    with pytest.raises(ValueError, match="doesn't say which game"):
        plots.win_rate(tally, watch, [True, False])


def rates_by_name(ax):
    names = [tick.get_text().partition("\n")[0] for tick in ax.get_xticklabels()]
    return dict(zip(names, line(ax, "Win rate").get_ydata(), strict=True))


@pytest.mark.parametrize(
    "columns",
    [
        "s.won, s.turned > 50",
        "s.won, (s.turned > 50).sort_index()",
        "s.won.sort_index(), s.turned > 50",
        "{'Mine': s.won}, (s.turned > 50).sort_index()",
        "s.won[s.turned > 20], s.turned > 50",
        "s.won, (s.turned > 50).to_numpy()",
    ],
)
def test_two_columns_pair_by_their_index(tally, columns):
    games, groups = eval(columns, {"s": tally.to_frame().sort_values("turned")})
    truth = {"False": 0, "True": tally[tally.turned > 50].rate}
    assert rates_by_name(plots.win_rate_by(games, groups)) == truth


@pytest.mark.parametrize(
    ("games", "groups", "complaint"),
    [
        (pd.Series([1, 0]), pd.Series([5, 6], index=[1, 2]), "has no row 0"),
        (pd.Series([1, 0]), pd.Series([5, 6], index=[1, 1]), "has repeats"),
        ([1, 0], pd.Series([5, 6], index=[1, 0]), "no index to pair it by"),
        ([1, 0], pd.Series([5, pd.NA], dtype="Int64"), "NaN"),
        ([1, 0], ["a", pd.NA], "NaN"),
        ([1, 0], pd.to_datetime(["2020-01-01", None]), "NaN"),
        ([1, 0], pd.cut([1, 9], [0, 5]), "NaN"),
        ([1, 0], count(), "not for more than that"),
    ],
)
def test_groups_that_cannot_be_paired_with_the_games_are_refused(games, groups, complaint):
    with pytest.raises(ValueError, match=complaint):
        plots.win_rate_by(games, groups)


@pytest.mark.parametrize("kind", [np.asarray, pd.Series])
def test_categories_keep_their_order(tally, kind):
    names = ["none", "low", "mid", "high"]
    groups = pd.cut(kind(tally.turned), [0, 1, 30, 45, 52], labels=names)
    assert list(rates_by_name(plots.win_rate_by(tally, groups))) == names[1:]
