"""Whole games in real Firefox and real WebKit. Each test leaves screenshots in its tmp_path."""

import shutil
import uuid
from pathlib import Path

import pytest

from clock_widget import simulate
from tests.servers import eventually
from tests.slow.environments import write_notebook
from tests.slow.webdriver import ENTER, css, firefox, named, webkit

LAPTOP = (1440, 980)
PHONE = (400, 860)  # Neither browser goes quite this narrow.
PAGE = css("body")
CLOCK = css(".clock-widget")
STATUS = css(".clock-widget [role=status]")
LIT = css(".clock-widget [aria-current=true]")
KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"


@pytest.fixture(scope="module", params=[firefox, webkit])
def window(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as window:
        yield window


def show_in_lab(window, lab, widget):
    url, folder = lab
    name = uuid.uuid4().hex
    write_notebook(folder / f"{name}.ipynb", f"from clock_widget import *\n{widget}")
    window.open(f"{url}/lab/workspaces/{name}/tree/{name}.ipynb", *LAPTOP)
    eventually(lambda: window.evaluate("window.jupyterapp?.restored.then(() => true)"))
    window.click(css(".jp-CodeCell .cm-content"))
    eventually(lambda: window.evaluate(f"{KERNEL}?.connectionStatus === 'connected'"))
    window.evaluate(f"{KERNEL}.info.then(() => jupyterapp.commands.execute('notebook:run-cell'))")


def finish(window, clicks=1):
    """Start by mouse, and play on by keyboard."""
    for _ in range(clicks):
        window.click(LIT)
    window.press(" " * 52)
    window.shows(STATUS, "Score")


def test_a_win_and_a_loss_in_jupyterlab(window, lab, tmp_path):
    show_in_lab(window, lab, "ClockWidget(seed=12, history=False)")
    finish(window, clicks=15)
    window.shows(STATUS, "won")
    window.shows(CLOCK, "1 win in 1 game")
    window.screenshot(tmp_path / "won.png")

    window.click(named("New game"))
    window.shows(STATUS, "Start at")
    finish(window)
    window.shows(STATUS, "lost")
    window.click(named("Play +1,000 games"))
    window.shows(CLOCK, "in 1,002 games")
    window.screenshot(tmp_path / "lost.png")
    window.click('document.querySelector(".cw-mosaic")')
    window.click(named("Why?"))
    for words in ("Where is the fourth King", "exactly one deal"):
        window.shows(CLOCK, words)
        window.click(named("Next"))
    window.shows(CLOCK, "Any card could be last")
    window.screenshot(tmp_path / "why.png")


def test_a_round_on_a_rooms_pages(window, server, tmp_path):
    room = f"{server.url}/rooms/7b"
    window.open(server.teacher_link, *LAPTOP)
    window.fill(named("Room"), "7B")
    window.fill(named("Games each"), "2")
    window.click(named("Start round"))
    window.shows(PAGE, "Round 1: 2 games each")
    window.screenshot(tmp_path / "teacher.png")

    window.click(named("Play"))
    window.shows(css("[aria-current=step]"), "Play")

    window.open(room, *PHONE)
    window.fill(named("Name"), f"Zoë{ENTER}")
    window.fill(named("Your guess"), f"20{ENTER}")
    window.screenshot(tmp_path / "phone.png")
    for game in (1, 2):
        window.shows(PAGE, f"game {game} of 2")
        finish(window)
        window.click(named("New game"))
        window.shows(STATUS, "Start at")
    assert "in 13" not in window.text(PAGE)
    assert window.evaluate("document.documentElement.scrollWidth <= innerWidth")

    window.open(f"{room}/projector", *LAPTOP)
    window.shows(PAGE, "1 of 1 have finished")
    window.click(named("Reveal"))
    window.shows(PAGE, "Our middle guess was 20")
    window.screenshot(tmp_path / "projector.png")

    window.open(room, *PHONE)
    window.shows(PAGE, "1 in 13")
    window.shows(PAGE, "You guessed 20")
    window.screenshot(tmp_path / "revealed.png")


def test_a_game_on_the_site_and_its_record(window, site, tmp_path):
    window.open(site, *LAPTOP)
    finish(window)
    window.click(named("Your luck"))
    window.click(named("Play +1,000 games"))
    window.shows(CLOCK, "in 1,001 games")
    window.screenshot(tmp_path / "site.png")
    window.open(f"{site}?again", *LAPTOP)
    window.shows(css(".cw-note"), "in 1 game")


def test_the_one_file_plays_from_a_disk(window, site_folder, tmp_path):
    """It is alone in its folder, and the page counts whatever it fetches."""
    file = Path(shutil.copy(site_folder / "clock.html", tmp_path))
    window.open(f"{file.as_uri()}?seed=12", *LAPTOP)
    finish(window)
    window.shows(STATUS, "won")
    window.click(named("Your luck"))
    window.click(named("Play +1,000 games"))
    window.shows(CLOCK, f"{simulate(1001, seed=12).wins} wins in 1,001 games")
    fetched = "performance.getEntriesByType('resource').filter((it) => /^http/.test(it.name))"
    assert window.evaluate(f"{fetched}.length") == 0
    window.click(named("Teach the lesson"))
    window.shows(CLOCK, "Can we turn all 52 cards?")
    window.screenshot(tmp_path / "one-file.png")
