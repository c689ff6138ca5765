"""The widget in real JupyterLab, beside a plain ipywidgets button: python -m benchmarks.widget"""

import re
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, expect

from benchmarks.session import filled_history
from tests.browser.lab import Notebook, chromium, jupyter

BUTTON = "import ipywidgets\nipywidgets.ToggleButton(description='Plain')"

# From an event to the end of the frame that shows it.
TAPS = """async (selector) => {
    const times = [];
    for (let i = 0; i < 40; i++) {
        await new Promise((resolve) => setTimeout(resolve, 400));
        const start = performance.now();
        document.querySelector(selector).click();
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        times.push(performance.now() - start);
    }
    return times;
}"""
UNTIL_SHOWN = """async (selector) => {
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    while (!document.querySelector(selector)) await frame();
    await frame();
    return performance.now() - window.cellStarted;
}"""
FRAMES = """async () => {
    const gaps = [];
    let last = await new Promise(requestAnimationFrame);
    for (const end = last + 5000; last < end; ) {
        const now = await new Promise(requestAnimationFrame);
        gaps.push(now - last);
        last = now;
    }
    return gaps;
}"""
SLOW_SOCKETS = """
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), 300) };
    const {set} = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    Object.defineProperty(WebSocket.prototype, "onmessage", {
        set(listener) { set.call(this, (event) => setTimeout(listener, 300, event)) },
    });
"""


def spread(times: list[float]) -> str:
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    return f"median {median:.0f} ms, 95% {slow:.0f} ms"


class Bench:
    def __init__(self, browser: Browser, url: str, folder: Path) -> None:
        self.browser, self.url, self.folder = browser, url, folder

    def notebook(self, script: str = "") -> Notebook:
        page = self.browser.new_page(viewport={"width": 1500, "height": 1000})
        page.add_init_script(script)
        return Notebook(page, self.url, self.folder)

    def taps(self) -> None:
        for name, script in [("quick kernel", ""), ("300 ms each way", SLOW_SOCKETS)]:
            notebook = self.notebook(script)
            notebook.run(BUTTON)
            plain = notebook.page.evaluate(TAPS, ".widget-toggle-button")
            notebook.show("ClockWidget(2)")
            clock = notebook.page.evaluate(TAPS, ".cw-pile[aria-current]")
            ratio = statistics.median(clock) / statistics.median(plain)
            print(f"tap, {name}: {spread(clock)}; {ratio:.1f} x a button ({spread(plain)})")
            notebook.close()

    def first_show(self) -> None:
        full = self.folder / "full.sqlite"
        filled_history(full, 100_000)
        clock = "from clock_widget import *\nClockWidget({})"
        plain = None
        for name, code, selector in [
            ("a button", BUTTON, ".widget-toggle-button"),
            ("the clock", clock.format(""), ".cw-board"),
            ("with 100,000 stored", clock.format(f"history=History({str(full)!r})"), ".cw-board"),
        ]:
            times = []
            for _ in range(5):
                notebook = self.notebook()
                notebook.python("1")
                notebook.page.wait_for_timeout(2000)  # JupyterLab is still settling in.
                notebook.page.evaluate("window.cellStarted = performance.now()")
                notebook.start(code)
                times.append(notebook.page.evaluate(UNTIL_SHOWN, selector))
                notebook.close()
            plain = plain or statistics.median(times)
            median = statistics.median(times)
            print(
                f"first cell, {name}: median {median:.0f} ms, worst {max(times):.0f} ms; "
                f"{median / plain:.1f} x a button"
            )

    def twenty_clocks(self) -> None:
        notebook = self.notebook()
        notebook.run("from clock_widget import *\nclocks = []")
        for clocks in (1, 20):
            notebook.run(
                f"while len(clocks) < {clocks}:\n"
                "    clocks.append(ClockWidget(history=False)); display(clocks[-1])\n"
                "    clocks[-1].autoplay(99)"
            )
            expect(notebook.page.get_by_role("button", name="Pause")).to_have_count(clocks)
            notebook.clock().root.scroll_into_view_if_needed()
            notebook.page.wait_for_timeout(2000)
            gaps = notebook.page.evaluate(FRAMES)
            print(
                f"{clocks} auto-playing: {1000 / statistics.mean(gaps):.0f} frames a second; "
                f"gaps {spread(gaps)}"
            )
        notebook.close()

    def thousand_games(self) -> None:
        notebook = self.notebook()
        clock = notebook.show("ClockWidget(pace=0.001)")
        notebook.run("import psutil")
        devtools = notebook.page.context.new_cdp_session(notebook.page)
        for games, total in [(100, 100), (500, 600), (500, 1100)]:
            notebook.python(f"clock.autoplay({games})")
            expect(clock.panel).to_contain_text(re.compile(f"in {total:,} games"), timeout=600_000)
            devtools.send("HeapProfiler.collectGarbage")
            heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
            nodes = devtools.send("Memory.getDOMCounters")["nodes"]
            kernel = notebook.python("psutil.Process().memory_info().rss")
            print(
                f"after {total:,} games: page {heap / 1e6:.1f} MB, {nodes:,} nodes; "
                f"kernel {kernel / 1e6:.1f} MB"
            )
        notebook.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, chromium() as browser, jupyter(Path(name)) as url:
        bench = Bench(browser, url, Path(name))
        bench.taps()
        bench.first_show()
        bench.twenty_clocks()
        bench.thousand_games()
