"""What each part of the package may import."""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent

WITH_NUMPY_ALONE = """
import sys, types

class Missing:
    def find_spec(self, name, *_):
        top, _, rest = name.partition(".")
        if top not in {*sys.stdlib_module_names, "clock_widget", "numpy"} or (
            top == "numpy" and rest in {"random", "ma", "fft", "polynomial", "testing"}
        ):
            raise ModuleNotFoundError(name)

def no_threads(thread):
    raise RuntimeError("can't start new thread")

import threading
threading.Thread.start = no_threads
sys.meta_path.insert(0, Missing())
sys.modules["clock_widget"] = types.ModuleType("clock_widget")
sys.modules["clock_widget"].__path__ = ["clock_widget"]

from clock_widget import odds, plots
from clock_widget.engine.deal import Deal
from clock_widget.engine.game import play
from clock_widget.stats import binomial, curves
from clock_widget.stats.luck import Luck
from clock_widget.stats.simulation import simulate
from clock_widget.stats.tally import Tally

tally = simulate(130_000, seed=1) + Tally([play(Deal.numbered(2))])
tally.to_csv(sys.argv[1])
assert (tally.wins, tally.luck.usual_wins()) == (9_967, (9_812, 10_189))
assert "10.4% to 20.7%" in Luck(30, 200)._repr_html_()
assert simulate(10**6, seed=1).games == 10**6
assert simulate(100_000, first=1, rules="watch", choose="smallest").wins == 28_653
assert binomial.usual_wins(curves.checkpoints(1, 10**9, 100), odds.win_chance())[1][0] == 1
"""


def test_what_the_site_uses_runs_with_only_the_core_of_numpy(tmp_path):
    export = tmp_path / "games.csv"
    subprocess.run([sys.executable, "-c", WITH_NUMPY_ALONE, export], cwd=ROOT, check=True)
    assert export.read_text().splitlines()[-1] == "#2,played,13,4,1,52,1020"
