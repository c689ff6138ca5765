"""A kernel that is busy, gone or racing the browser, and views that come and go."""

import re

import pytest
from playwright.sync_api import expect

from clock_widget import History
from tests.browser.lab import Notebook
from tests.servers import eventually

COUNT_TIMERS = """() => {
    const [set, clear] = [window.setTimeout, window.clearTimeout];
    window.ours = new Set();
    window.setTimeout = (work, ...rest) => {
        const id = set((...args) => (window.ours.delete(id), work(...args)), ...rest);
        if (new Error().stack.split("\\n")[2]?.includes("blob:")) window.ours.add(id);
        return id;
    };
    window.clearTimeout = (id) => (window.ours.delete(id), clear(id));
}"""


@pytest.fixture(params=["disabled", "perCommTarget"])
def threads(request, notebook):
    """A notebook with `commsOverSubshells` off, and then on."""
    switch = "setting => { window.jupyterapp.serviceManager.kernels.commsOverSubshells = setting }"
    notebook.page.evaluate(switch, request.param)
    notebook.subshells = request.param != "disabled"
    yield notebook
    notebook.page.evaluate(switch, "disabled")


def show_on_threads(notebook, widget):
    clock = notebook.show(widget)
    # Some ipykernels steer a widget's messages back to the cells' thread. Act as those that don't.
    notebook.run("clock.comm._reply_subshell_for = lambda data, subshell: subshell")
    return clock


@pytest.fixture(scope="module")
def spare_notebook(browser, lab):
    """For tests that end their kernel or reload their page."""
    notebook = Notebook(browser.new_page(viewport={"width": 1500, "height": 1400}), *lab)
    yield notebook
    notebook.close()


@pytest.fixture
def own_notebook(spare_notebook):
    yield spare_notebook
    spare_notebook.clear()
    assert spare_notebook.errors == []


def keep_busy(notebook, gate, then=""):
    """Start a cell that runs until `gate` is deleted."""
    notebook.start(
        f"import pathlib, time\ngate = pathlib.Path({str(gate)!r}); gate.touch()\n"
        f"while gate.exists(): time.sleep(0.02)\n{then}"
    )
    eventually(lambda: notebook.page.evaluate("1") and gate.exists())


def test_play_goes_on_while_the_kernel_is_busy_and_counts_once(threads, tmp_path):
    clock = show_on_threads(threads, "ClockWidget(history=False)")
    threads.run(
        "from threading import *; seen = []\n"
        "clock.on_finish(lambda _: seen.append(current_thread() is main_thread()))"
    )
    deal = clock.deal
    keep_busy(threads, tmp_path / "gate")
    clock.finish()
    clock.button("New game").dblclick()
    if threads.subshells:
        clock.says("Start at the centre")
    else:
        expect(clock.alert).to_contain_text("Waiting for Python")
        clock.shows("Dealing: waiting for Python")
    (tmp_path / "gate").unlink()
    clock.says("Start at the centre")
    expect(clock.alert).to_be_empty()
    threads.agrees("(clock.tally.games, clock.tally.deal(0).number)", (1, deal))
    assert threads.python("seen") == [not threads.subshells]


def test_a_game_played_on_screen_counts_though_python_dealt_over_it(threads, tmp_path):
    clock = show_on_threads(threads, "ClockWidget(history=False)")
    deal = clock.deal
    keep_busy(threads, tmp_path / "gate", then="clock.new_game()")
    clock.finish()
    (tmp_path / "gate").unlink()
    clock.says("Start at the centre")
    threads.agrees("clock.tally.to_frame().deal.tolist()", [deal])


def test_clicks_that_race_python_never_lose_or_double_a_game(threads, tmp_path):
    clock = show_on_threads(threads, "ClockWidget(seed=1, controls='anywhere')")
    gate = tmp_path / "gate"
    threads.start(
        f"import pathlib, time\ngate = pathlib.Path({str(gate)!r}); gate.touch(); started = set()\n"
        "while gate.exists():\n"
        "    time.sleep(0.1)\n"
        "    if len(started) < 30: started.add(clock.play_to_end().deal.number); clock.new_game()"
    )
    eventually(lambda: threads.page.evaluate("1") and gate.exists())
    tapped = clock.root.evaluate(
        """async (root) => {
            const tapped = [];
            for (let i = 0; i < 30; i++) {
                root.querySelector(".cw-board").click();
                if (root.querySelector(".cw-turned b").innerText !== "0")
                    tapped.push(+root.querySelector(".cw-deal").textContent.slice(5));
                if (i % 3 === 0) root.querySelectorAll(".cw-buttons button")[1].click();
                await new Promise((resolve) => setTimeout(resolve, 20));
            }
            return tapped;
        }"""
    )
    gate.unlink()
    clock.button("Play +10 games").click()
    threads.agrees("clock.tally.games - clock.played.games", 10)  # So every click has arrived.
    threads.run("clock.new_game(); counted = clock.played.to_frame().deal.tolist()")
    counted = threads.python("counted")
    assert sorted(counted) == sorted(set(tapped) | threads.python("started"))
    clock.shows(f"in {len(counted) + 10} games (")


