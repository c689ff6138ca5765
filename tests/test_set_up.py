"""run.py, and the package as it is installed outside the checkout."""

import subprocess
import sys
import zipfile

import pytest

import run
from tests.browser.lab import NO_LOGIN
from tests.servers import running


def test_a_wheel_brings_the_notebooks_and_never_overwrites_an_edit(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=run.ROOT, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    mine = tmp_path / "mine"
    mine.mkdir()
    (mine / "1-play.ipynb").write_text("my edits")
    (tmp_path / "site/clock_widget/notebooks/4-class.ipynb").write_text("from the wheel")
    with running(
        ["clock_widget", "lab", mine, *NO_LOGIN],
        tmp_path,
        "/api",
        PYTHONPATH=str(tmp_path / "site"),
    ):
        copied = {path.name: path.read_text(encoding="utf-8") for path in mine.iterdir()}
    assert len(copied) == 4
    assert (copied["1-play.ipynb"], copied["4-class.ipynb"]) == ("my edits", "from the wheel")
    for file in (
        "widget/static/widget.js",
        "rooms/server/static/pages.js",
        "rooms/server/page.html",
    ):
        assert (tmp_path / "site/clock_widget" / file).exists()


def test_an_install_is_done_once_for_each_recipe(tmp_path, monkeypatch):
    commands = []
    for name, path in [
        ("ROOT", tmp_path),
        ("VENV", tmp_path),
        ("PYTHON", tmp_path / "pyproject.toml"),
    ]:
        monkeypatch.setattr(run, name, path)
    monkeypatch.setattr(run, "succeeds", lambda *command: commands.append(command) or True)
    for recipe in ("one", "one", "two"):
        (tmp_path / "pyproject.toml").write_text(recipe)
        run.install("lab")
    assert sum(".[lab]" in command for command in commands) == 2


def test_the_browser_comes_from_the_setting_then_the_path(monkeypatch):
    monkeypatch.setattr(
        run.shutil, "which", {"mine": "/opt/mine", "google-chrome": "/bin/chrome"}.get
    )
    monkeypatch.setenv(run.BROWSER_SETTING, "mine")
    assert run.find_browser() == "/opt/mine"
    monkeypatch.delenv(run.BROWSER_SETTING)
    assert run.find_browser() == "/bin/chrome"


def test_with_no_browser_to_be_had_the_tests_fail_and_say_how_to_get_one(monkeypatch):
    monkeypatch.setattr(run, "find_browser", lambda: None)
    monkeypatch.setattr(run, "succeeds", lambda *command: False)
    with pytest.raises(SystemExit, match=run.BROWSER_SETTING):
        run.install_browser()
