"""Driving real JupyterLab, and the clocks in it, as a person would."""

import ast
import json
import re
import uuid
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from run import find_browser
from tests.servers import eventually, running

expect.set_options(timeout=15_000)

QUIET = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/docmanager-extension/plugin": {"autosave": False},
}
NO_LOGIN = ["--no-browser", "--IdentityProvider.token=", "--ServerApp.ip=127.0.0.1"]
PANEL = "window.jupyterapp.shell.currentWidget"
SPACE_TO_THE_END = """board => {
    board.focus();
    for (let cards = 0; cards < 53; cards++)
        board.dispatchEvent(new KeyboardEvent("keydown", {key: " ", bubbles: true}));
}"""
# In one step, since some choices close the menu by themselves a moment later.
ESCAPE_IF_OPEN = """menu => menu.offsetWidth &&
    menu.dispatchEvent(new KeyboardEvent("keydown", {key: "Escape", bubbles: true}))"""


@contextmanager
def chromium():
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    flags.append("--disable-gpu")  # With no graphics card, imitating one is the slow way to paint.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_browser(), args=flags)


@contextmanager
def jupyter(folder, app=("clock_widget", "lab", "."), **options):
    settings = folder / ".settings"
    for plugin, values in QUIET.items():
        file = settings / f"{plugin}.jupyterlab-settings"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(values))
    arguments = [*app, *NO_LOGIN, "--LabApp.expose_app_in_browser=True"]
    with running(
        arguments, folder, "/api", JUPYTERLAB_SETTINGS_DIR=str(settings), **options
    ) as url:
        yield url


def watch_errors(page):
    """Collect what the page throws, and what our bundle or anywidget logs as an error."""
    errors = []
    page.on("pageerror", lambda error: "blob:" in f"{error.stack}" and errors.append(error.stack))
    page.on(
        "console", lambda m: m.type == "error" and "[anywidget]" in m.text and errors.append(m.text)
    )
    return errors


class Clock:
    """One view of a widget, found by its accessible names."""

    def __init__(self, root):
        self.root = root
        self.page = root.page
        self.status = root.get_by_role("status")
        self.alert = root.get_by_role("alert")
        self.board = root.get_by_role("group", name=re.compile("^Clock"))
        self.panel = root.get_by_role("group", name="Luck")
        self.result = root.get_by_role("group", name="Result")
        self.run = root.get_by_role("group", name="Run of games")
        self.table = root.locator(".cw-felt")
        self.lit = root.locator("[role=button][aria-current=true]")
        expect(root.locator("[role=status]")).to_be_attached()

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def pile(self, hour):
        name = "Centre" if hour == 13 else f"{hour} o'clock"
        return self.root.get_by_role("button", name=re.compile(f"^{name}"))

    def press(self, key, times=1):
        self.board.focus()
        for _ in range(times):
            self.page.keyboard.press(key)

    def finish(self):
        """Space to the end, all in one frame. `press` is slower, and uses the real keyboard."""
        self.board.evaluate(SPACE_TO_THE_END)
        self.says(re.compile("won|lost"))

    @contextmanager
    def menu(self):
        menu = self.root.get_by_role("group", name="Menu")
        self.button("Menu").click()
        yield menu
        self.root.locator(".cw-menu").evaluate(ESCAPE_IF_OPEN)

    def from_menu(self, name):
        with self.menu() as menu:
            menu.get_by_role("button", name=name).or_(menu.get_by_role("radio", name=name)).click()

    def open_deal(self, number):
        self.button("Menu").click()
        self.fill("Deal number", str(number))
        self.says(f"Deal {number}. Start")

    def fastest_pace(self):
        with self.menu():
            self.root.get_by_role("slider", name="Pace").press("End")

    def choose(self, name):
        self.root.get_by_role("radio", name=name).click()

    def fill(self, name, text):
        field = self.root.get_by_label(name)
        field.fill(text)
        field.press("Enter")

    def says(self, text):
        expect(self.status).to_contain_text(text)

    def shows(self, text):
        expect(self.root).to_contain_text(text)

    def has_turned(self, cards):
        expect(self.root.locator(".cw-turned b")).to_have_text(str(cards))

    @property
    def turned(self):
        return int(self.root.locator(".cw-turned b").inner_text())

    @property
    def deal(self):
        return int(self.root.locator(".cw-deal").text_content().removeprefix("Deal "))

    def has_deal(self, number):
        expect(self.root.locator(".cw-deal")).to_have_text(f"Deal {number}")


