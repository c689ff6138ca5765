"""The site's first card and its taps: python -m benchmarks.site [OTHER_SITE]

The baselines are bare Pyodide importing NumPy, and any other build of the site, such as the last
release's. It needs what `python run.py check` installs.
"""

import gzip
import sys
import threading
import time
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from benchmarks.widget import TAPS
from clock_widget.site.build import build
from tests.browser.lab import chromium
from tests.servers import Files, static_site

VISITS = 3
TAP_ROUNDS = 5
MEGABITS = (9, 1.6)
ROUND_TRIP_SECONDS = 0.05
PACKET = 16_000
LIT = ".cw-pile[aria-current]"

BARE = """<script type="module">
  import { loadPyodide } from "./lab/pyodide/lab-loader.js";
  const wheel = fetch("lab/pyodide/WHEEL").then((response) => response.arrayBuffer());
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await wheel, "wheel");
  pyodide.runPython("import numpy");
  document.body.append(Object.assign(document.createElement("p"), { className: "ready" }));
</script>"""

# When each of these was first drawn, and when Python first spoke.
WATCH = """window.seen = {};
new MutationObserver(() => {
  for (const name of [".cw-pile[aria-current]", ".ready"]) {
    if (name in seen || !document.querySelector(name)) continue;
    seen[name] = 0;
    requestAnimationFrame(() => setTimeout(() => (seen[name] = performance.now() / 1000)));
  }
}).observe(document, { subtree: true, childList: true, attributes: true });
window.Worker = class extends Worker {
  constructor(...how) {
    super(...how);
    this.addEventListener("message", ({ data }) => {
      if (data.includes('"_script"')) seen.python ??= performance.now() / 1000;
    });
  }
};"""


def over_a_line(megabits: float) -> type[Files]:
    """A host whose files share one line of this speed. It compresses text, as most hosts do."""
    one_at_a_time = threading.Lock()

    class Throttled(Files):
        def do_GET(self) -> None:
            file = Path(self.translate_path(self.path))
            file = file / "index.html" if file.is_dir() else file
            body = as_sent(file)
            time.sleep(ROUND_TRIP_SECONDS)
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(file))
            if file.suffix != ".bin":
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            for start in range(0, len(body), PACKET):
                packet = body[start : start + PACKET]
                with one_at_a_time:
                    time.sleep(8 * len(packet) / megabits / 1e6)
                self.wfile.write(packet)

    return Throttled


@cache
def as_sent(file: Path) -> bytes:
    return file.read_bytes() if file.suffix == ".bin" else gzip.compress(file.read_bytes())


def visit(browser: Browser, url: str, *wanted: str) -> tuple[dict[str, float], list[str]]:
    """With an empty cache. Returns when each thing happened, and what was fetched."""
    with browser.new_context() as context:
        fetched: list[str] = []
        context.on("request", lambda request: fetched.append(request.url))
        page = context.new_page()
        page.add_init_script(WATCH)
        page.goto(url)
        all_seen = "(names) => names.every((name) => seen[name])"
        page.wait_for_function(all_seen, arg=list(wanted), polling=200, timeout=180_000)
        return page.evaluate("seen"), fetched


def taps(browser: Browser, url: str) -> list[float]:
    with browser.new_page(viewport={"width": 1366, "height": 768}) as page:
        page.goto(f"{url}?deal=2")
        page.wait_for_selector(LIT, timeout=120_000)
        page.wait_for_timeout(1000)
        return page.evaluate(TAPS, LIT)


def first_visits(browser: Browser, folders: list[Path], megabits: float) -> None:
    with ExitStack() as stack:
        urls = [stack.enter_context(static_site(it, over_a_line(megabits))) for it in folders]
        # In turns, so that a slow moment is shared out.
        rounds = [[visit(browser, url, LIT, "python")[0] for url in urls] for _ in range(VISITS)]
    for name, event in {"the first card": LIT, "Python": "python"}.items():
        builds = zip(*rounds, strict=True)
        ours, *others = (median(seen[event] for seen in visits) for visits in builds)
        beside = "".join(f", {ours / other:.2f} x the other's {other:.2f} s" for other in others)
        print(f"At {megabits} Mbit/s, {name} is ready in {ours:.2f} s{beside}")


def on_loopback(browser: Browser, folders: list[Path]) -> None:
    site = folders[0]
    wheel = next(site.glob("lab/pyodide/numpy*.whl"))
    (site / "bare.html").write_text(BARE.replace("WHEEL", wheel.name))
    with ExitStack() as stack:
        urls = [stack.enter_context(static_site(folder)) for folder in folders]
        bares, pythons, tapped = [], [], {url: [] for url in urls}
        for _ in range(VISITS):
            bares.append(visit(browser, f"{urls[0]}bare.html", ".ready")[0][".ready"])
            seen, fetched = visit(browser, urls[0], "python")
            pythons.append(seen["python"])
        for url in urls * TAP_ROUNDS:
            tapped[url] += taps(browser, url)

    python, bare = median(pythons), median(bares)
    print(f"Python is ready in {python:.2f} s, {python / bare:.2f} x bare Pyodide's {bare:.2f} s")
    ours, *others = map(median, tapped.values())
    print(f"A tap takes {ours:.1f} ms", *(f"{ours / it:.2f} x the other's" for it in others))
    files = [site / (name.removeprefix(urls[0]) or "index.html") for name in fetched]
    packed, plain = (sum(len(read(it)) for it in files) for read in (as_sent, Path.read_bytes))
    print(f"{len(files)} files: {packed / 1e6:.1f} MB compressed, and {plain / 1e6:.1f} MB if not")


def main(site: Path, others: list[str]) -> None:
    build(site)
    folders = [site, *map(Path, others)]
    with chromium() as browser:
        on_loopback(browser, folders)
        for megabits in MEGABITS:
            first_visits(browser, folders, megabits)
    print("clock.html:", *(f"{(it / 'clock.html').stat().st_size:,} bytes" for it in folders))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder), sys.argv[1:])
