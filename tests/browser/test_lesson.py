"""The school lesson on a bare page: guess, play, reveal, and see why."""

import re

import pytest
from playwright.sync_api import expect

from run import ROOT
from tests.browser.lesson import SPOILER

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
    expect(clock.root.locator(".cw-kings")).to_have_css("direction", "ltr")
    clock.root.evaluate(translate)
    clock.finish()
    clock.says("You won")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_worksheet_prints_on_one_page_and_keeps_the_answer(new_page, paper):
    page = new_page()
    page.goto((ROOT / "docs" / "worksheet.html").as_uri())
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    assert not re.search(r"13|52|7\.7", page.locator("body").inner_text())
