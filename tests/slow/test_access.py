"""axe-core, on every state of the widget."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import faults


@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_the_widget(notebook, theme):
    notebook.theme(theme)
    clock = notebook.show("ClockWidget(13, show_odds=False)")
    notebook.run("clock.simulate(100); clock.on_finish(int)")

    def check(*buttons):
        for button in buttons:
            clock.button(button).click()
            assert faults(notebook.page, ".clock-widget") == []

    clock.press("Space", 9)
    clock.fill("Your guess", "30")
    check("Hint", "How to play", "Close", "Menu", "Close")
    clock.finish()
    expect(clock.alert).to_contain_text("on_finish")
    check("Why?", "Close", "Reveal", "Why?", "Next", "Next", "Next")
    notebook.run("clock.deal = 2; clock.play_to_end(); clock.daily(); clock.play_to_end()")
    clock.choose("All time")
    clock.shows("Dailies in a row")
    check("Share")
    clock.from_menu("Charts")
    check("Menu")
    notebook.run("clock.run(100, seconds=600)")
    check("Pause", "Skip")

    notebook.clear()
    clock = notebook.show("ClockWidget(3, rules='watch', layout={'width': '360px'})")
    clock.press("Space", 53)
    check("Hint")
    clock.pile(8).click()
    clock.finish()
    check("Why?")
