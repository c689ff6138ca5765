"""Colab's packages. Its own page can't run here, so the host is Notebook 6, one of them."""

from pathlib import Path

import pytest

from tests.browser.lab import watch_errors
from tests.checkout import copy_checkout
from tests.servers import running
from tests.slow.environments import Environment, play_a_game_and_deal_another, write_notebook


@pytest.fixture(scope="module")
def colab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("colab")
    colab = Environment(folder / "env", "-r", Path(__file__).with_name("colab.txt"))
    colab.base = colab.packages()
    colab.pip("install", "--no-compile", f"{copy_checkout(folder / 'checkout')}[fast]")
    return colab


def test_installing_replaces_nothing(colab):
    assert colab.base < colab.packages()
    assert "No broken requirements" in colab.pip("check")


def test_python_alone_gives_the_text_clock_a_simulation_and_a_plot(colab, tmp_path):
    script = """
from clock_widget import *
text, _ = ClockWidget(history=False)._repr_mimebundle_()
print(text["text/plain"])
plots.win_rate(simulate(10**6, seed=1))
"""
    assert "Turn the top card" in colab.run(colab.python, "-c", script, cwd=tmp_path)


def test_a_whole_game_and_another_deal(colab, new_page, tmp_path):
    write_notebook(tmp_path / "clock.ipynb", "from clock_widget import *\nClockWidget(seed=1)")
    app = ["notebook", "--allow-root", "--no-browser", "--ip=127.0.0.1", "--NotebookApp.token="]
    with running(app, tmp_path, "/api", python=colab.python, **colab.variables) as url:
        page = new_page()
        errors = watch_errors(page)
        page.goto(f"{url}/notebooks/clock.ipynb")
        kernel = "window.Jupyter?.notebook?.kernel"
        page.wait_for_function(
            f"{kernel}?.info_reply.status && {kernel}.widget_manager", timeout=90_000
        )
        page.locator(".code_cell .CodeMirror").click()
        page.keyboard.press("Control+Enter")
        play_a_game_and_deal_another(page)
    assert errors == []
