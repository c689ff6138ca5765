"""A run on a bare page. The tests hand out the page's frames, so none of them waits."""

import io
import json
import re

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.lesson import at_step, click_on
from tests.servers import eventually

HOLD_TIME = """() => {
    const real = requestAnimationFrame.bind(window);
    const waiting = new Map();
    let [now, last] = [0, 0];
    window.requestAnimationFrame = (draw) => (waiting.set(++last, draw), last);
    window.cancelAnimationFrame = (frame) => waiting.delete(frame);
    const frame = () => [...waiting].forEach(([it, draw]) => waiting.delete(it) && draw(now));
    const loop = () => (frame(), real(loop));
    loop();
    window.nextFrame = (ms) => ((now += ms), frame());
    window.pass = async (ms) => {
        for (let frames = 0; frames < 3; frames++) await new Promise(real);
        const seen = [];
        for (const end = now + ms; now < end; ) {
            nextFrame(50);
            const text = (selector) => document.querySelector(selector)?.textContent;
            seen.push([text(".cw-run-total"), text("[role=status]")]);
        }
        return seen;
    };
}"""
CHANGES_IN_A_SECOND = """(root) => {
    const observer = new MutationObserver(() => {});
    observer.observe(root, {subtree: true, childList: true, attributes: true, characterData: true});
    const canvas = root.querySelector(".cw-mosaic canvas");
    const pictures = new Set();
    let page = 0;
    for (let frames = 0; frames < 60; frames++) {
        nextFrame(1000 / 60);
        pictures.add(canvas.toDataURL());
        if (observer.takeRecords().length) page += 1;
    }
    return {mosaic: pictures.size, page};
}"""


@pytest.fixture
def moving(bare):
    bare.page.emulate_media(reduced_motion="no-preference")
    bare.page.evaluate(HOLD_TIME)
    return bare


def wait(bare, seconds):
    """Returns the total and the status in each frame."""
    return bare.page.evaluate("pass", 1000 * seconds)


