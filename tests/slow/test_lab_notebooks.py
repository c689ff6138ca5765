"""The first two notebooks in real JupyterLab, as a teacher opens them."""

import re

from playwright.sync_api import expect

from tests.browser.lab import Notebook
from tests.browser.lesson import SPOILER, at_step, fits_the_screen, teach
from tests.servers import eventually


def test_the_first_notebook_works_under_run_all(new_page, lab):
    notebook = Notebook(new_page(), *lab, "1-play.ipynb")
    notebook.command("notebook:run-all-cells")
    clock = notebook.clock()
    expect(clock.button("Pause")).to_be_visible()
    expect(clock.panel).to_contain_text(re.compile(r"in 1,00\d games"))
    expect(notebook.page.locator(".jp-OutputArea", has_text="130,000")).to_contain_text("7.67%")
    pictures = notebook.page.locator(".jp-OutputArea img:visible")
    expect(pictures).to_have_count(1, timeout=120_000)
    expect(notebook.page.locator(".widget-vbox .cw-board")).to_be_attached(timeout=120_000)
    clock.button("Pause").click()
    button, drawn = notebook.page.get_by_role("button", name="Play a game"), set()
    for games in (1, 2):
        button.click()
        notebook.agrees("(mine.games, button.value)", (games, False))
        expect(pictures).to_have_count(2)
        eventually(lambda: pictures.last.get_attribute("src") not in drawn)
        drawn.add(pictures.last.get_attribute("src"))
    notebook.close()
    assert notebook.errors == []


def test_the_first_notebook_is_the_whole_lesson_on_one_screen(new_page, lab):
    page = new_page(viewport={"width": 1366, "height": 650})
    notebook = Notebook(page, *lab, "0-guess-first.ipynb")
    notebook.command("notebook:run-cell")
    clock = notebook.clock()
    expect(page.locator(".jp-CodeCell .cm-content")).to_be_hidden()
    assert SPOILER.findall(page.locator("body").inner_text()) == []
    expect(clock.board).to_be_in_viewport(ratio=0.99)
    assert clock.board.bounding_box()["height"] > 400
    teach(clock, lambda: fits_the_screen(page))
    clock.button("Start again").click()
    clock.button("Clear them").click()
    at_step(page, "Show")
    clock.button("More games").click()
    clock.shows("The win rate will be drawn here")
    notebook.close()


def test_on_a_projector_a_notice_moves_nothing_and_needs_no_scrolling(new_page, lab):
    page = new_page(viewport={"width": 1280, "height": 720})
    notebook = Notebook(page, *lab, "1-play.ipynb")
    notebook.command("notebook:run-cell")
    clock = notebook.clock()
    parts = (clock.board, clock.status, clock.button("Auto-play"), clock.button("Menu"))
    clock.press("Space")
    before = [part.bounding_box() for part in parts]
    notebook.kernel("shutdown()")
    clock.finish()
    expect(clock.alert).to_contain_text("run the cell again")
    assert [part.bounding_box() for part in parts] == before
    page.evaluate("document.querySelector('.jp-WindowedPanel-outer').scrollTo(0, 0)")
    for part in (*parts, clock.alert):
        expect(part).to_be_in_viewport(ratio=0.99)
