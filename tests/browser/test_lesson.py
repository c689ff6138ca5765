"""The school lesson in real JupyterLab: guess, play, reveal, and see why."""

import re

import pytest
from playwright.sync_api import expect

from run import ROOT
from tests.browser.lab import Notebook
from tests.browser.lesson import at_step, fits_the_screen, teach

SPOILER = re.compile(r"in 13\b|1/13|\b7\.[67]|in 52\b|predict|usual|expected|chance", re.I)
ODDS_DRAWN = ".cw-exact, .cw-band, .cw-chance"


def everything_said(clock):
    """Hidden text too, and what only a screen reader is told."""
    return clock.root.evaluate(
        """root => root.textContent + [...root.querySelectorAll("*")]
            .flatMap((each) => [each.ariaLabel, each.ariaValueText, each.title])
            .join(" ")"""
    )


def test_nothing_gives_the_odds_until_reveal_which_says_how_the_guess_did(notebook):
    clock = notebook.show("ClockWidget(13, seed=1, show_odds=False)")
    clock.shows("Out of 100 games, how many will you win?")
    clock.fill("Your guess", "101")
    clock.says("from 0 to 100")
    clock.fill("Your guess", "30")
    notebook.agrees("clock.guess", 30)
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
    notebook.agrees("clock.show_odds", True)
    clock.button("Why?").click()
    clock.button("Next").click(click_count=2)
    clock.shows("Any card could be last")
    notebook.run("clock.show_odds = False")
    expect(clock.root).not_to_contain_text("1 in 13")
    assert SPOILER.findall(everything_said(clock)) == []


@pytest.mark.parametrize("size", [(1280, 720), (1366, 650)], ids=str)
def test_the_first_notebook_is_the_whole_lesson_on_one_screen(new_page, lab, size):
    page = new_page(viewport=dict(zip(("width", "height"), size, strict=True)))
    notebook = Notebook(page, *lab, "0-guess-first.ipynb")
    notebook.command("notebook:run-cell")
    clock = notebook.clock()
    expect(page.locator(".jp-CodeCell .cm-content")).to_be_hidden()
    assert SPOILER.findall(page.locator("body").inner_text()) == []
    expect(clock.board).to_be_in_viewport(ratio=0.99)
    assert clock.board.bounding_box()["height"] > 400
    teach(clock, lambda: fits_the_screen(page))
    clock.button("Start again").click()
    at_step(page, "Show")
    clock.button("More games").click()
    expect(clock.root.get_by_role("img", name="Win rate")).to_have_accessible_name(
        "Win rate: no games yet"
    )
    notebook.close()


def test_python_and_the_screen_follow_each_others_steps(notebook):
    clock = notebook.show("ClockWidget(lesson='play', history=False)")
    clock.fill("Class wins", "3")
    notebook.page.keyboard.type("1,040\n")
    clock.button("Back").click()
    notebook.agrees("(clock.lesson, clock.class_total)", ("guess", (3, 1040)))
    notebook.run("clock.lesson = 'reveal'")
    clock.shows("about 8 wins in 100 games")
    notebook.run("clock.lesson = None")
    clock.shows("Our class: 3 wins in 1,040 games")
    clock.finish()


def test_on_a_projector_a_notice_moves_nothing_and_needs_no_scrolling(new_page, lab):
    page = new_page(viewport={"width": 1280, "height": 720})
    notebook = Notebook(page, *lab, "1-play.ipynb")
    notebook.command("notebook:run-cell")
    clock = notebook.clock()
    parts = (clock.board, clock.status, clock.button("New game"), clock.button("Download"))
    clock.press("Space")
    before = [part.bounding_box() for part in parts]
    notebook.kernel("shutdown()")
    clock.finish()
    expect(clock.alert).to_contain_text("run the cell again")
    assert [part.bounding_box() for part in parts] == before
    page.evaluate("document.querySelector('.jp-WindowedPanel-outer').scrollTo(0, 0)")
    for part in (*parts, clock.alert):
        expect(part).to_be_in_viewport(ratio=0.99)


def test_play_survives_translate_in_a_right_to_left_page(notebook):
    clock = notebook.show("ClockWidget(2)")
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
