"""Whole games in real JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

from clock_widget import Deal, Game
from tests.browser.lab import PANEL, Notebook
from tests.servers import eventually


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


def test_a_loss_by_tapping_anywhere_twice(notebook):
    clock = notebook.show("ClockWidget(13)")
    clock.root.get_by_label("Anywhere").click()
    notebook.agrees("clock.controls", "anywhere")
    clock.board.click(position={"x": 20, "y": 200})
    clock.says("Queen of spades: it goes under 12 o'clock")
    clock.pile(3).click()
    clock.says("The Queen of spades is under 12 o'clock")
    for _ in range(2 * 22 - 1):
        clock.board.click(position={"x": 20, "y": 200})
    clock.says(re.compile("lost.*230"))


def test_four_kings_end_the_game_and_later_taps_do_nothing(notebook):
    clock = notebook.show("ClockWidget(74461)")
    clock.pile(13).click(click_count=7)
    clock.press("Enter")
    clock.says(re.compile("lost.*Score 40"))
    clock.shows("4 of 4 Kings up")
    notebook.agrees("(clock.deal.number, clock.game.turned)", (74461, 4))


def test_a_wrong_pile_plays_nothing_and_a_hint_names_the_right_one(notebook):
    clock = notebook.show("ClockWidget(2)")
    clock.pile(4).click()
    clock.button("Hint").click()
    clock.says("Turn the top card at the centre.")
    clock.has_turned(0)


def test_a_burst_of_taps_during_animation_loses_none(notebook):
    clock = notebook.show("ClockWidget(2, controls='anywhere')")
    clock.board.evaluate("board => { for (let i = 0; i < 61; i++) board.click() }")
    clock.has_turned(31)
    notebook.agrees("clock.game.turned", 31)


STATE = (
    f"[{PANEL}.content.model.toJSON().cells, {PANEL}.content.mode, {PANEL}.content.activeCellIndex]"
)


@pytest.mark.parametrize("full_screen", [False, True])
def test_no_plain_key_reaches_the_notebook_wherever_the_clock_was_clicked(notebook, full_screen):
    clock = notebook.show("ClockWidget(2, pace=60)")
    notebook.run("print('\\n' * 200)")
    clock.button("Full screen" if full_screen else "Hint").click()
    for place in (
        clock.status,
        clock.root.locator(".cw-name"),
        clock.panel.get_by_text("No games"),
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
        clock.button("Full screen").click()


def test_shift_enter_still_belongs_to_the_notebook(notebook):
    clock = notebook.show("ClockWidget(2)")
    clock.pile(13).click()
    notebook.agrees("clock.turned", 1)
    notebook.page.keyboard.press("Shift+Enter")
    notebook.agrees("clock.turned", 0)


def test_the_whole_felt_takes_a_tap(notebook):
    clock = notebook.show("ClockWidget(2, controls='anywhere', view='clock')")
    felt = clock.root.locator(".cw-felt")
    box = felt.bounding_box()
    for x, y in [(20, 4), (box["width"] - 20, box["height"] - 4), (4, 99)]:
        felt.click(position={"x": x, "y": y})
    clock.has_turned(2)
    expect(clock.board).to_be_focused()


def test_after_a_game_new_game_is_the_main_button_and_n_deals(notebook):
    clock = notebook.show("ClockWidget(13, seed=1)")
    main = clock.root.locator(".cw-primary:visible")
    expect(main).to_have_text("Auto-play")
    clock.finish()
    expect(main).to_have_text("New game")
    clock.press("n")
    clock.says("Deal 237282200822465")


def test_a_deal_opens_by_its_number_and_autoplay_replays_it(notebook):
    clock = notebook.show("ClockWidget(pace=60, history=False)")
    clock.fill("Deal number", "an hour")
    clock.says("A deal number is a whole number")
    clock.fill("Deal number", "13")
    clock.says("Deal 13. Start")
    expect(clock.board).to_be_focused()
    clock.finish()
    clock.button("Auto-play").click()
    clock.has_turned(1)
    notebook.agrees("(clock.deal.number, clock.games, clock.autoplaying)", (13, 0, True))


def test_sounds_are_off_until_switched_on(notebook):
    notebook.page.evaluate(
        """() => {
            const make = AudioContext.prototype.createOscillator;
            window.notes = 0;
            AudioContext.prototype.createOscillator = function () {
                window.notes += 1;
                return make.call(this);
            };
        }"""
    )
    clock = notebook.show("ClockWidget(2)")
    clock.press("Space", 5)
    assert notebook.page.evaluate("notes") == 0
    clock.button("Sound off").click()
    notebook.agrees("clock.sound", True)
    clock.finish()
    assert notebook.page.evaluate("notes") > 0


@pytest.mark.parametrize(("motion", "confetti"), [("no-preference", True), ("reduce", False)])
def test_a_win_is_celebrated_and_keeps_still_if_asked_to(notebook, motion, confetti):
    notebook.page.emulate_media(reduced_motion=motion)
    clock = notebook.show("ClockWidget(2, controls='anywhere')")
    # Looked at in the same turn as the last tap, before any animation can have ended.
    moving = clock.root.evaluate(
        """root => {
            for (let i = 0; i < 103; i++) root.querySelector(".cw-board").click();
            return root.getAnimations({subtree: true}).map(({animationName}) => animationName);
        }"""
    )
    notebook.page.emulate_media(reduced_motion="no-preference")
    assert ("cw-fall" in moving, bool(moving)) == (confetti, confetti)
    expect(clock.root.locator(".cw-banner")).to_be_visible()


def test_space_after_a_click_plays_but_a_button_reached_by_tab_is_pressed(notebook):
    clock = notebook.show("ClockWidget(2, history=False)")
    clock.button("New game").click()
    expect(clock.root).not_to_contain_text("Practice")
    deal = clock.deal
    notebook.page.keyboard.press("Space")
    clock.has_turned(1)
    assert clock.deal == deal
    for key in ("Tab", "Tab", "Enter"):
        notebook.page.keyboard.press(key)
    clock.shows("in 1 game (")
    expect(clock.button("New game")).to_be_focused()


def test_pause_and_take_over(notebook):
    clock = notebook.show("ClockWidget(2, pace=60)")
    clock.button("Auto-play").click()
    clock.has_turned(1)
    clock.button("Pause").click()
    clock.button("Auto-play").click()
    clock.says("is under 5 o'clock")
    clock.lit.click()
    expect(clock.button("Auto-play")).to_be_visible()
    clock.has_turned(2)
    clock.root.get_by_role("slider", name="Pace", exact=True).press("End")
    notebook.agrees("clock.pace", 0.01)
    clock.button("Auto-play").click()
    clock.says("won")
    expect(clock.button("Auto-play")).to_be_visible()


def test_the_screen_follows_python(notebook):
    clock = notebook.show("ClockWidget(2, pace=60, history=False)")
    notebook.run("clock.step(); clock.step()")
    clock.says("The 10 of clubs is under 10 o'clock")
    notebook.run("clock.autoplay()")
    expect(clock.button("Pause")).to_be_visible()
    notebook.run("clock.pause(); clock.play_to_end(); clock.controls = 'anywhere'")
    clock.says("won")
    expect(clock.button("Auto-play")).to_be_visible()
    expect(clock.root.get_by_label("Anywhere")).to_be_checked()


def test_autoplay_waits_for_a_view_and_plays_that_many_games(notebook):
    notebook.run(
        "from clock_widget import *\nwaiting = ClockWidget(seed=1, pace=0.001); seen = []\n"
        "waiting.on_finish(seen.append); waiting.autoplay(games=3)"
    )
    assert notebook.python("waiting.game.turned") == 0
    clock = notebook.show("waiting")
    clock.shows(re.compile("in 3 games .* 1 in 13 predicts 0.2,"))
    expect(clock.button("Auto-play")).to_be_visible()
    notebook.agrees("[o.turned for o in seen] == simulate(3, seed=1).turned.tolist()", True)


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
    assert clock.board.bounding_box()["width"] > 300


def test_it_takes_the_size_of_its_layout(notebook):
    clock = notebook.show("ClockWidget(layout={'width': '900px', 'height': '450px'})")
    assert [clock.root.bounding_box()[side] for side in ("width", "height")] == [900, 450]
    assert clock.status.bounding_box()["y"] < clock.root.bounding_box()["y"] + 450


def test_two_widgets_on_a_page_keep_to_themselves(notebook):
    one, other = notebook.show("ClockWidget(2)"), notebook.show("ClockWidget(13)")
    other.root.get_by_label("Anywhere").click()
    one.press("Space", 3)
    other.press("Space")
    one.has_turned(3)
    other.has_turned(1)
    expect(one.root.get_by_label("Lit pile")).to_be_checked()
    expect(notebook.page.locator(".clock-widget [id]")).to_have_count(0)


def test_the_daily_changes_at_midnight_utc(notebook):
    notebook.run(
        "import datetime as dt, types\nfrom clock_widget.engine import numbering\n"
        "now = dt.datetime.fromisoformat('2026-12-13T18:59:59-05:00')\n"
        "stopped = types.SimpleNamespace(now=lambda zone: now.astimezone(zone))\n"
        "numbering.dt = types.SimpleNamespace(**vars(dt) | {'datetime': stopped})"
    )
    try:
        clock = notebook.show()
        clock.button("Daily").click()
        clock.says("Daily, 13 December 2026")
        clock.press("Space")
        notebook.run("now += dt.timedelta(seconds=1)")
        clock.finish()
        clock.shows("1 win in 1 game")
        clock.button("Daily").click()
        clock.says("Daily, 14 December 2026")
        notebook.agrees("clock.deal.number", 20261214)
    finally:
        notebook.run("numbering.dt = dt")


def test_how_to_play_opens_and_closes(notebook):
    clock = notebook.show()
    clock.button("How to play").click()
    expect(clock.root.get_by_role("dialog")).to_contain_text(
        re.compile("1,020.*No undo.*Sundial", re.S)
    )
    notebook.page.keyboard.press("Escape")
    expect(clock.board).to_be_focused()


def test_it_is_600_px_high_until_it_fills_the_screen(notebook):
    clock = notebook.show()
    assert clock.root.bounding_box()["height"] <= 600
    width = clock.board.bounding_box()["width"]
    clock.button("Full screen").click()
    eventually(lambda: clock.board.bounding_box()["width"] > 1.3 * width)
    clock.button("Full screen").click()
    eventually(lambda: clock.root.bounding_box()["height"] <= 600)


def test_it_follows_the_theme_and_reduced_motion(notebook):
    clock = notebook.show()
    card = clock.root.locator(".cw-card").first
    expect(clock.root).to_have_css("background-color", "rgb(247, 243, 233)")
    expect(card).to_have_css("transition-property", "transform, z-index")
    notebook.theme("Dark")
    notebook.page.emulate_media(reduced_motion="reduce")
    expect(clock.root).to_have_css("background-color", "rgb(23, 29, 31)")
    expect(card).to_have_css("transition-property", "none")
    notebook.theme("Light")
    notebook.page.emulate_media(reduced_motion="no-preference")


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
    assert len(selectors) > 50
    # The one rule for outside the clock clears VS Code's white boxes, and only those round a clock.
    selectors.remove(".cell-output-ipywidget-background:has(.clock-widget):not(:has(.widget-box))")
    for selector in selectors:
        outermost = selector
        while "(" in outermost:
            outermost = re.sub(r"\([^()]*\)", "", outermost)
        assert all(".clock-widget" in part for part in outermost.split(",")), selector


@pytest.mark.parametrize("controls", ["pile", "anywhere"])
def test_a_whole_game_can_be_followed_from_the_status_line_alone(notebook, controls):
    clock = notebook.show(f"ClockWidget(13, controls={controls!r})")
    heard = []
    while not re.search("won|lost", said := clock.status.inner_text()):
        assert said not in heard
        heard.append(said)
        hour = re.search(r"(\d+) o'clock|centre", said)[1]
        clock.pile(int(hour or 13)).dispatch_event("click")
    assert len(heard) == {"pile": 23, "anywhere": 45}[controls]
    assert said == "You lost: the King of clubs came up with 29 cards still face down. Score 230."


def test_the_first_notebook_works_under_run_all(new_page, lab):
    notebook = Notebook(new_page(), *lab, "1-play.ipynb")
    notebook.command("notebook:run-all-cells")
    clock = notebook.clock()
    expect(clock.button("Pause")).to_be_visible()
    expect(clock.panel).to_contain_text(re.compile(r"in 1,00\d games"))
    expect(notebook.page.locator(".jp-OutputArea", has_text="130,000")).to_contain_text("7.67%")
    pictures = notebook.page.locator(".jp-OutputArea img:visible")
    expect(pictures).to_have_count(1, timeout=120_000)
    expect(notebook.page.locator(".widget-vbox .cw-board")).to_be_attached(timeout=120_000)
    clock.button("Pause").click()
    button, drawn = notebook.page.get_by_role("button", name="Play a game"), set()
    for games in (1, 2):
        button.click()
        notebook.agrees("(mine.games, button.value)", (games, False))
        expect(pictures).to_have_count(2)
        eventually(lambda: pictures.last.get_attribute("src") not in drawn)
        drawn.add(pictures.last.get_attribute("src"))
    notebook.close()
    assert notebook.errors == []


def test_a_dropped_game_is_said_to_count_and_the_daily_is_left_only_when_asked_twice(notebook):
    clock = notebook.show("ClockWidget(seed=12, history=False)")
    clock.press("Space")
    clock.press("n")
    clock.says("The game you left counts as a win.")
    clock.button("Daily").click()
    clock.says(re.compile("^Daily"))
    clock.press("Space")
    clock.press("n")
    clock.says("only one daily a day")
    notebook.agrees("(clock.status, clock.games)", ("started", 1))
    clock.press("n")
    notebook.agrees("clock.games", 2)


def test_how_to_play_shows_the_move_in_pictures(notebook):
    clock = notebook.show()
    clock.button("How to play").click()
    moves = clock.root.get_by_role("dialog").get_by_role("listitem")
    expect(moves.locator(".cw-table")).to_have_count(4)
    expect(moves.nth(1)).to_contain_text("The 3 of hearts goes to 3 o'clock")
