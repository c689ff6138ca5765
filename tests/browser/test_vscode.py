"""VS Code, imitated (see vscode.html), with a real ClockWidget behind it."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import clock_widget
from clock_widget import ClockWidget
from tests.browser.lab import Clock

STATIC = Path(clock_widget.__file__).parent / "widget" / "static"
DARK, LIGHT = "rgb(23, 29, 31)", "rgb(247, 243, 233)"


@pytest.fixture
def host(new_page):
    widget, page, outbox = ClockWidget(seed=1), new_page(), []
    widget._send = lambda message, buffers=None: outbox.append(message)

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
        '<iframe src="http://localhost/vscode.html" width="1100" height="900"'
        ' sandbox="allow-scripts allow-same-origin allow-forms allow-downloads"></iframe>'
    )
    frame = page.frames[1]
    return widget, frame, Clock(frame.locator(".clock-widget"))


def test_a_whole_game_keeps_its_keys_from_the_editor(host):
    widget, frame, clock = host
    clock.pile(13).click()
    clock.press("a", 2)
    clock.finish()
    clock.shows("in 1 game.")
    assert widget.tally.turned.tolist() == [clock.turned]
    clock.press("Shift+Enter")
    clock.press("Control+a")
    assert frame.evaluate("editorKeys") == ["Shift", "Enter", "Control", "a"]
    expect(clock.button("Full screen")).to_be_hidden()


def test_it_paints_over_the_white_box_in_the_editors_theme(host):
    _, frame, clock = host
    for classes, paper in [
        ("vscode-dark", DARK),
        ("vscode-light", LIGHT),
        ("vscode-high-contrast", DARK),
        ("vscode-high-contrast-light vscode-high-contrast", LIGHT),
    ]:
        frame.evaluate("classes => { document.body.className = classes }", classes)
        expect(clock.root).to_have_css("background-color", paper)
    assert clock.root.bounding_box()["height"] <= 600
