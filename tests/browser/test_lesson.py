"""The school lesson on a bare page: guess, play, reveal, and see why."""

import re

import pytest
from playwright.sync_api import expect

from clock_widget.session.lesson import STEPS
from run import ROOT
from tests.browser.lesson import SPOILER, at_step, click_on, fits_the_screen
from tests.browser.screen import faults_at_every_size
from tests.servers import eventually

ODDS_DRAWN = ".cw-exact, .cw-band, .cw-chance"


def everything_said(clock):
    """Hidden text too, and what only a screen reader is told."""
    return clock.root.evaluate(
        """root => root.textContent + [...root.querySelectorAll("*")]
            .flatMap((each) => [each.ariaLabel, each.ariaValueText, each.title])
            .join(" ")"""
    )


def test_nothing_gives_the_odds_until_reveal_which_says_how_the_guess_did(bare):
    clock = bare.show("ClockWidget(13, seed=1, show_odds=False)")
    clock.shows("Out of 100 games, how many will you win?")
    clock.fill("Your guess", "101")
    clock.says("from 0 to 100")
    clock.fill("Your guess", "30")
    bare.agrees("clock.guess", 30)
    clock.finish()
    clock.button("Play +100 games").click()
    expect(clock.panel.get_by_role("img", name="after 100 games")).to_contain_text("Guess: 30%")
    assert SPOILER.findall(everything_said(clock)) == []
    clock.table.click()
    for button in ("Why?", "Close", "How to play", "Close"):
        clock.button(button).click()
        assert SPOILER.findall(everything_said(clock)) == []
    expect(clock.root.locator(ODDS_DRAWN)).to_have_count(0)

    clock.button("Reveal").click()
    clock.shows("1 in 13: about 8 wins in 100 games. You guessed 30: 22 too many.")
    expect(clock.root.locator(".cw-exact")).to_contain_text("1 in 13")
    bare.agrees("clock.show_odds", True)
    clock.button("Why?").click()
    clock.button("Next").click(click_count=2)
    clock.shows("Any card could be last")
    bare.run("clock.show_odds = False")
    expect(clock.root).not_to_contain_text("1 in 13")
    assert SPOILER.findall(everything_said(clock)) == []


def test_python_and_the_screen_follow_each_others_steps(bare):
    clock = bare.show("ClockWidget(lesson='play', history=False)")
    clock.fill("Class wins", "3")
    bare.page.keyboard.type("1,040\n")
    clock.button("Back").click()
    bare.agrees("(clock.lesson, clock.class_total)", ("guess", (3, 1040)))
    bare.run("clock.lesson = 'reveal'")
    clock.shows("about 8 wins in 100 games")
    bare.run("clock.lesson = None")
    clock.shows("Our class: 3 wins in 1,040 games")
    clock.finish()


def test_play_survives_translate_in_a_right_to_left_page(bare):
    clock = bare.show("ClockWidget(2)")
    translate = """root => {
        root.parentElement.dir = "rtl";
        const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), found = [];
        while (texts.nextNode()) found.push(texts.currentNode);
        for (const text of found.filter((it) => !it.parentElement.closest("svg, font"))) {
            const font = document.createElement("font");
            font.textContent = `«${text.data}»`;
            text.replaceWith(font);
        }
    }"""
    clock.root.evaluate(translate)
    clock.press("Space", 3)
    clock.has_turned(3)
    clock.shows("«Auto-play»")  # What hasn't changed stays translated.
    expect(clock.root.locator(".cw-score")).to_have_css("direction", "ltr")
    clock.root.evaluate(translate)
    clock.finish()
    clock.says("You won")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_worksheet_prints_on_one_page_and_keeps_the_answer(new_page, paper):
    page = new_page()
    page.goto((ROOT / "docs" / "worksheet.html").as_uri())
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    assert not re.search(r"13|52|7\.7", page.locator("body").inner_text())


@pytest.mark.parametrize("gesture", ["mouse", "touch", "clicker"])
def test_one_gesture_is_one_step(bare, gesture):
    clock = bare.show("ClockWidget(lesson='play', history=False)", host="page")
    twice = {
        "mouse": "[1, 2].map((detail) => next.dispatchEvent(new MouseEvent('click', {detail})))",
        "touch": "[1, 1].map((detail) => next.dispatchEvent(new MouseEvent('click', {detail})))",
        "clicker": "[1, 2].map(() => next.dispatchEvent("
        "new KeyboardEvent('keydown', {key: 'PageDown', bubbles: true})))",
    }
    clock.button("Next").evaluate(f"next => {twice[gesture]}")
    at_step(bare.page, "More games")
    assert bare.python("clock.lesson, clock.show_odds") == ("more", False)


