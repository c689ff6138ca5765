import asyncio
import base64
import io
import re
from concurrent.futures import ThreadPoolExecutor

import matplotlib.pyplot as plt
import pytest
from PIL import Image

from clock_widget import ClockWidget, plots, simulate
from clock_widget.plots import following
from tests.wire import ask, finish_on_screen


@pytest.fixture(autouse=True)
def no_rest(monkeypatch):
    """Otherwise what is drawn would depend on how fast a test runs."""
    monkeypatch.setattr(following, "_REST_SECONDS", 0)


def watch(clock):
    """A live plot, and the number of games in each tally that it has drawn."""
    drawn = []
    return plots.live(clock, lambda tally, ax: drawn.append(tally.games)), drawn


def test_it_grows_with_play_by_hand_and_with_a_run_and_never_runs_ahead():
    clock = ClockWidget(seed=1)
    plot, drawn = watch(clock)
    finish_on_screen(clock)
    clock.run(100)
    for games in (30, 100):
        ask(clock, "shown", run=clock._run["id"], games=games)
    assert drawn == [0, 1, 31, 101]
    plot.close()
    clock.simulate(5)
    assert len(drawn) == 4


def test_before_a_runs_first_game_it_says_what_it_waits_for():
    clock = ClockWidget()
    plot, drawn = watch(clock)
    clock.run(100)
    assert "grows with the run" in plot.value
    assert drawn == [0]


def test_the_picture_has_twice_the_pixels_that_it_takes_and_leaves_no_figure_open():
    clock = ClockWidget(seed=1)
    clock.simulate(100)
    image = plots.live(clock).value
    png = base64.b64decode(re.search(r'base64,([^"]+)', image)[1])
    width = int(re.search(r'width="(\d+)"', image)[1])
    assert Image.open(io.BytesIO(png)).width == pytest.approx(2 * width, abs=1)
    assert "win rate" in re.search(r'alt="(.*?)"', image)[1]
    assert plt.get_fignums() == []


def test_an_error_is_shown_as_text_until_the_plot_can_be_drawn():
    def draw(tally, ax):
        if not tally:
            raise ValueError("<b>no games</b>")

    clock = ClockWidget()
    plot = plots.live(clock, draw)
    assert "ValueError: &lt;b&gt;no games" in plot.value
    clock.simulate(1)
    assert plot.value.startswith("<img")


def test_a_loop_in_a_cell_is_drawn_once_more_as_it_ends_and_not_for_every_game(monkeypatch):
    monkeypatch.setattr(following, "_REST_SECONDS", 1e9)
    clock = ClockWidget(history=False)
    _, drawn = watch(clock)

    async def cell():
        for _ in range(50):
            clock.simulate(1)
        await asyncio.sleep(0)

    # Playwright may have left a loop running in this thread.
    with ThreadPoolExecutor() as other_thread:
        other_thread.submit(asyncio.run, cell()).result()
    assert drawn == [0, 50]


def test_a_tally_or_a_finished_plot_is_refused_with_what_to_write():
    with pytest.raises(TypeError, match=r"this is a Tally: write plots\.live\(clock\)"):
        plots.live(simulate(5))
    with pytest.raises(TypeError, match="no brackets"):
        plots.live(ClockWidget(), plots.win_rate(simulate(5)))