def gold_cells(clock, side):
    """Which cells of a square mosaic are gold, read from a picture of it."""
    data = clock.run.locator("canvas").screenshot()
    red = np.asarray(Image.open(io.BytesIO(data)).convert("RGB"))[:, :, 0]
    cell = min(red.shape) // side
    top, left = ((length - side * cell) // 2 for length in red.shape)
    cells = red[top : top + side * cell, left : left + side * cell].reshape(side, cell, side, cell)
    return ((cells > 230).mean(axis=(1, 3)) > 0.3).ravel().tolist()


@pytest.mark.parametrize("kind", ["", "rules='watch'", "ranks=4, suits=2", "view='charts'"])
def test_the_first_game_is_played_and_then_the_mosaic_is_the_real_games(moving, kind):
    clock = moving.show(f"ClockWidget(seed=4, {kind})")
    moving.run("clock.run(100, seconds=10)")
    wait(moving, 1.9)
    clock.has_turned(moving.python("clock.tally[0].turned"))
    wait(moving, 9)
    expect(clock.run).to_contain_text(f"{moving.python('clock.wins')} wins in 100 games")
    assert gold_cells(clock, 10) == moving.python("clock.tally.won.tolist()")


def test_every_total_is_true_and_a_screen_reader_hears_each_power_of_ten_once(moving):
    moving.show("ClockWidget(seed=1)")
    moving.run("clock.run(100_000, seconds=40)")
    totals, statuses = zip(*wait(moving, 41), strict=True)
    wins_so_far = moving.python("clock.tally.won.cumsum()")
    numbers = [re.findall(r"\d+", total.replace(",", "")) for total in set(totals)]
    counted = [(int(wins), int(games)) for wins, games in filter(None, numbers)]
    assert len(counted) > 100
    assert [it for it in counted if it[0] != wins_so_far[it[1] - 1]] == []
    said = [re.search(r"([\d,]+) games", status)[1] for status in dict.fromkeys(statuses)]
    assert said == ["100,000", "10", "100", "1,000", "10,000", "100,000"]
    assert "first 10,000 games" in moving.page.inner_text(".cw-run-screen")


@pytest.mark.parametrize("kind", ["", "lesson='more'"])
def test_the_mosaic_moves_in_every_frame_and_the_rest_of_the_page_in_few(moving, kind):
    """A change to any element repaints the page, which makes a slow computer's frame late."""
    clock = moving.show(f"ClockWidget(seed=1, {kind})")
    moving.run("clock.run(10_000)")
    wait(moving, 17)
    changes = clock.root.evaluate(CHANGES_IN_A_SECOND)
    assert changes["mosaic"] == 60
    assert 5 <= changes["page"] <= 8


def test_a_change_of_state_does_not_restyle_every_card(moving):
    """It does once any selector under `[data-state]` ends without a class or a tag."""
    clock = moving.show("ClockWidget(seed=4)")
    moving.run("clock.run(100)")
    wait(moving, 0.1)
    browser = moving.page.context.browser
    browser.start_tracing(page=moving.page, categories=["devtools.timeline"])
    clock.table.evaluate("felt => (felt.dataset.state = 'lost') && felt.offsetHeight")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = max(event["args"].get("elementCount", 0) for event in events)
    assert 0 < restyled < clock.table.locator("*").count() / 2


def test_nothing_gives_the_ending_away_and_the_buttons_work(moving):
    clock = moving.show("ClockWidget(seed=4)")
    moving.run("clock.run(1000)")
    wait(moving, 11)
    clock.button("Pause").click()
    [(paused, _)] = set(map(tuple, wait(moving, 2)))
    moving.agrees("f'{clock.shown.games} games'", paused.split(" in ")[1])
    assert not re.search(r"74 |7\.4%|ordinary|is usual", clock.root.aria_snapshot())
    expect(clock.panel.get_by_role("slider")).to_be_hidden()
    tip = clock.root.locator(".cw-now").bounding_box()["x"]

    clock.button("Skip").click()
    clock.shows(re.compile("74 wins in 1,000 games.*ordinary luck"))
    assert clock.root.inner_text().count("74 wins") == 1
    assert clock.root.locator(".cw-now").bounding_box()["x"] > tip + 50
    moving.agrees("clock.shown.games", 1000)
    clock.button("Replay").click()
    expect(clock.run).to_contain_text("The first game")
    moving.agrees("(clock.shown.games, clock.games)", (0, 1000))


@pytest.mark.parametrize("way", ["tap", "Space", "Escape"])
def test_the_cards_come_back_as_they_were(moving, way):
    clock = moving.show("ClockWidget(2)")
    clock.press("Space", 5)
    clock.button("Play +1,000 games").click()
    clock.says("Playing 1,000 games")
    wait(moving, 1)
    expect(clock.board).to_be_hidden()
    clock.table.click() if way == "tap" else moving.page.keyboard.press(way)
    clock.has_turned(5)
    moving.agrees("(clock.turned, clock.shown.games)", (5, 1000))
    moving.page.keyboard.press("Space")
    moving.agrees("(clock.turned, clock._run)", (6, None))
    expect(clock.button("Replay")).to_be_hidden()


def test_a_run_waits_until_its_clock_is_on_screen(moving):
    moving.page.evaluate("document.body.style.paddingTop = '3000px'")
    clock = moving.show("ClockWidget(seed=4)")
    moving.run("clock.run(1000, seconds=3)")
    assert wait(moving, 4)[-1][0] == "0 wins in 0 games"
    clock.root.scroll_into_view_if_needed()
    assert wait(moving, 4)[-1][0] == "74 wins in 1,000 games"


@pytest.mark.parametrize("size", [(640, 700), (520, 700), (360, 740), (1090, 600)])
def test_the_mosaic_and_the_chart_are_both_in_sight(moving, size):
    moving.page.set_viewport_size({"width": size[0], "height": size[1]})
    clock = moving.show("ClockWidget(seed=4)")
    moving.run("clock.run(1000)")
    wait(moving, 12)
    for part in (clock.run.locator("canvas"), clock.panel.get_by_role("img")):
        expect(part).to_be_in_viewport(ratio=0.99)
        assert part.bounding_box()["height"] > 95


@pytest.mark.parametrize("kind", ["", "lesson='more'"])
@pytest.mark.parametrize("width", [360, 520, 640, 1090])
def test_a_long_total_is_not_cut_off(bare, width, kind):
    bare.page.set_viewport_size({"width": width, "height": 700})
    clock = bare.show(f"ClockWidget(seed=4, {kind})")
    bare.run("clock.run(1_000_000, seconds=0)")
    total = clock.root.locator(".cw-run-total")
    expect(total).to_contain_text("in 1,000,000 games")
    expect(total).to_be_visible()
    eventually(lambda: total.evaluate("it => it.scrollWidth <= it.clientWidth"), 10)


def test_under_reduced_motion_it_goes_from_one_still_to_the_next(bare):
    bare.page.evaluate(HOLD_TIME)
    bare.show("ClockWidget(seed=4)")
    bare.run("clock.run(1000)")
    stills = list(dict.fromkeys(total for total, _ in wait(bare, 20)))
    assert stills[1:] == ["1 win in 10 games", "9 wins in 100 games", "74 wins in 1,000 games"]


def test_next_moves_on_from_more_games_once_the_deals_have_run_out(bare):
    clock = bare.show("ClockWidget(lesson='more', deals=range(1, 31))")
    clock.button("Next").click()
    clock.says("Played 10 games")
    click_on(clock)
    clock.says("Played 20 games")
    click_on(clock)
    at_step(bare.page, "Reveal")


def test_confetti_stops_when_the_won_game_leaves_the_table(moving):
    clock = moving.show("ClockWidget(2)")
    moving.run("clock.play_to_end()")
    expect(clock.root.locator(".cw-confetti")).to_have_count(1)
    moving.page.add_style_tag(content=".cw-confetti { animation-play-state: paused !important }")
    moving.run("clock.deal = 25")
    expect(clock.root.locator(".cw-confetti")).to_have_count(0)
