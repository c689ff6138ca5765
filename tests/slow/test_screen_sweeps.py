"""The screen at every size, and after many games."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import faults_at_every_size


@pytest.mark.parametrize("view", ["clock", "both"])
def test_at_every_size_nothing_covers_a_control_or_scrolls_sideways(bare, view):
    clock = bare.show(f"ClockWidget(seed=1, view={view!r}, show_odds=False)", host="page")
    bare.run("clock.simulate(100)")
    assert faults_at_every_size(bare.page) == {}
    clock.finish()
    assert faults_at_every_size(bare.page) == {}
    clock.button("Menu").click()
    assert faults_at_every_size(bare.page) == {}


def test_game_after_game_adds_nothing_to_the_page(bare):
    clock = bare.show("ClockWidget(seed=1, pace=0.001)")
    bare.run("clock.simulate(400)")  # Past where each game has a mark of its own.
    session = bare.page.context.new_cdp_session(bare.page)

    def nodes_after(games, total):
        bare.python(f"clock.autoplay({games})")
        expect(clock.root).to_contain_text(f"in {total} games", timeout=180_000)
        session.send("HeapProfiler.collectGarbage")
        return session.send("Memory.getDOMCounters")["nodes"]

    before = nodes_after(5, 405)
    assert nodes_after(25, 430) < before + 500
