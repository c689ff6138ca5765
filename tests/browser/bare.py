"""The front end on a bare page, with the stand-in model and a real ClockWidget behind it."""

import json
from urllib.parse import urlsplit

from run import ROOT
from tests.browser.lab import Clock, Kernel

ADDRESS = "http://localhost/tests/browser/bare.html"


class BareNotebook(Kernel):
    """It runs cells in this process, and otherwise does for a test what a `Notebook` does."""

    def __init__(self, page):
        self.page = page
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.route("http://localhost/**", serve_from_checkout)
        page.expose_function("exchange", self._exchange)

    def open(self, viewport, reduced_motion):
        self.errors.clear()
        self._names, self._widgets, self._outbox = {}, [], []
        self.page.set_viewport_size(viewport)
        self.page.emulate_media(
            reduced_motion=reduced_motion, color_scheme="light", forced_colors="none"
        )
        self.page.goto(ADDRESS)
        self.run("from clock_widget import *")

    def close(self):
        self.page.evaluate("closeClocks()")

    def run(self, code):
        self.page.evaluate("catchUp()")
        exec(code, self._names)
        self.page.evaluate("catchUp()")

    def python(self, expression):
        self.page.evaluate("catchUp()")
        value = eval(expression, self._names)
        self.page.evaluate("catchUp()")
        return value

    def show(self, widget="ClockWidget(history=False)", host="notebook"):
        """Show a widget, and call it `clock`."""
        self.run(f"clock = {widget}")
        clock = self._names["clock"]
        if clock not in self._widgets:
            number = len(self._widgets)
            self._widgets.append(clock)
            clock._session.send = lambda message: self._outbox.append([number, message])
        size = {"width": clock.layout.width or "", "height": clock.layout.height or ""}
        state = json.dumps(clock._session.state)
        shown = [self._widgets.index(clock), state, size, host]
        views = self.page.evaluate("(shown) => show(...shown)", shown)
        return Clock(self.page.locator(".clock-widget").nth(views - 1))

    def _exchange(self, number=None, request=None):
        """Take a request, if there is one, and give all that the sessions have sent."""
        if request:
            self._widgets[number]._handle_custom_msg(request, [])
        sent = json.dumps(self._outbox)
        self._outbox.clear()
        return sent


def serve_from_checkout(route):
    route.fulfill(path=ROOT / urlsplit(route.request.url).path.lstrip("/"))
