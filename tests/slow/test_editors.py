"""What a user's type checker says of their program, and what a contributor's commit hooks do."""

import os
import re
import shutil
import subprocess
import sys

from run import ROOT

RIGHT = """
import numpy as np
import traitlets
from ipywidgets import HBox  # type: ignore[import-untyped]

import clock_widget
from clock_widget import ClockWidget, Deal, Tally, odds, play, plots, simulate

clock = ClockWidget(pace=1, lesson="show", seed=np.random.default_rng(1), layout={"width": "50%"})
number: int | None = clock.deal.number
clock.deal = 2
clock.deal = play([1, 2, 13])
deal: Deal = clock.deal
clock.view = "table"
clock.guess = None
clock.class_total = (21, 280)
clock.autoplaying = True
clock.layout.width = "400px"
seconds: float = 52 * clock.pace
games: Tally = clock.run(1e3, seconds=5) + clock.shown[clock.shown.won] + simulate(10)
clock.observe(lambda change: print(change.new), "wins")
clock.on_finish(lambda outcome: outcome.score + 1)
traitlets.link((clock, "pace"), (ClockWidget(), "pace"))
with clock.hold_sync(), clock.hold_trait_notifications():
    clock.new_game()
HBox([clock, plots.live(clock, plots.cards_turned)])
plots.win_rate(games, chance=odds.win_chance()).set_title(clock_widget.__version__)
"""
SLIPS = [
    "clock.simulte(10)",
    "clock.pase = 2",
    "clock.pace = 'slow'",
    "clock.view = 'luck'",
    "clock.lesson = 'shw'",
    "clock.wins = 3",
    "clock.seed = 3",
    "clock.autoplay = True",
    "clock.deal.numbr",
    "clock.tally.win",
    "clock.play_to_end().wins",
    "ClockWidget(pase=2)",
    "ClockWidget(guess='few')",
    "plots.winrate(games)",
    "clock_widget.simulte(10)",
]


def test_mypy_flags_each_slip_and_no_right_line(tmp_path):
    program = RIGHT.splitlines() + SLIPS
    (tmp_path / "program.py").write_text("\n".join(program))
    # As for any installed package, mypy says nothing of the lines inside ours.
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", "program.py"]
    environment = os.environ | {"MYPYPATH": str(ROOT)}
    said = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    flagged = {int(line) for line in re.findall(r"^program.py:(\d+): error", said.stdout, re.M)}
    assert [program[line - 1] for line in sorted(flagged)] == SLIPS, said.stdout


def test_the_commit_hooks_tidy_python_and_javascript(tmp_path):
    checkout = tmp_path / "checkout"
    (checkout / "js").mkdir(parents=True)
    for name in (".pre-commit-config.yaml", "pyproject.toml", "biome.json", ".gitignore"):
        shutil.copy(ROOT / name, checkout)
    for name in (".venv", "node_modules"):
        (checkout / name).symlink_to(ROOT / name)
    (checkout / "untidy.py").write_text("import os\nx=1\n")
    (checkout / "js/untidy.js").write_text("export const x=1\n")
    subprocess.run(["git", "init", "--quiet"], cwd=checkout, check=True)
    subprocess.run(["git", "add", "."], cwd=checkout, check=True)

    command = [sys.executable, "-m", "pre_commit", "run", "--all-files"]
    environment = os.environ | {"PRE_COMMIT_HOME": str(tmp_path / "cache")}
    exits = [subprocess.call(command, cwd=checkout, env=environment) for _ in range(2)]
    assert exits == [1, 0]
    assert (checkout / "untidy.py").read_text() == "x = 1\n"
    assert (checkout / "js/untidy.js").read_text() == "export const x = 1;\n"
