"""A first visit to the site, beside bare Pyodide importing NumPy: python -m benchmarks.site

It needs what `python run.py check` installs.
"""

import gzip
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Browser

from tests.browser.lab import chromium
from tests.servers import static_site

VISITS = 7

BARE = """<script type="module">
  import { loadPyodide } from "./lab/pyodide/pyodide.mjs";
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


def main(www: Path) -> None:
    with static_site(www) as url, chromium() as browser:
        site = next(www.rglob("licences.txt")).parent
        wheel = next(site.glob("lab/pyodide/numpy*.whl"))
        (site / "bare.html").write_text(BARE.replace("WHEEL", wheel.name))
        faces, cards, bares = [], [], []
        for _ in range(VISITS):  # In turns, so that a slow moment is shared out.
            bares.append(visit(browser, f"{url}bare.html", ".ready")[0][".ready"])
            seen, fetched = visit(browser, url, ".cw-pile[aria-current]")
            faces.append(seen[".cw-dial"])
            cards.append(seen[".cw-pile[aria-current]"])
        files = [(site / (name.removeprefix(url) or "index.html")).read_bytes() for name in fetched]
    face, card, bare = map(statistics.median, (faces, cards, bares))
    plain, packed = (sum(len(pack(file)) for file in files) for pack in (bytes, gzip.compress))
    print(f"The face is drawn in {face:.2f} s, and the first card is ready in {card:.2f} s")
    print(f"That is {card / bare:.2f} times bare Pyodide importing NumPy ({bare:.2f} s)")
    print(f"{len(files)} files: {packed / 1e6:.1f} MB compressed, and {plain / 1e6:.1f} MB if not")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
