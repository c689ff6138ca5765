"""Run Clock from a checkout. This needs only Python, and installs the rest into .venv.

python run.py          open the game in JupyterLab
python run.py serve    start a leaderboard for a class
python run.py test     run the tests, those in a browser too
python run.py check    lint, check types and the bundle, and test the other hosts (needs Node)

Further arguments go to JupyterLab, the server or pytest.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

BROWSER_SETTING = "CLOCK_WIDGET_BROWSER"
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python runs first)
        sys.exit(f"Clock needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    named = bool(arguments) and not arguments[0].startswith("--")
    command, rest = (arguments[0], arguments[1:]) if named else ("lab", arguments)
    if command == "-h" or arguments == ["--help"]:
        print(__doc__)
    elif command == "lab":
        install("lab")
        hand_over("-m", "clock_widget", "lab", ROOT / "notebooks", *rest)
    elif command == "serve":
        install("server")
        hand_over("-m", "clock_widget", "serve", *rest)
    elif command == "test":
        install("test")
        install_browser()
        run(PYTHON, "-m", "pytest", *rest)
    elif command == "check":
        check(rest)
    else:
        sys.exit(f"There is no command {command!r}.\n\n{__doc__}")


def check(pytest_arguments: list[str]) -> None:
    npm = shutil.which("npm")
    if npm is None:
        sys.exit("The checks need Node.js 20 or newer, and npm is not on the PATH.")
    install("check")
    stamp = stamp_for(ROOT / "package-lock.json", ROOT / "node_modules", "npm")
    if not stamp.exists():
        run(npm, "ci", "--ignore-scripts", "--loglevel=error")
        stamp.touch()
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(npm, "run", "check")
    install_browser()
    run(PYTHON, "-m", "pytest", "tests/hosts", *pytest_arguments)


def install(extra: str) -> None:
    """Install the project with one of its extras, unless that has been done already."""
    stamp = stamp_for(ROOT / "pyproject.toml", VENV, extra)
    if stamp.exists() and PYTHON.exists():
        return
    print(f"Installing into {VENV}. This happens once, and takes a minute or two.", flush=True)
    if not succeeds(PYTHON, "-c", "import pip") and not succeeds(
        sys.executable, "-m", "venv", "--clear", VENV
    ):
        sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv first.")
    run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".[{extra}]")
    stamp.touch()


def stamp_for(recipe: Path, folder: Path, name: str) -> Path:
    """The file that marks an install as done, until its recipe changes or the checkout moves."""
    digest = hashlib.sha256(recipe.read_bytes() + bytes(ROOT)).hexdigest()
    return folder / f".installed-{name}-{digest[:12]}"


def find_browser() -> str | None:
    """Chromium or Chrome, from the setting or the PATH. None leaves it to Playwright's own."""
    if chosen := os.environ.get(BROWSER_SETTING):
        return shutil.which(chosen) or sys.exit(
            f"{BROWSER_SETTING} is {chosen!r}: no such program."
        )
    return next(filter(None, map(shutil.which, BROWSERS)), None)


def install_browser() -> None:
    if find_browser():
        return
    print("Installing Chromium for the browser tests.", flush=True)
    release = Path("/etc/os-release")
    if release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0:
        installed = succeeds("apt-get", "update", "-qq") and succeeds(
            "apt-get", "install", "-qq", "--yes", "chromium"
        )
    else:
        installed = succeeds(PYTHON, "-m", "playwright", "install", "chromium")
    if not installed:
        sys.exit(
            "The tests need Chromium or Chrome, and neither could be installed. Install one, "
            f"then put it on the PATH or set {BROWSER_SETTING} to its path."
        )


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.call(command, cwd=ROOT) == 0
    except OSError:
        return False


def run(*command: str | Path) -> None:
    if not succeeds(*command):
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def hand_over(*arguments: str | Path) -> None:
    """Become the program, so that Ctrl+C is its alone. Windows can only start it and wait."""
    command = [str(PYTHON), *map(str, arguments)]
    if os.name == "nt":
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
