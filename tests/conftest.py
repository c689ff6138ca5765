import datetime as dt

import matplotlib.pyplot as plt
import pytest

from clock_widget.engine import numbering
from clock_widget.storage import logbook
from tests.browser.lab import Notebook, chromium, jupyter
from tests.servers import Leaderboard


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")


@pytest.fixture(autouse=True)
def new_kernel(monkeypatch):
    """No game of an earlier test's clock is still in play."""
    monkeypatch.setattr(logbook, "_in_play", set())


@pytest.fixture
def set_date(monkeypatch):
    """Fix the date, at first to one whose daily is lost after 42 cards."""

    def set_date(*date):
        monkeypatch.setattr(numbering, "today", lambda: dt.date(*date))

    set_date(2026, 12, 25)
    return set_date


@pytest.fixture
def server(tmp_path):
    server = Leaderboard(tmp_path / "leaderboard.sqlite")
    yield server
    server.kill()


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_page(browser):
    """Open a page as a new person would, with nothing stored."""
    contexts = []

    def new_page(**options):
        contexts.append(
            browser.new_context(**{"viewport": {"width": 1500, "height": 1400}} | options)
        )
        return contexts[-1].new_page()

    yield new_page
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    """JupyterLab's address and folder, as `clock-widget lab` starts it."""
    folder = tmp_path_factory.mktemp("lab")
    with jupyter(folder) as url:
        yield url, folder


@pytest.fixture(scope="session")
def shared_notebook(browser, lab):
    context = browser.new_context(
        viewport={"width": 1500, "height": 1400}, permissions=["clipboard-read", "clipboard-write"]
    )
    notebook = Notebook(context.new_page(), *lab)
    yield notebook
    notebook.close()


@pytest.fixture
def notebook(shared_notebook):
    """An empty notebook. Tests take turns with one page, since JupyterLab is slow to load."""
    shared_notebook.errors.clear()
    yield shared_notebook
    shared_notebook.clear()
    assert shared_notebook.errors == []
