"""A whole game in each of the other places that notebooks run."""

import re
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from run import ROOT
from tests.browser.lab import NO_LOGIN, Clock, watch_errors
from tests.servers import running
from tests.slow.environments import play_a_game_and_deal_another, write_notebook

CELL = "from clock_widget import ClockWidget\nclock = ClockWidget(seed=1)\nclock"
MARIMO = """
import marimo
app = marimo.App()

@app.cell
def _():
    import marimo as mo
    from clock_widget import ClockWidget
    clock = mo.ui.anywidget(ClockWidget(seed=1))
    clock
    return clock, mo

@app.cell
def _(clock, mo):
    mo.md(f"marimo sees {clock.wins} of {clock.games}, and the game is {clock.status}")
"""
CDN = {
    "require.min.js": "requirejs/require.js",
    "embed-amd.js": "@jupyter-widgets/html-manager/dist/embed-amd.js",
    "anywidget.*index.js": "anywidget/dist/index.js",
}


@pytest.fixture
def page(new_page):
    page = new_page()
    errors = watch_errors(page)
    yield page
    assert errors == []


@pytest.fixture
def folder(tmp_path):
    write_notebook(tmp_path / "clock.ipynb", CELL)
    return tmp_path


def test_notebook_7(page, folder):
    with running(
        ["notebook", "--allow-root", "--expose-app-in-browser", *NO_LOGIN], folder, "/api"
    ) as url:
        page.goto(f"{url}/notebooks/clock.ipynb")
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        page.wait_for_function(f"{kernel}?.connectionStatus === 'connected'", timeout=90_000)
        page.locator(".jp-CodeCell .cm-content").click()
        page.keyboard.press("Control+Enter")
        play_a_game_and_deal_another(page)


def test_voila(page, folder):
    with running(["voila", "--no-browser", "--Voila.ip=127.0.0.1"], folder) as url:
        page.goto(f"{url}/voila/render/clock.ipynb")
        play_a_game_and_deal_another(page)


def test_under_voila_each_visitor_has_a_record_of_their_own_and_no_advice(new_page, tmp_path):
    write_notebook(tmp_path / "clock.ipynb", CELL.replace("seed=1", ""))
    with running(["voila", "--no-browser", "--Voila.ip=127.0.0.1"], tmp_path) as url:
        for page in (new_page(), new_page()):
            page.goto(f"{url}/voila/render/clock.ipynb")
            expect(page.locator(".clock-widget")).to_be_visible(timeout=90_000)
            clock = Clock(page.locator(".clock-widget"))
            clock.finish()
            expect(clock.result).to_contain_text("Played1")
            assert "ClockWidget" not in clock.root.text_content()


def test_marimo(page, folder):
    (folder / "clock.py").write_text(MARIMO)
    with running(
        ["marimo", "run", "clock.py", "--headless"], folder, MARIMO_SKIP_UPDATE_CHECK="1"
    ) as url:
        page.goto(url)
        expect(page.locator("body")).to_contain_text("marimo sees 0 of 0")
        play_a_game_and_deal_another(page)
        expect(page.locator("body")).to_contain_text("marimo sees 0 of 1, and the game is dealt")
        clock = Clock(page.locator(".clock-widget"))
        clock.open_deal(2)
        clock.finish()
        expect(page.locator("body")).to_contain_text("the game is won")


def open_export(page, folder, *cells):
    notebook = nbformat.read(folder / "clock.ipynb", 4)
    notebook.cells += map(nbformat.v4.new_code_cell, cells)
    nbformat.write(notebook, folder / "clock.ipynb")
    export = [sys.executable, "-m", "nbconvert", "--to=html", "--execute", "clock.ipynb"]
    subprocess.run(export, cwd=folder, check=True)
    page.route(re.compile("^https?:"), lambda route: route.abort())
    for pattern, file in CDN.items():
        page.route(
            re.compile(pattern),
            lambda route, _, file=file: route.fulfill(path=ROOT / "node_modules" / file),
        )
    page.goto((folder / "clock.html").as_uri())
    return Clock(page.locator(".clock-widget"))


def test_an_exported_page_plays_and_replays_a_run_with_no_kernel(page, folder):
    clock = open_export(page, folder, "clock.run(1000, seconds=3);", "clock.tally")
    expect(page.locator("table")).to_contain_text(re.compile(r"1,000\s*78"))
    for _ in range(2):
        expect(clock.run).to_contain_text("78 wins in 1,000 games")
        clock.table.click()
        clock.has_turned(0)
        total = clock.button("Replay").evaluate("it => (it.click(), document.body.innerText)")
        assert "in 10 games" in total


def test_an_exported_page_plays_its_deal_and_explains_the_rest(page, folder):
    clock = open_export(page, folder, "clock.autoplay(games=3)")
    expect(clock.alert).to_contain_text("This is a saved copy")
    expect(clock.button("Auto-play")).to_be_visible()
    expect(clock.button("New game")).to_be_disabled()
    clock.from_menu("Anywhere")
    clock.from_menu("Lit pile")
    clock.has_turned(0)
    clock.finish()
    clock.button("Why?").click()
    for words in ("exactly one deal", "Any card could be last", "no loop"):
        clock.button("Next").click()
        clock.shows(words)
