"""The site's notebooks, from a server that knows only three media types."""

import json
import re

import pytest
from playwright.sync_api import expect

from run import ROOT
from tests.browser.lab import Notebook
from tests.site.visiting import visit

NO_PLOTS = """import sys, unittest.mock, clock_widget
clock_widget.plots = sys.modules["clock_widget.exercises.sliders"] = unittest.mock.MagicMock()
clock_widget.plots.live = lambda clock, draw: clock"""


def test_every_link_on_the_front_page_leads_somewhere(site_with_lab, new_page):
    page = new_page()
    visit(page, site_with_lab)
    links = page.locator("a").evaluate_all("links => links.map((link) => link.href)")
    assert any("/lab/" in link for link in links)
    assert [link for link in links if not page.request.get(link).ok] == []


@pytest.fixture
def lite(site_with_lab, new_page):
    """JupyterLite with nothing but the site's own files, so with no matplotlib."""
    page = new_page()
    page.context.route(lambda url: not url.startswith(site_with_lab), lambda route: route.abort())
    page.context.route("**/lab/jupyter-lite.json", expose_app)
    page.goto(f"{site_with_lab}lab/lab/index.html?path=1-play.ipynb")
    notebook = Notebook.__new__(Notebook)
    notebook.page = page
    notebook.wait_for_kernel()
    return notebook


def expose_app(route):
    settings = route.fetch().json()
    settings["jupyter-config-data"]["exposeAppInBrowser"] = True
    route.fulfill(json=settings)


def test_jupyterlite_plays_a_game_and_runs_every_cell_but_for_its_plots(lite):
    lite.command("notebook:run-cell")
    expect(lite.page.locator(".clock-widget")).to_be_visible(timeout=180_000)
    clock = lite.clock()
    clock.finish()
    clock.shows(re.compile("wins? in 1 game"))
    clock.button("Play +1,000 games").click()
    clock.shows("in 1,001 games")
    assert "undefined" not in clock.root.inner_text()
    lite.clear()
    clock = lite.show("ClockWidget(lesson='guess')")
    for guess, kept in [("30", "30"), ("", "None")]:
        clock.fill("Your guess", guess)
        lite.run("print('It is', clock.guess)")
        expect(lite.page.locator(".jp-OutputArea").last).to_contain_text(f"It is {kept}")
    lite.clear()

    lite.run(NO_PLOTS)
    for path in sorted((ROOT / "notebooks").glob("*.ipynb")):
        cells = json.loads(path.read_text("utf-8"))["cells"]
        code = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
        code = "\n".join(cell for cell in code if not re.search(r"matplotlib|plt\.", cell))
        lite.run(f"{code}\nprint('It ran to the end.')")
        expect(lite.page.locator(".jp-OutputArea").last).to_contain_text("It ran to the end.")
        lite.clear()
