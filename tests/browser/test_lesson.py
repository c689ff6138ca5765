"""The school lesson in real JupyterLab: guess, play, reveal, and see why."""

import re

import pytest
from playwright.sync_api import expect

from clock_widget import Deal, Game
from run import ROOT
from tests.browser.lab import Notebook

SPOILER = re.compile(r"in 13\b|1/13|\b7\.[67]|in 52\b|predict|usual|expected|chance", re.I)
ODDS_DRAWN = ".cw-exact, .cw-band, .cw-chance"


def card_name(card):
    rank = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}.get(card.rank, card.rank)
    suit = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}[card.suit]
    return f"{rank} of {suit}"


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
    for button in ("Why?", "How to play", "Close"):
        clock.button(button).click()
        assert SPOILER.findall(everything_said(clock)) == []
    expect(clock.root.locator(ODDS_DRAWN)).to_have_count(0)

    clock.button("Reveal").click()
    clock.shows("1 in 13: about 8 wins in 100 games. You guessed 30: 22 too many.")
    expect(clock.root.locator(".cw-exact")).to_contain_text("1 in 13")
    notebook.agrees("clock.show_odds", True)
    clock.button("Why?").click()
    clock.shows("Any card could be last")
    notebook.run("clock.show_odds = False")
    expect(clock.root).not_to_contain_text("1 in 13")
    assert SPOILER.findall(everything_said(clock)) == []


@pytest.mark.parametrize(("number", "result"), [(13, "lost"), (2, "won")])
def test_why_lays_the_whole_pack_in_one_row(notebook, number, result):
    game, turned = Game(Deal.numbered(number)), []
    while not game.over:
        turned.append(game.step().card)
    row = turned + [card for pile in game.deal.piles for card in pile if card not in turned]

    clock = notebook.show(f"ClockWidget({number})")
    expect(clock.button("Why?")).to_be_disabled()
    clock.finish()
    clock.button("Why?").click()
    cards = clock.root.locator(".cw-row li")
    shown = cards.evaluate_all("all => all.map((li) => [li.ariaLabel, li.offsetTop, li.className])")
    assert [name for name, _, _ in shown] == [card_name(card) for card in row]
    assert len({top for _, top, _ in shown}) == 1
    assert [mark == "cw-king" for _, _, mark in shown] == [card.rank == 13 for card in row]
    expect(clock.root.locator(".cw-left li")).to_have_count(52 - len(turned))
    clock.shows(f"This row ends in the {card_name(row[-1])}, so it was {result}")
    clock.shows(re.compile("exactly one deal.*4 cards in 52 are Kings", re.S))
    notebook.page.keyboard.press("n")
    clock.says("Start at the centre")
    notebook.page.keyboard.press("Space")
    clock.has_turned(1)


def test_the_loops_come_after_the_row(notebook):
    clock = notebook.show("ClockWidget(25)")
    for words, loops in [("12 → 12 is a loop", 1), ("Every chain reaches the centre", 0)]:
        clock.finish()
        expect(clock.root.locator(".cw-shaft")).to_have_count(0)
        clock.button("Why?").click()
        clock.button("Another way to see it: loops").click()
        clock.says(words)
        expect(clock.pile(12)).to_have_attribute("aria-label", re.compile("bottom card was the"))
        expect(clock.root.locator(".cw-shaft")).to_have_count(12)
        expect(clock.root.locator("[data-fate=loop] .cw-shaft")).to_have_count(loops)
        clock.fill("Deal number", "2")
        clock.says("Deal 2.")


@pytest.mark.parametrize("name", ["0-guess-first", "1-play"])
def test_on_a_projector_the_clock_its_status_and_a_notice_need_no_scrolling(new_page, lab, name):
    page = new_page(viewport={"width": 1280, "height": 720})
    notebook = Notebook(page, *lab, f"{name}.ipynb")
    notebook.command("notebook:run-cell")
    clock = notebook.clock()
    if name == "0-guess-first":
        expect(page.locator(".jp-CodeCell .cm-content")).to_be_hidden()
        assert SPOILER.findall(page.locator("body").inner_text()) == []
    notebook.kernel("shutdown()")
    clock.finish()
    expect(clock.alert).to_contain_text("run the cell again")
    page.evaluate("document.querySelector('.jp-WindowedPanel-outer').scrollTo(0, 0)")
    for part in (clock.board, clock.status, clock.alert, clock.button("New game")):
        expect(part).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_worksheet_prints_on_one_page_and_keeps_the_answer(new_page, paper):
    page = new_page()
    page.goto((ROOT / "docs" / "worksheet.html").as_uri())
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    assert not re.search(r"13|52|7\.7", page.locator("body").inner_text())
