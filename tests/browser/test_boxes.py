"""Every box keeps each key, and nothing that was typed or counted goes without a question."""

import pytest
from playwright.sync_api import expect

from tests.browser.lesson import at_step

# The clock, the first box, the keys, the setting, and its value with no Enter.
TYPING = [
    ("show_odds=False", "Your guess", ["30"], "guess", 30),
    ("lesson='guess'", "Your guess", ["30"], "guess", 30),
    ("lesson='guess', guess=7", "Your guess", ["150"], "guess", 7),
    ("lesson='play'", "Class wins", ["21", "280"], "class_total", (21, 280)),
    ("lesson='play'", "Class wins", ["21"], "class_total", None),
    ("lesson='play'", "Pupils with 0 wins", ["13", "11", "4", "1"], "class_total", (22, 290)),
    ("lesson='play'", "Pupils with 0 wins", ["13", "1x"], "class_spread", None),
]


def type_from(clock, first_box, texts):
    clock.root.get_by_label(first_box).select_text()
    for nth, text in enumerate(texts):
        if nth:
            clock.page.keyboard.press("Tab")
        clock.page.keyboard.type(text)


def typed_in(clock):
    values = clock.root.locator(".cw-field:visible").evaluate_all(
        "all => all.map((it) => it.value)"
    )
    return [value for value in values if value]


@pytest.mark.parametrize(("keywords", "box", "texts", "setting", "value"), TYPING)
def test_what_is_typed_with_no_enter_is_in_a_saved_session(
    bare, keywords, box, texts, setting, value
):
    clock = bare.show(f"ClockWidget({keywords})")
    type_from(clock, box, texts)
    assert bare.python(f"clock.{setting}") == value
    bare.run("again = ClockWidget(); again._session.restore(clock._session.saved())")
    assert typed_in(bare.show("again"))[: len(texts)] == texts


@pytest.mark.parametrize(
    ("answer", "total", "spread"),
    [("Cancel", (22, 290), (13, 11, 4, 1)), ("Clear it", (25, 290), None)],
)
def test_a_new_total_asks_before_it_clears_the_show_of_hands(bare, answer, total, spread):
    clock = bare.show("ClockWidget(lesson='play', class_spread=(13, 11, 4, 1))")
    type_from(clock, "Class wins", ["25"])
    clock.button("Next").click()
    at_step(bare.page, "Play")
    clock.button(answer).click()
    expect(clock.root.get_by_label("Class wins")).to_have_value(str(total[0]))
    assert bare.python("clock.class_total, clock.class_spread") == (total, spread)
    clock.button("Next").click()
    at_step(bare.page, "More games")


@pytest.mark.parametrize(("answer", "games"), [("Cancel", 10), ("Empty it", 0)])
def test_reset_tally_asks_first(bare, answer, games):
    clock = bare.show()
    bare.run("clock.simulate(10)")
    clock.button("Menu").click()
    clock.button("Reset tally").click()
    clock.button(answer).click()
    assert bare.python("clock.games") == games


@pytest.mark.parametrize(("answer", "total"), [("Cancel", (22, 290)), ("Clear it", (0, 10))])
def test_a_show_of_hands_asks_before_it_clears_a_total_that_was_typed(bare, answer, total):
    clock = bare.show("ClockWidget(lesson='play', class_total=(22, 290))")
    clock.button("One more with 0 wins").click()
    clock.button(answer).click()
    bare.agrees("clock.class_total", total)


@pytest.mark.parametrize(("box", "text"), [("Class wins", "400"), ("Pupils with 0 wins", "13\t11")])
def test_text_that_was_not_taken_holds_next_back_after_a_reload_too(bare, box, text):
    clock = bare.show("ClockWidget(lesson='play', class_spread=(13, 1))")
    clock.root.get_by_label(box).fill(text)
    bare.run("again = ClockWidget(); again._session.restore(clock._session.saved())")
    again = bare.show("again")
    again.button("Next").click()
    expect(again.root.get_by_label(box)).to_be_focused()
    assert bare.python("again._session.settings['lesson'], clock.class_total") == ("play", (1, 140))


def test_hands_that_wait_for_an_answer_are_asked_about_again_after_a_reload(bare):
    clock = bare.show("ClockWidget(lesson='play', class_total=(22, 290))")
    type_from(clock, "Pupils with 0 wins", ["13", "1"])
    bare.run("again = ClockWidget(); again._session.restore(clock._session.saved())")
    again = bare.show("again")
    again.button("Next").click()
    again.button("Clear it").click()
    bare.agrees("again._session.settings['class_spread']", (13, 1))


def test_zeros_add_no_columns_and_a_button_adds_them_all(bare):
    clock = bare.show("ClockWidget(lesson='play')")
    boxes = clock.root.get_by_label("Pupils with")
    type_from(clock, "Pupils with 0 wins", ["13", "0", "0", "0", "0", "0"])
    expect(boxes).to_have_count(6)
    clock.button("More wins").click()
    clock.root.get_by_label("Pupils with 10 wins").fill("1")
    bare.agrees("clock.class_total", (10, 140))
