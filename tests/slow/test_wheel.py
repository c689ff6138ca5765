"""The wheel, built from a copy of the checkout."""

import subprocess
import sys
import zipfile

import pytest

from tests.browser.lab import NO_LOGIN
from tests.checkout import NOTEBOOK_NAMES, copy_checkout
from tests.servers import running


@pytest.fixture
def installed(tmp_path):
    """A wheel, unpacked. It is built from a checkout in which somebody has played."""
    checkout = copy_checkout(tmp_path / "checkout")
    (checkout / "notebooks/.ipynb_checkpoints").mkdir()
    (checkout / "notebooks/.ipynb_checkpoints/1-play-checkpoint.ipynb").touch()
    (checkout / "notebooks/results.csv").touch()
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-twheel"], cwd=checkout, check=True
    )
    with zipfile.ZipFile(next(checkout.glob("dist/*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    return tmp_path / "site"


def test_a_wheel_holds_the_bundles_and_every_notebook_but_nothing_saved_beside_them(installed):
    assert [path.name for path in installed.iterdir() if path.suffix != ".dist-info"] == [
        "clock_widget"
    ]
    assert {
        path.name for path in (installed / "clock_widget/notebooks").iterdir()
    } == NOTEBOOK_NAMES
    for file in ("widget/static/widget.js", "rooms/server/static/pages.js"):
        assert (installed / "clock_widget" / file).exists()


def test_lab_copies_the_wheels_notebooks_and_never_overwrites_an_edit(installed, tmp_path):
    mine = tmp_path / "mine"
    mine.mkdir()
    (mine / "1-play.ipynb").write_text("my edits")
    (installed / "clock_widget/notebooks/4-class.ipynb").write_text("from the wheel")
    with running(
        ["clock_widget", "lab", mine, *NO_LOGIN], tmp_path, "/api", PYTHONPATH=str(installed)
    ):
        copied = {path.name: path.read_text(encoding="utf-8") for path in mine.iterdir()}
    assert copied.keys() == NOTEBOOK_NAMES
    assert (copied["1-play.ipynb"], copied["4-class.ipynb"]) == ("my edits", "from the wheel")
