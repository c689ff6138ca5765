"""The notebooks again: with their exercises solved, and as homework with no answers."""

import re
import subprocess
import sys

import nbformat
import pytest

from run import ROOT
from tests.notebooks import BLANK, NOTEBOOKS, code_cells, run_all, solutions

# What each notebook's prose leans on once the exercises are solved.
SOLVED = {
    "2-how-lucky": [],
    "3-why-exactly": ["in 50,000 games", "ordinary luck", "from 7.6% to 7.9%"],
    "4-class": [],
    "5-your-choice": [
        " 20 games each: the biggest pile is ahead in 67%",
        "160 games each: the biggest pile is ahead in 95%",
    ],
    "6-how-sure": ["95% intervals: 9", " 10 games each: 54%"],
    "7-what-if": ["3,852 wins in 50,000", "That is ordinary luck.", "30% also win"],
}


@pytest.mark.parametrize("name", SOLVED)
def test_the_hidden_solutions_are_marked_right(name, tmp_path):
    notebook = nbformat.read(ROOT / "notebooks" / f"{name}.ipynb", 4)
    solved = solutions(notebook)
    for cell in code_cells(notebook):
        cell.source = BLANK.sub(lambda blank: solved[blank[1] or blank[2]], cell.source)
    _, text = run_all(notebook, tmp_path)
    assert text.count("Right!") == len(solved) > 0
    assert [result for result in SOLVED[name] if result not in text] == []


def test_the_manuals_command_makes_homework_that_runs_and_holds_no_answer(tmp_path):
    manual = (ROOT / "docs/exercises.md").read_text("utf-8")
    [command] = re.findall(r"^jupyter (nbconvert .*)$", manual, re.M)
    (tmp_path / "notebooks").symlink_to(ROOT / "notebooks")
    subprocess.run(f"{sys.executable} -m {command}", shell=True, cwd=tmp_path, check=True)
    for path in NOTEBOOKS:
        homework = nbformat.read(tmp_path / "homework" / path.name, 4)
        text = "\n".join(cell.source for cell in homework.cells)
        answers = ["<details", *solutions(nbformat.read(path, 4)).values()]
        assert [answer for answer in answers if answer in text] == []
        _, said = run_all(homework, tmp_path)
        assert said.count("Not yet.") == len(answers) - 1