@pytest.mark.parametrize(("games", "why"), [("30o", "whole numbers"), ("", "Type both")])
def test_a_total_that_is_refused_or_half_typed_holds_next_back(bare, games, why):
    clock = bare.show("ClockWidget(lesson='play', class_total=(21, 280))", host="page")
    clock.root.get_by_label("Class wins").fill("25")
    clock.root.get_by_label("Class games").fill(games)
    for press_next in (clock.button("Next").click, lambda: click_on(clock)):
        press_next()
        clock.says(why)
        assert bare.python("clock.lesson, clock.class_total") == ("play", (21, 280))
    clock.root.get_by_label("Class games").fill("300")
    clock.button("Next").click()
    bare.agrees("clock.lesson, clock.class_total", ("more", (25, 300)))


def test_a_show_of_hands_is_typed_or_tapped_and_adds_itself_up(bare):
    clock = bare.show("ClockWidget(lesson='play', history=False)")
    clock.root.get_by_label("Pupils with 0 wins").press_sequentially("13")
    clock.button("One more with 4 wins").click(click_count=2)
    clock.root.get_by_label("Pupils with 5 wins").fill("1")
    bare.agrees("clock.class_spread", (13, 0, 0, 0, 2, 1))
    expect(clock.root.get_by_label("Class wins")).to_have_value("13")
    expect(clock.root.get_by_label("Class games")).to_have_value("160")
    clock.root.get_by_label("Pupils with 1 win").fill("x")
    clock.button("Next").click()
    clock.says("how many pupils")
    at_step(bare.page, "Play")
    clock.root.get_by_label("Pupils with 1 win").fill("")
    bare.agrees("clock.class_total", (13, 160))
    expect(clock.root.get_by_label("Class games")).to_have_value("160")
    clock.fill("Class wins", "14")
    bare.page.keyboard.press("Enter")
    clock.button("Clear it").click()
    expect(clock.root.get_by_label("Pupils with 0 wins")).to_be_empty()
    bare.agrees("clock.class_spread, clock.class_total", (None, (14, 160)))


def test_a_game_that_next_interrupts_counts_and_no_deal_is_named(bare):
    clock = bare.show("ClockWidget(lesson='show', seed=1)")
    assert "Deal" not in clock.root.text_content()
    clock.button("Play").click()
    bare.agrees("clock.lesson", "play")
    clock.press("Space", 3)
    clock.button("Next").click()
    clock.says("The game you left counts as a loss.")
    clock.shows("0 wins in 1 game")


def test_start_again_asks_first(bare):
    clock = bare.show("ClockWidget(lesson='reveal', guess=30)")
    for answer, guess in [("Cancel", 30), ("Clear them", None)]:
        clock.button("Start again").dblclick()
        clock.button(answer).click()
        bare.agrees("clock.guess", guess)


def test_the_proofs_page_is_pythons_too_and_each_of_its_pages_has_a_picture(bare):
    clock = bare.show("ClockWidget(lesson='why')")
    headings = set()
    for page in range(STEPS["why"].pages):
        bare.run(f"clock._page = {page}")
        heading = clock.root.get_by_role("heading")
        eventually(lambda: heading.inner_text() not in {"", *headings})  # noqa: B023
        headings.add(heading.inner_text())
    expect(clock.button("Next")).to_be_disabled()
    clock.button("Back").click()
    bare.agrees("clock._page", 2)


@pytest.mark.parametrize("step", ["play", "reveal"])
def test_a_step_with_the_classs_spread_fits_every_size(bare, step):
    widget = f"ClockWidget(lesson={step!r}, class_spread=(13, 11, 4, 1), guess=30)"
    clock = bare.show(widget, host="page")
    assert faults_at_every_size(bare.page) == {}
    for width, height in [(1024, 768), (1366, 650)]:
        assert faults_at_every_size(bare.page, [(width, height)]) == {}
        fits_the_screen(bare.page)
    if step == "reveal":
        assert faults_at_every_size(bare.page, [(360, 640)]) == {}
        expect(clock.root.get_by_text("You guessed 30")).to_be_in_viewport(ratio=1)
