"""run.py, and the package as it is installed outside the checkout."""

import os
import subprocess
import sys
import tomllib
from types import SimpleNamespace

import pytest

import clock_widget
import run
from clock_widget import cli


@pytest.fixture
def installers(tmp_path, monkeypatch):
    """Stand-ins for uv and pip. They note who is asked for the project, and fail if broken."""
    installers = SimpleNamespace(asked=[], broken=[], commands={})

    def succeeds(*command, env=None):
        if ".[lab]" not in command:
            return True
        installers.asked.append(command[2])
        installers.commands[command[2]] = command
        return command[2] not in installers.broken

    (tmp_path / "pyproject.toml").touch()
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "PYTHON", tmp_path / "pyproject.toml")
    monkeypatch.setattr(run, "pip_settings", lambda pip: {})
    monkeypatch.setattr(run, "succeeds", succeeds)
    return installers


def test_an_install_is_done_once_for_each_recipe(installers, tmp_path):
    for recipe in ("one", "one", "two"):
        (tmp_path / "pyproject.toml").write_text(recipe)
        run.install("lab")
    assert installers.asked == ["uv", "uv"]


def test_pip_takes_over_from_uv_and_a_failed_install_is_tried_again(installers):
    installers.broken = ["uv", "pip"]
    with pytest.raises(SystemExit, match="This failed"):
        run.install("lab")
    installers.broken = ["uv"]
    assert run.install("lab")
    assert installers.asked == ["uv", "pip", "uv", "pip"]
    assert "--only-binary=:all:" in installers.commands["uv"]
    assert "--prefer-binary" in installers.commands["pip"]


@pytest.mark.parametrize("mishap", ["upgraded", "removed", "moved"])
def test_an_environment_is_made_again_if_its_python_or_its_folder_changes(
    tmp_path, monkeypatch, mishap
):
    """The environments are real. The installer only leaves a pip in them."""

    def succeeds(*command, env=None, really=run.succeeds):
        if "install" not in command:
            return really(*command)
        (next(run.VENV.rglob("site-packages")) / "pip.py").touch()
        return True

    def install_in(root):
        monkeypatch.setattr(run, "PYTHON", root / run.PYTHON.relative_to(run.ROOT))
        monkeypatch.setattr(run, "VENV", root / ".venv")
        monkeypatch.setattr(run, "ROOT", root)
        return run.install("lab")

    monkeypatch.setattr(run, "succeeds", succeeds)
    monkeypatch.setattr(run, "pip_settings", lambda pip: {})
    (root := tmp_path / "first").mkdir()
    (root / "pyproject.toml").touch()
    assert (install_in(root), install_in(root)) == (True, False)
    (root / ".venv/stale").touch()
    if mishap == "upgraded":  # A newer Python looks for packages under its own version's name.
        next(root.rglob("site-packages")).rename(root / ".venv/left-behind")
    elif mishap == "removed":
        run.PYTHON.unlink()
    else:
        root = root.rename(tmp_path / "second")
    assert (install_in(root), install_in(root)) == (True, False)
    assert not (root / ".venv/stale").exists()


def test_the_browser_comes_from_the_setting_then_the_path(monkeypatch):
    monkeypatch.setattr(
        run.shutil, "which", {"mine": "/opt/mine", "google-chrome": "/bin/chrome"}.get
    )
    monkeypatch.setenv(run.BROWSER_SETTING, "mine")
    assert run.find_browser() == "/opt/mine"
    monkeypatch.delenv(run.BROWSER_SETTING)
    assert run.find_browser() == "/bin/chrome"


@pytest.mark.parametrize(
    ("install", "advice"),
    [
        (run.install_chromium, run.BROWSER_SETTING),
        (run.install_other_browsers, "apt-get install firefox-esr webkit2gtk-driver xvfb"),
    ],
)
def test_with_no_browser_to_be_had_the_tests_fail_and_say_how_to_get_one(
    monkeypatch, install, advice
):
    monkeypatch.delenv(run.BROWSER_SETTING, raising=False)
    monkeypatch.setattr(run.shutil, "which", lambda program: None)
    monkeypatch.setattr(run, "succeeds", lambda *command, env=None: False)
    with pytest.raises(SystemExit, match=advice):
        install()


def test_a_system_with_no_user_ids_installs_nothing_from_debian(monkeypatch):
    monkeypatch.delattr(run.os, "geteuid", raising=False)
    monkeypatch.setattr(run.Path, "exists", lambda path: True)
    monkeypatch.setattr(run.Path, "read_text", lambda path: "ID=debian")
    monkeypatch.setattr(run, "succeeds", lambda *command, env=None: True)
    assert not run.install_from_debian("chromium")


def test_the_version_is_the_projects_and_the_changelog_begins_with_it(capsys):
    version = tomllib.loads((run.ROOT / "pyproject.toml").read_text())["project"]["version"]
    with pytest.raises(SystemExit):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"clock-widget {version}\n"
    assert clock_widget.__version__ == version
    changelog = (run.ROOT / "CHANGELOG.md").read_text("utf-8")
    assert changelog.split("\n## ")[1].startswith(version)


def test_without_node_the_last_line_says_what_was_not_run_and_why(tmp_path):
    command = [sys.executable, "-m", "pytest", "--collect-only", "-q", "tests/site/test_site.py"]
    environment = os.environ | {"PATH": str(tmp_path)}
    said = subprocess.run(command, cwd=run.ROOT, env=environment, capture_output=True, text=True)
    last_line = said.stdout.splitlines()[-1]
    assert "test_a_whole_game" not in said.stdout
    assert last_line.startswith("Not run: the site's tests")
    assert last_line.endswith("because Node.js is missing.")
