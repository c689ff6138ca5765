"""From a fresh clone to the first card, beside the release: python -m benchmarks.first_minute"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, expect

from run import ROOT
from tests.browser.lab import NO_LOGIN, Notebook, chromium
from tests.servers import eventually, free_port

RELEASE = "2a7b060"
PRIVATE = ["PIP_CACHE_DIR", "UV_CACHE_DIR", "MPLCONFIGDIR", "IPYTHONDIR", "CLOCK_WIDGET_HOME"]
PRIVATE += ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR"]


def first_minute(browser: Browser, commit: str, folder: Path) -> dict[str, float]:
    """The seconds from `python run.py` to each step of a newcomer's, with every cache empty."""
    clone, log, port = folder / "clock", folder / "log", free_port()
    subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, clone], check=True)
    subprocess.run(["git", "checkout", "--quiet", "--detach", commit], cwd=clone, check=True)
    environment = os.environ | {name: str(folder / name) for name in PRIVATE} | {"PYTHONPATH": ""}
    python = Path(sys.base_prefix, "bin/python3")
    command = [python, "run.py", f"--port={port}", "--expose-app-in-browser", *NO_LOGIN]
    page = browser.new_page()
    times, start = {}, time.perf_counter()
    with log.open("w") as output:
        process = subprocess.Popen(
            command, cwd=clone, env=environment, stdout=output, stderr=output
        )
    try:
        eventually(lambda: "is running at" in log.read_text(), 600)
        times["JupyterLab starts"] = time.perf_counter() - start
        notebook = Notebook(page, f"http://127.0.0.1:{port}", clone, "1-play.ipynb")
        page.locator(".jp-CodeCell .cm-content").first.click()
        page.keyboard.press("Control+Enter")
        status = page.locator(".clock-widget").first.get_by_role("status")
        dealt = status.text_content(timeout=90_000)
        page.get_by_role("button", name="Centre").first.click()
        expect(status).not_to_have_text(dealt)
        times["the first card"] = time.perf_counter() - start
        notebook.run("from clock_widget import *\nplots.win_rate(simulate(1000))")
        times["the first plot"] = time.perf_counter() - start
    finally:
        page.close()
        process.terminate()
        process.wait()
    return times


def main() -> None:
    runs = []
    with chromium() as browser:
        for commit in (RELEASE, "HEAD"):
            with tempfile.TemporaryDirectory() as folder:
                runs.append(first_minute(browser, commit, Path(folder)))
    before, now = runs
    for step in now:
        ratio = now[step] / before[step]
        print(f"{step}: {now[step]:.1f} s, against {before[step]:.1f} s as released ({ratio:.2f})")


if __name__ == "__main__":
    main()
