"""What only real JupyterLab can show: its keys, themes, boxes and notebooks, and a whole game."""

import re

import pytest
from playwright.sync_api import expect

from clock_widget import Deal, Game, read_results, simulate
from tests.browser.lab import PANEL
from tests.servers import eventually

STATE = (
    f"[{PANEL}.content.model.toJSON().cells, {PANEL}.content.mode, {PANEL}.content.activeCellIndex]"
)


def hours_of(number):
    """The piles that a deal is tapped on, in order."""
    game = Game(Deal.numbered(number))
    while not game.over:
        yield game.step().source


def test_a_win_by_tapping_the_lit_pile(notebook):
    clock = notebook.show("ClockWidget(2)")
    for hour in hours_of(2):
        expect(clock.pile(hour)).to_have_attribute("aria-current", "true")
        clock.pile(hour).click()
    clock.says(re.compile("won.*1,020"))
    expect(clock.pile(13)).to_have_attribute("aria-label", "Centre: 0 face down, 4 face up")
    expect(clock.lit).to_have_count(0)
    notebook.agrees("clock.game.score", 1020)


@pytest.mark.parametrize("full_screen", [False, True])
def test_no_plain_key_reaches_the_notebook_wherever_the_clock_was_clicked(notebook, full_screen):
    clock = notebook.show("ClockWidget(2, pace=60)")
    notebook.run("print('\\n' * 200)")
    if full_screen:
        clock.from_menu("Full screen")
    for place in (
        clock.status,
        clock.root.locator(".cw-name"),
        clock.panel.get_by_text("Play a game"),
    ):
        place.click()
        expect(clock.board).to_be_focused()
        before = notebook.page.evaluate(STATE), clock.root.bounding_box()
        for key in [*"xddmbjkvz1", "Shift+M", "Delete", "Space", "Enter"]:
            notebook.page.keyboard.press(key)
        assert (notebook.page.evaluate(STATE), clock.root.bounding_box()) == before
    clock.has_turned(6)
    notebook.page.keyboard.press("a")
    expect(clock.button("Pause")).to_be_visible()
    notebook.page.keyboard.press("A")
    expect(clock.button("Auto-play")).to_be_visible()
    if full_screen:
        clock.from_menu("Full screen")


def test_shift_enter_still_belongs_to_the_notebook(notebook):
    clock = notebook.show("ClockWidget(2)")
    clock.pile(13).click()
    notebook.agrees("clock.turned", 1)
    notebook.page.keyboard.press("Shift+Enter")
    notebook.agrees("clock.turned", 0)


def test_a_linked_button_pauses_three_games_and_autoplay_plays_them_all(notebook):
    clock = notebook.show("ClockWidget(seed=1, pace=60)")
    notebook.run(
        "import ipywidgets\ntoggle = ipywidgets.ToggleButton(description='Linked')\n"
        "ipywidgets.link((clock, 'autoplaying'), (toggle, 'value')); clock.autoplay(3); toggle"
    )
    expect(clock.button("Pause")).to_be_visible()
    notebook.page.get_by_role("button", name="Linked").click()
    expect(clock.button("Auto-play")).to_be_visible()
    clock.button("Auto-play").click()
    notebook.agrees("toggle.value", True)
    notebook.run("clock.pace = 0.001")
    notebook.agrees("(clock.games, toggle.value)", (3, False))


@pytest.mark.parametrize(
    "box",
    [
        "HBox([clock, IntSlider()])",
        "HBox([clock, ClockWidget(2)])",
        "VBox([IntSlider(), clock])",
        "Tab([clock, IntSlider()])",
        "GridBox([clock, IntSlider()], layout={'grid_template_columns': '1fr 1fr'})",
    ],
)
def test_it_sits_properly_in_a_box(notebook, box):
    notebook.run(
        f"from ipywidgets import *\nfrom clock_widget import *\nclock = ClockWidget(2)\n{box}"
    )
    clock = notebook.clock()
    clock.pile(13).click()
    clock.has_turned(1)
    room = notebook.page.locator(".jp-OutputArea-output").bounding_box()
    for view in notebook.page.locator(".clock-widget").all():
        own = view.bounding_box()
        assert own["width"] > 0.4 * room["width"]
        assert own["x"] + own["width"] <= room["x"] + room["width"] + 1
    assert clock.board.bounding_box()["width"] > 260


def test_it_takes_the_size_of_its_layout(notebook):
    clock = notebook.show("ClockWidget(layout={'width': '900px', 'height': '450px'})")
    assert [clock.root.bounding_box()[side] for side in ("width", "height")] == [900, 450]
    assert clock.status.bounding_box()["y"] < clock.root.bounding_box()["y"] + 450


def test_it_follows_the_theme_and_reduced_motion(notebook):
    clock = notebook.show()
    notebook.page.emulate_media(reduced_motion="no-preference")
    card = clock.root.locator(".cw-card").first
    expect(clock.root).to_have_css("background-color", "rgb(247, 243, 233)")
    expect(card).to_have_css("transition-property", "transform")
    notebook.theme("Dark")
    notebook.page.emulate_media(reduced_motion="reduce")
    expect(clock.root).to_have_css("background-color", "rgb(23, 29, 31)")
    expect(card).to_have_css("transition-property", "none")
    notebook.theme("Light")


@pytest.mark.parametrize(
    "box",
    [
        "ClockWidget(layout={'height': '420px'})",
        "ClockWidget(layout={'max_height': '420px'})",
        "HBox([ClockWidget()], layout={'height': '420px'})",
        "VBox([Button(), ClockWidget()], layout={'height': '452px'})",
        "AppLayout(center=ClockWidget(), height='420px')",
    ],
)
def test_it_takes_the_height_that_any_kind_of_box_gives_it(notebook, box):
    notebook.run(f"from ipywidgets import *\nfrom clock_widget import *\n{box}")
    root = notebook.clock().root
    eventually(lambda: root.bounding_box()["height"] == pytest.approx(420, abs=6))


def test_its_styles_stay_inside_it(notebook):
    notebook.show()
    selectors = notebook.page.evaluate(
        """() => {
            const sheet = [...document.querySelectorAll("style")]
                .find((style) => style.textContent.includes(".cw-board")).sheet;
            const walk = (rule) => rule.selectorText ?? [...rule.cssRules ?? []].flatMap(walk);
            return walk(sheet);
        }"""
    )
    assert len(selectors) > 20
    for selector in selectors:
        # A few rules are for a host's own elements, and only for those that hold a clock.
        outermost = re.sub(r":has\((?:> )?(\.clock-widget)\)", r"\1", selector)
        while "(" in outermost:
            outermost = re.sub(r"\([^()]*\)", "", outermost)
        assert all(".clock-widget" in part for part in outermost.split(",")), selector


def test_download_saves_what_read_results_reads(notebook, tmp_path):
    clock = notebook.show("ClockWidget(seed=1, name='Ada')")
    notebook.run("clock.simulate(70_000)")
    with notebook.page.expect_download() as saving:
        clock.from_menu("Download")
    saving.value.save_as(tmp_path / saving.value.suggested_filename)
    assert read_results(tmp_path / "Ada.csv") == {"Ada": simulate(70_001, seed=1)[1:].luck}
