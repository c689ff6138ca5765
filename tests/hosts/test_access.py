"""axe-core, on every state of the widget and on the leaderboard's pages."""

import pytest
from playwright.sync_api import expect

from run import ROOT
from tests.browser.lab import join

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def faults(page, within):
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"(function (define) {{ {AXE} }})()")
    page.evaluate(
        """Promise.allSettled(document.getAnimations()
            .filter((animation) => animation.effect.target.closest(".clock-widget"))
            .map((animation) => animation.finished))"""
    )
    found = page.evaluate(
        "within => axe.run(within, {rules: {'target-size': {enabled: true}}})", within
    )
    assert found["passes"]
    return [
        (fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found["violations"]
    ]


@pytest.mark.parametrize("theme", ["Dark", "Light"])
def test_the_widget(notebook, theme):
    notebook.theme(theme)
    clock = notebook.show("ClockWidget(13)")
    notebook.run("clock.simulate(100); clock.on_finish(int)")

    def check(*buttons):
        for button in buttons:
            clock.button(button).click()
            assert faults(notebook.page, ".clock-widget") == []

    clock.press("Space", 9)
    check("Luck", "Luck", "How to play", "Close")
    clock.finish()
    expect(clock.alert).to_contain_text("on_finish")
    check("Luck", "Luck", "Why?")
    notebook.run("clock.daily(); clock.play_to_end(); clock.deal = 2; clock.play_to_end()")
    clock.root.get_by_label("All time").click()
    clock.shows("Daily streak")
    check("Hint", "Why?")


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_the_leaderboards_pages(server, new_page, scheme):
    page = new_page(color_scheme=scheme)
    clock = join(page, f"{server.url}/rooms/7b", "Ada")
    clock.finish()
    expect(clock.panel).to_contain_text("in game 1")
    assert faults(page, "html") == []
    for link, words in [
        (server.url, "Room"),
        (f"{server.url}/rooms/8a", "Name"),
        (f"{server.url}/rooms/7b/projector", "Ada"),
        (server.teacher_link, "Room 7b"),
    ]:
        page.goto(link)
        expect(page.locator("main")).to_contain_text(words)
        assert faults(page, "html") == []
