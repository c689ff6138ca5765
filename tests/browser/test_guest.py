"""The clock in someone else's page: a dashboard, a slide, or a school's own colours."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.access import faults
from tests.browser.screen import put_in_box, resize, visible_controls
from tests.servers import eventually

ADVICE = re.compile(r"Python|cell|notebook|ClockWidget|raised|you gave")


@pytest.mark.parametrize("box", [(280, 280), (420, 420), (420, 900), (1000, 900)])
def test_a_game_fills_its_box_with_nothing_to_scroll_to(bare, box):
    clock = bare.show()
    bare.run("clock.simulate(100)")
    assert put_in_box(clock, box) == []
    assert clock.root.locator(".cw-frame").evaluate("it => it.scrollHeight - it.clientHeight") == 0


def test_in_a_small_box_the_clock_and_the_charts_take_turns(bare):
    clock = bare.show("ClockWidget(layout={'width': '420px', 'height': '420px'})")
    clock.button("Your luck").click()
    expect(clock.panel).to_be_visible()
    clock.button("Close").click()
    expect(clock.board).to_be_visible()
    clock.root.evaluate("it => { it.parentElement.style.height = '' }")
    eventually(lambda: clock.root.bounding_box()["height"] > 500)


def test_with_no_box_it_uses_a_large_window(bare):
    resize(bare.page, (1920, 1080))
    drawn = bare.show().root.bounding_box()
    assert drawn["width"] > 0.9 * 1920
    assert 750 < drawn["height"] < 900


def test_on_the_table_only_the_program_deals(bare):
    clock = bare.show("ClockWidget(2, view='table', show_odds=False)")
    for key in "na":
        clock.press(key)
    assert visible_controls(clock) == []
    clock.finish()
    for key in ("n", "a", "Enter"):
        clock.press(key)
    clock.table.click()
    assert visible_controls(clock) == []
    assert bare.python("clock.deal_number, clock.status, clock.autoplaying") == (2, "won", False)
    bare.run("clock.deal_number = 3")
    clock.has_turned(0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("colour", ["#0000c0", "#c0c0ff"])
def test_a_pages_colours_replace_the_green_and_the_red_and_can_be_read(bare, scheme, colour):
    bare.page.emulate_media(color_scheme=scheme)
    own = ";".join(f"--clock-{name}:{colour}" for name in ("felt", "card-back", "accent"))
    bare.page.add_style_tag(content=f"body {{{own}}}")
    clock = bare.show("ClockWidget(seed=1)")
    bare.run("clock.simulate(1000)")
    assert faults(bare.page, ".clock-widget") == []
    picture = Image.open(io.BytesIO(clock.root.screenshot())).convert("RGB").reduce(4)
    colours = picture.getcolors(picture.width * picture.height)
    greens = sum(count for count, (r, g, b) in colours if g > max(r, b) + 12)
    reds = sum(count for count, (r, g, b) in colours if r > 2 * max(g, b))
    assert (greens, reds) == (0, 0)


@pytest.mark.parametrize("scale", [0.6, 1.5])
def test_in_a_scaled_slide_the_bar_that_is_pointed_at_is_chosen(bare, scale):
    bare.page.add_style_tag(content=f"body {{width:900px;transform-origin:0 0;scale:{scale}}}")
    clock = bare.show("ClockWidget(seed=1)")
    bare.run("clock.simulate(10_000)")
    bars = clock.root.locator("[role=slider] rect")
    expect(bars.nth(5)).to_be_attached()
    for bar in bars.all():
        box = bar.bounding_box()
        bare.page.mouse.move(box["x"] + box["width"] / 2, box["y"] - 1 + box["height"])
        expect(bar).to_have_class(re.compile("cw-chosen"))


def test_a_clickers_keys_reach_the_host_when_the_clock_has_no_use_for_them(bare):
    bare.page.evaluate("window.heard = []; onkeydown = ({key}) => heard.push(key); 0")
    clock = bare.show("ClockWidget(2)")
    for key in ("PageDown", "ArrowRight", "x", "Space"):
        clock.press(key)
    bare.run("clock.simulate(100)")
    clock.root.get_by_role("slider", name="Games by cards").press("ArrowLeft")
    bare.run("clock.lesson = 'show'")
    clock.shows("Can we turn all")
    clock.press("PageUp")
    clock.press("PageDown")
    bare.agrees("clock.lesson", "guess")
    assert bare.page.evaluate("heard") == ["PageDown", "ArrowRight", "PageUp"]


@pytest.mark.parametrize(
    "page",
    [
        "document.body.dataset.voila = 'voila'",
        """document.head.insertAdjacentHTML("beforeend",
            '<script type="application/vnd.jupyter.widget-state+json"></script>')""",
    ],
    ids=["Voilà", "an export"],
)
def test_a_published_page_gives_no_advice_about_python(bare, page):
    bare.page.evaluate(page)
    clock = bare.show("ClockWidget(deals=[2], history=False)", host=None)
    bare.run("clock.on_finish(lambda outcome: 1 / 0)")
    assert not ADVICE.search(clock.root.text_content())
    clock.finish()
    expect(clock.alert).to_contain_text(re.compile("went wrong.*no deals left"))
    assert not ADVICE.search(clock.root.text_content())
