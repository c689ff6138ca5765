"""What every test shares, the examples in docstrings included, and which tests can run here."""

import shutil
from pathlib import Path

import matplotlib
import matplotlib.pyplot as plt
import pytest
from hypothesis import settings

matplotlib.use("Agg")
settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")

# Fixtures that are slow to start. One worker runs all the tests of each, so that it starts once.
SHARED = ("window", "site_with_lab", "site_folder", "binder", "colab", "lab")


def pytest_addoption(parser):
    parser.addoption("--no-browser", action="store_true", help="leave out tests that need one")
    parser.addoption("--site", type=Path, help="test the site in this folder, and write none")


def missing_fixtures(config):
    """Each fixture that can't be had, and a sentence that says what is not run without it."""
    missing = {}
    if config.getoption("--no-browser"):
        missing["browser"] = "the tests in a browser, because of --no-browser"
    if not shutil.which("node"):
        missing["node"] = "the site's tests and a phone's protocol, because Node.js is missing"
    return missing


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    missing = missing_fixtures(config).keys()
    config.hook.pytest_deselected(items=[item for item in items if missing & item.fixturenames])
    items[:] = [item for item in items if not missing & item.fixturenames]
    for item in items:
        if shared := [name for name in SHARED if name in item.fixturenames]:
            item.add_marker(pytest.mark.xdist_group(shared[0]))


def pytest_unconfigure(config):
    is_worker = hasattr(config, "workerinput")
    if (missing := missing_fixtures(config)) and not is_worker:
        print(f"Not run: {'; '.join(missing.values())}.")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real data folder."""
    monkeypatch.setenv("CLOCK_WIDGET_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def examples_folder(request, tmp_path, monkeypatch):
    """A docstring's example may save a file, as a user would."""
    if isinstance(request.node, pytest.DoctestItem):
        monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def close_figures():
    yield
    plt.close("all")
