"""Record the README's animations from the real widget: `.venv/bin/python -m docs.record`."""

import io
import tempfile
import time
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page

from tests.browser.bare import BareNotebook
from tests.browser.lab import Notebook, chromium, jupyter

DOCS = Path(__file__).parent
FRAME_SECONDS = 0.18
STILL_SECONDS = 2.5
CELL = "clock = ClockWidget(seed=1)\nclock.run(10_000)\nclock"


class Film:
    """Pictures of one part of a page, and how long each stays."""

    def __init__(self, page: Page, selector: str) -> None:
        self._page = page
        self._area = page.locator(selector).last.bounding_box()
        self._pictures: list[Image.Image] = []
        self._seconds: list[float] = []

    def add_still(self, seconds: float = STILL_SECONDS) -> None:
        png = self._page.screenshot(clip=self._area)
        self._pictures.append(Image.open(io.BytesIO(png)).convert("RGB"))
        self._seconds.append(seconds)

    def add_run(self) -> None:
        """Film a run at its true speed, until it is over."""
        while not self._page.locator(".cw-run-screen[data-state=over]:visible").count():
            began = time.monotonic()
            self.add_still()
            time.sleep(max(0, began + FRAME_SECONDS - time.monotonic()))
            self._seconds[-1] = time.monotonic() - began
        self.add_still()

    def save(self, name: str) -> None:
        """All the pictures share one palette, so that a GIF stores only what changes."""
        width, height = self._pictures[0].size
        tops = range(0, height * len(self._pictures), height)
        together = Image.new("RGB", (width, tops.stop))
        for picture, top in zip(self._pictures, tops, strict=True):
            together.paste(picture, (0, top))
        together = together.quantize(255)
        first, *rest = (together.crop((0, top, width, top + height)) for top in tops)
        milliseconds = [round(1000 * seconds) for seconds in self._seconds]
        first.save(DOCS / name, save_all=True, append_images=rest, duration=milliseconds, loop=0)


def record_a_run(browser: Browser) -> None:
    with tempfile.TemporaryDirectory() as folder, jupyter(Path(folder)) as url:
        page = browser.new_page(viewport={"width": 1340, "height": 720})
        notebook = Notebook(page, url, Path(folder))
        notebook.run("from clock_widget import ClockWidget")
        notebook.clear()
        notebook.run(CELL)
        page.locator(".cw-run-screen").wait_for()
        film = Film(page, ".clock-widget")
        film.add_run()
        film.save("run.gif")


def record_the_lesson(browser: Browser) -> None:
    page = browser.new_page()
    notebook = BareNotebook(page)
    notebook.open({"width": 960, "height": 540}, reduced_motion="reduce")
    clock = notebook.show("ClockWidget(seed=1, lesson='show', history=False)", host="page")
    film = Film(page, ".clock-widget")
    for code in (
        "for _ in range(20): clock.step()",
        "clock.lesson = 'guess'; clock.guess = 30",
        "clock.lesson = 'play'; clock.class_spread = (13, 10, 4, 1)",
        "clock.lesson = 'more'; clock.run(100, seconds=0)",
        "clock.run(1000, seconds=0)",
        "clock.run(1_000_000, seconds=0)",
        "clock.lesson = 'reveal'",
        "clock.lesson = 'why'",
        "clock._page = 2",
    ):
        notebook.run(code)
        clock.page.wait_for_timeout(500)
        film.add_still()
    film.save("lesson.gif")


if __name__ == "__main__":
    with chromium() as chrome:
        record_a_run(chrome)
        record_the_lesson(chrome)
