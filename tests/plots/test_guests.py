"""Plots in matplotlib's styles and on the caller's Axes. tests/slow has every combination."""

import inspect
import re

import matplotlib.pyplot as plt
import numpy as np
import pytest
from matplotlib.colors import to_hex

from clock_widget import Tally, plots, simulate
from tests.plots.looking import line, words
from tests.plots.settings import (
    CLOCK,
    PLACES,
    PLOTS,
    STYLES,
    WATCH,
    contrast,
    faults,
    on_a_small_figure,
    styled,
)

pytestmark = pytest.mark.filterwarnings("error")

ONE_RUN = {
    "win_rate": lambda games, ax: plots.win_rate(games, ax=ax),
    "win_rate_by": lambda games, ax: plots.win_rate_by(games, games.rows()[:, 0] > 6, ax),
    "cards_turned": plots.cards_turned,
    "wins_per_player": lambda games, ax: plots.wins_per_player(games, 10, ax),
    "intervals": lambda games, ax: plots.intervals(games, 10, ax=ax),
    "belief": lambda games, ax: plots.belief(games, ax=ax),
    "class_results": lambda games, ax: plots.class_results({"A": games, "B": games[:50]}, ax),
}


def entries(ax):
    return [" ".join(text.get_text().split()) for text in ax.get_legend().texts]


@pytest.mark.parametrize(("nth", "plot"), list(enumerate(PLOTS)))
def test_each_plot_is_whole_and_clear_in_some_style_and_on_a_small_dark_figure(nth, plot):
    with styled(STYLES[nth % len(STYLES)]):
        assert faults(PLACES[nth % len(PLACES)](PLOTS[plot])) == []
    with styled("dark_background"):
        assert faults(on_a_small_figure(PLOTS[plot])) == []


@pytest.mark.parametrize("layout", [None, "constrained"])
def test_four_plots_share_an_ordinary_figure(layout):
    figure, grid = plt.subplots(2, 2, layout=layout)
    engine = figure.get_layout_engine()
    names = ["win_rate", "cards_turned", "wins_per_player", "intervals"]
    assert faults([PLOTS[name](ax) for name, ax in zip(names, grid.flat, strict=True)]) == []
    assert figure.get_layout_engine() is engine


@pytest.mark.parametrize("paper", ["black", "navy", "#383838", "ivory", "lightgrey"])
def test_the_colours_come_from_the_axes_and_not_from_the_style(paper):
    _, ax = plt.subplots(subplot_kw={"facecolor": paper})
    plots.win_rate({n: simulate(50, seed=n) for n in range(8)}, ax=ax)
    assert faults([ax]) == []
    assert contrast(ax.get_legend().texts[0].get_color(), paper) > 7


def test_words_are_sized_by_matplotlibs_settings():
    usual = plots.win_rate(CLOCK).xaxis.label.get_fontsize()
    with plt.rc_context({"font.size": 20}):
        assert plots.win_rate(CLOCK).xaxis.label.get_fontsize() == 2 * usual
        _, ax = plt.subplots(figsize=(12, 8))
        assert plots.win_rate(CLOCK, ax=ax).xaxis.label.get_fontsize() == 20


@pytest.mark.parametrize("is_guest", [False, True])
def test_a_title_set_afterwards_is_clear_of_the_legend(is_guest):
    ax = PLOTS["two games"](plt.subplots()[1] if is_guest else None)
    ax.set_title("Mine")
    assert faults([ax]) == []
    assert ax.title.get_window_extent().y0 > ax.get_legend().get_window_extent().y1


def test_a_guest_keeps_the_callers_words_and_data():
    _, ax = plt.subplots()
    ax.plot([-50, 10], [0.9, -0.4], label="$x^2$")
    ax.set(title="Mine", xlabel="Across")
    plots.win_rate(CLOCK, ax=ax)
    assert (ax.get_title(), ax.get_xlabel(), ax.get_ylabel()) == (
        "Mine",
        "Across",
        "Win rate so far",
    )
    assert ax.get_xlim()[0] < -50 < 3000 < ax.get_xlim()[1]
    assert ax.get_ylim()[0] < -0.4 < 0.9 < ax.get_ylim()[1]
    assert [text.get_parse_math() for text in ax.get_legend().texts] == [True, False, False, False]


def test_a_guest_has_the_captions_figures_in_its_legend_and_none_of_its_advice():
    ax = PLOTS["funnel"](plt.subplots()[1])
    assert "Outside: Bo (9 in 30)." in entries(ax)
    assert "By luck alone" not in words(ax)
    assert "By luck alone" in words(PLOTS["funnel"](None))


@pytest.mark.parametrize("plot", PLOTS)
def test_a_guests_legend_covers_no_line_or_bar(plot):
    with plt.rc_context():
        [ax] = on_a_small_figure(PLOTS[plot])
        ax.figure.draw_without_rendering()
    legend = ax.get_legend().get_window_extent()
    curves = [line.get_xydata() for line in ax.lines if line.get_transform() == ax.transData]
    dots = [dots.get_offsets() for dots in ax.collections if dots.get_zorder() == 3]
    points = ax.transData.transform(np.concatenate([np.empty((0, 2)), *curves, *dots]))
    bars = [bar.get_window_extent() for bars in ax.containers for bar in bars]
    assert (legend.count_contains(points), legend.count_overlaps(bars)) == (0, 0)


