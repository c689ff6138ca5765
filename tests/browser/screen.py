"""Checks on how a screen is laid out."""

import io
from contextlib import contextmanager

from PIL import Image, ImageDraw

from run import ROOT

SIZES = [(320, 568), (360, 740), (390, 844), (600, 960), (768, 1024), (768, 1366), (1080, 1920)]
BOTH_WAYS = [*SIZES, *((height, width) for width, height in SIZES)]
WITH_LARGE_TEXT = [(390, 844), (1024, 768), (1366, 768)]
PICTURED = [(360, 740), (740, 360), (1024, 768), (1366, 768)]
BOXES = [(280, 280), (420, 420), (280, 900), (900, 280), (640, 480), (600, 900), (1000, 900)]
SCREEN_TO_PRINT, PAPER = (1366, 768), (718, 1047)
CONTROLS = ":is(button, a[href], input, [role=slider], [role=radiogroup] label)"
CONTACT_SHEETS = ROOT / "build" / "screens"

# On paper, a page's observers are never told of its new size. Run this before the page's own code.
AS_ON_PAPER = """window.ResizeObserver = class extends ResizeObserver {
    constructor(hear) { super((...news) => window.isOnPaper || hear(...news)) }
}; 0"""

FAULTS = """async (controls) => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    const faults = new Set();
    const all = (selector) => [...document.querySelectorAll(`.clock-widget ${selector}`)]
        .filter((it) => it.checkVisibility({visibilityProperty: true}))
        .filter((it) => !it.closest(".cw-theatre, .unseen"));
    const named = (it) =>
        it.ariaLabel || it.textContent.slice(0, 30) || it.outerHTML.slice(0, 40);

    for (const it of [document.documentElement, ...all(".cw-frame")])
        if (it.scrollWidth > it.clientWidth + 1) faults.add("it scrolls sideways");

    for (const control of window.isOnPaper ? [] : all(controls)) {
        if (document.querySelector("dialog[open]")?.contains(control) === false) continue;
        control.scrollIntoView({block: "nearest"});
        const {left, right, top, bottom} = control.getBoundingClientRect();
        const inset = Math.min(8, (bottom - top) / 2);
        for (const [x, y] of [[left + inset, top + inset], [right - inset, bottom - inset]]) {
            const over = document.elementFromPoint(x, y);
            if (!(control.closest("label") ?? control).contains(over))
                faults.add(`${named(control)} is under ${over?.className}`);
        }
        if (control.scrollWidth > control.clientWidth + 2 && control.matches("button"))
            faults.add(`${named(control)} is cut off`);
    }
    for (const it of [document.documentElement, ...all("*")]) if (it.scrollTop) it.scrollTop = 0;

    const shown = ":is(p, h2, b, li, dd, img, figure, svg:not(svg *), .cw-plot text, .cw-card)";
    for (const it of all(shown)) {
        if (it.matches(".cw-board svg, .loading .cw-felt svg")) continue;
        const box = it.getBoundingClientRect();
        if (!box.width || !box.height) continue;
        if (box.left < -2 || box.top < -2) faults.add(`${named(it)} is off the page`);
        for (let outer = it.parentElement; outer; outer = outer.parentElement) {
            const {overflowX, overflowY} = getComputedStyle(outer);
            if (overflowY === "visible") continue;
            const edge = outer.getBoundingClientRect();
            const isBefore = box.left < edge.left - 2 || box.top < edge.top - 2;
            const isBeside = overflowX === "hidden" && box.right > edge.right + 2;
            const isBelow = overflowY === "hidden" && box.bottom > edge.bottom + 2;
            if (isBefore || isBeside || isBelow)
                faults.add(`${named(it)} is cut off by ${outer.className}`);
            if (overflowY !== "hidden") break;
        }
    }
    for (const spread of all(".cw-spread:not(.cw-lying)")) {
        const stacks = [...spread.querySelectorAll(".cw-dots")];
        const feet = stacks.map((it) => it.offsetTop + it.offsetHeight);
        if (new Set(feet).size > 1) faults.add("the stacks stand on different lines");
    }
    return [...faults];
}"""


