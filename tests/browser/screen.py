"""Checks on how a screen is laid out."""

SIZES = [(320, 568), (360, 640), (390, 844), (340, 844), (600, 960), (768, 1024), (1080, 1920)]
BOTH_WAYS = [*SIZES, *((height, width) for width, height in SIZES)]
CONTROLS = ":is(button, a[href], input, [role=slider], [role=radiogroup] label)"

FAULTS = """async (controls) => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    const faults = [];
    if (document.documentElement.scrollWidth > innerWidth) faults.push("it scrolls sideways");
    for (const control of document.querySelectorAll(`.clock-widget ${controls}`)) {
        if (!control.offsetWidth) continue;
        control.scrollIntoView({block: "nearest"});
        const {left, right, top, bottom} = control.getBoundingClientRect();
        const name = control.ariaLabel ?? control.textContent;
        const inset = Math.min(8, (bottom - top) / 2);
        for (const [x, y] of [[left + inset, top + inset], [right - inset, bottom - inset]]) {
            const over = document.elementFromPoint(x, y);
            if (!(control.closest("label") ?? control).contains(over))
                faults.push(`${name} is under ${over?.className}`);
        }
        if (control.scrollWidth > control.clientWidth + 2 && control.matches("button"))
            faults.push(`${name} is cut off`);
    }
    scrollTo(0, 0);
    return faults;
}"""


def faults_at_every_size(page, sizes=BOTH_WAYS):
    """Whatever covers a control, cuts one off or scrolls sideways."""
    found = {}
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        if faults := page.evaluate(FAULTS, CONTROLS):
            found[width, height] = faults
    return found


def visible_controls(clock):
    return [it.inner_text() for it in clock.root.locator(f"{CONTROLS}:visible").all()]
