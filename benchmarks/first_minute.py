"""From a fresh clone to the first card, beside bare JupyterLab.

python -m benchmarks.first_minute
"""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from run import ROOT
from tests.browser.lab import NO_LOGIN, Notebook, chromium
from tests.servers import eventually, free_port

PRIVATE = ["PIP_CACHE_DIR", "UV_CACHE_DIR", "MPLCONFIGDIR", "IPYTHONDIR", "CLOCK_WIDGET_HOME"]
PRIVATE += ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR"]


PYTHON = Path(sys.base_prefix, "bin/python3")
# JupyterLab's own instructions, with pip.
BARE = (
    f"{PYTHON} -m venv .venv && .venv/bin/pip install --quiet jupyterlab"
    ' && exec .venv/bin/jupyter lab --allow-root "$@"'
)


@contextmanager
def started(command: list[str | Path], folder: Path) -> Iterator[str]:
    """Install and start JupyterLab with every cache empty, and yield its address."""
    log, port = folder / "log", free_port()
    private = {name: str(folder / ".private" / name) for name in PRIVATE}
    environment = os.environ | private | {"PYTHONPATH": ""}
    command = [*command, f"--port={port}", "--expose-app-in-browser", *NO_LOGIN]
    with log.open("w") as output:
        process = subprocess.Popen(
            command, cwd=folder, env=environment, stdout=output, stderr=output
        )
    try:
        eventually(lambda: "is running at" in log.read_text(), 600)
        yield f"http://127.0.0.1:{port}"
    finally:
        process.terminate()
        process.wait()


def bare_first_cell(browser: Browser, folder: Path) -> float:
    start = time.perf_counter()
    with started(["sh", "-c", BARE, "sh"], folder) as url, browser.new_page() as page:
        Notebook(page, url, folder).run("1 + 1")
        return time.perf_counter() - start


def first_minute(browser: Browser, clone: Path) -> dict[str, float]:
    """The seconds from `python run.py` to each step of a newcomer's."""
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    times, start = {}, time.perf_counter()
    with started([PYTHON, "run.py"], clone) as url, browser.new_page() as page:
        times["JupyterLab starts"] = time.perf_counter() - start
        notebook = Notebook(page, url, clone, "1-play.ipynb")
        page.locator(".jp-CodeCell .cm-content").first.click()
        page.keyboard.press("Control+Enter")
        clock = notebook.clock()
        clock.pile(13).click()
        clock.has_turned(1)
        times["the first card"] = time.perf_counter() - start
        notebook.run("from clock_widget import *\nplots.win_rate(simulate(1000))")
        times["the first plot"] = time.perf_counter() - start
    return times


def main() -> None:
    with chromium() as browser, TemporaryDirectory() as one, TemporaryDirectory() as other:
        bare = bare_first_cell(browser, Path(one))
        times = first_minute(browser, Path(other))
    print(f"Bare JupyterLab, installed with pip, has run its first cell after {bare:.1f} s")
    for step, seconds in times.items():
        print(f"{step}: {seconds:.1f} s, {seconds / bare:.2f} times that")


if __name__ == "__main__":
    main()