class Kernel:
    """Wherever the Python behind a page runs."""

    def agrees(self, expression, value):
        """Python comes to this value, once the browser's messages have reached it."""
        try:
            eventually(lambda: self.python(expression) == value, 30)
        except AssertionError:
            assert self.python(expression) == value


class Notebook(Kernel):
    """A notebook open in a page of its own, with a kernel of its own."""

    def __init__(self, page, url, folder, name=None):
        self.page = page
        self.errors = watch_errors(page)
        if name is None:
            name = f"{uuid.uuid4().hex}.ipynb"
            kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
            empty = {"nbformat": 4, "nbformat_minor": 5, "cells": []}
            (folder / name).write_text(json.dumps(empty | {"metadata": {"kernelspec": kernel}}))
        page.goto(f"{url}/lab/workspaces/{uuid.uuid4().hex}/tree/{name}")
        self.wait_for_kernel()

    def wait_for_kernel(self):
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"{kernel}?.connectionStatus === 'connected'", timeout=90_000)
        self.page.evaluate("window.jupyterapp.restored.then(() => {})")
        self.page.evaluate(f"{kernel}.info.then(() => {{}})")
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def command(self, name, **arguments):
        script = "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def kernel(self, call):
        self.page.evaluate(f"async () => {{ await {PANEL}.sessionContext.{call} }}")

    def start(self, code):
        """Add a cell at the end and start it, without waiting."""
        self.page.evaluate(
            f"""async (source) => {{
                const notebook = {PANEL}.content;
                const cell = {{cell_type: "code", source, metadata: {{trusted: true}}}};
                notebook.model.sharedModel.addCell(cell);
                notebook.activeCellIndex = notebook.widgets.length - 1;
                notebook.deselectAll();
                window.cellDone = window.jupyterapp.commands.execute("notebook:run-cell");
                // JupyterLab moves the focus to a new cell some time after adding it.
                await notebook.activeCell.ready;
                for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
            }}""",
            code,
        )

    def run(self, code):
        self.start(code)
        assert self.page.evaluate("window.cellDone"), self.page.locator(
            ".jp-Cell"
        ).last.inner_text()

    def show(self, widget="ClockWidget(history=False)"):
        """Run a cell that shows `clock`."""
        views = self.page.locator(".clock-widget").count()
        self.run(f"from clock_widget import *\nclock = {widget}\nclock")
        return self.clock(views)

    def clock(self, index=0):
        return Clock(self.page.locator(".clock-widget").nth(index))

    def python(self, expression):
        """An expression's value in the kernel, without adding a cell."""
        reply = self.page.evaluate(
            f"""async (expression) => {{
                const {{kernel}} = {PANEL}.sessionContext.session;
                const request = {{code: "", silent: true, user_expressions: {{expression}}}};
                const reply = await kernel.requestExecute(request).done;
                return reply.content.user_expressions.expression;
            }}""",
            expression,
        )
        assert reply["status"] == "ok", reply
        return ast.literal_eval(reply["data"]["text/plain"])

    def clear(self):
        self.page.evaluate(
            f"""() => {{
                const cells = {PANEL}.content.model.sharedModel;
                cells.deleteCellRange(0, cells.cells.length);
            }}"""
        )
        expect(self.page.locator(".clock-widget")).to_have_count(0)

    def theme(self, name):
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        expect(self.page.locator("body")).to_have_attribute(
            "data-jp-theme-name", f"JupyterLab {name}"
        )
        expect(self.page.locator("#jupyterlab-splash")).to_have_count(0)

    def close(self):
        self.kernel("shutdown()")
        self.page.context.close()
