"""Run Clock from a checkout. This needs only Python, and installs the rest into .venv.

python run.py          open the game in JupyterLab
python run.py serve    start a room for a class
python run.py site     write the clock as a static site; with --serve, show it too (needs Node)
python run.py test     run the tests; with --no-browser, only those that need none
python run.py check    lint, check types, and run the slow tests, of other hosts too (needs Node)

Further arguments go to JupyterLab, the server, the site or pytest.
"""

from __future__ import annotations

import ast
import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

BROWSER_SETTING = "CLOCK_WIDGET_BROWSER"
# The first has no windows to draw, and so opens a page in half the time.
BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
# The programs that `check` runs, and the Debian package of each.
OTHER_BROWSERS = {
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "Xvfb": "xvfb",
}

# Tests that share something slow to start are a group, which one worker runs. See conftest.py.
# There is one worker more than cores, since a test spends much of its time waiting for a page.
WORKERS = min(4, (os.cpu_count() or 1) + 1)
IN_PARALLEL = (f"--numprocesses={WORKERS}", "--dist=loadgroup")

# .venv's own clock_widget, which only loads the checkout's. The path is relative, so it is ASCII.
LOADER = """\
import importlib.util, pathlib, sys

file = (pathlib.Path(__file__).parent / {checkout!r} / "clock_widget/__init__.py").resolve()
spec = importlib.util.spec_from_file_location(__name__, file)
sys.modules[__name__] = package = importlib.util.module_from_spec(spec)
spec.loader.exec_module(package)
"""

# Compiled while JupyterLab starts, so that the first cell and the first plot don't wait for it.
WARM_UP = "import ipykernel.debugger, anywidget, numpy, matplotlib.pyplot"

# uv reads none of pip's settings, so they reach it as these variables.
UV_VARIABLES = {
    "index-url": ["UV_DEFAULT_INDEX"],
    "extra-index-url": ["UV_EXTRA_INDEX_URL"],
    "find-links": ["UV_FIND_LINKS"],
    "trusted-host": ["UV_INSECURE_HOST"],
    "constraint": ["UV_CONSTRAINT"],
    "cert": ["SSL_CERT_FILE"],
    "client-cert": ["SSL_CLIENT_CERT"],
    "proxy": ["HTTP_PROXY", "HTTPS_PROXY"],
}


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what an older Python runs first)
        sys.exit(f"Clock needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    # uv leaves compiling to each module's first import, which must be free to save the result.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    named = bool(arguments) and not arguments[0].startswith("--")
    command, rest = (arguments[0], arguments[1:]) if named else ("lab", arguments)
    if command == "-h" or arguments == ["--help"]:
        print(__doc__)
    elif command == "lab":
        if install("lab"):
            subprocess.Popen([PYTHON, "-c", WARM_UP], stderr=subprocess.DEVNULL)
        hand_over("-m", "clock_widget", "lab", ROOT / "notebooks", *rest)
    elif command == "serve":
        install("server")
        hand_over("-m", "clock_widget", "serve", *rest)
    elif command == "site":
        install_node_packages()
        install("site")
        hand_over("-m", "clock_widget.site", *rest)
    elif command == "test":
        test(rest)
    elif command == "check":
        check(rest)
    else:
        sys.exit(f"There is no command {command!r}.\n\n{__doc__}")


def test(pytest_arguments: list[str]) -> None:
    """Without Node, pytest leaves out the tests that need it, and its last line says so."""
    install("test")
    if shutil.which("npm"):
        install_node_packages()
    if "--no-browser" not in pytest_arguments:
        install_chromium()
    hand_over("-m", "pytest", *IN_PARALLEL, *pytest_arguments, folder=ROOT)


def check(pytest_arguments: list[str]) -> None:
    npm = install_node_packages()
    install("check")
    run(PYTHON, "-m", "ruff", "check")
    run(PYTHON, "-m", "ruff", "format", "--check")
    run(PYTHON, "-m", "mypy")
    run(PYTHON, "js/write_types.py", "--check")
    run(npm, "run", "check")
    install_chromium()
    install_other_browsers()
    run(PYTHON, "-m", "pytest", "tests/slow", *IN_PARALLEL, *pytest_arguments)


def install_node_packages() -> str:
    """Returns the npm program."""
    npm = shutil.which("npm") or sys.exit("This needs Node.js 20 or newer, with npm on the PATH.")
    stamp = stamp_for(ROOT / "package-lock.json", ROOT / "node_modules", "npm")
    if not stamp.exists():
        run(npm, "ci", "--ignore-scripts", "--loglevel=error")
        stamp.touch()
    return npm


def install(extra: str) -> bool:
    """Install the project with one of its extras. False means that it was there already."""
    stamp = stamp_for(ROOT / "pyproject.toml", VENV, extra)
    works = environment_works()
    if works and stamp.exists():
        return False
    print(f"[1/3] {'Updating' if works else 'Making'} {VENV}. This happens once.", flush=True)
    pip: list[str | Path] = [PYTHON, "-m", "pip"] if works else make_environment()
    print("[2/3] Fetching uv, a quick installer.", flush=True)
    settings = ThreadPoolExecutor().submit(pip_settings, pip)
    has_uv = succeeds(*pip, "install", "--quiet", "--only-binary=uv", "uv")
    print("[3/3] Installing Clock and what it needs.", flush=True)
    # pip is among them so that `%pip install` works in a notebook.
    arguments = ["install", "pip", "--editable", f".[{extra}]"]
    environment = uv_environment(settings.result())
    # A release with no wheel for this computer would need a compiler, so an older one is better.
    with_uv: list[str | Path] = [PYTHON, "-m", "uv", "pip", *arguments, "--only-binary=:all:"]
    if not (has_uv and succeeds(*with_uv, env=environment)):
        print("uv could not do it. Trying pip, which takes a minute or two.", flush=True)
        run(*pip, *arguments, "--prefer-binary")
    link_checkout()
    (VENV / "made-for").write_bytes(bytes(ROOT))
    stamp.touch()
    return True


def environment_works() -> bool:
    """A move breaks the scripts in .venv, and after an upgrade its Python finds no packages."""
    made_for = VENV / "made-for"
    moved = made_for.exists() and made_for.read_bytes() != bytes(ROOT)
    finds_pip = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('pip'))"
    return not moved and succeeds(PYTHON, "-I", "-c", finds_pip)


