"""Python environments that stand in for other people's, and a notebook to play in them."""

import os
import subprocess
import sys
import venv

import nbformat
from playwright.sync_api import expect

import run
from tests.browser.lab import Clock


def output_of(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def write_notebook(path, code):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell(code)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), path)


def play_a_game_and_deal_another(page):
    clock = Clock(page.locator(".clock-widget"))
    first = clock.deal
    expect(clock.root).to_have_css("background-color", "rgb(247, 243, 233)")
    clock.pile(13).click()
    clock.finish()
    clock.shows("in 1 game (")
    clock.button("New game").click()
    clock.has_deal(first + 1)


class Environment:
    """A new environment with these packages, and pip to add more as its users would."""

    def __init__(self, folder, *packages):
        venv.create(folder, symlinks=True)
        self.python = folder / "bin/python"
        # Nothing may come from the checkout by way of PYTHONPATH.
        self.variables = {"PATH": f"{folder}/bin:{os.environ['PATH']}", "PYTHONPATH": ""}
        uv = run.uv_environment(run.pip_settings([sys.executable, "-m", "pip"]))
        install = ["-m", "uv", "pip", "install", "--quiet", "--python", self.python, "pip"]
        output_of(sys.executable, *install, *packages, env=uv)

    def run(self, *command, cwd=None, **variables):
        return output_of(*command, cwd=cwd, env=os.environ | self.variables | variables)

    def pip(self, *arguments, cwd=None):
        return self.run(self.python, "-m", "pip", *arguments, cwd=cwd)

    def packages(self):
        """Each one as `name==version`."""
        return set(self.pip("list", "--format=freeze").lower().replace("_", "-").split())
