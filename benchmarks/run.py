"""A run, beside `clock.simulate` and beside an idle page: python -m benchmarks.run"""

import json
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from clock_widget import ClockWidget
from tests.browser.lab import Notebook, chromium, jupyter
from tests.wire import listen

SLOWDOWN = 4
LATE = 1.5
"""A frame is late when it takes this many times an idle page's."""
FRAMES = """async (ms) => {
    const gaps = [];
    let last = await new Promise(requestAnimationFrame);
    for (const end = last + ms; last < end; ) {
        const now = await new Promise(requestAnimationFrame);
        gaps.push(now - last);
        last = now;
    }
    return gaps;
}"""


def seconds_for(method: Callable[[ClockWidget, int], object], games: int, rules: str) -> float:
    clock = ClockWidget(history=False, rules=rules)
    start = time.perf_counter()
    method(clock, games)
    return time.perf_counter() - start


def bytes_sent(games: int, rules: str) -> int:
    clock = ClockWidget(history=False, rules=rules)
    sent = listen(clock)
    clock.run(games)
    return len(json.dumps(sent))


def in_python() -> None:
    for rules in ("clock", "watch"):
        for games in (1_000, 1_000_000):
            methods = (ClockWidget.simulate, ClockWidget.run)
            rounds = [[seconds_for(it, games, rules) for it in methods] for _ in range(9)]
            plain, run = map(statistics.median, zip(*rounds, strict=True))
            print(f"{rules}, run({games:,}): {1000 * run:.0f} ms, {run / plain:.2f} x simulate")
        sizes = (f"{bytes_sent(10**power, rules) / 1000:.0f} KB" for power in (2, 4, 6, 8))
        print(f"{rules}, sent for 100, 10^4, 10^6 and 10^8 games: {', '.join(sizes)}")


def percentile_95(frames: list[float]) -> float:
    return statistics.quantiles(frames, n=20)[-1]


def on_screen(notebook: Notebook) -> None:
    page = notebook.page
    notebook.show()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.wait_for_timeout(3000)

    idle = percentile_95(page.evaluate(FRAMES, 10_000))
    for games, seconds in [(10_000, 20), (1_000_000, 20), (300, 20), (1_000_000, 3)]:
        notebook.python(f"clock.reset() or len(clock.run({games}, seconds={seconds}))")
        frames = page.evaluate(FRAMES, 1000 * seconds)
        frame = percentile_95(frames)
        late = statistics.mean(it > LATE * idle for it in frames)
        print(
            f"{games:,} games in {seconds} s: 95% of frames within {frame:.1f} ms, "
            f"{frame / idle:.2f} x an idle page ({idle:.1f} ms), and {late:.1%} late"
        )


if __name__ == "__main__":
    in_python()
    with tempfile.TemporaryDirectory() as name, chromium() as browser, jupyter(Path(name)) as url:
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        on_screen(Notebook(page, url, Path(name)))
