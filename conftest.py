"""What every test shares, the examples in docstrings included."""

import matplotlib
import pytest
from hypothesis import settings

matplotlib.use("Agg")
settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-browser", action="store_true", help="leave out tests that need one")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--no-browser"):
        config.hook.pytest_deselected(items=[i for i in items if "browser" in i.fixturenames])
        items[:] = [item for item in items if "browser" not in item.fixturenames]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real data folder."""
    monkeypatch.setenv("CLOCK_WIDGET_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
