"""The notebooks again, with their exercises solved."""

import re

import nbformat
import pytest

from tests.test_notebooks import BLANK, ROOT, code_cells, run_all

# What each notebook's prose leans on once the exercises are solved.
SOLVED = {
    "3-why-exactly": ["in 50,000 games", "ordinary luck"],
    "5-your-choice": [
        " 20 games each: the biggest pile is ahead in 67%",
        "160 games each: the biggest pile is ahead in 95%",
    ],
    "6-how-sure": ["95% intervals: 9", " 10 games each: 54%"],
}


@pytest.mark.parametrize("name", SOLVED)
def test_the_hidden_solutions_are_marked_right(name, tmp_path):
    notebook = nbformat.read(ROOT / "notebooks" / f"{name}.ipynb", 4)
    hidden = "".join(
        re.findall("<details>.*?</details>", "".join(c.source for c in notebook.cells), re.S)
    )
    solutions = {
        function: code
        for code, function in re.findall(r"```python\n(def (\w+).*?)```", hidden, re.S)
    }
    for cell in code_cells(notebook):
        cell.source = BLANK.sub(lambda blank: solutions[blank[1]], cell.source)
    _, text = run_all(notebook, tmp_path)
    assert text.count("Right!") == len(solutions) > 0
    assert [result for result in SOLVED[name] if result not in text] == []