def make_environment() -> list[str | Path]:
    """Make an empty .venv, and return a pip command that installs into it."""
    # Giving .venv a pip of its own takes several seconds, so borrow this Python's if it has one.
    borrow = find_spec("pip") is not None and Path(sys.prefix).resolve() != VENV
    if not succeeds(sys.executable, "-m", "venv", "--clear", *["--without-pip"] * borrow, VENV):
        sys.exit("Python could not make .venv. On Debian or Ubuntu, install python3-venv first.")
    return [sys.executable, "-m", "pip", "--python", PYTHON] if borrow else [PYTHON, "-m", "pip"]


def pip_settings(pip: list[str | Path]) -> dict[str, str]:
    """What pip's files and variables tell it about installing."""
    listing = subprocess.check_output([*pip, "config", "list"], text=True)
    return {
        name: ast.literal_eval(value)
        for section in ("global", "install", ":env:")  # The last has the last word.
        for name, value in re.findall(rf"^{section}\.([\w-]+)=(.{{3,}})$", listing, re.MULTILINE)
    }


def uv_environment(settings: dict[str, str]) -> dict[str, str]:
    """The variables that make uv fetch from where pip would, and trust what pip would."""
    environment = os.environ | {
        "UV_PYTHON": str(PYTHON),
        "UV_INDEX_STRATEGY": "unsafe-best-match",  # The newest on any index, as pip does.
        "UV_SYSTEM_CERTS": "true",
    }
    if bundle := os.environ.get("REQUESTS_CA_BUNDLE"):
        settings = {"cert": bundle} | settings
    for name in settings.keys() & UV_VARIABLES:
        value = ",".join(settings[name].split()) if name == "find-links" else settings[name]
        environment |= dict.fromkeys(UV_VARIABLES[name], value.strip().replace("\n", " "))
    if settings.get("no-index", "").lower() in ("1", "true", "yes", "on"):
        environment["UV_OFFLINE"] = "true"
    return environment


def link_checkout() -> None:
    """Point .venv at this folder with a small package, in place of the installer's .pth file.

    Python skips a .pth file that has the hidden flag, as files in a Mac's Documents can get.
    Before 3.13 it also reads one in the system's encoding, and so misreads C:\\Users\\José.
    """
    for site in VENV.glob("Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"):
        for file in site.glob("*clock_widget.pth"):
            file.unlink()
        package = site / "clock_widget"
        package.mkdir(exist_ok=True)
        loader = LOADER.format(checkout=os.path.relpath(ROOT, package))
        (package / "__init__.py").write_text(loader)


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


def install_chromium() -> None:
    playwrights = (PYTHON, "-m", "playwright", "install", "chromium")
    if not (find_browser() or install_from_debian(BROWSERS[0]) or succeeds(*playwrights)):
        sys.exit(
            "The tests need Chromium or Chrome, and neither could be installed. Install one, "
            f"then put it on the PATH or set {BROWSER_SETTING} to its path."
        )


def install_other_browsers() -> None:
    missing = [package for program, package in OTHER_BROWSERS.items() if not shutil.which(program)]
    if missing and not install_from_debian(*missing):
        sys.exit(
            "The checks play in Debian's Firefox and WebKit. On Debian, install them with:\n"
            f"    sudo apt-get install {' '.join(missing)}"
        )


def install_from_debian(*packages: str) -> bool:
    release = Path("/etc/os-release")
    is_debian = release.exists() and "ID=debian" in release.read_text().split()
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # Windows has no such function.
    if not (is_debian and is_root):
        return False
    print(f"Installing {', '.join(packages)} for the browser tests.", flush=True)
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    succeeds("apt-get", "update", "-qq")
    return succeeds("apt-get", "install", "-qq", "--yes", *packages, env=quiet)


def succeeds(*command: str | Path, env: dict[str, str] | None = None) -> bool:
    try:
        return subprocess.call(command, cwd=ROOT, env=env) == 0
    except OSError:
        return False


def run(*command: str | Path) -> None:
    if not succeeds(*command):
        sys.exit(f"This failed: {' '.join(map(str, command))}")


def hand_over(*arguments: str | Path, folder: Path = Path()) -> None:
    """Become the program, so that Ctrl+C is its alone. Windows can only start it and wait."""
    command = [str(PYTHON), *map(str, arguments)]
    os.chdir(folder)
    if os.name == "nt":
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
