"""The site's first card and its taps: python -m benchmarks.site [OTHER_SITE]

The baselines are bare Pyodide importing NumPy, and any other build of the site, such as the last
release's. It needs what `python run.py check` installs.
"""

import gzip
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser

from benchmarks.widget import TAPS
from clock_widget.site.build import build
from tests.browser.lab import chromium
from tests.servers import static_site

VISITS = 7
TAP_ROUNDS = 2
LIT = ".cw-pile[aria-current]"

BARE = """<script type="module">
  import { loadPyodide } from "./lab/pyodide/lab-loader.js";
  const wheel = fetch("lab/pyodide/WHEEL").then((response) => response.arrayBuffer());
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await wheel, "wheel");
  pyodide.runPython("import numpy");
  document.body.append(Object.assign(document.createElement("p"), { className: "ready" }));
</script>"""

# When each of these was first in the page, and the frame after had been drawn.
WATCH = """window.seen = {};
new MutationObserver(() => {
  for (const name of [".cw-dial", ".cw-pile[aria-current]", ".ready"]) {
    if (name in seen || !document.querySelector(name)) continue;
    seen[name] = 0;
    requestAnimationFrame(() => setTimeout(() => (seen[name] = performance.now() / 1000)));
  }
}).observe(document, { subtree: true, childList: true, attributes: true });"""


def visit(browser: Browser, url: str, last: str) -> tuple[dict[str, float], list[str]]:
    """With an empty cache. Returns when each thing was drawn, and what was fetched."""
    with browser.new_context() as context:
        fetched: list[str] = []
        context.on("request", lambda request: fetched.append(request.url))
        page = context.new_page()
        page.add_init_script(WATCH)
        page.goto(url)
        page.wait_for_function("(name) => seen[name]", arg=last, polling=200, timeout=120_000)
        return page.evaluate("seen"), fetched


def taps(browser: Browser, url: str) -> list[float]:
    with browser.new_page(viewport={"width": 1366, "height": 768}) as page:
        page.goto(f"{url}?deal=2")
        page.wait_for_selector(LIT, timeout=120_000)
        page.wait_for_timeout(1000)
        return page.evaluate(TAPS, LIT)


def main(site: Path, others: list[str]) -> None:
    build(site)
    wheel = next(site.glob("lab/pyodide/numpy*.whl"))
    (site / "bare.html").write_text(BARE.replace("WHEEL", wheel.name))
    with ExitStack() as stack:
        browser = stack.enter_context(chromium())
        urls = [stack.enter_context(static_site(folder)) for folder in (site, *others)]
        bares, visits, tapped = [], {url: [] for url in urls}, {url: [] for url in urls}
        for _ in range(VISITS):  # In turns, so that a slow moment is shared out.
            bares.append(visit(browser, f"{urls[0]}bare.html", ".ready")[0][".ready"])
            for url in urls:
                visits[url].append(visit(browser, url, LIT))
        for url in urls * TAP_ROUNDS:
            tapped[url] += taps(browser, url)

    ours = urls[0]
    cards = {url: median(seen[LIT] for seen, _ in visits[url]) for url in urls}
    face, bare = median(seen[".cw-dial"] for seen, _ in visits[ours]), median(bares)
    print(f"The face is drawn in {face:.2f} s, and the first card is ready in {cards[ours]:.2f} s")
    print(f"That is {cards[ours] / bare:.2f} times bare Pyodide importing NumPy ({bare:.2f} s)")
    print(f"A tap takes {median(tapped[ours]):.1f} ms")
    for folder, url in zip(others, urls[1:], strict=True):
        card, tap = cards[ours] / cards[url], median(tapped[ours]) / median(tapped[url])
        print(f"Beside {folder}: the first card takes {card:.2f} times, and a tap {tap:.2f} times")

    _, fetched = visits[ours][0]
    names = [name.removeprefix(ours) or "index.html" for name in fetched]
    files = [(site / name).read_bytes() for name in names]
    plain, packed = (sum(len(pack(file)) for file in files) for pack in (bytes, gzip.compress))
    print(f"{len(files)} files: {packed / 1e6:.1f} MB compressed, and {plain / 1e6:.1f} MB if not")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder), sys.argv[1:])
