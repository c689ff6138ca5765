"""No key that is pressed from habit, in a box or at a question, loses anything or plays a card."""

import pytest
from playwright.sync_api import expect

ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
HABITS = ["Enter", "Escape", "Space", "y", "n", "Backspace", *ARROWS]
KEPT = """(clock.deal_number, clock.turned, clock.games, clock.autoplaying, clock.lesson,
    clock.guess, clock.class_total, clock.class_spread)"""


def typing(box, *texts, menu=False):
    def reach(clock):
        if menu:
            clock.button("Menu").click()
        clock.root.get_by_label(box).select_text()
        for nth, text in enumerate(texts):
            if nth:
                clock.page.keyboard.press("Enter")
            clock.page.keyboard.type(text)

    return reach


def pressing(*buttons, after=lambda clock: None):
    def reach(clock):
        after(clock)
        for name in buttons:
            clock.button(name).click()

    return reach


BOXES = {
    "a guess": ("show_odds=False", typing("Your guess", "30")),
    "the lesson's guess": ("lesson='guess'", typing("Your guess", "30")),
    "hands": ("lesson='play'", typing("Pupils with 0 wins", "13", "10", "4", "1")),
    "a total": ("lesson='play'", typing("Class wins", "21", "280")),
    "half a total": ("lesson='play'", typing("Class wins", "21")),
    "a bad deal number": ("", typing("Deal number", "12x", menu=True)),
}
QUESTIONS = {
    "reset": ("", pressing("Menu", "Reset tally")),
    "start again": ("lesson='reveal', guess=30", pressing("Start again")),
    "leaving the daily": ("", pressing("New game", after=lambda clock: start_daily(clock))),
    "replacing hands": (
        "lesson='play', class_spread=(13, 1)",
        pressing("Next", after=typing("Class wins", "9")),
    ),
    "replacing a total": (
        "lesson='play', class_total=(22, 290)",
        pressing("Next", after=typing("Pupils with 0 wins", "13", "10")),
    ),
}


def start_daily(clock):
    clock.button("Daily").click()
    clock.says("Daily")
    clock.press("Space")


def reached(bare, keywords, reach):
    """A clock at that screen, and the function that tells all that it must keep."""
    clock = bare.show(f"ClockWidget(history=False, {keywords})")
    bare.run("clock.simulate(10)")
    reach(clock)
    bare.page.evaluate("catchUp().then(() => new Promise(requestAnimationFrame))")

    def kept():
        boxes = clock.root.locator(".cw-field").evaluate_all("all => all.map((it) => it.value)")
        return bare.python(KEPT), [text for text in boxes if text]

    return clock, kept


@pytest.mark.parametrize(("keywords", "reach"), BOXES.values(), ids=BOXES)
def test_enter_leads_through_the_boxes_to_where_no_key_does_harm(bare, keywords, reach):
    clock, kept = reached(bare, keywords, reach)
    before = kept()
    for key in [*ARROWS, *["Enter"] * 7]:
        bare.page.keyboard.press(key)
        assert kept() == before, key
    is_in_a_box = clock.root.locator(".cw-field:focus").count()
    for key in ["Tab", "Escape"] if is_in_a_box else [*HABITS, "a", "Tab"]:
        bare.page.keyboard.press(key)
        assert kept() == before, key


@pytest.mark.parametrize(("keywords", "reach"), QUESTIONS.values(), ids=QUESTIONS)
def test_no_key_answers_a_question(bare, keywords, reach):
    clock, kept = reached(bare, keywords, reach)
    question = clock.root.get_by_role("alertdialog")
    expect(question).to_be_focused()
    before = kept()
    for key in ["Enter", "Space", "y", "a", "Backspace", *ARROWS, "PageDown", "Tab", "Tab", "y"]:
        bare.page.keyboard.press(key)
        assert kept() == before, key
    expect(question).to_be_visible()


@pytest.mark.parametrize("key", ["n", "Escape"])
@pytest.mark.parametrize(("keywords", "reach"), QUESTIONS.values(), ids=QUESTIONS)
def test_no_puts_a_question_aside_and_keeps_everything(bare, keywords, reach, key):
    clock, kept = reached(bare, keywords, reach)
    before = kept()
    bare.page.keyboard.press(key)
    expect(clock.root.get_by_role("alertdialog")).to_be_hidden()
    assert kept() == before


def test_a_show_of_hands_is_counted_with_enter_between_its_numbers(bare):
    clock, _ = reached(bare, *BOXES["hands"])
    expect(clock.root.get_by_label("Class games")).to_have_value("280")
    assert bare.python("clock.class_total, clock.turned") == ((21, 280), 0)