def resize(page, size):
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))


def faults_at_every_size(page, sizes=BOTH_WAYS):
    """Whatever covers a control, cuts something off or scrolls sideways."""
    found = {}
    for size in sizes:
        resize(page, size)
        if faults := page.evaluate(FAULTS, CONTROLS):
            found[size] = faults
    return found


def put_in_box(clock, size):
    """As a widget's `layout` does. Returns the faults, among them any part that is outside it."""
    holder = clock.root.locator("..")
    holder.evaluate("(it, [w, h]) => { it.style.cssText = `width:${w}px;height:${h}px` }", size)
    faults = clock.page.evaluate(FAULTS, CONTROLS)
    drawn = clock.root.locator(".cw-frame").bounding_box()
    if (round(drawn["width"]), round(drawn["height"])) != size:
        faults.append(f"it is {drawn['width']} by {drawn['height']}")
    return faults


@contextmanager
def large_text(page):
    """The browser's own setting, at 200%."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    try:
        yield
    finally:
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
        devtools.detach()


@contextmanager
def on_paper(page):
    faults_at_every_size(page, [SCREEN_TO_PRINT])
    page.evaluate("dispatchEvent(new Event('beforeprint')); window.isOnPaper = true")
    page.emulate_media(media="print")
    try:
        yield
    finally:
        resize(page, SCREEN_TO_PRINT)
        page.emulate_media(media="screen")
        page.evaluate("window.isOnPaper = false; dispatchEvent(new Event('afterprint'))")


class Sweep:
    """Looks at screens at every size, with large text and on paper, and pictures them."""

    ROW_HEIGHT = 300

    def __init__(self, name):
        self.file = CONTACT_SHEETS / f"{name}.png"
        self.faults = {}
        self._rows = []

    def look(self, page, screen):
        before = page.viewport_size
        self._rows.append([])
        self._look(page, screen, BOTH_WAYS, PICTURED)
        with large_text(page):
            self._look(page, f"{screen}, large text", WITH_LARGE_TEXT, WITH_LARGE_TEXT[1:2])
        with on_paper(page):
            self._look(page, f"{screen}, on paper", [PAPER], [PAPER])
        page.set_viewport_size(before)

    def look_in_boxes(self, clock, screen):
        self._rows.append([])
        for size in BOXES:
            if found := put_in_box(clock, size):
                self.faults[screen, size] = found
            self._add_picture(clock.root, f"{screen} {size}")

    def write_contact_sheet(self):
        width = max(sum(picture.width + 10 for picture in row) for row in self._rows)
        sheet = Image.new("RGB", (width, (self.ROW_HEIGHT + 10) * len(self._rows)), "grey")
        for nth, row in enumerate(self._rows):
            left = 0
            for picture in row:
                sheet.paste(picture, (left, (self.ROW_HEIGHT + 10) * nth))
                left += picture.width + 10
        self.file.parent.mkdir(parents=True, exist_ok=True)
        sheet.save(self.file)

    def _look(self, page, screen, sizes, pictured):
        for size in sizes:
            if found := faults_at_every_size(page, [size]):
                self.faults[screen, size] = found[size]
            if size in pictured:
                self._add_picture(page, f"{screen} {size}")

    def _add_picture(self, shown, name):
        picture = Image.open(io.BytesIO(shown.screenshot())).convert("RGB")
        picture.thumbnail((450, self.ROW_HEIGHT))
        ImageDraw.Draw(picture).text((2, 0), name, fill="red")
        self._rows[-1].append(picture)


def visible_controls(clock):
    return [it.inner_text() for it in clock.root.locator(f"{CONTROLS}:visible").all()]
