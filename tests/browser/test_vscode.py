"""VS Code, imitated (see vscode.html), with a real ClockWidget behind it."""

from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

import clock_widget
from clock_widget import ClockWidget
from run import ROOT
from tests.browser.lab import Clock

STATIC = Path(clock_widget.__file__).parent / "widget" / "static"
DARK, LIGHT = "rgb(23, 29, 31)", "rgb(247, 243, 233)"
# Roughly: a line, the margins of a cell, and the height left to a notebook in a 1440 by 900 window.
LINE_PX, CELL_PX, NOTEBOOK_PX = 20, 50, 750


@pytest.fixture
def host(new_page):
    widget, page, outbox = ClockWidget(seed=1), new_page(), []

    def send(message, buffers=None):
        assert not buffers, "VS Code turns each byte of a buffer into a number in a JSON list"
        outbox.append(message)

    widget._send = send

    def kernel(message):
        outbox.clear()
        widget._handle_msg({"content": {"data": message}, "buffers": []})
        return list(outbox)

    def serve(route):
        name = route.request.url.rpartition("/")[2]
        route.fulfill(path=(STATIC if name.startswith("widget") else Path(__file__).parent) / name)

    page.expose_function("kernel", kernel)
    page.route("**/*", serve)
    page.set_content(
        '<iframe src="http://localhost/vscode.html" width="1500" height="3000"'
        ' allow="fullscreen" style="position: absolute; inset: 0; border: none"'
        ' sandbox="allow-scripts allow-same-origin allow-forms allow-downloads"></iframe>'
    )
    frame = page.frames[1]
    return widget, frame, Clock(frame.locator(".clock-widget"))


def test_a_whole_game_keeps_its_keys_from_the_editor(host):
    widget, frame, clock = host
    clock.pile(13).click()
    for key in [*"aaxddbo", "Delete"]:
        clock.press(key)
    clock.finish()
    clock.shows("in 1 game (")
    assert widget.tally.turned.tolist() == [clock.turned]
    clock.press("Shift+Enter")
    clock.press("Control+a")
    clock.press("F1")
    assert frame.evaluate("editorKeys") == ["Shift", "Enter", "Control", "a", "F1"]
    with clock.menu():
        expect(clock.button("Full screen")).to_be_visible()


def test_it_clears_the_white_boxes_and_follows_the_editors_theme(host):
    _, frame, clock = host
    for classes, paper in [
        ("vscode-dark", DARK),
        ("vscode-light", LIGHT),
        ("vscode-high-contrast", DARK),
        ("vscode-high-contrast-light vscode-high-contrast", LIGHT),
    ]:
        frame.evaluate("classes => { document.body.className = classes }", classes)
        expect(clock.root).to_have_css("background-color", paper)
    for box in frame.locator(".cell-output-ipywidget-background").all():
        expect(box).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    frame.evaluate("output.className = 'widget-box'")
    expect(frame.locator("#output")).to_have_css("--jp-widgets-label-color", "#ccc")
    frame.evaluate("output.className = 'widget-tab'")  # It is white, and needs black text.
    for box in frame.locator(".cell-output-ipywidget-background").all():
        expect(box).to_have_css("background-color", "rgb(255, 255, 255)")


@pytest.mark.parametrize("name", ["0-guess-first", "1-play"])
def test_running_the_first_cell_leaves_the_clock_and_any_notice_in_view(host, name):
    """After Shift+Enter, VS Code scrolls with the next cell unless all of it stays in view."""
    _, frame, clock = host
    first, following = nbformat.read(ROOT / "notebooks" / f"{name}.ipynb", 4).cells[:2]
    assert "Ctrl+Enter" in first.source
    frame.evaluate("() => { window.kernel = async () => null }")
    clock.button("New game").click()
    expect(clock.alert).to_contain_text("run the cell again")
    lines = len(first.source.splitlines()) + len(following.source.splitlines())
    height = clock.root.bounding_box()["height"] + lines * LINE_PX + 2 * CELL_PX
    assert height < NOTEBOOK_PX


def test_the_first_cells_clock_is_whole_in_a_window_of_1366_by_768(host):
    """In the real editor, a clock 490 px high lost 27 px there."""
    _, frame, clock = host
    frame.page.set_viewport_size({"width": 1366, "height": 768})
    clock.finish()
    assert clock.root.bounding_box()["height"] <= 490 - 27
    assert clock.root.locator(".cw-frame").evaluate("it => it.scrollHeight - it.clientHeight") == 0


@pytest.mark.parametrize(("width", "view"), [(640, "both"), (534, "both"), (500, "clock")])
def test_in_a_narrow_pane_the_whole_clock_is_in_sight(host, width, view):
    """The real editor shows 628 px of an output, in a window of 1366 by 768."""
    widget, frame, clock = host
    widget.view = view
    widget.simulate(100)
    frame.goto(frame.url)
    clock.root.evaluate("(it, width) => { it.parentElement.style.width = `${width}px` }", width)
    expect(clock.root).not_to_have_attribute("data-layout", "wide")
    assert clock.root.bounding_box()["height"] <= 628
    expect(clock.panel).to_be_visible(visible=view == "both")


def test_a_download_travels_as_text(host, tmp_path):
    widget, _, clock = host
    widget.simulate(70_000).to_csv(tmp_path / "games.csv")
    with clock.page.expect_download() as saving:
        clock.from_menu("Download")
    assert saving.value.path().read_bytes() == (tmp_path / "games.csv").read_bytes()


def test_a_browser_that_is_too_old_gets_a_sentence(host):
    _, frame, _ = host
    frame.page.add_init_script("CSS.supports = () => false")
    frame.goto(frame.url)
    expect(frame.locator("body")).to_contain_text("This browser is too old")