@pytest.mark.parametrize("ending", ["shutdown()", "restartKernel()"])
def test_with_the_kernel_gone_the_deal_finishes_and_it_says_what_to_do(own_notebook, ending):
    clock = own_notebook.show("ClockWidget(2)")
    clock.press("Space", 5)
    own_notebook.kernel(ending)
    clock.press("Space")
    expect(clock.alert).to_contain_text("run the cell again")
    clock.fastest_pace()
    clock.button("Auto-play").click()
    clock.says("won")
    expect(clock.alert).not_to_contain_text("not saved")
    clock.button("Dismiss").click()
    expect(clock.alert).to_be_empty()
    clock.button("New game").click()
    expect(clock.alert).to_contain_text("run the cell again")
    if ending == "shutdown()":
        own_notebook.kernel("changeKernel({name: 'python3'})")
    own_notebook.wait_for_kernel()
    own_notebook.clear()
    own_notebook.show().finish()
    own_notebook.agrees("clock.tally.games", 1)


@pytest.mark.parametrize(
    ("first_card", "saved"), [("before the restart", True), ("while busy", False), ("after", False)]
)
def test_it_says_that_a_game_is_not_saved_exactly_when_that_is_true(
    own_notebook, tmp_path, first_card, saved
):
    history = History(tmp_path / "history.sqlite")
    clock = own_notebook.show(f"ClockWidget(history={history!r})")
    if first_card == "while busy":
        own_notebook.run("clock.comm.on_msg(None)")  # As a kernel that never gets round to it.
    if first_card != "after":
        clock.press("Space")
    if saved:
        clock.button("Play +10 games").click()
        clock.shows("in 10 games")  # So Python has heard of the card, and has said so.
        clock.table.click()
    own_notebook.kernel("restartKernel()")
    clock.finish()
    expect(clock.alert).to_contain_text("run the cell again")
    assert ("not saved" not in clock.alert.inner_text(), history.tally.games) == (saved, saved)
    own_notebook.wait_for_kernel()


def test_after_a_reload_the_game_is_where_it_was(own_notebook):
    clock = own_notebook.show("ClockWidget(2, pace=60)")
    own_notebook.run("clock.autoplay()")
    clock.has_turned(1)
    clock.press("Space", 6)
    own_notebook.agrees("(clock.turned, clock.autoplaying)", (7, False))
    said = clock.status.inner_text()
    own_notebook.command("docmanager:save")
    own_notebook.page.reload()
    own_notebook.wait_for_kernel()
    clock = own_notebook.clock()
    clock.says(said)
    expect(clock.button("Auto-play")).to_be_visible()
    clock.press("Space")
    own_notebook.agrees("clock.game.turned", 8)


def test_clearing_the_cell_leaves_no_timer(notebook):
    notebook.page.evaluate(COUNT_TIMERS)
    clock = notebook.show("ClockWidget(2, pace=60)")
    clock.button("Auto-play").click()
    clock.has_turned(1)
    assert notebook.page.evaluate("window.ours.size") > 0
    notebook.command("notebook:clear-all-cell-outputs")
    expect(clock.root).to_have_count(0)
    assert notebook.page.evaluate("window.ours.size") == 0
    expect(notebook.show("clock").button("Auto-play")).to_be_visible()


def test_a_flood_of_games_from_python_leaves_the_screen_right(notebook):
    clock = notebook.show("ClockWidget(seed=1, ranks=3, suits=1)")
    notebook.run("for _ in range(500): clock.play_to_end(); clock.new_game()")
    clock.shows(re.compile("in 500 games .* 1 in 3 predicts"))
    assert clock.deal == notebook.python("clock.deal.number")