@pytest.mark.parametrize("is_guest", [False, True])
@pytest.mark.parametrize("lengths", [(3000, 100), (100, 3000)])
def test_a_second_run_joins_the_first(lengths, is_guest):
    ax = plt.subplots()[1] if is_guest else None
    for games in lengths:
        ax = plots.win_rate(CLOCK[:games], ax=ax)
    assert faults([ax]) == []
    assert ax.get_xscale() == "log"
    assert line(ax, "in 100 games").get_color() != line(ax, "in 3,000 games").get_color()
    assert len(entries(ax)) == 4


@pytest.mark.parametrize("plot", ONE_RUN)
def test_any_second_plot_widens_the_limits_and_takes_a_new_colour(plot):
    def colours(ax):
        dots = [dots.get_facecolor() for dots in ax.collections if dots.get_zorder() == 3]
        lines = [line.get_color() for line in ax.lines]
        return {to_hex(colour) for colour in lines + [face[0] for face in dots if len(face)]}

    ax = ONE_RUN[plot](WATCH, plt.subplots()[1])
    before, used = ax.viewLim.frozen(), colours(ax)
    ONE_RUN[plot](CLOCK[:100], ax)
    assert ax.viewLim.contains(*before.min)
    assert ax.viewLim.contains(*before.max)
    assert colours(ax) > used


@pytest.mark.parametrize("plot", ONE_RUN)
@pytest.mark.parametrize("runs", [(WATCH, CLOCK[:100]), (CLOCK[:100], WATCH)], ids=["down", "up"])
def test_shared_axes_hold_both_plots_and_stay_level(plot, runs):
    _, (left, right) = plt.subplots(1, 2, sharex=True, sharey=True, figsize=(9, 3.4))
    assert faults([ONE_RUN[plot](runs[0], left), ONE_RUN[plot](runs[1], right)]) == []
    assert left.bbox.intervaly == pytest.approx(right.bbox.intervaly)


def test_a_title_does_not_claim_one_games_odds_for_another():
    ax = plots.win_rate(WATCH, ax=plots.win_rate(CLOCK))
    assert ax.get_title() == "Where does the rate settle?"


def test_groups_drawn_later_keep_the_places_of_those_drawn_before():
    ax = plots.win_rate_by([1, 0], ["b", "c"])
    plots.win_rate_by([0, 1], ["a", "c"], ax)
    names = [tick.get_text() for tick in ax.get_xticklabels()]
    drawn = [line.get_xydata() for line in ax.lines if line.get_label() == "Win rate"]
    rates = [{names[int(place)]: rate for place, rate in points} for points in drawn]
    assert rates == [{"b": 1, "c": 0}, {"a": 0, "c": 1}]


@pytest.mark.parametrize("groups", [5, 13, 60])
def test_many_named_groups_stand_apart_on_plain_axes(groups):
    names = [f"Table {n % groups:02}" for n in range(len(CLOCK))]
    assert faults([plots.win_rate_by(CLOCK, names, plt.subplots()[1])]) == []


def test_cleared_axes_start_afresh():
    ax = plots.win_rate(WATCH, ax=plt.subplots()[1])
    ax.clear()
    fresh = plots.win_rate(CLOCK[:50], ax=plt.subplots()[1])
    plots.win_rate(CLOCK[:50], ax=ax)
    assert ax.viewLim.extents == pytest.approx(fresh.viewLim.extents)
    assert line(ax, "50 games").get_color() == line(fresh, "50 games").get_color()


def test_one_run_takes_a_label_and_a_colour():
    ax = plots.win_rate(CLOCK, label="Us", color="purple")
    assert "Us" in entries(ax)
    assert [line.get_color() for line in ax.lines if line.get_label() == "Us"] == ["purple"]


def test_a_plot_of_no_games_says_how_to_play_some_until_there_are_some():
    ax = plots.win_rate(Tally())
    assert "clock.run(1_000) plays games now" in words(ax)
    assert "autoplay plays them only on screen" in words(ax)
    assert "No games" not in words(plots.win_rate(CLOCK, ax=ax))
    assert "No games" not in words(plots.win_rate(Tally(), ax=ax))


@pytest.mark.parametrize("name", plots.__all__)
def test_help_explains_every_parameter_and_shows_no_private_name(name):
    plot = getattr(plots, name)
    signature, manual = inspect.signature(plot), inspect.getdoc(plot)
    assert re.findall(r"\b_\w+", str(signature)) == []
    assert re.findall(r"^\*?(\w+) : ", manual, re.M) == list(signature.parameters)
    assert re.findall(r"^(\w+)\n-+$", manual, re.M) == ["Parameters", "Returns", "Examples"]
