"""Every screen at every size, with large text and on paper. Pictures go to build/screens."""

import pytest
from playwright.sync_api import expect

from tests.browser.screen import AS_ON_PAPER
from tests.site.visiting import SCHOOL, at_school, clock_in


@pytest.fixture
def show(bare):
    bare.page.evaluate(AS_ON_PAPER)
    return bare.show


@pytest.mark.parametrize("host", ["page", "notebook"])
def test_the_games_screens(bare, show, sweep, host):
    clock = show("ClockWidget(seed=1, view='clock', show_odds=False)", host=host)
    bare.run("clock.simulate(130); clock.step()")
    sweep.look(bare.page, "a game")
    clock.finish()
    bare.run("clock.view = 'both'; clock.show_odds = True")
    sweep.look(bare.page, "a loss, with the charts")
    bare.run("clock.view = 'charts'")
    sweep.look(bare.page, "the charts")
    bare.run("clock.view = 'clock'; clock.deal = 2; clock.play_to_end()")
    sweep.look(bare.page, "a practice win")
    for page in ("Menu", "How to play"):
        clock.button(page).click()
        sweep.look(bare.page, page)
        clock.button("Close").first.click()


@pytest.mark.parametrize(("rules", "pictures"), [("clock", 4), ("watch", 2)])
def test_each_picture_of_why(bare, show, sweep, rules, pictures):
    clock = show(f"ClockWidget(13, rules={rules!r}, view='clock')", host="page")
    bare.run("clock.play_to_end()")
    clock.button("Why?").click()
    for picture in range(pictures):
        if picture:
            clock.button("Next").click()
        sweep.look(bare.page, f"Why? {picture + 1}")
    expect(clock.button("Next")).to_be_disabled()


@pytest.mark.parametrize("host", ["page", "notebook"])
def test_each_step_of_the_lesson(bare, show, sweep, host):
    show("ClockWidget(seed=1, lesson='show', guess=30, class_spread=(13, 11, 4, 1))", host=host)
    bare.run("clock.simulate(1110)")
    for step in ("show", "guess", "play", "more", "reveal", "why"):
        bare.run(f"clock.lesson = {step!r}")
        sweep.look(bare.page, step)


@pytest.mark.parametrize("keywords", ["", "view='charts'", "view='table'", "lesson='more'"])
def test_a_run(bare, show, sweep, keywords):
    clock = show(f"ClockWidget(seed=1, {keywords})")
    bare.run("clock.run(100, seconds=600)")
    clock.run.get_by_role("button", name="Pause").click()
    sweep.look(bare.page, "paused")
    clock.button("Skip").click()
    sweep.look(bare.page, "over")


def test_every_screen_in_every_box(bare, show, sweep):
    bare.page.set_viewport_size({"width": 1366, "height": 1000})
    clock = show("ClockWidget(seed=1)")
    for screen, code in {
        "a game": "clock.simulate(130); clock.step()",
        "a loss": "clock.play_to_end()",
        "a run": "clock.run(100, seconds=0)",
        "the charts": "clock.new_game(); clock.view = 'charts'",
        "the table": "clock.view = 'table'",
        **{step: f"clock.lesson = {step!r}" for step in ("show", "play", "more", "reveal", "why")},
    }.items():
        bare.run(code)
        sweep.look_in_boxes(clock, screen)


def test_the_sites_own_screens(site, new_page, sweep):
    page = at_school(new_page(), site)
    page.add_init_script(AS_ON_PAPER)
    page.goto(SCHOOL)
    clock_in(page)
    sweep.look(page, "the front page")

    page.goto(f"{SCHOOL}?lesson=play")
    clock = clock_in(page)
    sweep.look(page, "Play, with the pupils' link")
    clock.button("Enlarge the QR code").click()
    code = page.get_by_role("dialog").get_by_role("img").bounding_box()
    assert code["height"] > 0.8 * page.viewport_size["height"]
    sweep.look(page, "the large QR code")

    held = []
    page.context.route("**/packages.bin", lambda route: held.append(route), times=1)
    page.goto(f"{SCHOOL}?pupil")
    page.get_by_label("Your guess").fill("20")
    sweep.look(page, "a pupil's guess")
    page.get_by_role("button", name="Start").click()
    sweep.look(page, "the wait")
    held[0].fallback()
    clock = clock_in(page)
    sweep.look(page, "a pupil's game")
    clock.button("Auto-play fast").click()
    expect(clock.button("See my total")).to_be_visible(timeout=120_000)
    sweep.look(page, "the tenth game")
    clock.button("See my total").click()
    sweep.look(page, "the card to hold up")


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
