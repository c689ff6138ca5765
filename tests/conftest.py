import datetime as dt
import shutil

import pytest

from clock_widget.engine import numbering
from clock_widget.site.build import build
from tests.browser.bare import BareNotebook
from tests.browser.lab import Notebook, chromium, jupyter
from tests.browser.rooms import PHONE
from tests.servers import RealServer, ServerInProcess, static_site

# Drawing every slide of every card would take most of the tests' time. Some ask for motion.
LARGE_AND_STILL = {"viewport": {"width": 1500, "height": 1400}, "reduced_motion": "reduce"}
PATIENCE_MS = 20_000
CLIPBOARD = ["clipboard-read", "clipboard-write"]


@pytest.fixture
def set_date(monkeypatch):
    """Fix the date, at first to one whose daily is lost after 42 cards."""

    def set_date(*date):
        monkeypatch.setattr(numbering, "today", lambda: dt.date(*date))

    set_date(2026, 12, 25)
    return set_date


@pytest.fixture
def server(tmp_path):
    with ServerInProcess(tmp_path / "leaderboard.sqlite") as server:
        yield server


@pytest.fixture
def real_server(tmp_path):
    with RealServer(tmp_path / "leaderboard.sqlite") as server:
        yield server


@pytest.fixture(scope="session")
def node():
    return shutil.which("node")


@pytest.fixture(scope="session")
def site_folder(request, node, tmp_path_factory):
    """The site without its notebooks, which take most of the time to write."""
    if given := request.config.getoption("--site"):
        return given.absolute()
    folder = tmp_path_factory.mktemp("site")
    build(folder, with_lab=False, openings=20)
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    with static_site(site_folder) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def new_page(browser):
    """Open a page as a new person would, with nothing stored."""
    contexts = []

    def new_page(**options):
        contexts.append(browser.new_context(**LARGE_AND_STILL | options))
        contexts[-1].set_default_timeout(PATIENCE_MS)
        return contexts[-1].new_page()

    yield new_page
    for context in contexts:
        context.close()


@pytest.fixture
def phone(new_page):
    page, errors = new_page(**PHONE), []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    assert errors == []


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    """JupyterLab's address and folder, as `clock-widget lab` starts it."""
    folder = tmp_path_factory.mktemp("lab")
    with jupyter(folder) as url:
        yield url, folder


@pytest.fixture(scope="session")
def shared_notebook(browser, lab):
    context = browser.new_context(**LARGE_AND_STILL, permissions=CLIPBOARD)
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


@pytest.fixture(scope="session")
def shared_bare_page(browser):
    with browser.new_context(**LARGE_AND_STILL, permissions=CLIPBOARD) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield BareNotebook(context.new_page())


@pytest.fixture
def bare(shared_bare_page):
    """An empty bare page. Tests take turns with it, and each loads it afresh."""
    shared_bare_page.open(**LARGE_AND_STILL)
    yield shared_bare_page
    shared_bare_page.close()
    assert shared_bare_page.errors == []
