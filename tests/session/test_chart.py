import pytest

from clock_widget import Luck, plots, simulate
from clock_widget.session.chart import chart


@pytest.mark.parametrize("games", [1, 300, 301, 500, 501, 1000])
def test_the_clocks_chart_and_the_plot_agree_on_a_plain_axis(games):
    tally = simulate(games, seed=1)
    run = chart(tally, with_odds=True)["curve"]
    assert run["plain"] == (plots.win_rate(tally).get_xscale() == "linear") == (games <= 500)
    assert run["reach"] >= run["games"][-1] == games
    assert run["wins"] == [tally.won[:count].sum() for count in run["games"]]


@pytest.mark.parametrize(
    ("wins", "verdict"),
    [
        (2, "Unusually unlucky."),
        (3, "Unlucky, but within the usual range."),
        (8, "That is ordinary luck."),
        (13, "Lucky, but within the usual range."),
        (14, "Unusually lucky."),
    ],
)
def test_the_clock_gives_the_verdict_that_a_luck_prints(wins, verdict):
    tallies = (simulate(100, seed=seed) for seed in range(1000))
    tally = next(tally for tally in tallies if tally.wins == wins)
    assert chart(tally, with_odds=True)["verdict"] == verdict
    assert verdict.removesuffix(".") in str(Luck(wins, 100))
    assert chart(tally, with_odds=False)["verdict"] is None
