"""Games that were picked out have a chance of their own, which is not luck."""

import pickle
import re

import pytest

from clock_widget import ClockWidget, Tally, play, plots, simulate
from tests.plots.looking import words

VERDICT = re.compile("luck|usual|predicts|shuffled", re.IGNORECASE)


@pytest.fixture(scope="module")
def tally():
    return simulate(20_000, seed=7)


@pytest.fixture(scope="module")
def kings_first(tally):
    return tally[tally.rows()[:, 0] == 13]


def test_picked_games_give_their_rate_and_interval_and_no_verdict(tally, kings_first):
    clock = ClockWidget(deals=kings_first)
    clock.play_to_end()
    bulk = clock.simulate(1000)
    for picked in (
        kings_first,
        kings_first[:500],
        kings_first + tally,
        tally[[5, 6, 7]],
        simulate(deals=kings_first, rules="watch"),
        *(bulk, clock.tally, clock.played),
    ):
        for shown in (repr(picked), picked._repr_html_()):
            assert not VERDICT.search(shown)
            ends = re.search(rf"{len(picked):,}.*?([\d.]+)% to ([\d.]+)%", shown).groups()
            interval = pytest.approx(picked.luck.interval(), abs=0.001)
            assert tuple(float(end) / 100 for end in ends) == interval
    assert clock._chart["usual"] is None
    assert clock._chart["verdict"] in repr(clock.tally)


def test_an_outcome_does_not_remember_where_it_came_from(tally):
    fair = tally[:300]
    outcomes = list(fair)
    for same in (outcomes, pickle.loads(pickle.dumps(outcomes)), list(map(play, outcomes))):
        assert repr(Tally(same)) == repr(simulate(deals=same)) == repr(fair)


def test_the_verdict_on_an_extreme_result_is_true_of_chosen_games(tally):
    assert "probably chosen" in repr(Tally(game for game in tally[:300] if game.won))


def test_a_condition_that_no_game_fits_gives_no_chance(tally):
    none = tally[tally.turned > 100]
    assert not re.search(r"\d", repr(none) + none._repr_html_())


def test_a_slice_is_a_fair_run_and_luck_answers_whoever_asks(tally, kings_first):
    assert "is usual" in repr(tally[100:5000:2])
    assert "is usual" in repr(simulate(deals=tally))
    assert "is usual" in str(kings_first.luck)


@pytest.mark.parametrize(
    "plot",
    [
        plots.win_rate,
        plots.cards_turned,
        plots.belief,
        plots.intervals,
        lambda games: plots.chance(games[:3]),
        lambda games: plots.wins_per_player(games, 10),
        lambda games: plots.class_results({"Kings first": games}),
    ],
)
def test_in_their_plots_the_exact_line_is_labelled_all_games(tally, kings_first, plot):
    assert "all games" in words(plot(kings_first)).lower()
    assert "all games" not in words(plot(tally[:1000])).lower()
