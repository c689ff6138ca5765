"""The first two notebooks in real JupyterLab, as a teacher opens them."""

from playwright.sync_api import expect

from tests.browser.lab import Clock, Notebook
from tests.browser.lesson import SPOILER, at_step, fits_the_screen, teach
from tests.servers import eventually


def test_under_run_all_the_three_cells_are_right_and_the_live_plot_follows_the_run(new_page, lab):
    page = new_page(viewport={"width": 1366, "height": 768})
    notebook = Notebook(page, *lab, "1-play.ipynb")
    notebook.command("notebook:run-all-cells")
    pair = page.locator(".widget-hbox")
    expect(pair).to_be_attached(timeout=120_000)
    expect(page.locator(".jp-OutputArea table")).to_contain_text("10,000")
    pair.evaluate("it => it.scrollIntoView({block: 'center'})")
    clock, picture = Clock(pair.locator(".clock-widget")), pair.locator("img")
    expect(picture).to_be_visible(timeout=60_000)
    for part in (picture, clock.table):
        expect(part).to_be_in_viewport(ratio=0.99)
    assert picture.bounding_box()["x"] > clock.table.bounding_box()["x"] + 300

    drawn = picture.get_attribute("src")
    eventually(lambda: picture.get_attribute("src") != drawn, 60)
    notebook.agrees("clock.shown.games", 10_000)
    expect(clock.run).to_contain_text(f"{notebook.python('clock.wins')} wins in 10,000 games")
    expect(clock.alert).to_be_empty()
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
